"""Tables and news that are too long for one screen.

The kit's `pager` shows lines of text and takes no other keys. Here a page is drawn by its owner,
who may add keys that lead elsewhere.
"""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple

from common import Call, Canvas, Key, menu
from empire.screens.look import PALETTE

ROWS = 16
_ONWARD: Mapping[str, str] = {Key.DOWN: "", Key.PAGE_DOWN: ""}
_BACK: Mapping[str, str] = {"B": "Back", Key.UP: "", Key.PAGE_UP: ""}


class LastPage(NamedTuple):
    """Where the caller stopped."""

    choice: str  # Q, or a key of the extras
    canvas: Canvas  # still on the screen, so a further question can be asked on it
    first: int  # its first row


def page_through(
    call: Call,
    rows: int,
    draw: Callable[[Canvas, int], None],
    extras: Mapping[str, str] = {},
    *,
    first: int = 0,
    rows_a_page: int = ROWS,
) -> LastPage:
    """`draw` is given the first row of each page."""
    while True:
        canvas = call.canvas(PALETTE)
        draw(canvas, first)
        has_more = first + rows_a_page < rows
        choices: dict[str, str] = {Key.ENTER: "More" if has_more else "Done"}
        if first:
            choices |= _BACK
        if has_more:  # On the last page, an arrow too many must not close the list.
            choices |= _ONWARD
        choices |= {**extras, "Q": "Quit" if has_more else "", " ": ""}
        choice = menu(call, canvas, "", choices)
        if choice in extras:
            return LastPage(choice, canvas, first)
        if choice in _BACK:
            first -= rows_a_page
        elif has_more and choice != "Q":
            first += rows_a_page
        else:
            return LastPage("Q", canvas, first)


def page_number(first: int, rows: int, rows_a_page: int = ROWS) -> str:
    pages = ceil(rows / rows_a_page)
    return f"Page {first // rows_a_page + 1} of {pages}" if pages > 1 else ""
