"""The game: a shuffled board, the winnings, the score list and the daily allowance."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum
from random import Random
from typing import NamedTuple

from common import player_key

GOAL = 1000
TIC_TAC_PRIZE = 1000
LIST_LENGTH = 10
_USAGE_KEPT = timedelta(days=2)  # so that setting the clock back a little grants nothing


class Card(Enum):
    CASH_100 = 100
    CASH_150 = 150
    CASH_250 = 250
    CASH_300 = 300
    CASH_400 = 400
    CASH_500 = 500
    TIC = "TIC"
    TAC = "TAC"
    DRAGON = "DRAGON"

    @property
    def dollars(self) -> int:
        return self.value if isinstance(self.value, int) else 0


SQUARES = range(1, len(Card) + 1)


class Board(NamedTuple):
    cards: tuple[Card, ...]
    turned: tuple[int, ...] = ()  # squares, in the order that they were picked

    def card(self, square: int) -> Card:
        return self.cards[square - 1]

    def has(self, card: Card) -> bool:
        return self.cards.index(card) + 1 in self.turned

    @property
    def lost(self) -> bool:
        return self.has(Card.DRAGON)

    @property
    def has_tic_tac(self) -> bool:
        return self.has(Card.TIC) and self.has(Card.TAC)

    @property
    def total(self) -> int:
        if self.lost:
            return 0
        cash = sum(self.card(square).dollars for square in self.turned)
        return cash + TIC_TAC_PRIZE if self.has_tic_tac else cash

    @property
    def won(self) -> bool:
        return self.total >= GOAL

    @property
    def over(self) -> bool:
        return self.won or self.lost

    @property
    def open_squares(self) -> list[int]:
        return [] if self.over else [square for square in SQUARES if square not in self.turned]

    def turn(self, square: int) -> "Board":
        if square not in self.open_squares:
            raise ValueError(f"square {square} can't be turned")
        return Board(self.cards, (*self.turned, square))


def deal(chance: Random) -> Board:
    return Board(tuple(chance.sample(list(Card), len(Card))))


class Score(NamedTuple):
    name: str
    dollars: int
    day: date


def place_for(scores: Sequence[Score], dollars: int) -> int | None:
    """Counted from 0; None if it misses the list. A new score goes above an equal one."""
    place = sum(score.dollars > dollars for score in scores)
    return place if place < LIST_LENGTH else None


class Usage(NamedTuple):
    name: str
    day: date
    plays: int


def plays_left(usage: Sequence[Usage], name: str, today: date, limit: int) -> int | None:
    """None when there is no limit."""
    return max(0, limit - _usage_of(usage, name, today).plays) if limit else None


def charge(usage: Sequence[Usage], name: str, today: date) -> list[Usage]:
    """The list with one more play for `name`."""
    own = _usage_of(usage, name, today)
    key = player_key(name)
    others = [row for row in recent(usage, today) if player_key(row.name) != key]
    return [*others, Usage(name, own.day, own.plays + 1)]


def recent(usage: Sequence[Usage], today: date) -> list[Usage]:
    return [row for row in usage if row.day >= today - _USAGE_KEPT]


def _usage_of(usage: Sequence[Usage], name: str, today: date) -> Usage:
    """A row dated ahead still counts: the clock has been set back."""
    key = player_key(name)
    rows = (row for row in usage if row.day >= today and player_key(row.name) == key)
    return next(rows, Usage(name, today, 0))
