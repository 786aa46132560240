"""Finding a stalemate line: units that no attack can ever dislodge, with the orders that hold them.

Suppose that the side's units stand like a wall, and that the enemy has filled every square that he
can get to. A post next to N of his provinces then needs N - 1 supports. A support counts if he
can't cut it, or can only by taking a unit away from the attack on that post. Each unit gives one
support, so posts are matched with supporters. A post that can't be held is given up, which lets the
enemy in farther, and the question is asked again of those behind it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from empire.rules.computer.values import Square
from empire.rules.europe import ARMY, BERTHS, CENTRES, FLEET, HOMES, REACH, SEAS, STEPS
from empire.rules.orders import HOLD, SUPPORT, Order, order_for
from empire.rules.position import Position, Unit

_MOST_TRIES = 40


class Line(NamedTuple):
    orders: list[Order]  # of the posts and their supporters. Other units are not needed.
    centres: frozenset[str]  # the side's, on it and behind it
    front: frozenset[str]  # the provinces from which it can be attacked


def find_line(position: Position, units: Mapping[str, Unit]) -> Line | None:
    """A line that these units can hold against all others, with centres enough to keep it up."""
    powers = {unit.power for unit in units.values()}
    owned = frozenset(at for at, owner in position.centres.items() if owner in powers)
    enemies = {unit.power for unit in position.units.values()}.union(position.centres.values())
    enemy_homes = frozenset(home for power in enemies - powers for home in HOMES[power])
    starts = {(unit.kind, unit.place) for at, unit in position.units.items() if at not in units}
    # He may build wherever he has a home centre, even one that is empty now.
    for home in enemy_homes.intersection(position.centres).difference(owned, units):
        starts.update(_squares_in(home))
    untried = [frozenset(units)]
    for _ in range(_MOST_TRIES):
        if not untried:
            break
        wall = untried.pop()
        threats, overrun = _overrun(starts, wall, enemy_homes)
        centres = (owned | (CENTRES & wall)) - overrun
        if not centres or not threats:
            continue
        choices = {post: _supporters(post, units, wall, threats) for post in sorted(threats)}
        if hopeless := [p for p in threats if len(choices[p]) < len(threats[p]) - 1]:
            untried.append(wall.difference(hopeless))
            continue
        supports, rivalling = _match(choices, threats)
        if rivalling:
            # One of these must go. The last is tried first: the one that needs most.
            rivalling.sort(key=lambda post: len(threats[post]))
            untried += [wall - {post} for post in rivalling if wall - {post} not in untried]
            continue
        orders = [
            order_for(units[at], SUPPORT, aided=units[supports[at]])
            if at in supports
            else order_for(units[at], HOLD)
            for at in sorted({*threats, *supports})
        ]
        if len(orders) <= len(centres):
            return Line(orders, centres, frozenset().union(*threats.values()))
    return None


def _squares_in(province: str) -> list[Square]:
    squares = [(FLEET, berth) for berth in BERTHS[province]]
    return squares if province in SEAS else [(ARMY, province), *squares]


def _overrun(
    starts: set[Square], wall: frozenset[str], homes: frozenset[str]
) -> tuple[dict[str, set[str]], set[str]]:
    """The provinces from which each post can be attacked, and all that the enemy can enter."""
    threats: dict[str, set[str]] = {}
    reached = set(starts)
    due = list(starts)
    while due:
        kind, place = due.pop()
        for to in STEPS[kind][place]:
            province = to[:3]
            if province in wall:
                threats.setdefault(province, set()).add(place[:3])
                continue
            squares = [(kind, to)]
            if province in homes:
                squares = _squares_in(province)
            elif place in SEAS and province not in SEAS:
                squares.append((ARMY, province))  # by convoy
            for square in squares:
                if square not in reached:
                    reached.add(square)
                    due.append(square)
    return threats, {place[:3] for _, place in reached}


def _supporters(
    post: str, units: Mapping[str, Unit], wall: frozenset[str], threats: Mapping[str, set[str]]
) -> list[str]:
    """Those whose support counts. Its own power's come first, being surer than an ally's."""
    if len(threats[post]) == 1:
        return []
    able = [
        at
        for at, unit in units.items()
        if at in wall
        and post in REACH[unit.kind][unit.place]
        and threats.get(at, set()) <= threats[post]
    ]
    return sorted(able, key=lambda at: (units[at].power != units[post].power, at not in threats))


def _match(
    choices: Mapping[str, list[str]], threats: Mapping[str, set[str]]
) -> tuple[dict[str, str], list[str]]:
    """Whom each supporter supports; and, if there are too few, the posts that compete for them."""
    supports: dict[str, str] = {}

    def recruit(post: str, asked: set[str]) -> bool:
        """Find one more, if need be by taking another post's and finding that a new one."""
        for at in sorted(choices[post], key=lambda at: at in supports):
            if at not in asked and supports.get(at) != post:
                asked.add(at)
                if at not in supports or recruit(supports[at], asked):
                    supports[at] = post
                    return True
        return False

    for post in choices:
        for _ in range(len(threats[post]) - 1):
            asked: set[str] = set()
            if not recruit(post, asked):
                return supports, sorted({post, *(supports[at] for at in asked)})
    return supports, []
