"""What there is to draw on a board: orders that are pending, or how a season's fell out."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from empire.rules.convoys import fleets_at_sea, landings
from empire.rules.europe import ARMY, STEPS
from empire.rules.givers import giver_at
from empire.rules.judge import Result, Verdict
from empire.rules.orders import BUILD, CONVOY, DISBAND, HOLD, MOVE, RETREAT, SUPPORT, Order
from empire.rules.position import Position, Unit
from empire.rules.seasons import Report


class Deed(Enum):
    """In the order of their claim to room on the map."""

    MOVE = auto()
    RETREAT = auto()
    VOYAGE = auto()  # an army's move by convoy
    SUPPORT_MOVE = auto()
    SUPPORT_HOLD = auto()
    CONVOY = auto()
    HOLD = auto()
    BUILD = auto()
    DISBAND = auto()


class Mark(NamedTuple):
    unit: Unit
    deed: Deed
    route: tuple[str, ...] = ()  # the provinces that its line leads to, one after another
    aided: str = ""  # the province of the unit that it supports or convoys
    has_failed: bool = False


class Board(NamedTuple):
    """A position, with all that is drawn on it."""

    position: Position
    marks: Sequence[Mark] = ()
    beaten: Collection[Unit] = ()  # those that these orders dislodged
    is_judged: bool = False

    @property
    def units(self) -> dict[str, Unit]:
        """By province. Those being built are among them."""
        built = {mark.unit.place[:3]: mark.unit for mark in self.marks if mark.deed is Deed.BUILD}
        return {**built, **self.position.units}


_DEEDS = {
    HOLD: Deed.HOLD,
    MOVE: Deed.MOVE,
    RETREAT: Deed.RETREAT,
    CONVOY: Deed.CONVOY,
    BUILD: Deed.BUILD,
    DISBAND: Deed.DISBAND,
}


def pending(position: Position, orders: Sequence[Order] = ()) -> Board:
    results = [
        Result(power, order) for order in orders if (power := giver_at(position, order.province))
    ]
    return Board(position, _marks(position, results))


def judged(report: Report) -> Board:
    """On the board that the orders were given on. Holds and void orders would only crowd it."""
    drawn = [
        result
        for result in report.outcome.results
        if result.verdict is not Verdict.VOID and result.order.verb != HOLD
    ]
    return Board(report.before, _marks(report.before, drawn), report.outcome.beaten, is_judged=True)


def _marks(position: Position, results: Sequence[Result]) -> list[Mark]:
    marks = []
    for result in results:
        order = result.order
        route: tuple[str, ...] = (order.target[:3],) if order.target else ()
        if order.verb == SUPPORT:
            deed = Deed.SUPPORT_MOVE if order.target else Deed.SUPPORT_HOLD
            route = route or (order.aided[:3],)
        elif order.verb == MOVE and (seas := seas_crossed(position, result, results)) is not None:
            deed = Deed.VOYAGE
            route = (*seas, *route)
        else:
            deed = _DEEDS[order.verb]
            route = () if deed is Deed.CONVOY else route
        unit = Unit(result.power, order.kind, order.place)
        marks.append(Mark(unit, deed, route, order.aided[:3], result.verdict is Verdict.FAILS))
    return marks


def seas_crossed(
    position: Position, move: Result, results: Iterable[Result]
) -> tuple[str, ...] | None:
    """None if it goes by land. Until a whole convoy is ordered, any fleets that could serve."""
    order = move.order
    if order.kind != ARMY:
        return None
    target = order.target[:3]
    convoys = [
        each
        for each in results
        if each.order.verb == CONVOY
        and (each.order.aided, each.order.target) == (order.place, target)
    ]
    must_sail = order.by_sea or target not in STEPS[ARMY][order.place]
    if not must_sail and all(each.power != move.power for each in convoys):
        return None
    working = [each.order.province for each in convoys if each.verdict is Verdict.SUCCEEDS]
    ordered = [each.order.province for each in convoys]
    for fleets in (working, ordered, position.units if must_sail else ()):
        if routes := landings(order.place, fleets_at_sea(fleets)).get(target):
            return min(routes, key=len)
    return () if must_sail else None
