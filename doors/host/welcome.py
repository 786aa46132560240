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


def welcome(call: Call, others: Sequence[str], *, takes_sign_ups: bool) -> Canvas:
    canvas = call.canvas(PALETTE)
    left = 0 if canvas.plain else _WORDS_LEFT
    if canvas.plain:
        canvas.write(0, 4, "P O R C H L I G H T" if canvas.pictures else "Porchlight")
    else:
        canvas.paste(9, 1, from_pixels(_LANTERN, call.level))
        for y, row in enumerate(big_letters("PORCHLIGHT"), 2):
            canvas.write(left, y, row, Color.YELLOW)
        canvas.write(2, 10, "─" * 75, Color.BROWN)
    newcomers = "New here? Just give a name." if takes_sign_ups else "Sign-ups are closed."
    canvas.write(left, 6, "Come in: the light is on.")
    canvas.write(left, 7, f"{newcomers} Esc hangs up.")
    if others:
        on = shorten(f"On now: {', '.join(dict.fromkeys(others))}", _WORDS_WIDTH)
        canvas.write(left, 8, on, Color.LIGHT_CYAN)
    return canvas
