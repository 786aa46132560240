"""What the board after a season is worth to one side, in centres.

Most of it is the centres themselves: those that it would own now, and the odds of keeping or taking
each one next, which go by the units that it and its rivals have at hand there. The rest draws idle
units toward the fighting, keeps rivals away from its centres, and leaves room to build.
"""

from collections.abc import Iterable, Mapping
from functools import cache

from empire.rules.computer.forecast import Forecast, Result
from empire.rules.computer.geography import CENTRES_AT_HAND, PROVINCE, moves_to_centres, step_into
from empire.rules.computer.lanes import ALL, beats, share
from empire.rules.computer.plans import Plan
from empire.rules.computer.sides import Side, centres_needed, stakes, to_keep
from empire.rules.computer.values import Square
from empire.rules.europe import HOMES, NEIGHBOURS, REACH, distances_from
from empire.rules.position import Part, Position

# What a centre counts if it is held when the season ends, and if it is held a season later.
_SPRING = (0.1, 0.8)
_FALL = (1.0, 0.6)
_LAST_CENTRE = 3.0  # the one that wins the game, or saves it
_NOT_DISLODGED = 0.1
_RIVAL_DISLODGED = 0.1
_INTRUDER = 0.05  # for each of the side's centres that a rival comes next to
_ROOM_TO_BUILD = 0.4
_ALLYS_CENTRE = 0.3
_PULL = 0.1  # of a centre that is wanted, on a unit that stands in it
_FADING = 0.65  # of that pull, with each move away
_CROWDING = 0.8  # how much each unit that is there already weakens that pull
_BESIDE = 0.3  # being next to a centre, against being in it
_DEFENDER = 1.2  # in attackers
_INERTIA = 0.7  # An empty centre resists like this many units, since an attacker has other calls.
_HORIZON = 3  # Centres farther than this from every unit are left out.
_LESSER_RIVALS = 0.3  # Rivals seldom combine, so all but the strongest count for less.

Stand = tuple[Square, float]  # where a unit may end the season, and how likely that is


