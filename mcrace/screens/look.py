"""What all the dragstrip's screens share: racing red, chrome and asphalt."""

from common import Color, Palette

TITLE = "Motor City Dragstrip"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.RED)


def dollars(amount: int) -> str:
    return f"${amount:,}"
