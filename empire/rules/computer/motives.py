"""Why an order is worth giving, read from the board and from the power's other orders.

Each unit is given the first motive that is true of it, and the weightiest are tried first.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from empire.rules.computer.geography import CENTRES_AT_HAND, moves_to_centres
from empire.rules.computer.hard import Decision
from empire.rules.computer.sides import stakes
from empire.rules.europe import HOMES, NEIGHBOURS, REACH
from empire.rules.orders import BUILD, CONVOY, DISBAND, MOVE, SUPPORT, Order
from empire.rules.position import Part, Position


class Aim(Enum):
    HOLD_LINE = auto()
    BRACE_LINE = auto()
    CARRY = auto()
    BACK_MOVE = auto()
    BACK_HOLD = auto()
    BACK_FOREIGN_MOVE = auto()
    BACK_FOREIGN_HOLD = auto()
    CUT = auto()
    TAKE = auto()
    TAKE_FREE = auto()
    STAY_TO_TAKE = auto()
    DRIVE_OUT = auto()
    GUARD = auto()
    BLOCK = auto()
    MAKE_ROOM = auto()
    THREATEN = auto()
    COVER = auto()
    MAKE_WAY = auto()
    HEAD_FOR = auto()
    NOTHING_BETTER = auto()
    NO_REFUGE = auto()
    LEAST_MISSED = auto()


class Motive(NamedTuple):
    aim: Aim
    province: str = ""
    power: str = ""  # the other power that it concerns
    strength: int = 0  # of a move, if none of its supports is cut


def explain(position: Position, power: str, decision: Decision) -> dict[Order, Motive]:
    explainer = _Explainer(position, power, decision)
    return {order: next(explainer.motives(order)) for order in decision.orders}


class _Explainer:
    def __init__(self, position: Position, power: str, decision: Decision) -> None:
        self._position = position
        self._power = power
        self._orders = decision.orders
        self._line = decision.line.orders if decision.line else []
        allies = decision.side.powers
        self._rivals = {at: u for at, u in sorted(position.units.items()) if u.power not in allies}
        self._owned = {at for at, owner in position.centres.items() if owner == power}
        self._wanted = set(stakes(position, decision.side)) - set(decision.side.centres(position))
        self._backed = {
            (order.target or order.aided)[:3] for order in self._orders if order.verb == SUPPORT
        }

    def motives(self, order: Order) -> Iterator[Motive]:
        if order in self._line and order.aided:
            yield Motive(Aim.BRACE_LINE, order.aided[:3])
        elif order in self._line:
            yield Motive(Aim.HOLD_LINE, order.province)
        elif order.verb == DISBAND:
            yield Motive(Aim.NO_REFUGE if self._position.season.has_retreats else Aim.LEAST_MISSED)
        elif order.verb == CONVOY:
            yield Motive(Aim.CARRY, order.target)
        elif order.verb == SUPPORT:
            yield from self._for_support(order)
        else:
            yield from self._for_the_province(order)
            yield from self._for_what_is_beyond(order)
        yield Motive(Aim.NOTHING_BETTER)

    def _for_support(self, order: Order) -> Iterator[Motive]:
        scene = (order.target or order.aided)[:3]
        aided = self._position.units[order.aided[:3]].power
        if order.province in self._wanted and self._position.season.part is Part.FALL:
            yield Motive(Aim.STAY_TO_TAKE, order.province)
        if aided != self._power:
            yield Motive(
                Aim.BACK_FOREIGN_MOVE if order.target else Aim.BACK_FOREIGN_HOLD, scene, aided
            )
        if order.target:
            backers = sum(o.verb == SUPPORT and o.aided == order.aided for o in self._orders)
            yield Motive(Aim.BACK_MOVE, scene, strength=1 + backers)
        if rival := self._rival_at(scene):
            yield Motive(Aim.BACK_HOLD, scene, rival)

    def _for_the_province(self, order: Order) -> Iterator[Motive]:
        """The one in which the unit means to end the season."""
        to = _goal(order)[:3]
        rival = self._rival_at(to)
        if to in self._rivals and to not in self._backed:
            occupant = self._rivals[to]
            contested = self._backed.intersection(REACH[occupant.kind][occupant.place])
            if contested - {order.province}:
                yield Motive(Aim.CUT, to, rival)
        if to in self._wanted:
            owner = self._position.centres.get(to, "")
            if to == order.province:
                yield Motive(Aim.STAY_TO_TAKE, to)
            yield Motive(Aim.TAKE if owner else Aim.TAKE_FREE, to, owner)
        if to in self._rivals and to in self._backed:
            yield Motive(Aim.DRIVE_OUT, to, rival)
        if to in self._rivals:
            yield Motive(Aim.CUT, to, rival)
        if rival and to in self._position.centres:
            yield Motive(Aim.GUARD, to, rival)
        if rival and NEIGHBOURS[to] & self._owned and self._position.season.has_moves:
            yield Motive(Aim.BLOCK, to, rival)

    def _for_what_is_beyond(self, order: Order) -> Iterator[Motive]:
        goal = (order.kind, _goal(order))
        here = order.province
        if order.verb == MOVE and here in HOMES[self._power] and self._hopes_to_build_in(here):
            yield Motive(Aim.MAKE_ROOM, here)
        # A centre that another unit is going for already is the least of reasons.
        taken = {_goal(other)[:3] for other in self._orders}
        beside = sorted(CENTRES_AT_HAND[goal], key=lambda at: (at in taken, at in self._rivals))
        for centre in beside:
            if centre in self._wanted:
                yield Motive(Aim.THREATEN, centre)
        for centre in beside:
            if centre in self._owned and (rival := self._rival_at(centre)):
                yield Motive(Aim.COVER, centre, rival)
        before = moves_to_centres((order.kind, order.place))
        for centre, moves in moves_to_centres(goal).items():
            if centre in self._wanted and (order.verb == BUILD or moves < before[centre]):
                yield Motive(Aim.HEAD_FOR, centre)
        for other in self._orders:
            if order.verb == MOVE and other.verb == MOVE and other.target[:3] == here:
                yield Motive(Aim.MAKE_WAY, other.province)

    def _hopes_to_build_in(self, home: str) -> bool:
        ends = {_goal(order)[:3] for order in self._orders}
        is_growing = len(self._owned | (ends & self._wanted)) > len(self._orders)
        is_fall = self._position.season.part is Part.FALL
        return is_fall and is_growing and home in self._owned - ends

    def _rival_at(self, province: str) -> str:
        """The power that is in it, or else that has most units able to enter it."""
        if province in self._rivals:
            return self._rivals[province].power
        near = [u.power for u in self._rivals.values() if province in REACH[u.kind][u.place]]
        return max(near, key=near.count, default="")


def _goal(order: Order) -> str:
    return order.place if order.aided else order.target or order.place
