"""The parts that screens are made of. Each draws itself at all three terminal levels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from common.call import Call
from common.term.canvas import Align, Canvas, Palette, Span, Text, text_width
from common.term.cells import BRIGHT, HEIGHT, WIDTH, Color, Picture
from common.term.keys import Key
from common.text import shorten, width_of, wrap

PROMPT_ROW = HEIGHT - 2  # The row below it is for the kit's warnings.
_PAGE_TOP = 2
_PAGE_ROWS = PROMPT_ROW - _PAGE_TOP - 1
_MARGIN = 2
_PAGE_KEYS: dict[str, int] = {" ": 1, Key.DOWN: 1, Key.PAGE_DOWN: 1, Key.UP: -1, Key.PAGE_UP: -1}


class Column(NamedTuple):
    title: str
    width: int
    align: Align = "left"


def heading(canvas: Canvas, title: str, aside: str = "") -> None:
    """A band across the top row."""
    aside = shorten(aside, WIDTH - width_of(title) - 10)
    if canvas.plain:
        canvas.center(0, f"== {title} ==  {aside}")
        return
    band = canvas.palette.band
    canvas.write(0, 0, f"{aside} ", Color.WHITE, band, width=WIDTH, align="right")
    canvas.write(1, 0, title, canvas.palette.hot, band)


def rule(canvas: Canvas, x: int, y: int, width: int) -> None:
    canvas.write(x, y, ("-" if canvas.plain else "─") * width, canvas.palette.trim)


def table(
    canvas: Canvas,
    y: int,
    columns: Sequence[Column],
    rows: Sequence[Sequence[str | Span]],
    *,
    lit: int | None = None,
) -> None:
    """Titles, a rule and the rows, centred. Row number `lit` is marked at every level."""
    width = sum(column.width + 2 for column in columns) + 2
    left = 0 if canvas.plain else (WIDTH - width) // 2
    titles = [(column.title, Color(canvas.palette.trim | BRIGHT)) for column in columns]
    rule(canvas, left, y + 1, width)
    for number, row in enumerate([titles, *rows], -1):
        at, x = y if number < 0 else y + 2 + number, left + 2
        paper = canvas.palette.band if number == lit else Color.BLACK
        canvas.write(left, at, ">" * (number == lit), Color.WHITE, paper, width=width)
        for column, entry in zip(columns, row, strict=True):
            text, ink = (entry, canvas.palette.text) if isinstance(entry, str) else entry
            ink = Color.WHITE if number == lit else ink
            text = shorten(text, column.width)
            canvas.write(x, at, text, ink, paper, width=column.width, align=column.align)
            x += column.width + 2


def any_key(call: Call, canvas: Canvas, text: str = "Press any key", y: int = PROMPT_ROW) -> str:
    """Show a picture that any key cuts short, and wait for that key."""
    canvas.cursor = (canvas.center(y, text, canvas.palette.hot) + 1, y)
    call.show(canvas, skippable=True)
    return call.key()


def title_screen(call: Call, picture: Picture, palette: Palette | None = None) -> None:
    """An opening picture that any key ends."""
    canvas = call.canvas(palette)
    canvas.paste(0, 0, picture[:PROMPT_ROW])
    any_key(call, canvas)


def farewell(call: Call, words: str, palette: Palette | None = None) -> None:
    """A last line on a clear screen."""
    canvas = call.canvas(palette)
    canvas.write(0, 0, words, canvas.palette.hot)
    call.show(canvas)


def offer(
    canvas: Canvas, question: str, choices: Mapping[str, str], *, y: int = PROMPT_ROW
) -> None:
    """Draw the row that `menu` does, for a screen that reads its own keys."""
    labels = {key: _label(canvas.palette, key, label) for key, label in choices.items() if label}
    line: list[str | Span] = [(question, Color.WHITE), "  "] if question else []
    starts = {}
    for key, label in labels.items():
        starts[key] = text_width(line)
        line += [*label, "  "]
    line[-1] = ": " if canvas.plain else " "
    end = canvas.center(y, line)
    canvas.cursor = (end, y)
    canvas.hot_spot(0, y, WIDTH, 1, Key.CLICK)  # over those of the row's last menu
    for key, label in labels.items():
        canvas.hot_spot(end - text_width(line) + starts[key], y, text_width(label), 1, key)


def menu(
    call: Call,
    canvas: Canvas,
    question: str,
    choices: Mapping[str, str],
    *,
    default: str | None = None,
    y: int = PROMPT_ROW,
) -> str:
    """Offer hot keys on one row, and return the one pressed, in upper case.

    `choices` gives a label for each key, or for a range such as "1-9". Enter stands for
    `default`, and Esc for Q or N. A key whose label is empty works but is not shown.
    """
    offer(canvas, question, choices, y=y)
    call.show(canvas)
    while (choice := _chosen(call.key(), choices, default)) is None:
        pass
    _echo(call, canvas, choice)
    return choice


def bar(
    call: Call, canvas: Canvas, x: int, y: int, choices: Mapping[str, str], *, lit: int = 0
) -> str:
    """A column of choices with a bar that the arrows move. Hot keys work too, as in `menu`."""
    keys = [key for key in choices if choices[key]]
    labels = [_label(canvas.palette, key, choices[key]) for key in keys]
    width = max(map(text_width, labels)) + 4
    moves: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}
    while True:
        for row, label in enumerate(labels):
            paper = canvas.palette.band if row == lit else Color.BLACK
            ink = Color.WHITE if row == lit else None
            canvas.write(x, y + row, ["  ", *label], ink, paper, width=width)
            canvas.hot_spot(x, y + row, width, 1, keys[row])
        canvas.cursor = (x, y + lit)
        if canvas.plain:
            canvas.cursor = (canvas.center(PROMPT_ROW, f"Your choice [{keys[lit]}]: "), PROMPT_ROW)
        call.show(canvas, skippable=not canvas.plain)
        while not (choice := _chosen(key := call.key(), choices, keys[lit])):
            if key in moves and not canvas.plain:
                break
            if call.peek() is None:  # A wrong key may have cut the drawing short.
                call.show(canvas, skippable=not canvas.plain)
        if choice:
            _echo(call, canvas, choice)
            return choice
        lit = (lit + moves[key]) % len(keys)


def prompt(
    call: Call,
    canvas: Canvas,
    label: str,
    *,
    limit: int,
    text: str = "",
    secret: bool = False,
    y: int = PROMPT_ROW,
) -> str | None:
    """Read a line of at most `limit` characters. None if the caller pressed Esc."""
    while True:
        margin = "" if canvas.plain else " " * _MARGIN
        start = canvas.write(0, y, f"{margin}{label} ", Color.WHITE, width=WIDTH)
        room = min(limit + 1, WIDTH - start)
        visible = "*" * len(text) if secret else text
        while visible and width_of(visible) >= room:
            visible = visible[max(1, room // 2) :]  # In jumps, since each one redraws the field.
        end = canvas.write(start, y, visible, Color.WHITE, canvas.palette.band, width=room)
        canvas.cursor = (end, y)
        call.show(canvas)
        key = call.key()
        if key in (Key.ENTER, Key.ESCAPE):
            return text.strip() if key == Key.ENTER else None
        if key == Key.BACKSPACE:
            text = text[:-1]
        elif len(key) == 1 and len(text) < limit:
            text += key


def pager(call: Call, title: str, lines: Sequence[Text], palette: Palette | None = None) -> None:
    """Show lines a page at a time. Strings are wrapped, and one in capitals is a heading."""
    hot = (palette or Palette()).hot
    rows: list[Text] = []
    for line in lines:
        if isinstance(line, str):
            parts = wrap(line, WIDTH - 2 * _MARGIN)
            rows += [[(part, hot)] if line.isupper() else part for part in parts]
        else:
            rows.append(line)
    pages, page = max(1, -(-len(rows) // _PAGE_ROWS)), 0
    while page < pages:
        canvas = call.canvas(palette)
        heading(canvas, title, f"Page {page + 1} of {pages}" if pages > 1 else "")
        for y, row in enumerate(rows[page * _PAGE_ROWS :][:_PAGE_ROWS], _PAGE_TOP):
            canvas.write(0 if canvas.plain else _MARGIN, y, row)
        choices: dict[str, str] = {Key.ENTER: "More" if page + 1 < pages else "Done"}
        choices |= {"B": "Back"} if page else {}
        choices |= {"Q": "Quit"} if page + 1 < pages else {"Q": ""}
        choice = menu(call, canvas, "", choices | dict.fromkeys(_PAGE_KEYS, ""))
        if choice == "Q":
            return
        page = max(0, page + _PAGE_KEYS.get(choice, -1 if choice == "B" else 1))


def _label(palette: Palette, key: str, label: str) -> list[str | Span]:
    rest = label[1:] if label[:1] == key else f" {label}"
    return ["[", (key, palette.hot), "]", rest]


def _chosen(key: str, choices: Mapping[str, str], default: str | None) -> str | None:
    key = key.upper() if len(key) == 1 and key.isascii() else key
    for choice in choices:
        is_range = len(choice) == 3 and choice[1] == "-"
        if (len(key) == 1 and choice[0] <= key <= choice[2]) if is_range else key == choice:
            return key
    if key == Key.ESCAPE:
        return next((back for back in "QN" if back in choices), None)
    return default if key == Key.ENTER else None


def _echo(call: Call, canvas: Canvas, key: str) -> None:
    """A plain-text screen scrolls, so it reads better with the answers left in it."""
    if canvas.plain and canvas.cursor and len(key) == 1:
        x, y = canvas.cursor
        canvas.cursor = (canvas.write(x, y, key), y)
        call.show(canvas)
