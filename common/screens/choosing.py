"""Drawing choices and matching keys to them: what `menu` and `bar` are made of."""

from collections.abc import Callable, Mapping

from common.call.call import Call, drop_words_after_wrong_key
from common.screens import PROMPT_ROW
from common.term.canvas import Canvas, Palette, Span, text_width
from common.term.cells import Color
from common.term.keys import Key

ReadKey = Callable[[Mapping[str, str]], str]  # as `Call.hot_key`
_MOVES: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}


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
    canvas.hot_spot(0, y, len(canvas.rows[0]), 1, Key.CLICK)  # over those of the row's last menu
    for key, label in labels.items():
        canvas.hot_spot(end - text_width(line) + starts[key], y, text_width(label), 1, key)


def choose_by_key(
    call: Call, canvas: Canvas, choices: Mapping[str, str], default: str | None, read_key: ReadKey
) -> str:
    call.show(canvas)
    while not (choice := choice_for(read_key(choices), choices, default)):
        drop_words_after_wrong_key(call)
    echo(call, canvas, choice)
    return choice


def choose_on_bar(
    call: Call,
    canvas: Canvas,
    corner: tuple[int, int],
    choices: Mapping[str, str],
    lit: int,
    read_key: ReadKey,
    hint: str = "",
) -> str:
    """In plain text there is no bar to move, but a prompt, with `hint` before it."""
    x, y = corner
    keys = [key for key in choices if choices[key]]
    labels = [hot_label(canvas.palette, key, choices[key]) for key in keys]
    width = max(map(text_width, labels)) + 4
    while True:
        for row, label in enumerate(labels):
            paper = canvas.palette.band if row == lit else Color.BLACK
            ink = Color.WHITE if row == lit else None
            canvas.write(x, y + row, ["  ", *label], ink, paper, width=width)
            canvas.hot_spot(x, y + row, width, 1, keys[row])
        canvas.cursor = (x, y + lit)
        if canvas.plain:
            question = f"{hint}Your choice [{keys[lit]}]: "
            canvas.cursor = (canvas.center(PROMPT_ROW, question), PROMPT_ROW)
        call.show(canvas, skippable=not canvas.plain)
        while True:
            key = read_key(choices)
            if choice := choice_for(key, choices, keys[lit]):
                echo(call, canvas, choice)
                return choice
            if key in _MOVES and not canvas.plain:
                break
            drop_words_after_wrong_key(call)
            if call.peek() is None:  # A wrong key may have cut the drawing short.
                call.show(canvas, skippable=not canvas.plain)
        lit = (lit + _MOVES[key]) % len(keys)


def hot_label(palette: Palette, key: str, label: str) -> list[str | Span]:
    """A choice as the menus write it, for a screen that lays out its own: [P]lay, or [1] Play."""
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
    if canvas.plain and canvas.cursor and len(key) == 1 and call.suits(canvas):
        x, y = canvas.cursor
        canvas.cursor = (canvas.write(x, y, key), y)
        call.show(canvas)
