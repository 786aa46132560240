"""The hard player: it tries plans against what its rivals might do, and keeps the best.

It first settles whose side it is on (`sides`), and which orders are not in question: those of the
book in 1901 (`openings`), or of a line that it should hold (`stalemate`). It guesses its rivals'
orders (`futures`), and then varies its plan (`search`), playing each variation against all the
guesses (`forecast`) and valuing what comes of it (`appraisal`). The number of trials is fixed, so a
slow machine plays as well as a fast one.

In a league it plans for all the members, and gives its own share of the orders. The chance for that
plan is seeded by the board and by a secret that the computers share. So they all arrive at the same
one, and their supports for one another match, but the leader can't work it out.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from empire.rules.computer import eves, futures, openings
from empire.rules.computer.appraisal import Appraisal
from empire.rules.computer.forecast import Forecast
from empire.rules.computer.plans import Plan
from empire.rules.computer.search import Search
from empire.rules.computer.sides import Side, runaway, side_of, within_reach
from empire.rules.computer.stalemate import Line, find_line
from empire.rules.europe import CENTRES, POWERS, REACH
from empire.rules.orders import HOLD, SUPPORT, Order, order_for
from empire.rules.position import Position
from empire.rules.seasons import WINNING_CENTRES

_TRIALS_A_UNIT = 90
_LEAGUE_TRIALS = 600  # Each of up to six members makes them all.
_STARTS = 2
_BESIEGED = 0.6  # the share of the provinces before a line that rivals have filled


class Decision(NamedTuple):
    """The orders, and what was settled before the search."""

    orders: list[Order]
    side: Side
    opening: openings.Page | None = None
    line: Line | None = None


def decide(
    position: Position, power: str, chance: Random, breathe: Callable[[], object], secret: str = ""
) -> Decision:
    side = side_of(position, power)
    if position.season.has_retreats:
        return Decision(eves.retreats(position, power, side), side)
    if not position.season.has_moves:
        if position.builds(power) > 0:
            return Decision(eves.builds(position, power, side, chance), side)
        return Decision(eves.disbands(position, power, side), side)
    opening = openings.look_up(position, power, chance)
    line = find_line(position, side.units(position))
    known = opening.orders if opening else line.orders if line else []
    if line and not _should_hold(position, side, line):
        line = None
    if len(side.powers) > 1:
        units = sorted(map(str, position.units.values()))
        chance = Random(f"{secret}{position.season.code} {units}")
    orders = _search(position, side, known, bool(opening or line), chance, breathe)
    own = [order for order in orders if position.units[order.province].power == power]
    return Decision(_help_neighbours(position, power, own), side, opening, line)


def _search(
    position: Position,
    side: Side,
    known: Sequence[Order],
    keep_known: bool,
    chance: Random,
    breathe: Callable[[], object],
) -> list[Order]:
    """Orders for the whole side, starting from those that are known to be good."""
    units = side.units(position)
    pinned = [order.province for order in known] if keep_known else []
    if len(pinned) == len(units):
        return list(known)
    forecast = Forecast(position.units, units, futures.guess(position, side, chance, breathe))
    search = Search(position, units, Appraisal(position, side, forecast), chance, pinned)
    trials = _TRIALS_A_UNIT * (len(units) - len(pinned))
    if len(side.powers) > 1:
        trials = min(trials, _LEAGUE_TRIALS)
    start = Plan.of(units, known)
    tries = [search.improve(start, trials // (2 * _STARTS), breathe) for _ in range(_STARTS)]
    _, best = max(tries, key=lambda scored: scored[0])
    _, best = search.improve(best, trials // 2, breathe)
    return best.orders(units)


def _should_hold(position: Position, side: Side, line: Line) -> bool:
    if side.leader:
        if len(CENTRES) - len(line.centres) < WINNING_CENTRES:
            return True
        # It is no use to be safe here while he wins elsewhere.
        his = {at for at, owner in position.centres.items() if owner == side.leader}
        exposed = within_reach(position, side.leader) & (CENTRES - line.centres)
        return len(his | exposed) < WINNING_CENTRES
    # The largest power plays to win, unless the others are massed against it.
    largest = max(POWERS, key=position.centre_counts().__getitem__)
    besiegers = line.front.intersection(position.units).difference(side.units(position))
    return largest not in side.powers or len(besiegers) >= _BESIEGED * len(line.front)


def _help_neighbours(position: Position, power: str, orders: list[Order]) -> list[Order]:
    """A unit with nothing to do supports a neighbour's that a runaway could attack."""
    ahead = runaway(position, power)
    if not ahead:
        return orders
    exposed = within_reach(position, ahead)
    attacked = {order.target[:3] for order in orders}
    needy = {
        at: unit
        for at, unit in position.units.items()
        if at in exposed and at not in attacked and unit.power not in (power, ahead)
    }

    def helping(order: Order) -> Order:
        beside = [at for at in REACH[order.kind][order.place] if at in needy]
        if order.verb != HOLD or not beside:
            return order
        aided = needy[max(beside, key=CENTRES.__contains__)]
        return order_for(position.units[order.province], SUPPORT, aided=aided)

    return [helping(order) for order in orders]
