"""The hard player: it tries plans against what its rivals might do, and keeps the best.

It draws a few futures, in each of which every rival gives the easy player's orders. Its first
plans are drawn the same way. Then it varies the best one, an attack or a convoy at a time. The
number of trials is fixed, so a slow machine plays as well as a fast one.
"""

from collections.abc import Callable, Mapping
from random import Random

from empire.rules.computer.easy import draw_moves
from empire.rules.computer.values import survey
from empire.rules.convoys import fleets_at_sea, landings
from empire.rules.europe import ARMY, CENTRES, POWERS, REACH, STEPS, distances_from
from empire.rules.orders import CONVOY, HOLD, MOVE, SUPPORT, Order, order_for
from empire.rules.position import Part, Position, Unit
from empire.rules.resolver import Resolver

Plan = dict[str, Order]  # by province

_FUTURES = 10
_FIRST_PLANS = 8
_VARIATIONS = 80
_HORIZON = 2  # Units farther off than this are left out of the trials.

# What a trial's end is worth, in centres.
_SPRING_CENTRE = 0.4  # Standing on one is not yet owning it.
_BEST_SQUARE = 0.5
_UNIT_LOST = 0.3
_RIVAL_DISLODGED = 0.1


def choose(
    position: Position, power: str, chance: Random, breathe: Callable[[], object]
) -> list[Order]:
    planner = _Planner(position, power, chance)
    futures = planner.draw_futures()
    scores: dict[frozenset[Order], float] = {}

    def score(plan: Plan) -> float:
        key = frozenset(plan.values())
        if key not in scores:
            breathe()
            scores[key] = sum(planner.trial(plan, future) for future in futures)
        return scores[key]

    best = max((planner.draw_plan() for _ in range(_FIRST_PLANS)), key=score)
    for _ in range(_VARIATIONS):
        best = max(planner.vary(best), best, key=score)
    return list(best.values())


class _Planner:
    def __init__(self, position: Position, power: str, chance: Random) -> None:
        self._position = position
        self._power = power
        self._chance = chance
        self._own = {unit.place[:3]: unit for unit in position.units_of(power)}
        self._view = survey(position, power)
        self._square = _BEST_SQUARE / (max(self._view.worth.values()) or 1)
        self._centre = 1.0 if position.season.part is Part.FALL else _SPRING_CENTRE
        distances = distances_from(frozenset(self._own))
        self._board = {at: unit for at, unit in position.units.items() if distances[at] <= _HORIZON}

    def draw_plan(self) -> Plan:
        return draw_moves(list(self._own.values()), self._view, self._chance)

    def draw_futures(self) -> list[Plan]:
        futures: list[Plan] = [{} for _ in range(_FUTURES)]
        for rival in POWERS:
            units = [unit for unit in self._position.units_of(rival) if self._is_near(unit)]
            if units and rival != self._power:
                view = survey(self._position, rival)
                for future in futures:
                    future |= draw_moves(units, view, self._chance)
        return futures

    def trial(self, plan: Plan, future: Plan) -> float:
        resolved = Resolver(self._board, future | plan)
        score = 0.0
        for at, unit in self._board.items():
            is_own = at in self._own
            if resolved.arrived.get(at):
                place = resolved.orders[at].target
            elif at in resolved.attackers and resolved.is_dislodged(at):
                score += -_UNIT_LOST if is_own else _RIVAL_DISLODGED
                continue
            else:
                place = unit.place
            owns_it = self._position.centres.get(place[:3]) == self._power
            if is_own:
                score += self._square * self._view.worth[unit.kind, place]
                if place[:3] in CENTRES and not owns_it:
                    score += self._centre
            elif owns_it:
                score -= self._centre
        return score

    def vary(self, plan: Plan) -> Plan:
        """One unit does something else, and some of those near it help."""
        plan = dict(plan)
        chance = self._chance
        unit = chance.choice(list(self._own.values()))
        here = unit.place[:3]
        shores = landings(here, fleets_at_sea(self._own)) if unit.kind == ARMY else {}
        overseas = [to for to in shores if to not in STEPS[ARMY][here]]
        busy = [here]
        if overseas and chance.random() < 0.5:
            place = self._pick(unit, overseas)
            for sea in min(shores[place], key=len):
                plan[sea] = order_for(self._own[sea], CONVOY, place, unit)
                busy.append(sea)
        else:
            place = self._pick(unit, [unit.place, *STEPS[unit.kind][unit.place]])
        to = place[:3]
        plan[here] = order_for(unit, HOLD) if to == here else order_for(unit, MOVE, place)
        for at, helper in self._own.items():
            can_help = at not in busy and to in REACH[helper.kind][helper.place]
            if can_help and self._view.rivals[to] and chance.random() < 0.6:
                plan[at] = order_for(helper, SUPPORT, "" if to == here else to, unit)
        return self._mended(plan)

    def _pick(self, unit: Unit, places: list[str]) -> str:
        """The better of two, so that good squares are tried more often."""
        pair = self._chance.choices(places, k=2)
        return max(pair, key=lambda place: self._view.worth[unit.kind, place])

    def _mended(self, plan: Plan) -> Plan:
        """Without the convoys and supports that a change has left pointless."""
        alone = Resolver(self._own, plan)
        for army in alone.by_sea:
            if not alone.crossed[army]:
                plan[army] = order_for(self._own[army], HOLD)
        going = {at: order.target[:3] for at, order in plan.items() if order.verb == MOVE}
        for at, order in plan.items():
            goal = going.get(order.aided[:3], "")
            unit = self._own[at]
            if order.verb == HOLD or (order.aided and order.target != goal):
                plan[at] = self._lend_a_hand(unit, going)
        return plan

    def _lend_a_hand(self, unit: Unit, going: Mapping[str, str]) -> Order:
        reach = REACH[unit.kind][unit.place]
        needy = [
            at for at in self._own if (to := going.get(at, at)) in reach and self._view.rivals[to]
        ]
        if not needy:
            return order_for(unit, HOLD)
        aided = self._chance.choice(needy)
        return order_for(unit, SUPPORT, going.get(aided, ""), self._own[aided])

    def _is_near(self, unit: Unit) -> bool:
        return unit.place[:3] in self._board
