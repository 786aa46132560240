"""Judging one season: moves, retreats or builds.

Illegal orders are set aside first, as void. In a season of moves the `Resolver` then decides which
of the rest succeed, and this module makes the next position from its answers. A unit with no order
holds, or is disbanded if it had to retreat.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from empire.rules.checking import check_for
from empire.rules.europe import CENTRES, FLEET, NAMES, POWERS, STEPS, distances_from
from empire.rules.orders import BUILD, DISBAND, HOLD, RETREAT, Order, order_for
from empire.rules.position import Dislodged, Part, Position, Refused, Unit
from empire.rules.reasons import why_it_failed
from empire.rules.resolver import Resolver

Orders = Mapping[str, Sequence[Order]]  # by power

_AUTUMN = (Part.FALL, Part.HALLOWS)  # Centres change hands once its retreats are made.


class Verdict(StrEnum):
    SUCCEEDS = "succeeds"
    FAILS = "fails"
    VOID = "void"  # illegal, and so as if never given


class Result(NamedTuple):
    power: str
    order: Order
    verdict: Verdict = Verdict.SUCCEEDS
    reason: str = ""
    given: bool = True  # False for what a unit does when it has no order


class Outcome(NamedTuple):
    position: Position  # of the very next season, even if nobody can act in that
    results: Sequence[Result]
    destroyed: Sequence[Unit] = ()  # dislodged, with nowhere to go

    @property
    def beaten(self) -> tuple[Unit, ...]:
        """All that were dislodged, whether or not they can retreat."""
        return *(unit for unit, _ in self.position.dislodged.values()), *self.destroyed


# Calling a named tuple's class is slow, and every unit needs one or both of these every season.
_unit = cache(Unit)
_result = partial(tuple.__new__, Result)


def judge(position: Position, orders: Orders) -> Outcome:
    season = position.season
    if season.has_moves:
        outcome = _moves(position, orders)
    elif season.has_retreats:
        outcome = _retreats(position, orders)
    else:
        outcome = _adjustments(position, orders)
    _, units, centres, dislodged = outcome.position
    if season.part in _AUTUMN and not dislodged:
        centres = {**centres, **{at: unit.power for at, unit in units.items() if at in CENTRES}}
    after = Position(season.next, units, centres, dislodged)
    return Outcome(after, outcome.results, outcome.destroyed)


def skip_idle_seasons(position: Position) -> Position:
    while not position.season.has_moves and not any(map(position.orders_wanted, POWERS)):
        position = position._replace(season=position.season.next)
    return position


def _sift(position: Position, orders: Orders) -> tuple[dict[str, Order], list[Result]]:
    """The orders that stand, by province, and the results of those that are void."""
    standing: dict[str, Order] = {}
    contradicted: dict[Order, str] = {}
    void = []
    check = check_for(position.season)
    for power, given in orders.items():
        for order in given:
            try:
                order = check(position, power, order)
            except Refused as refusal:
                void.append(Result(power, order, Verdict.VOID, str(refusal)))
                continue
            first = standing.setdefault(order.place[:3], order)
            if first is not order and first != order:
                contradicted |= {first: power, order: power}
    for order, power in contradicted.items():
        standing.pop(order.province, None)
        void.append(Result(power, order, Verdict.VOID, "The unit was given different orders."))
    return standing, void


def _moves(position: Position, orders: Orders) -> Outcome:
    standing, results = _sift(position, orders)
    board = dict(position.units)
    for at in [at for at, order in standing.items() if order.verb == DISBAND]:
        results.append(Result(board.pop(at).power, standing.pop(at)))
    resolved = Resolver(board, standing)
    units = {}
    beaten = []
    for at, unit in board.items():
        order = standing.get(at) or order_for(unit, HOLD)
        if resolved.arrived.get(at):
            results.append(_result((unit.power, order, Verdict.SUCCEEDS, "", True)))
            units[resolved.moves[at]] = _unit(unit.power, unit.kind, order.target)
            continue
        reason = why_it_failed(resolved, order)
        verdict = Verdict.FAILS if reason else Verdict.SUCCEEDS
        results.append(_result((unit.power, order, verdict, reason, at in standing)))
        if at in resolved.victors:
            beaten.append(unit)
        else:
            units[at] = unit
    fleeing = [Dislodged(unit, _refuges(resolved, units, unit)) for unit in beaten]
    dislodged = {each.unit.place[:3]: each for each in fleeing if each.refuges}
    destroyed = [unit for unit, refuges in fleeing if not refuges]
    after = Position(position.season, units, position.centres, dislodged)
    return Outcome(after, results, destroyed)


def _refuges(resolved: Resolver, units: Mapping[str, Unit], unit: Unit) -> tuple[str, ...]:
    victor = resolved.victor_over(unit.place[:3])

    def is_open(province: str) -> bool:
        if province in units or (province == victor and victor not in resolved.by_sea):
            return False
        return not any(map(resolved.rivalry, resolved.attackers.get(province, ())))  # a standoff

    return tuple(to for to in STEPS[unit.kind][unit.place] if is_open(to[:3]))


def _retreats(position: Position, orders: Orders) -> Outcome:
    standing, results = _sift(position, orders)
    wanted = [order.target[:3] for order in standing.values()]
    units = dict(position.units)
    for at, (unit, _) in position.dislodged.items():
        order = standing.get(at) or order_for(unit, DISBAND)
        to = order.target[:3]
        if order.verb == RETREAT and wanted.count(to) > 1:
            reason = f"Another unit retreated to {NAMES[to]} too, so it is disbanded."
            results.append(Result(unit.power, order, Verdict.FAILS, reason))
            continue
        if order.verb == RETREAT:
            units[to] = _unit(unit.power, unit.kind, order.target)
        results.append(Result(unit.power, order, given=at in standing))
    return Outcome(Position(position.season, units, position.centres), results)


def _adjustments(position: Position, orders: Orders) -> Outcome:
    """Each order is checked against the board as those before it left it, so the first count."""
    units = dict(position.units)
    board = position._replace(units=units)
    check = check_for(position.season)
    fielded = [unit.power for unit in units.values()]
    owners = list(position.centres.values())
    results = []
    for power in POWERS:
        for order in orders.get(power, ()):
            try:
                order = check(board, power, order)
            except Refused as refusal:
                results.append(Result(power, order, Verdict.VOID, str(refusal)))
                continue
            if order.verb == BUILD:
                units[order.province] = _unit(power, order.kind, order.place)
            else:
                del units[order.province]
            results.append(Result(power, order))
        had_too_many = fielded.count(power) > owners.count(power)
        if had_too_many and (owed := -board.builds(power)) > 0:
            for unit in _farthest_first(board, power)[:owed]:
                del units[unit.place[:3]]
                results.append(Result(power, order_for(unit, DISBAND), given=False))
    return Outcome(board, results)


def _farthest_first(position: Position, power: str) -> list[Unit]:
    """From the centres that it owns. Then fleets go before armies, and then by the alphabet."""
    owned = frozenset(at for at, owner in position.centres.items() if owner == power)
    distances = distances_from(owned)

    def rank(unit: Unit) -> tuple[int, bool, str]:
        at = unit.place[:3]
        return -distances.get(at, 0), unit.kind != FLEET, NAMES[at]

    return sorted(position.units_of(power), key=rank)
