"""Standings as files for the BBS to show."""

from collections.abc import Callable

from common.errors import SetupError
from common.home import Home
from common.term.art import write_ans, write_asc
from common.term.canvas import Canvas, Palette
from common.term.cells import Level, Picture, used_width

# Hosts act on |07 and @HANGUP@ in the files that they show, and callers choose their own names.
_DISARMED = {"|": "│", "@": "α"}


def write_bulletins(
    home: Home,
    name: str,
    draw: Callable[[Canvas], None],
    palette: Palette | None = None,
    *,
    plain_file: str | None = None,
) -> None:
    """Write NAME.ANS and NAME.ASC (or `plain_file`), unless they are right already.

    A failure is only logged.
    """
    for file, level, encode in (
        (f"{name}.ANS", Level.COLOR, write_ans),
        (plain_file or f"{name}.ASC", Level.PLAIN, write_asc),
    ):
        canvas = Canvas(level, palette)
        draw(canvas)
        data = encode(_disarmed(canvas))
        try:
            home.update(file, data)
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
