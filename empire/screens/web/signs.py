"""A season's orders as signs on the map. RECORD.CSS gives each class its look."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from empire.rules.europe import NAMES, SEAS
from empire.rules.judge import Result, Verdict
from empire.rules.orders import BUILD, CONVOY, DISBAND, MOVE, RETREAT, SUPPORT, Order
from empire.rules.position import Unit
from empire.rules.seasons import Report
from empire.screens.map.marks import seas_crossed
from empire.screens.web.outlines import HEIGHT, Point
from empire.screens.web.places import at, passage, stand_of, xy

# How far a line is pulled aside. The right comes first, so that moves which meet head on both show.
_BENDS = (22, 45, -22, 70, -45, -70, 110, -110)
_KEEP_RIGHT = 6j
_CLEAR_OF_A_UNIT = 21
_CLEAR_OF_A_CENTRE = 14
_STOPS_SHORT = 22
_ASIDE = 25 - 18j  # A dislodged unit stands beside its victor.


class _Curve(NamedTuple):
    start: Point
    pull: Point
    end: Point

    def point(self, share: float) -> Point:
        rest = 1 - share
        return rest * rest * self.start + 2 * rest * share * self.pull + share * share * self.end


def sign(name: str, point: Point) -> str:
    """One of the map's shared shapes."""
    return f'<use href="#{name}" {at(point)}/>'


def token(unit: Unit, aside: Point = 0) -> str:
    return sign(f"{unit.kind}-{unit.power[0]}", stand_of(unit.place) + aside)


def fleeing(unit: Unit) -> str:
    return sign("beaten", stand_of(unit.place) + _ASIDE) + token(unit, _ASIDE)


def under_units(report: Report) -> str:
    """A void order is not drawn."""
    results = [result for result in report.outcome.results if result.verdict is not Verdict.VOID]
    orders = [result.order for result in results]
    moves = {one.order.province: _route(one, report) for one in results if one.order.verb == MOVE}
    bursts = [sign("beaten", stand_of(unit.place)) for unit in report.outcome.beaten]
    convoys = [_convoy(result) for result in results if result.order.verb == CONVOY]
    supports = [_support(one, orders, moves) for one in results if one.order.verb == SUPPORT]
    going = [
        _going(result, moves.get(result.order.province), report)
        for result in results
        if result.order.verb in (MOVE, RETREAT)
    ]
    return "".join([*convoys, *bursts, *supports, *going])


def over_units(report: Report) -> str:
    signs = [sign("gone", stand_of(unit.place)) for unit in report.outcome.destroyed]
    for power, order, verdict, _, _ in report.outcome.results:
        where = stand_of(order.place) + (_ASIDE if report.before.season.has_retreats else 0)
        if verdict is Verdict.VOID:
            continue
        if order.verb == BUILD:
            signs += [sign("built", where), token(Unit(power, order.kind, order.place))]
        elif order.verb == DISBAND or (order.verb == RETREAT and verdict is Verdict.FAILS):
            signs.append(sign("gone", where))
    return "".join(signs)


def _route(move: Result, report: Report) -> list[_Curve]:
    """A convoyed army's goes from fleet to fleet, as on the door's own map."""
    standing = [each for each in report.outcome.results if each.verdict is not Verdict.VOID]
    seas = seas_crossed(report.before, move, standing) or ()
    return [_leg(*places) for places in pairwise((move.order.place, *seas, move.order.target))]


def _leg(origin: str, target: str) -> _Curve:
    """From sea to sea it goes by way of their border, and so round the land."""
    start, end = stand_of(origin), stand_of(target)
    if origin not in SEAS or target not in SEAS:
        return _arc(start, end)
    way = passage(*sorted((origin, target))) + _KEEP_RIGHT * (end - start) / abs(end - start)
    share = abs(way - start) / (abs(way - start) + abs(end - way))
    rest = 1 - share
    pull = (way - rest**2 * start - share**2 * end) / (2 * rest * share)
    return _Curve(start, complex(pull.real, max(0, min(HEIGHT, pull.imag))), end)


@cache
def _arc(start: Point, end: Point) -> _Curve:
    """The first that keeps clear of the places where other units may stand, or the clearest."""
    middle = (start + end) / 2
    length = abs(end - start) or 1
    stands = [stand_of(province) for province in NAMES]
    in_the_way = [one for one in stands if abs(one - middle) < length and one not in (start, end)]

    def clearance(curve: _Curve) -> float:
        points = [curve.point(tenth / 10) for tenth in range(2, 8)]
        return min([_CLEAR_OF_A_UNIT, *(abs(a - b) for a in in_the_way for b in points)])

    right = (end - start) * 1j / length
    curves = (_Curve(start, middle + right * bend, end) for bend in _BENDS if abs(bend) <= length)
    return max(curves, key=clearance, default=_Curve(start, middle, end))


def _going(result: Result, route: list[_Curve] | None, report: Report) -> str:
    order = result.order
    curves = route or [_arc(stand_of(order.place) + _ASIDE, stand_of(order.target))]
    if result.verdict is Verdict.FAILS:
        return _line(f"{result.power} bounce", curves, _STOPS_SHORT)
    gap = _CLEAR_OF_A_UNIT if order.target[:3] in report.before.units else _CLEAR_OF_A_CENTRE
    return _line(f"{result.power} {'move' if route else 'retreat'}", curves, gap)


def _convoy(result: Result) -> str:
    name = "stranded" if result.verdict is Verdict.FAILS else "waves"
    return sign(name, stand_of(result.order.place))


def _support(result: Result, orders: Sequence[Order], moves: Mapping[str, list[_Curve]]) -> str:
    """A support of a move joins that move's arrow, or where it would have been."""
    order = result.order
    here = stand_of(order.place)
    failed = result.verdict is Verdict.FAILS
    classes = f"{result.power} support{' failed' if failed else ''}"
    if not order.target:
        return _line(classes, [_arc(here, stand_of(order.aided))], _CLEAR_OF_A_UNIT)
    is_going = any(
        (other.verb, other.place, other.target[:3]) == (MOVE, order.aided, order.target[:3])
        for other in orders
    )
    meant = _leg(order.aided, order.target)
    joined = moves[order.aided[:3]][-1] if is_going else meant
    return _line(classes, [_arc(here, joined.point(0.45))], 0)


def _line(classes: str, curves: Sequence[_Curve], gap: float) -> str:
    """It stops `gap` short of its end."""
    *others, last = curves
    shares = (1 - step / 50 for step in range(30))
    share = next((each for each in shares if abs(last.point(each) - last.end) >= gap), 0.5)
    pull = last.start + (last.pull - last.start) * share
    drawn = [*others, _Curve(last.start, pull, last.point(share))]
    data = "".join(f"Q{xy(curve.pull)} {xy(curve.end)}" for curve in drawn)
    return f'<path class="{classes}" d="M{xy(curves[0].start)}{data}"/>'
