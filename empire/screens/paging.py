"""Tables that are too long for one screen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from common import Call, Canvas, Key, menu
from empire.screens.look import PALETTE

ROWS = 16


class LastPage(NamedTuple):
    """Where the caller stopped."""

    choice: str  # Q, or a key of the extras
    canvas: Canvas  # still on the screen, so a further question can be asked on it


def page_through(
    call: Call, rows: int, draw: Callable[[Canvas, int], None], extras: Mapping[str, str] = {}
) -> LastPage:
    """`draw` is given the first row of each page."""
    first = 0
    while True:
        canvas = call.canvas(PALETTE)
        draw(canvas, first)
        more = first + ROWS < rows
        choices = {
            Key.ENTER: "More" if more else "Done",
            "B": "Back" if first else "",
            **extras,
            "Q": "Quit" if more else "",
            " ": "",
        }
        choice = menu(call, canvas, "", choices)
        if choice in extras:
            return LastPage(choice, canvas)
        if choice == "Q" or (choice != "B" and not more):
            return LastPage("Q", canvas)
        first = max(0, first + (-ROWS if choice == "B" else ROWS))


def page_number(first: int, rows: int) -> str:
    return f"Page {first // ROWS + 1} of {-(-rows // ROWS)}" if rows > ROWS else ""
