"""What all of the screens share: purple and lamplight, and small pictures spelled in letters."""

from collections.abc import Iterable

from common import Color, Level, Palette, Picture, from_pixels

TITLE = "Trick or Treat"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.MAGENTA)

# A letter for each Color in turn: n is brown, w is grey, and capitals are bright.
_INKS = ".rgnbmcwKRGYBMCW"

_LANTERN = """
    ...gg..
    ...g...
    .nnnnn.
    nYYnYYn
    nnnnnnn
    nYnnnYn
    nnYYYnn
    .nnnnn.
"""


def color_of(letter: str) -> Color:
    return Color(_INKS.index(letter))


def sprite(rows: Iterable[str], level: Level) -> Picture:
    """A letter a pixel, and two rows of pixels to a row of the screen."""
    return from_pixels([[color_of(letter) for letter in row] for row in rows], level)


def lantern(level: Level) -> Picture:
    # Shading would blur so small a face, so in monochrome it is cut out of grey.
    pixels = _LANTERN.replace("n", "w").replace("Y", ".") if level is Level.MONO else _LANTERN
    return sprite(pixels.split(), level)


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
