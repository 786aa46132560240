"""The bounce-bar editor: keys in, a canvas out. It knows settings only by their declarations."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from cfg import look
from cfg.sheet import Sheet
from common import (
    HEIGHT,
    WIDTH,
    Canvas,
    Choice,
    Color,
    Key,
    Number,
    Switch,
    Text,
    shorten,
    wrap,
)
from common.data.settings import Setting
from common.errors import SetupError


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

    def draw(self, canvas: Canvas) -> None:
        sheet = self._sheet
        place = f"{sheet.path} (changed)" if sheet.changed else str(sheet.path)
        page = f" ({self._page + 1} of {len(self._sheets)})" if len(self._sheets) > 1 else ""
        look.draw_frame(canvas, self._title, place, shorten(sheet.title, look.WIDE - 20) + page)
        turn = "Left/Right page" if len(self._sheets) > 1 and self._mode is _Mode.BROWSING else ""
        look.draw_strip(canvas, HEIGHT - 1, _KEYS[self._mode], turn)
        first = max(0, self._lit - look.LIST_ROWS + 1)
        for row, setting in enumerate(sheet.declared[first : first + look.LIST_ROWS]):
            value = sheet.text_of(setting) or "(blank)"
            look.draw_row(canvas, row, setting.label, value, lit=setting is self._setting)
        if self._mode is _Mode.TYPING:
            look.draw_typing(canvas, self._lit - first, self._typed)
        self._draw_help(canvas)

    def _draw_help(self, canvas: Canvas) -> None:
        setting = self._setting
        faults = self._sheet.faults
        default = setting.format(setting.default) or "blank"
        lines = [(line, Color.GREY) for line in wrap(setting.help, look.INSIDE)[:2]]
        lines.append((f"{setting.allowed}; default {default}", Color.LIGHT_CYAN))
        if words := self._complaint or _QUESTIONS.get(self._mode) or self._message:
            ink = Color.LIGHT_RED if self._complaint else Color.YELLOW
            lines = [(line, ink) for line in wrap(words, look.INSIDE)]
        look.draw_help(canvas, lines)
        if faults:
            place = faults[0].partition(":")[0]
            warning = f" {place} is bad. Saving will turn it into a comment. "
            canvas.write(0, 1, warning, Color.WHITE, Color.RED, width=WIDTH, align="center")
