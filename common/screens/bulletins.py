"""Standings as files for the BBS to show."""

from collections.abc import Callable

from common.data.home import Home
from common.errors import SetupError
from common.term.art import write_ans, write_asc
from common.term.canvas import Canvas, Palette
from common.term.cells import Level, Picture, used_width
from common.term.encoding import encode_glyph

# Hosts act on |07 and @HANGUP@ in the files that they show, and callers choose their own names.
_DISARMED = str.maketrans("|@", "│α")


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


def disarm(text: str) -> str:
    """For any other file that a BBS may show: with look-alikes for the | and @ of its codes."""
    return text.translate(_DISARMED)


def _disarmed(canvas: Canvas) -> Picture:
    rows = [
        [(_harmless(glyph), ink, paper) for glyph, ink, paper in row[: used_width(row)]]
        for row in canvas.rows
    ]
    while rows and not rows[-1]:
        rows.pop()
    return rows


def _harmless(glyph: str) -> str:
    """Folded first, since a full-width or accented @ becomes a plain one in CP437."""
    return disarm(encode_glyph(glyph, "cp437").decode("cp437"))
