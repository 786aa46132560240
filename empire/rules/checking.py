"""Ruling on one order: it is returned with its kinds and coasts put right, or Refused with why.

As the DATC prefers, a slip that leaves only one meaning is forgiven: `F PAR - BUR` moves the army.
The judge checks every order here, so the commonest kinds take a short cut, `_is_plain`.
"""

from collections.abc import Callable, Mapping

from empire.rules.convoys import fleets_at_sea, landings
from empire.rules.europe import ARMY, BERTHS, FLEET, HOMES, NAMES, REACH, SEAS, STEPS, name_of
from empire.rules.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    HOLD,
    MOVE,
    RETREAT,
    SUPPORT,
    Order,
    order_for,
)
from empire.rules.position import KIND_NAMES, Position, Refused, Season, Unit


def check_for(season: Season) -> Callable[[Position, str, Order], Order]:
    """The function that rules on each order of such a season."""
    if season.has_moves:
        return _check_move_season
    return _check_retreat if season.has_retreats else _check_adjustment


def can_go(unit: Unit, province: str, fleets: frozenset[str]) -> bool:
    if province in REACH[unit.kind][unit.place]:
        return True
    return unit.kind == ARMY and province in landings(unit.place, fleets)


def _unit_in(position: Position, place: str) -> Unit:
    if unit := position.units.get(place[:3]):
        return unit
    raise Refused(f"There is no unit in {NAMES[place[:3]]}.")


def _own_unit(position: Position, power: str, order: Order) -> Unit:
    unit = _unit_in(position, order.place)
    if unit.power != power:
        raise Refused(f"{_the(unit)} is {unit.power.title()}'s.")
    return unit


def _the(unit: Unit) -> str:
    return f"The {KIND_NAMES[unit.kind]} in {name_of(unit.place)}"


def _is_plain(units: Mapping[str, Unit], power: str, order: Order) -> bool:
    """Legal as it is written, and with no convoy in it. Nine orders in ten are."""
    kind, place, verb, target, aided_kind, aided, by_sea = order
    if by_sea or units.get(place) != (power, kind, place):
        return False
    if verb != SUPPORT:
        return not aided and (target in STEPS[kind][place] if verb == MOVE else verb == HOLD)
    other = units.get(aided)
    if not other or other.kind != aided_kind or other.place != aided or aided == place:
        return False
    if target:
        return target in REACH[kind][place] and target in REACH[aided_kind][aided]
    return aided in REACH[kind][place]


def _check_move_season(position: Position, power: str, order: Order) -> Order:
    if _is_plain(position.units, power, order):
        return order
    unit = _own_unit(position, power, order)
    if order.verb == MOVE:
        return _check_move(position, unit, order)
    if order.verb == SUPPORT:
        return _check_support(position, unit, order)
    if order.verb == CONVOY:
        return _check_convoy(position, unit, order)
    if order.verb == BUILD:
        raise Refused("Units are built only at Christmas Eve.")
    if order.verb == RETREAT:
        raise Refused("Only a dislodged unit retreats.")
    return order_for(unit, order.verb)


def _check_move(position: Position, unit: Unit, order: Order) -> Order:
    to = order.target[:3]
    if to == unit.place[:3]:
        raise Refused(f"{_the(unit)} is there already.")
    if unit.kind == FLEET:
        if order.by_sea:
            raise Refused("Only an army can be convoyed.")
        return order_for(unit, MOVE, _step(unit, order.target))
    marches = to in STEPS[ARMY][unit.place]
    if to in SEAS:
        raise Refused(f"An army can't enter the {NAMES[to]}.")
    must_sail = order.by_sea or not marches
    if must_sail and to not in landings(unit.place, fleets_at_sea(position.units)):
        if order.by_sea or (BERTHS[to] and BERTHS[unit.place]):
            raise Refused(f"No chain of fleets links {NAMES[unit.place]} to {NAMES[to]}.")
        raise Refused(f"{NAMES[unit.place]} doesn't border {NAMES[to]}.")
    return Order(ARMY, unit.place, MOVE, to, "", "", order.by_sea and marches)


