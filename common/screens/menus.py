"""Asking for one key."""

from collections.abc import Mapping

from common.call.call import Call, drop_words_after_wrong_key, wait_for_whole_key
from common.screens import PROMPT_ROW
from common.term.canvas import Canvas, Palette, Span, text_width
from common.term.cells import WIDTH, Color
from common.term.keys import Key

TERMINAL_KEY = "*"
TERMINAL_CHOICE = {TERMINAL_KEY: "Terminal"}
_TERMINAL_HINT = "Terminal: colour, characters, pictures"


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
    main: bool = False,
) -> str:
    """Offer hot keys on one row, and return the one pressed, in upper case.

    `choices` gives a label for each key, or for a range such as "1-9". Enter stands for
    `default`, and Esc for Q or for No. A key whose label is empty works but is not shown.

    In every menu * lets the caller set up their terminal. A door's `main` menu says so, and
    returns "*" if the terminal has changed, so that it can be drawn again on a new canvas.
    """
    offer(canvas, question, {**choices, **TERMINAL_CHOICE} if main else choices, y=y)
    call.show(canvas)
    while not (choice := choice_for(read_key(call, canvas, choices, main=main), choices, default)):
        if main and not call.suits(canvas):
            return TERMINAL_KEY
        drop_words_after_wrong_key(call)
    echo(call, canvas, choice)
    return choice


def yes_no(
    call: Call, canvas: Canvas, question: str, *, default: bool | None = None, y: int = PROMPT_ROW
) -> bool:
    """Ask on one row. Enter stands for `default`, if there is one, and Esc for no."""
    enter = {True: "Y", False: "N", None: None}[default]
    return menu(call, canvas, question, {"Y": "Yes", "N": "No"}, default=enter, y=y) == "Y"


def bar(
    call: Call,
    canvas: Canvas,
    x: int,
    y: int,
    choices: Mapping[str, str],
    *,
    lit: int = 0,
    main: bool = False,
) -> str:
    """A column of choices with a bar that the arrows move. Hot keys and `main` are as in `menu`."""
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
        if main and not canvas.plain:
            offer(canvas, "", {TERMINAL_KEY: _TERMINAL_HINT})
        canvas.cursor = (x, y + lit)
        if canvas.plain:
            question = f"{'[*] Terminal  ' if main else ''}Your choice [{keys[lit]}]: "
            canvas.cursor = (canvas.center(PROMPT_ROW, question), PROMPT_ROW)
        call.show(canvas, skippable=not canvas.plain)
        while True:
            wait_for_whole_key(call)
            key = read_key(call, canvas, choices, main=main)
            if choice := choice_for(key, choices, keys[lit]):
                echo(call, canvas, choice)
                return choice
            if main and not call.suits(canvas):
                return TERMINAL_KEY
            if key in moves and not canvas.plain:
                break
            drop_words_after_wrong_key(call)
            if call.peek() is None:  # A wrong key may have cut the drawing short.
                call.show(canvas, skippable=not canvas.plain)
        lit = (lit + moves[key]) % len(keys)


def read_key(call: Call, canvas: Canvas, choices: Mapping[str, str], *, main: bool) -> str:
    """A hot key. If it is the kit's own, that has been seen to, and the canvas is shown again."""
    if main:
        wait_for_whole_key(call)
    key = call.hot_key(choices)
    if key == TERMINAL_KEY and key not in choices:
        from common.screens.terminal import set_up_terminal  # Few calls want it.

        set_up_terminal(call, canvas.palette)
        if not main or call.suits(canvas):
            call.show(canvas)
    return key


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
        return next((back for back in "QN" if _goes_back(back, choices.get(back))), None)
    return default if key == Key.ENTER else None


def _goes_back(key: str, label: str | None) -> bool:
    """Not where the key is only the initial of something else, as in "New game" or "Questions"."""
    if label is None:
        return False
    first_word = label.partition(" ")[0].rstrip(",.!").title()
    if key == "N":
        return first_word == "No"
    return first_word == "Quit" or not first_word.startswith("Q")


def echo(call: Call, canvas: Canvas, key: str) -> None:
    """A plain-text screen scrolls, so it reads better with the answers left in it."""
    if canvas.plain and canvas.cursor and len(key) == 1:
        x, y = canvas.cursor
        canvas.cursor = (canvas.write(x, y, key), y)
        call.show(canvas)
