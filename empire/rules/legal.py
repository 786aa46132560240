"""Which orders a power may give, and whether those that it has given fit together."""

from collections.abc import Iterator, Sequence

from empire.rules.checking import can_go, check_for
from empire.rules.convoys import fleets_at_sea, landings
from empire.rules.europe import ARMY, BERTHS, FLEET, REACH, SEAS, STEPS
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
from empire.rules.position import Position, Refused, Unit


def check(position: Position, power: str, order: Order) -> Order:
    """The order with its kinds and coasts put right, or Refused."""
    return check_for(position.season)(position, power, order)


def choices(position: Position, power: str) -> dict[str, list[Order]]:
    """Every legal order, by the province that takes it."""
    return {at: choices_at(position, power, at) for at in posts(position, power)}


def posts(position: Position, power: str) -> list[str]:
    """The provinces in which the power can give an order this season."""
    if position.season.has_retreats:
        return sorted(at for at, (unit, _) in position.dislodged.items() if unit.power == power)
    if position.season.has_moves or position.builds(power) < 0:
        return [unit.place[:3] for unit in position.units_of(power)]
    return position.free_homes(power) if position.builds(power) else []


def choices_at(position: Position, power: str, province: str) -> list[Order]:
    if position.season.has_moves:
        return list(_move_season_choices(position, position.units[province]))
    if position.season.has_retreats:
        unit, refuges = position.dislodged[province]
        return [*(order_for(unit, RETREAT, to) for to in refuges), order_for(unit, DISBAND)]
    if position.builds(power) < 0:
        return [order_for(position.units[province], DISBAND)]
    return [Order(ARMY, province, BUILD), *(Order(FLEET, at, BUILD) for at in BERTHS[province])]


def amend(position: Position, power: str, saved: Sequence[Order], order: Order) -> list[Order]:
    """The saved orders with a new one, which replaces any for the same province."""
    order = check(position, power, order)
    others = [other for other in saved if other.province != order.province]
    if len(others) >= position.orders_wanted(power):
        raise Refused(f"Only {len(others)} allowed this season. Cancel one first.")
    return [*others, order]


def is_wasted(position: Position, saved: Sequence[Order], order: Order) -> bool:
    """Whether it aids a unit of the same power in something that that unit is not doing."""
    aided = position.units.get(order.aided[:3])
    if not aided or aided.power != position.units[order.province].power:
        return False
    goal = next((o.target for o in saved if o.place == aided.place and o.verb == MOVE), "")
    return order.target not in (goal, goal[:3])


def needs_convoy(order: Order) -> bool:
    is_march = order.kind == ARMY and order.verb == MOVE
    return is_march and (order.by_sea or order.target not in STEPS[ARMY][order.place])


def is_stranded(saved: Sequence[Order], order: Order) -> bool:
    """Whether it needs a convoy that the power's own fleets are not giving all the way."""
    fleets = frozenset(
        other.place
        for other in saved
        if (other.verb, other.aided, other.target) == (CONVOY, order.place, order.target)
    )
    return needs_convoy(order) and order.target not in landings(order.place, fleets)


def _move_season_choices(position: Position, unit: Unit) -> Iterator[Order]:
    here = unit.place[:3]
    fleets = fleets_at_sea(position.units)
    steps = STEPS[unit.kind][unit.place]
    reach = REACH[unit.kind][unit.place]
    yield order_for(unit, HOLD)
    yield from (order_for(unit, MOVE, to) for to in steps)
    if unit.kind == ARMY:
        for to in landings(here, fleets):
            yield Order(ARMY, here, MOVE, to, by_sea=to in steps)
    for there, other in sorted(position.units.items()):
        if there == here:
            continue
        if there in reach:
            yield order_for(unit, SUPPORT, aided=other)
        for to in reach:
            if can_go(other, to, fleets - {here}):
                yield order_for(unit, SUPPORT, to, other)
        if here in SEAS and other.kind == ARMY:
            for to, routes in landings(there, fleets).items():
                if any(here in route for route in routes):
                    yield order_for(unit, CONVOY, to, other)
    yield order_for(unit, DISBAND)
