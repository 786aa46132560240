"""Asking for one key."""

from collections.abc import Mapping
from functools import partial

from common.call.call import Call, wait_for_whole_key
from common.screens import PROMPT_ROW
from common.screens.choosing import choice_for, choose_by_key, choose_on_bar, offer
from common.term.canvas import Canvas
from common.term.keys import Key

TERMINAL_KEY = "*"
TERMINAL_CHOICE = {TERMINAL_KEY: "Terminal"}
_TERMINAL_HINT = "Terminal: colour, characters, pictures"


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
    read = partial(read_key, call, canvas, main=main)
    return choose_by_key(call, canvas, _with_terminal_key(choices, main=main), default, read)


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
    if main and not canvas.plain:
        offer(canvas, "", {TERMINAL_KEY: _TERMINAL_HINT})
    read = partial(read_key, call, canvas, main=main)
    hint = f"[{TERMINAL_KEY}] Terminal  " if main else ""
    choices = _with_terminal_key(choices, main=main)
    return choose_on_bar(call, canvas, (x, y), choices, lit, read, hint)


def read_key(call: Call, canvas: Canvas, choices: Mapping[str, str], *, main: bool) -> str:
    """A hot key, or "" if it was the kit's own and has been seen to.

    At a `main` menu whose canvas no longer suits the terminal, a key that chooses nothing is "*".
    """
    if main:
        wait_for_whole_key(call)
    key = call.hot_key(choices)
    if key == TERMINAL_KEY and (main or key not in choices):
        from common.screens.terminal import set_up_terminal  # Few calls want it.

        set_up_terminal(call, canvas.palette)
        key = ""
        if not main or call.suits(canvas):
            call.show(canvas)
    if main and not call.suits(canvas) and not choice_for(key, choices, Key.ENTER):
        return TERMINAL_KEY
    return key


def _with_terminal_key(choices: Mapping[str, str], *, main: bool) -> Mapping[str, str]:
    return {**choices, TERMINAL_KEY: ""} if main else choices