class Appraisal:
    def __init__(self, position: Position, side: Side, forecast: Forecast) -> None:
        self._position = position
        self._side = side
        self._forecast = forecast
        self._units = side.units(position)
        self._to_keep = to_keep(position, side)
        self._stakes = stakes(position, side)
        self._is_fall = position.season.part in (Part.FALL, Part.HALLOWS)
        self._now, self._later = _FALL if self._is_fall else _SPRING
        self._rivals = self._rivals_at_hand()
        distances = distances_from(frozenset(self._units))
        # The centres whose fortunes a plan can change.
        self._contested = [
            (at, stake, at in self._to_keep, self._rivals[at])
            for at, stake in self._stakes.items()
            if distances.get(at, 0) <= _HORIZON
            and (at not in self._to_keep or self._rivals[at] or forecast.theirs.get(at))
        ]
        safe = self._to_keep.difference(at for at, *_ in self._contested)
        self._safe = len(safe)
        self._short_of = ALL * max(0, centres_needed(position, side) - 1 - len(safe))
        self._wants = self._unmet_wants()
        self._pulls: dict[Square, float] = {}
        self._intrusions = {
            at: _INTRUDER * len(NEIGHBOURS[at] & self._to_keep) for at in forecast.theirs
        }
        self._bolt_holes = {
            at: [to for to in REACH[unit.kind][unit.place] if to in self._to_keep]
            for at, unit in position.units.items()
        }
        self._homes = (
            [] if side.leader else [at for at in HOMES[side.powers[0]] if at in self._to_keep]
        )

    def of_plan(self, plan: Plan) -> float:
        result = self._forecast.play(plan)
        stands: list[Stand] = []
        for at, unit in self._units.items():
            stands.append(((unit.kind, unit.place), share(result.stayed[at])))
            if at in plan.moves:
                stands.append(((unit.kind, plan.moves[at]), share(result.arrived[at])))
        theirs = self._forecast.theirs | result.theirs
        score = 0.0
        for at, mask in result.routed.items():
            score += _RIVAL_DISLODGED * share(mask)
            for centre in self._bolt_holes[at]:
                if centre != plan.claims[at]:  # It can't retreat to where the attack came from.
                    theirs[centre] = theirs.get(centre, 0) | mask
        for at, mask in result.theirs.items():
            if unopposed := self._forecast.theirs.get(at):
                score += self._intrusions[at] * (share(unopposed) - share(mask))
        if len(self._side.powers) > 1:
            score -= _ALLYS_CENTRE * self._trespasses(plan, result)
        return score + self.of_board(stands, result.ours, theirs)

    def of_board(
        self, stands: Iterable[Stand], ours: Mapping[str, int], theirs: Mapping[str, int]
    ) -> float:
        """The masks say when the side, and when a rival, has a unit in each province."""
        score = 0.0
        at_hand: dict[str, float] = {}
        for square, chance in stands:
            if chance:
                score += chance * (_NOT_DISLODGED + self.pull(square))
                for at in CENTRES_AT_HAND[square]:
                    at_hand[at] = at_hand.get(at, 0.0) + chance
        count = 0
        for at, stake, is_kept, rivals in self._contested:
            friends = at_hand.get(at, 0.0)
            if is_kept:
                mask = ours.get(at, 0) | (ALL - theirs.get(at, 0))
            elif friends:
                mask = ours.get(at, 0)
            else:
                continue
            count += mask
            held = share(mask)
            later = held * (1 - _odds(rivals, friends)) if held else 0.0
            if held < 1:
                later += (1 - held) * _odds(friends, rivals)
            score += stake * (self._now * held + self._later * later)
        if self._is_fall:
            score += _LAST_CENTRE * share(beats(count, self._short_of))
            score += _ROOM_TO_BUILD * self._builds(count, ours, theirs)
        return score

    def appeal(self, square: Square) -> float:
        """A rough worth of being there, whatever the other units do."""
        here = PROVINCE[square[1]]
        at_hand = CENTRES_AT_HAND[square]
        wants = (self._wants.get(at, 0.0) * (1 if at == here else _BESIDE) for at in at_hand)
        return self.pull(square) + sum(wants)

    def pull(self, square: Square) -> float:
        """How well placed a unit would be for the centres that the side wants."""
        pull = self._pulls.get(square)
        if pull is None:
            nearness = _nearness(square)
            pulls = [want * nearness.get(at, 0.0) for at, want in self._wants.items()]
            pull = self._pulls[square] = _PULL * (sum(pulls) / 2 + max(pulls, default=0.0))
        return pull

    def _builds(self, count: int, ours: Mapping[str, int], theirs: Mapping[str, int]) -> float:
        spare = count + ALL * self._safe
        room = sum(ALL - (ours.get(at, 0) | theirs.get(at, 0)) for at in self._homes)
        units = len(self._units)
        return sum(
            share(beats(room, ALL * built) & beats(spare, ALL * (units + built)))
            for built in range(len(self._homes))
        )

    def _trespasses(self, plan: Plan, result: Result) -> float:
        """How many units of a league end in one another's centres."""
        owners = self._position.centres
        total = 0.0
        for at, unit in self._units.items():
            if at in self._to_keep and owners.get(at, unit.power) != unit.power:
                total += share(result.stayed[at])
            to = PROVINCE[plan.moves[at]] if at in plan.moves else ""
            if to in self._to_keep and owners.get(to, unit.power) != unit.power:
                total += share(result.arrived[at])
        return total

    def _rivals_at_hand(self) -> dict[str, float]:
        """By centre: how many rival units are likely to be in or beside it after this season."""
        powers: dict[str, dict[str, float]] = {at: {} for at in self._stakes}
        for at, leaves in self._forecast.leaves.items():
            unit = self._position.units[at]
            ends = {to: share(mask) for to, mask in leaves.items()}
            ends[at] = 1 - sum(ends.values())
            for end, chance in ends.items():
                place = unit.place if end == at else step_into(unit, end)
                for centre in CENTRES_AT_HAND[unit.kind, place]:
                    if centre in powers:
                        powers[centre][unit.power] = powers[centre].get(unit.power, 0.0) + chance
        rivals = {}
        for centre, counts in powers.items():
            most = max(counts.values(), default=0.0)
            rivals[centre] = most + _LESSER_RIVALS * (sum(counts.values()) - most)
        return rivals

    def _unmet_wants(self) -> dict[str, float]:
        """Centres to take and centres in danger. Each counts less if units are near it already."""
        near = [_nearness((unit.kind, unit.place)) for unit in self._units.values()]
        wants = {}
        for at, stake in self._stakes.items():
            want = stake * min(1.0, self._rivals[at] / 2) if at in self._to_keep else stake
            if want:
                wants[at] = want / (1 + _CROWDING * sum(each.get(at, 0.0) for each in near))
        return wants


def _odds(attackers: float, defenders: float) -> float:
    """That a centre changes hands."""
    resistance = _INERTIA + _DEFENDER * defenders
    return attackers * attackers / (attackers * attackers + resistance * resistance)


@cache
def _nearness(square: Square) -> Mapping[str, float]:
    return {at: _FADING**moves for at, moves in moves_to_centres(square).items()}
