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
    draft = _Draft(chance.sample(units, len(units)), view, chance)
    draft.decide_all()
    for unit in units:
        draft.lend_a_hand(unit)
    return draft.orders


class _Draft:
    """A set of orders while it is drawn up, one unit at a time."""

    def __init__(self, units: list[Unit], view: Survey, chance: Random) -> None:
        self._view = view
        self._chance = chance
        self._waiting = {unit.place[:3]: unit for unit in units}
        self._own = set(self._waiting)
        self._claims: dict[str, Unit] = {}  # who means to end the season in each province
        self._backing: Counter[str] = Counter()
        self.orders: dict[str, Order] = {}

    def decide_all(self) -> None:
        while self._waiting:
            self._decide(self._waiting.popitem()[1])

    def lend_a_hand(self, unit: Unit) -> None:
        """A unit that stays put may as well give support."""
        here = unit.place[:3]
        if self.orders[here].verb != HOLD:
            return
        rivals = self._view.rivals
        contested = [to for to in REACH[unit.kind][unit.place] if to in self._claims and rivals[to]]
        if contested:
            neediest = max(contested, key=lambda to: rivals[to] - self._backing[to])
            self.orders[here] = self._support(unit, neediest)

    def _decide(self, unit: Unit) -> None:
        here = unit.place[:3]
        order = order_for(unit, HOLD)
        for place in _best_first(unit, self._view, self._chance):
            to = place[:3]
            if to == here:
                break
            if to in self._waiting:  # Whether that unit stays decides what this one can do.
                self._decide(self._waiting.pop(to))
            if to in self._claims:
                if self._backing[to] < self._view.rivals[to]:
                    order = self._support(unit, to)
                    break
            elif to in self.orders or to not in self._own:
                order = order_for(unit, MOVE, place)
                break
        self.orders[here] = order
        self._claims[order.target[:3] if order.verb == MOVE else here] = unit

    def _support(self, unit: Unit, province: str) -> Order:
        self._backing[province] += 1
        aided = self._claims[province]
        return order_for(unit, SUPPORT, "" if aided.place[:3] == province else province, aided)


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
