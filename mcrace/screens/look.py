"""What all the dragstrip's screens share: racing red, chrome and asphalt."""

from typing import Protocol

from common import Color, Palette

TITLE = "Motor City Dragstrip"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.RED)
MESSAGE_ROW = 20
YES_NO = {"Y": "Yes", "N": "No"}


class Asks(Protocol):
    """A screen that can put a question on its last row."""

    def ask(self, question: str, choices: dict[str, str], default: str | None = None) -> str: ...


def dollars(amount: int) -> str:
    return f"${amount:,}"