def _step(unit: Unit, target: str) -> str:
    """The one place next to the unit that `target` can mean."""
    steps = STEPS[unit.kind][unit.place]
    target = target[:3] if unit.kind == ARMY else target
    if target in steps:
        return target
    coasts = [to for to in steps if to[:3] == target]
    if len(coasts) > 1:
        raise Refused(f"{NAMES[target]} has two coasts. Say which: {' or '.join(coasts)}.")
    if not coasts:
        raise Refused(f"{_the(unit)} can't reach {name_of(target)}.")
    return coasts[0]


def _check_support(position: Position, unit: Unit, order: Order) -> Order:
    aided = _unit_in(position, order.aided)
    here = unit.place[:3]
    if aided is unit:
        raise Refused("A unit can't support itself.")
    scene = (order.target or order.aided)[:3]
    if scene not in REACH[unit.kind][unit.place]:
        raise Refused(f"{_the(unit)} can't reach {NAMES[scene]} to give support.")
    if not order.target:
        return order_for(unit, SUPPORT, aided=aided)
    if not can_go(aided, scene, fleets_at_sea(position.units) - {here}):
        raise Refused(f"{_the(aided)} can't reach {NAMES[scene]}.")
    names_coast = aided.kind == FLEET and order.target != scene
    return order_for(unit, SUPPORT, _step(aided, order.target) if names_coast else scene, aided)


def _check_convoy(position: Position, unit: Unit, order: Order) -> Order:
    if unit.place not in SEAS:
        raise Refused("Only a fleet at sea can convoy.")
    army = _unit_in(position, order.aided)
    to = order.target[:3]
    if army.kind != ARMY:
        raise Refused("Only an army can be convoyed.")
    if not to:
        raise Refused("A convoy must say where the army is going.")
    routes = landings(army.place, fleets_at_sea(position.units)).get(to, ())
    if not any(unit.place in route for route in routes):
        raise Refused(f"No convoy from {NAMES[army.place]} to {NAMES[to]} can use this fleet.")
    return order_for(unit, CONVOY, to, army)


def _check_retreat(position: Position, power: str, order: Order) -> Order:
    dislodged = position.dislodged.get(order.province)
    if not dislodged or dislodged.unit.power != power:
        raise Refused(f"{power.title()} has no unit to retreat from {NAMES[order.province]}.")
    if order.verb == DISBAND:
        return order_for(dislodged.unit, DISBAND)
    if order.verb not in (MOVE, RETREAT) or order.by_sea:
        raise Refused("A dislodged unit can only retreat or disband.")
    to = _step(dislodged.unit, order.target)
    if to[:3] in position.units:
        raise Refused(f"{NAMES[to[:3]]} is occupied.")
    if to not in dislodged.refuges:
        raise Refused(f"{NAMES[to[:3]]} saw a standoff, or the attack came from there.")
    return order_for(dislodged.unit, RETREAT, to)


def _check_adjustment(position: Position, power: str, order: Order) -> Order:
    at = order.province
    name = NAMES[order.province]
    if order.verb == DISBAND:
        if position.builds(power) >= 0:
            raise Refused(f"{power.title()} has centres enough for all its units.")
        return order_for(_own_unit(position, power, order), DISBAND)
    if order.verb != BUILD:
        raise Refused("At Christmas Eve units are only built or disbanded.")
    if at not in HOMES[power]:
        raise Refused(f"{name} is not a home centre of {power.title()}'s.")
    if position.centres.get(at) != power:
        raise Refused(f"{power.title()} doesn't own {name}.")
    if at in position.units:
        raise Refused(f"{name} is occupied.")
    if position.builds(power) <= 0:
        raise Refused(f"{power.title()} has no centre to spare for a new unit.")
    if order.kind == ARMY:
        return Order(ARMY, at, BUILD)
    if not BERTHS[at]:
        raise Refused(f"{name} has no coast to build a fleet on.")
    if order.place not in BERTHS[at]:
        raise Refused(f"{name} has two coasts. Say which: {' or '.join(BERTHS[at])}.")
    return Order(FLEET, order.place, BUILD)
