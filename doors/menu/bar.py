"""Which game is lit on the menu, and where a key moves the light. Nothing is drawn here."""

from collections.abc import Sequence

from common import Key
from doors.games import Game
from doors.menu.layout import Page

_SIDEWAYS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}
STEPS: dict[str, int] = {Key.UP: -1, Key.DOWN: 1, Key.TAB: 1, **_SIDEWAYS}
PAGE_TURNS: dict[str, int] = {"M": 1, " ": 1, Key.PAGE_DOWN: 1, Key.PAGE_UP: -1}


class Bar:
    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.page_number = 0
        self.place = 0  # among the page's games

    @property
    def page(self) -> Page:
        return self.pages[self.page_number]

    @property
    def game(self) -> Game | None:
        """None if every door is closed."""
        return self.page.games[self.place] if self.page.games else None

    def move(self, key: str) -> None:
        """Left and right go to the next column if there is one, and otherwise along the list."""
        if key in PAGE_TURNS:
            self.page_number = (self.page_number + PAGE_TURNS[key]) % len(self.pages)
            self.place = 0
            return
        entries = [entry for entry in self.page.entries if isinstance(entry.item, Game)]
        lit = entries[self.place]
        beside = [entry for entry in entries if (entry.x - lit.x) * _SIDEWAYS.get(key, 0) > 0]
        if beside:
            nearest = min(beside, key=lambda entry: (abs(entry.x - lit.x), abs(entry.y - lit.y)))
            self.place = entries.index(nearest)
            return
        games = [game for page in self.pages for game in page.games]
        at = games.index(self.page.games[self.place]) + STEPS[key]
        self.move_to(games[at % len(games)])

    def move_to(self, game: Game) -> None:
        for number, page in enumerate(self.pages):
            if game in page.games:
                self.page_number = number
                self.place = page.games.index(game)
