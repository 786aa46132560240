"""What is newsworthy in a game.

It looks only at what an onlooker sees: the stage, the ending and who owns which centre. Nothing is
remembered of what has been told. That is worked out again from the owners of earlier years.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from empire.rules.europe import POWERS
from empire.rules.game import Ending, Game, Stage

Owners = Mapping[str, str]  # The power that holds each centre.

CAPITALS = {
    "AUSTRIA": "VIE",
    "ENGLAND": "LON",
    "FRANCE": "PAR",
    "GERMANY": "BER",
    "ITALY": "ROM",
    "RUSSIA": "STP",
    "TURKEY": "CON",
}
NEAR_WIN = 15  # centres
YEARS_BETWEEN_WAR_STORIES = 4  # for one pair of powers
MOST_A_SEASON = 4  # so that one game doesn't fill the paper


class Kind(Enum):
    BEGUN = auto()
    WAR = auto()
    CAPITAL = auto()
    ELIMINATION = auto()
    LEADER = auto()
    NEAR_WIN = auto()
    WIN = auto()
    DRAW = auto()


class Event(NamedTuple):
    kind: Kind
    power: str  # the one that acted, or that leads
    victim: str = ""
    centre: str = ""  # that changed hands


def of_start(game: Game) -> list[Event]:
    """It is about the founder, unless that would tell which power the founder has drawn."""
    powers = [member.power for member in game.members]
    return [Event(Kind.BEGUN, min(powers) if game.hides_names else powers[0])]


def of_ending(game: Game) -> list[Event]:
    """A game that everybody has left has neither a winner nor a draw."""
    if game.stage is not Stage.OVER or game.ending is Ending.DESERTED:
        return []
    return [Event(Kind.WIN if game.winner() else Kind.DRAW, game.largest_power())]


def of_year(game: Game, years: Sequence[Owners]) -> list[Event]:
    """Greatest first, once centres have changed hands. `years` are the owners at each Spring."""
    owners = game.position.centres
    takings = [
        taking for taking in _takings(years[-1], owners) if not game.is_neutral(taking.victim)
    ]
    standing = of_ending(game) if game.stage is Stage.OVER else _of_the_lead(years, owners)
    falls = list(_falls(takings, owners))
    told = {_pair(event) for event in falls} | _wars_told_lately(years)
    wars = []
    for taking in takings:
        has_person = game.ruler(taking.power) or game.ruler(taking.victim)
        if has_person and _pair(taking) not in told:
            told.add(_pair(taking))
            wars.append(taking)
    return [*standing, *falls, *wars][:MOST_A_SEASON]


def _takings(before: Owners, after: Owners) -> list[Event]:
    return [
        Event(Kind.WAR, after[centre], owner, centre)
        for centre, owner in sorted(before.items())
        if after.get(centre, owner) != owner
    ]


def _pair(event: Event) -> frozenset[str]:
    return frozenset((event.power, event.victim))


def _falls(takings: Sequence[Event], owners: Owners) -> Iterator[Event]:
    """A capital that falls with its power is one story."""
    last_losses = {taking.victim: taking for taking in takings}
    for victim, taking in last_losses.items():
        if victim not in owners.values():
            yield taking._replace(kind=Kind.ELIMINATION)
    for taking in takings:
        if taking.centre == CAPITALS[taking.victim] and taking.victim in owners.values():
            yield taking._replace(kind=Kind.CAPITAL)


def _wars_told_lately(years: Sequence[Owners]) -> set[frozenset[str]]:
    quiet_until: dict[frozenset[str], int] = {}
    for year, (before, after) in enumerate(pairwise(years)):
        for pair in map(_pair, _takings(before, after)):
            if quiet_until.get(pair, 0) <= year:
                quiet_until[pair] = year + YEARS_BETWEEN_WAR_STORIES
    this_year = len(years) - 1
    return {pair for pair, year in quiet_until.items() if year > this_year}


def _of_the_lead(years: Sequence[Owners], owners: Owners) -> list[Event]:
    earlier = [Counter(year.values()) for year in years]
    counts = Counter(owners.values())
    near = [
        Event(Kind.NEAR_WIN, power)
        for power in POWERS
        if counts[power] >= NEAR_WIN > max(year[power] for year in earlier)
    ]
    if near:
        return near
    leader = _sole_leader(counts)
    last_leader = next(filter(None, map(_sole_leader, reversed(earlier))), None)
    return [Event(Kind.LEADER, leader)] if leader and leader != last_leader else []


def _sole_leader(counts: Counter[str]) -> str | None:
    most = max(counts.values(), default=0)
    leaders = [power for power, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 else None
