"""Ranking the boards by their callers' places in every door's standings. Plain rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from common import Standings, player_key
from common.data.players.identity import Player

RULE = "Each top ten gives a board 10 points for first place, down to 1 for tenth."
HEADINGS = ("Place", "Board", "Points", "Players")
_PLACES = 10
_HOME = ""  # in place of a tag


class BoardRank(NamedTuple):
    place: int  # Equals share one.
    tag: str | None  # None for the home board
    points: int
    players: int

    @property
    def name(self) -> str:
        return f"[{self.tag}]" if self.tag else "Home board"

    @property
    def in_words(self) -> tuple[str, ...]:
        """A row under HEADINGS."""
        return str(self.place), self.name, f"{self.points:,}", f"{self.players:,}"


def rank_boards(lists: Iterable[Standings], players: Sequence[Player]) -> list[BoardRank]:
    """Best first. Empty until another board's caller has played."""
    board_of = {player_key(player.name): player.account.board for player in players}
    headcount = Counter(board_of.values())
    if not any(headcount):
        return []
    points = dict.fromkeys([_HOME, *sorted(headcount)], 0)
    for standings in lists:
        for key, place in _best_places(standings).items():
            points[board_of.get(key, _HOME)] += _PLACES + 1 - place
    ranks = [
        BoardRank(
            1 + sum(other > own for other in points.values()), tag or None, own, headcount[tag]
        )
        for tag, own in points.items()
    ]
    return sorted(ranks, key=lambda rank: rank.place)


def _best_places(standings: Standings) -> dict[str, int]:
    """Each player's once, or one keen caller could fill a top ten."""
    best: dict[str, int] = {}
    for row in standings.rows:
        name = row.get("name")
        place = row.get("place")
        if isinstance(name, str) and isinstance(place, int) and 1 <= place <= _PLACES:
            key = player_key(name)
            best[key] = min(place, best.get(key, place))
    return best
