"""Standings as files for the BBS to show."""

from collections.abc import Callable

from common.errors import SetupError
from common.home import Home
from common.term.art import write_ans, write_asc
from common.term.canvas import Canvas, Palette
from common.term.cells import Level, Picture, used_width

_LARGEST = 256 * 1024
# Hosts act on |07 and @HANGUP@ in the files that they show, and callers choose their own names.
_DISARMED = {"|": "│", "@": "α"}


def write_bulletins(
    home: Home, name: str, draw: Callable[[Canvas], None], palette: Palette | None = None
) -> None:
    """Write NAME.ANS and NAME.ASC, unless they are right already. A failure is only logged."""
    for suffix, level, encode in (("ANS", Level.COLOR, write_ans), ("ASC", Level.PLAIN, write_asc)):
        canvas = Canvas(level, palette)
        draw(canvas)
        data = encode(_disarmed(canvas))
        try:
            if home.read(f"{name}.{suffix}", _LARGEST) != data:
                home.write(f"{name}.{suffix}", data)
        except SetupError as error:
            home.log_error(str(error))


def _disarmed(canvas: Canvas) -> Picture:
    rows = [
        [(_DISARMED.get(glyph, glyph), ink, paper) for glyph, ink, paper in row[: used_width(row)]]
        for row in canvas.rows
    ]
    while rows and not rows[-1]:
        rows.pop()
    return rows
