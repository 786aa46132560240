"""The easy player: each unit goes to a good square, or supports another that is going there."""

from collections import Counter
from random import Random

from empire.rules import legal
from empire.rules.computer.values import Survey, survey
from empire.rules.europe import REACH, STEPS
from empire.rules.orders import DISBAND, HOLD, MOVE, RETREAT, SUPPORT, Order, order_for
from empire.rules.position import Position, Unit

_WHIM = 0.35  # A square may seem this much better than it is, so that no stalemate lasts.


def choose(position: Position, power: str, chance: Random) -> list[Order]:
    view = survey(position, power)
    if position.season.has_moves:
        return list(draw_moves(position.units_of(power), view, chance).values())
    if position.season.has_retreats:
        return _retreats(position, power, view)
    return _adjustments(position, power, view, chance)


def draw_moves(units: list[Unit], view: Survey, chance: Random) -> dict[str, Order]:
    """One set of orders, by province. Each call draws another."""
    orders: dict[str, Order] = {}
    claims: dict[str, Unit] = {}  # who means to end the season in each province
    backing: Counter[str] = Counter()
    waiting = {unit.place[:3]: unit for unit in chance.sample(units, len(units))}
    own = set(waiting)

    def support(unit: Unit, province: str) -> Order:
        backing[province] += 1
        aided = claims[province]
        return order_for(unit, SUPPORT, "" if aided.place[:3] == province else province, aided)

    def decide(unit: Unit) -> None:
        here = unit.place[:3]
        order = order_for(unit, HOLD)
        for place in _best_first(unit, view, chance):
            to = place[:3]
            if to == here:
                break
            if to in waiting:  # Whether that unit stays decides what this one can do.
                decide(waiting.pop(to))
            if to in claims:
                if backing[to] < view.rivals[to]:
                    order = support(unit, to)
                    break
            elif to in orders or to not in own:
                order = order_for(unit, MOVE, place)
                break
        orders[here] = order
        claims[order.target[:3] if order.verb == MOVE else here] = unit

    while waiting:
        decide(waiting.popitem()[1])
    for unit in units:  # One that stays put may as well lend a hand.
        if orders[unit.place[:3]].verb == HOLD:
            contested = [
                to for to in REACH[unit.kind][unit.place] if to in claims and view.rivals[to]
            ]
            if contested:
                neediest = max(contested, key=lambda to: view.rivals[to] - backing[to])
                orders[unit.place[:3]] = support(unit, neediest)
    return orders


def _best_first(unit: Unit, view: Survey, chance: Random) -> list[str]:
    def appeal(place: str) -> float:
        return -view.worth[unit.kind, place] * (1 + _WHIM * chance.random())

    return sorted((unit.place, *STEPS[unit.kind][unit.place]), key=appeal)


def _retreats(position: Position, power: str, view: Survey) -> list[Order]:
    orders: list[Order] = []
    for at in legal.posts(position, power):
        unit, refuges = position.dislodged[at]
        taken = {order.target[:3] for order in orders}
        free = [(view.worth[unit.kind, to], to) for to in refuges if to[:3] not in taken]
        orders.append(order_for(unit, RETREAT, max(free)[1]) if free else order_for(unit, DISBAND))
    return orders


def _adjustments(position: Position, power: str, view: Survey, chance: Random) -> list[Order]:
    """Build on the best squares, or disband on the worst."""
    builds = position.builds(power)

    def appeal(order: Order) -> float:
        return view.worth[order.kind, order.place] * (1 + _WHIM * chance.random())

    choices = [order for some in legal.choices(position, power).values() for order in some]
    best: dict[str, Order] = {}
    for order in sorted(choices, key=appeal, reverse=builds > 0):
        best.setdefault(order.province, order)
    return list(best.values())[: abs(builds)]
