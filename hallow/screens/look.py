"""What all of the screens share: purple and lamplight, and small pictures spelled in letters."""

from common import Color, Level, Palette

TITLE = "Trick or Treat"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.MAGENTA)
# An emblem can't be shaded, and bright red is the nearest to orange.
EMBLEM = (
    ".......",
    "...g...",
    ".RRRRR.",
    "RR.R.RR",
    "RRRRRRR",
    "R.RRR.R",
    "RR...RR",
    ".RRRRR.",
)

LANTERN = """
    ....gg...
    ..oogoo..
    .oYoooYo.
    ooYoooYoo
    ooooooooo
    ooYoooYoo
    oooYYYooo
    .ooooooo.
"""


def carved(lantern: str, level: Level) -> str:
    # Shading would blur so small a face, so in monochrome it is cut out of grey.
    return lantern.replace("Y", ".") if level is Level.MONO else lantern
