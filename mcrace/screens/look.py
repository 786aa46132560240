"""What all the dragstrip's screens share: racing red, chrome and asphalt."""

from common import Color, Palette

TITLE = "Motor City Dragstrip"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.RED)
EMBLEM = (
    "ccccccc",
    "wW.W.W.",
    "w.W.W.W",
    "wW.W.W.",
    "w.W.W.W",
    "wcccccc",
    "wcccccc",
    "wcccccc",
)


def dollars(amount: int) -> str:
    return f"${amount:,}"
