"""The bounce-bar editor: keys in, a canvas out. It knows settings only by their declarations."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from cfg.sheet import Sheet
from common import (
    HEIGHT,
    WIDTH,
    Canvas,
    Choice,
    Color,
    Key,
    Level,
    Number,
    Switch,
    Text,
    clean,
    shorten,
    wrap,
)
from common.data.settings import Setting
from common.errors import SetupError

_LEFT = 9
_WIDE = 61
_TOP = 2
_LIST_TOP = _TOP + 2
_LIST_ROWS = 11
_VALUE_WIDTH = 26
_HELP_TOP = _LIST_TOP + _LIST_ROWS + 2


class _Mode(Enum):
    BROWSING = auto()
    TYPING = auto()
    ASKING_RESET = auto()
    ASKING_SAVE = auto()


_KEYS = {
    _Mode.BROWSING: "Up/Down move  Enter change  D defaults  S save  Esc leave",
    _Mode.TYPING: "Enter accept   Esc cancel",
    _Mode.ASKING_RESET: "Y yes   N no",
    _Mode.ASKING_SAVE: "Y save and leave   N leave without saving   Esc stay",
}
_QUESTIONS = {
    _Mode.ASKING_RESET: "Put every setting on this page back to its default?",
    _Mode.ASKING_SAVE: "Save your changes before leaving?",
}


class Editor:
    """Each sheet is a page; Left and Right turn them."""

    def __init__(self, title: str, sheets: Sequence[Sheet]) -> None:
        self._title = title
        self._sheets = sheets
        self._page = self._lit = 0
        self._mode = _Mode.BROWSING
        self._typed = ""
        self._message = self._complaint = ""
        self.finished = False

    @property
    def _sheet(self) -> Sheet:
        return self._sheets[self._page]

    @property
    def _setting(self) -> Setting[Any]:
        return self._sheet.declared[self._lit]

    @property
    def _longest(self) -> int:
        return self._setting.longest if isinstance(self._setting, Text) else 64

    @property
    def has_changes(self) -> bool:
        return any(sheet.changed for sheet in self._sheets)

    def press(self, key: str) -> None:
        self._message = self._complaint = ""
        try:
            if self._mode is _Mode.BROWSING:
                self._browse(key)
            elif self._mode is _Mode.TYPING:
                self._type(key)
            else:
                self._answer(key.upper() if len(key) == 1 else key)
        except SetupError as error:  # A save failed. The changes are still here to try again.
            self._complaint = str(error)

    def _browse(self, key: str) -> None:
        count = len(self._sheet.declared)
        moves: dict[str, int] = {
            Key.UP: self._lit - 1,
            Key.DOWN: self._lit + 1,
            Key.HOME: 0,
            Key.END: -1,
        }
        if key in moves:
            self._lit = moves[key] % count
        elif key in (Key.LEFT, Key.RIGHT, Key.TAB) and len(self._sheets) > 1:
            self._page = (self._page + (-1 if key == Key.LEFT else 1)) % len(self._sheets)
            self._lit = 0
        elif key in (Key.ENTER, " ") and isinstance(self._setting, Switch):
            is_on = self._setting.parse(self._sheet.text_of(self._setting))
            self._sheet.set(self._setting, self._setting.format(not is_on))
        elif key in (Key.ENTER, " ") and isinstance(self._setting, Choice):
            choices = self._setting.choices
            following = choices.index(self._sheet.text_of(self._setting)) + 1
            self._sheet.set(self._setting, choices[following % len(choices)])
        elif key == Key.ENTER or (key.isdecimal() and isinstance(self._setting, Number)):
            # Blank is a value for a text setting, so its field starts full: Enter twice keeps it.
            old = "" if isinstance(self._setting, Number) else self._sheet.text_of(self._setting)
            self._mode = _Mode.TYPING
            self._typed = old if key == Key.ENTER else key
        elif key in ("d", "D"):
            self._mode = _Mode.ASKING_RESET
        elif key in ("s", "S", "F10"):
            self._save()
        elif key in (Key.ESCAPE, "q", "Q", "^C"):
            self._mode = _Mode.ASKING_SAVE
            self.finished = not self.has_changes

    def _type(self, key: str) -> None:
        if key == Key.ENTER:
            try:
                self._sheet.set(self._setting, self._typed)
                self._mode = _Mode.BROWSING
            except SetupError:
                if self._typed:
                    self._complaint = f"{self._typed} won't do. It must be {self._setting.allowed}."
                else:
                    self._mode = _Mode.BROWSING
                self._typed = ""
        elif key in (Key.ESCAPE, "^C"):
            self._mode = _Mode.BROWSING
        elif key == Key.BACKSPACE:
            self._typed = self._typed[:-1]
        elif len(key) == 1 and len(self._typed) < self._longest:
            self._typed += key

    def _answer(self, key: str) -> None:
        if key not in ("Y", "N", Key.ESCAPE):
            return
        asked = self._mode
        self._mode = _Mode.BROWSING
        if asked is _Mode.ASKING_RESET and key == "Y":
            self._sheet.reset()
        elif asked is _Mode.ASKING_SAVE and key != Key.ESCAPE:
            if key == "Y":
                self._save()
            self.finished = True

    def _save(self) -> None:
        for sheet in self._sheets:
            if sheet.changed or sheet.faults:
                sheet.save()
        self._message = "Saved."

    def draw(self) -> Canvas:
        canvas = Canvas(Level.COLOR)
        sheet = self._sheet
        for y in range(HEIGHT):
            canvas.write(0, y, "▒" * WIDTH, Color.BLUE)
        # The folder shows a forgotten --data, which would edit files that no door reads.
        place = clean(str(sheet.path))
        room = WIDTH - len(self._title) - 16
        place = place if len(place) <= room else f"...{place[3 - room :]}"
        _strip(canvas, 0, self._title, f"{place} (changed)" if sheet.changed else place)
        turn = "Left/Right page" if len(self._sheets) > 1 and self._mode is _Mode.BROWSING else ""
        _strip(canvas, HEIGHT - 1, _KEYS[self._mode], turn)
        page = f" ({self._page + 1} of {len(self._sheets)})" if len(self._sheets) > 1 else ""
        _window(canvas, _TOP, _LIST_ROWS + 3, shorten(sheet.title, _WIDE - 20) + page)
        self._draw_list(canvas)
        _window(canvas, _HELP_TOP, 5, "")
        self._draw_help(canvas)
        return canvas

    def _draw_list(self, canvas: Canvas) -> None:
        first = max(0, self._lit - _LIST_ROWS + 1)
        for y, setting in enumerate(self._sheet.declared[first : first + _LIST_ROWS], _LIST_TOP):
            lit = setting is self._setting
            inks = (Color.BLACK, Color.BLACK) if lit else (Color.WHITE, Color.YELLOW)
            paper = Color.CYAN if lit else Color.BLUE
            label = f"{'>' if lit else ' '} {setting.label}"
            canvas.write(_LEFT + 2, y, label, inks[0], paper, width=_WIDE - 4)
            x = _LEFT + _WIDE - 3 - _VALUE_WIDTH
            if lit and self._mode is _Mode.TYPING:
                typed = self._typed[1 - _VALUE_WIDTH :]
                canvas.cursor = (canvas.write(x, y, typed, Color.WHITE, width=_VALUE_WIDTH), y)
            else:
                value = shorten(self._sheet.text_of(setting) or "(blank)", _VALUE_WIDTH)
                canvas.write(x, y, value, inks[1], paper, width=_VALUE_WIDTH, align="right")

    def _draw_help(self, canvas: Canvas) -> None:
        setting = self._setting
        faults = self._sheet.faults
        width = _WIDE - 4
        default = setting.format(setting.default) or "blank"
        lines = [(line, Color.GREY) for line in wrap(setting.help, width)[:2]]
        lines.append((f"{setting.allowed}; default {default}", Color.LIGHT_CYAN))
        if words := self._complaint or _QUESTIONS.get(self._mode) or self._message:
            ink = Color.LIGHT_RED if self._complaint else Color.YELLOW
            lines = [(line, ink) for line in wrap(words, width)]
        for y, (line, ink) in enumerate(lines[:3], _HELP_TOP + 1):
            canvas.write(_LEFT + 2, y, shorten(line, width), ink, Color.BLUE)
        if faults:
            place = faults[0].partition(":")[0]
            warning = f" {place} is bad. Saving will turn it into a comment. "
            canvas.write(0, 1, warning, Color.WHITE, Color.RED, width=WIDTH, align="center")


def _strip(canvas: Canvas, y: int, left: str, right: str) -> None:
    canvas.write(0, y, f"{right} ", Color.RED, Color.GREY, width=WIDTH, align="right")
    canvas.write(1, y, left, Color.BLACK, Color.GREY)


def _window(canvas: Canvas, top: int, height: int, title: str) -> None:
    inside = _WIDE - 2
    edge = f"{f' {title} ' if title else '':═^{inside}}"
    rows = [f"╔{edge}╗", *[f"║{'':{inside}}║"] * (height - 2), f"╚{'═' * inside}╝"]
    canvas.fill(_LEFT + 2, top + 1, _WIDE, height)  # its shadow
    for y, row in enumerate(rows, top):
        canvas.write(_LEFT, y, row, Color.LIGHT_CYAN, Color.BLUE)
