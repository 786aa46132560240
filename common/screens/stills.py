"""Screens to look at: a title, a picture, a last word."""

from common.call.call import Call
from common.screens import PROMPT_ROW
from common.term.canvas import Canvas, Palette
from common.term.cells import Picture


def any_key(call: Call, canvas: Canvas, text: str = "Press any key", y: int = PROMPT_ROW) -> str:
    """Show a picture that any key cuts short, and wait for that key."""
    _invite_key(call, canvas, text, y)
    return call.hot_key()


def title_screen(
    call: Call,
    picture: Picture,
    palette: Palette | None = None,
    *,
    wait: bool = True,
    words: str = "",
) -> None:
    """An opening picture that any key ends. A caller who has no pictures gets `words` instead.

    With `wait` off it returns at once: do slow work while the caller looks, then `call.hot_key()`.
    """
    canvas = call.canvas(palette)
    canvas.paste(0, 0, picture[:PROMPT_ROW])
    if not canvas.pictures:
        canvas.write(0, 0, words)
    _invite_key(call, canvas, "Press any key", PROMPT_ROW)
    if wait:
        call.hot_key()


def farewell(call: Call, words: str, palette: Palette | None = None) -> None:
    """A last line on a clear screen."""
    canvas = call.canvas(palette)
    canvas.write(0, 0, words, canvas.palette.hot)
    call.show(canvas)


def _invite_key(call: Call, canvas: Canvas, text: str, y: int) -> None:
    canvas.cursor = (canvas.center(y, text, canvas.palette.hot) + 1, y)
    call.show(canvas, skippable=True)
