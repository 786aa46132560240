"""What all of the screens share: purple and lamplight, and small pictures spelled in letters."""

from common import Color, Level, Palette, Picture, from_pixels

TITLE = "Trick or Treat"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.MAGENTA)
EMBLEM = (
    ".......",
    "...g...",
    ".nnnnn.",
    "nYnnnYn",
    "nnnnnnn",
    "nYnYnYn",
    "nnYYYnn",
    ".nnnnn.",
)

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


def lantern(level: Level) -> Picture:
    # Shading would blur so small a face, so in monochrome it is cut out of grey.
    pixels = _LANTERN.replace("n", "w").replace("Y", ".") if level is Level.MONO else _LANTERN
    return from_pixels(pixels.split(), level)


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
