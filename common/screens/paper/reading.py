"""Turning the paper's pages."""

from collections.abc import Callable, Sequence
from functools import partial

from common.call.call import Call
from common.screens.menus import TERMINAL_KEY, menu
from common.screens.paper.edition import Edition, Notes
from common.screens.paper.layout import lay_out
from common.screens.paper.page import PALETTE, Page
from common.term.keys import Key

_ALIASES: dict[str, str] = {
    " ": Key.ENTER,
    Key.RIGHT: "M",
    Key.DOWN: "M",
    Key.PAGE_DOWN: "M",
    Key.LEFT: "B",
    Key.UP: "B",
    Key.PAGE_UP: "B",
}


def read(call: Call, editions: Sequence[Edition], notes: Notes, seen: Callable[[], None]) -> bool:
    """Returns whether the caller came to the last of their notes.

    `seen` is called at the first key, so that whoever is cut off before it misses nothing.
    """
    reader = _Reader(call, editions, notes)
    choice = reader.choose()
    seen()
    while reader.follow(choice):
        choice = reader.choose()
    return not reader.has_more_notes


class _Reader:
    """A place in the paper. The notes are in the first edition, on its first pages."""

    def __init__(self, call: Call, editions: Sequence[Edition], notes: Notes) -> None:
        self._call = call
        self._editions = editions
        self._notes = notes
        self._edition = 0
        self._page = 0
        self._furthest_page = 0  # of the first edition
        self._pages = self._laid_out()

    def choose(self) -> str:
        choices = self._choices()
        choices |= {alias: "" for alias, key in _ALIASES.items() if key in choices}
        canvas = self._pages[self._page].canvas
        choice = menu(self._call, canvas, "", choices, redraws=True)
        return _ALIASES.get(choice, choice)

    def follow(self, choice: str) -> bool:
        """False if the caller has done."""
        if choice == "Q" or (choice == Key.ENTER and not self.has_more_notes):
            return False
        if choice == TERMINAL_KEY:
            self._furthest_page = 0  # The pages now break in other places.
            self._open(self._edition)
        elif choice == "B" and not self._page:
            self._open(self._edition - 1)
        elif choice == "B":
            self._page -= 1
        elif choice == "E" or self._is_last_page:
            self._open(self._edition + 1)
        else:
            self._page += 1
        if not self._edition:
            self._furthest_page = max(self._furthest_page, self._page)
        return True

    def _choices(self) -> dict[str, str]:
        has_earlier = self._edition + 1 < len(self._editions)
        choices: dict[str, str] = {Key.ENTER: "Go on"}
        if self.has_more_notes:
            choices = {Key.ENTER: "Go on to more notes", "M": ""}
        elif not self._is_last_page:
            choices["M"] = "More news"
        elif has_earlier:
            choices["M"] = ""
        if has_earlier and not self.has_more_notes:
            choices["E"] = "Earlier news"
        if self._page or self._edition:
            choices["B"] = "Back"
        return choices | {"Q": "Quit" if self.has_more_notes else ""}

    @property
    def _is_last_page(self) -> bool:
        return self._page + 1 == len(self._pages)

    @property
    def has_more_notes(self) -> bool:
        return any(page.has_notes for page in self._pages[self._furthest_page + 1 :])

    def _open(self, edition: int) -> None:
        self._edition = edition
        self._page = 0
        self._pages = self._laid_out()

    def _laid_out(self) -> list[Page]:
        notes = Notes() if self._edition else self._notes
        new_canvas = partial(self._call.canvas, PALETTE)
        return list(lay_out(self._editions[self._edition], notes, new_canvas))
