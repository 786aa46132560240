"""Asking for one key."""

from collections.abc import Mapping

from common.call.call import Call
from common.screens import PROMPT_ROW
from common.term.canvas import Canvas, Palette, Span, text_width
from common.term.cells import WIDTH, Color
from common.term.keys import Key


def offer(
    canvas: Canvas, question: str, choices: Mapping[str, str], *, y: int = PROMPT_ROW
) -> None:
    """Draw the row that `menu` does, for a screen that reads its own keys."""
    labels = {key: hot_label(canvas.palette, key, label) for key, label in choices.items() if label}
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
    while (choice := choice_for(call.key(), choices, default)) is None:
        pass
    echo(call, canvas, choice)
    return choice


def yes_no(
    call: Call, canvas: Canvas, question: str, *, default: bool | None = None, y: int = PROMPT_ROW
) -> bool:
    """Ask on one row. Enter stands for `default`, if there is one, and Esc for no."""
    enter = {True: "Y", False: "N", None: None}[default]
    return menu(call, canvas, question, {"Y": "Yes", "N": "No"}, default=enter, y=y) == "Y"


def bar(
    call: Call, canvas: Canvas, x: int, y: int, choices: Mapping[str, str], *, lit: int = 0
) -> str:
    """A column of choices with a bar that the arrows move. Hot keys work too, as in `menu`."""
    keys = [key for key in choices if choices[key]]
    labels = [hot_label(canvas.palette, key, choices[key]) for key in keys]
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
        while not (choice := choice_for(key := call.key(), choices, keys[lit])):
            if key in moves and not canvas.plain:
                break
            if call.peek() is None:  # A wrong key may have cut the drawing short.
                call.show(canvas, skippable=not canvas.plain)
        if choice:
            echo(call, canvas, choice)
            return choice
        lit = (lit + moves[key]) % len(keys)


def hot_label(palette: Palette, key: str, label: str) -> list[str | Span]:
    rest = label[1:] if label[:1] == key else f" {label}"
    return ["[", (key, palette.hot), "]", rest]


def choice_for(key: str, choices: Mapping[str, str], default: str | None) -> str | None:
    """What a key means to a menu of these choices. None if nothing."""
    key = key.upper() if len(key) == 1 and key.isascii() else key
    for choice in choices:
        is_range = len(choice) == 3 and choice[1] == "-"
        if (len(key) == 1 and choice[0] <= key <= choice[2]) if is_range else key == choice:
            return key
    if key == Key.ESCAPE:
        return next((back for back in "QN" if back in choices), None)
    return default if key == Key.ENTER else None


def echo(call: Call, canvas: Canvas, key: str) -> None:
    """A plain-text screen scrolls, so it reads better with the answers left in it."""
    if canvas.plain and canvas.cursor and len(key) == 1:
        x, y = canvas.cursor
        canvas.cursor = (canvas.write(x, y, key), y)
        call.show(canvas)
