"""The picture that a caller logs in under."""

from collections.abc import Sequence

from common import Call, Canvas, Color, big_letters, from_pixels, shorten
from doors.menu.porch import PALETTE

_LANTERN = (
    "......w......",
    ".....w.w.....",
    ".....www.....",
    "...wwwwwww...",
    ".wwwwwwwwwww.",
    "wwwwwwwwwwwww",
    ".wnnnnnnnnnw.",
    ".wnnnnYnnnnw.",
    ".wnnnYYYnnnw.",
    ".wnnnYYYnnnw.",
    "..wnYYWYYnw..",
    "..wnYYWYYnw..",
    "..wnnYYYnnw..",
    "..wnnnwnnnw..",
    "...wwwwwww...",
    ".....www.....",
)
_WORDS_LEFT = 27
_WORDS_WIDTH = 50
_GREETING = "Come in: the light is on.", "New here? Just give a name. Esc hangs up."


def welcome(call: Call, others: Sequence[str]) -> Canvas:
    canvas = call.canvas(PALETTE)
    left = 0 if canvas.plain else _WORDS_LEFT
    if canvas.plain:
        canvas.write(0, 4, "P O R C H L I G H T" if canvas.pictures else "Porchlight")
    else:
        canvas.paste(9, 1, from_pixels(_LANTERN, call.level))
        for y, row in enumerate(big_letters("PORCHLIGHT"), 2):
            canvas.write(left, y, row, Color.YELLOW)
        canvas.write(2, 10, "─" * 75, Color.BROWN)
    for y, line in enumerate(_GREETING, 6):
        canvas.write(left, y, line)
    if others:
        on = shorten(f"On now: {', '.join(dict.fromkeys(others))}", _WORDS_WIDTH)
        canvas.write(left, 8, on, Color.LIGHT_CYAN)
    return canvas
