"""An editor of lists within lists, such as a door's `Players.items`. Each change is made at once.

This is what keys do to it, and tree_screen.py is how it looks.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from cfg import look
from common import (
    Action,
    Choice,
    Field,
    Item,
    Key,
    Number,
    SetupError,
    Submenu,
    Switch,
    Text,
    split_lines,
    wrap,
)

PLAIN_ROWS = 9  # so that each has a digit


class Mode(Enum):
    BROWSING = auto()
    TYPING = auto()
    ASKING = auto()
    FINDING = auto()


class Page:
    """One open list."""

    def __init__(self, menu: Submenu, *, is_choice: bool = False) -> None:
        self.menu = menu
        self.is_choice = is_choice  # of a field's values, so it closes when one is picked
        self.lit = 0
        self.sought = ""
        self.rows: list[Item] = []
        self.read()

    def read(self) -> None:
        self.rows = []
        for item in self.menu.items():
            if isinstance(item, str):
                lines = split_lines(item) or [""]
                self.rows += [part for line in lines for part in wrap(line, look.INSIDE - 3)]
            elif self.sought.casefold() in label_of(item).casefold():
                self.rows.append(item)
        self.move(self.lit)

    def move(self, row: int) -> None:
        self.lit = max(0, min(row, len(self.rows) - 1))

    @property
    def item(self) -> Item:
        return self.rows[self.lit] if self.rows else ""


class TreeEditor:
    """What an action or a field's `save` returns is shown as its outcome."""

    has_changes = False

    def __init__(self, root: Submenu) -> None:
        self.pages = [Page(root)]
        self.mode = Mode.BROWSING
        self.rows_shown = look.LIST_ROWS
        self.typed = ""
        self.message = ""
        self.complaint = ""
        self.finished = False

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def first_shown(self) -> int:
        """It turns by pages, since to scroll would redraw every row on a slow line."""
        return self.page.lit - self.page.lit % self.rows_shown

    def press(self, key: str) -> None:
        self.message = self.complaint = ""
        try:
            if self.mode is Mode.BROWSING:
                self._browse(key.upper() if len(key) == 1 else key)
            elif self.mode is Mode.ASKING:
                self._answer(key.upper() if len(key) == 1 else key)
            else:
                self._type(key)
        except SetupError as error:
            self.complaint = str(error)

    def _browse(self, key: str) -> None:
        page = self.page
        count = len(page.rows)
        moves: dict[str, int] = {
            Key.UP: page.lit - 1 if page.lit else count,
            Key.DOWN: page.lit + 1 if page.lit + 1 < count else 0,
            Key.PAGE_UP: page.lit - self.rows_shown,
            Key.PAGE_DOWN: page.lit + self.rows_shown,
            "P": page.lit - self.rows_shown,
            "M": page.lit + self.rows_shown,
            Key.HOME: 0,
            Key.END: count,
        }
        if key in moves:
            page.move(moves[key])
        elif key in (Key.ENTER, Key.RIGHT, " ") and self.rows_shown != PLAIN_ROWS:
            self._open(page.item)
        elif key in tuple("123456789") and self.rows_shown == PLAIN_ROWS:
            if (row := self.first_shown + int(key) - 1) < count:
                page.move(row)
                self._open(page.item)
        elif key in ("F", "/"):
            self.mode = Mode.FINDING
            self.typed = ""
        elif key in (Key.ESCAPE, "Q", "^C") or (key == Key.LEFT and len(self.pages) > 1):
            self._go_back()

    def _open(self, item: Item) -> None:
        if isinstance(item, Submenu):
            self.pages.append(Page(item))
        elif isinstance(item, Action) and self.page.is_choice:
            self._change(item.do)
        elif isinstance(item, Action):
            self.mode = Mode.ASKING
        elif isinstance(item, Field) and isinstance(item.setting, Choice | Switch):
            options = _options_of(item)
            self.pages.append(Page(Submenu(item.setting.label, lambda: options), is_choice=True))
            self.page.move([option.label for option in options].index(aside_of(item)))
        elif isinstance(item, Field):
            self.mode = Mode.TYPING
            # A client that sends whole lines could not erase the old text.
            can_edit = isinstance(item.setting, Text) and self.rows_shown != PLAIN_ROWS
            self.typed = aside_of(item) if can_edit else ""

    def _go_back(self) -> None:
        if self.page.sought:
            self.page.sought = ""
        elif len(self.pages) == 1:
            self.finished = True
            return
        else:
            self.pages.pop()
        self.page.read()

    def _answer(self, key: str) -> None:
        if key in ("Y", "N", Key.ESCAPE, "^C"):
            self.mode = Mode.BROWSING
            if key == "Y" and isinstance(item := self.page.item, Action):
                self._change(item.do)

    def _type(self, key: str) -> None:
        item = self.page.item
        setting = item.setting if isinstance(item, Field) else None
        if key in (Key.ESCAPE, "^C"):
            self.mode = Mode.BROWSING
        elif key == Key.BACKSPACE:
            self.typed = self.typed[:-1]
        elif len(key) == 1 and len(self.typed) < (
            setting.longest if isinstance(setting, Text) else 64
        ):
            self.typed += key
        elif key == Key.ENTER and self.mode is Mode.FINDING:
            self.mode = Mode.BROWSING
            self.page.sought = self.typed.strip()
            self.page.lit = 0
            self.page.read()
        elif key == Key.ENTER and not self.typed and self.rows_shown == PLAIN_ROWS:
            self.mode = Mode.BROWSING
        elif key == Key.ENTER and isinstance(item, Field):
            self._accept(item, self.typed.strip())

    def _accept(self, field: Field, text: str) -> None:
        setting = field.setting
        if not text and not isinstance(setting, Text):
            self.mode = Mode.BROWSING
            return
        try:
            value = setting.parse(text.removeprefix("$") if isinstance(setting, Number) else text)
        except ValueError:
            self.typed = ""
            raise SetupError(f"{text} won't do. It must be {setting.allowed}.") from None
        self.mode = Mode.BROWSING
        if value != setting.default:
            self._change(partial(field.save, value))

    def _change(self, do: Callable[[], object]) -> None:
        if self.page.is_choice:
            self.pages.pop()
        try:
            self.message = str(do() or "")
        finally:
            self.page.read()
        # What the page was about may be gone.
        while not self.page.rows and not self.page.sought and len(self.pages) > 1:
            self._go_back()


def label_of(item: Item) -> str:
    if isinstance(item, Field):
        return item.setting.label
    return item if isinstance(item, str) else item.label


def aside_of(item: Item) -> str:
    if not isinstance(item, Field):
        return "" if isinstance(item, str) else item.aside
    setting = item.setting
    return (
        f"{setting.default:,}" if isinstance(setting, Number) else setting.format(setting.default)
    )


def _options_of(field: Field) -> Sequence[Action]:
    setting = field.setting
    texts = setting.choices if isinstance(setting, Choice) else ("ON", "OFF")

    def save(text: str) -> object:
        value = setting.parse(text)
        return field.save(value) if value != setting.default else None

    return [Action(text, setting.help, partial(save, text)) for text in texts]
