"""What each square is worth to one power. The method is that of David Norman's DumbBot."""

from collections import Counter
from typing import NamedTuple

from empire.rules.europe import CENTRES, REACH, STEPS
from empire.rules.position import Part, Position

Square = tuple[str, str]  # a kind of unit, and a place where it can stand

_SQUARES = [(kind, place) for kind, steps in STEPS.items() for place in steps]
_NUMBERS = {square: number for number, square in enumerate(_SQUARES)}
_AROUND = [[_NUMBERS[kind, to] for to in (at, *STEPS[kind][at])] for kind, at in _SQUARES]

# How much a centre counts from 0, 1, 2... moves away. In Spring it is enough to get beside one.
_SPRING_ROUNDS = (0.5, 1.0, 0.1, 0.05, 0.03, 0.02, 0.01, 0.01)
_FALL_ROUNDS = (1.0, 0.15, 0.05, 0.03, 0.02, 0.01, 0.01, 0.01)
_SPREAD = 5  # about as many squares as each one hears from
_DEFENCE = 0.6  # a centre to keep, against one to win
_UNIT_NEARBY = 2.0


class Survey(NamedTuple):
    worth: dict[Square, float]
    rivals: Counter[str]  # by province: the most units that any one other power can bring


def survey(position: Position, power: str) -> Survey:
    nearby: dict[str, Counter[str]] = {}
    for at, unit in position.units.items():
        for province in (at, *REACH[unit.kind][unit.place]):
            nearby.setdefault(province, Counter())[unit.power] += 1
    own = Counter({province: powers.pop(power, 0) for province, powers in nearby.items()})
    rivals = Counter({at: max(powers.values(), default=0) for at, powers in nearby.items()})

    owners = Counter(position.centres.get(centre) for centre in CENTRES)

    def size(owner: str | None) -> int:
        return owners[owner] ** 2 + 4 * owners[owner] + 16

    def prize(centre: str) -> float:
        if position.centres.get(centre) != power:
            return size(position.centres.get(centre))
        return _DEFENCE * max(map(size, nearby.get(centre, ())), default=0)

    prizes = {centre: prize(centre) for centre in CENTRES}
    heard = [prizes.get(place[:3], 0.0) for _, place in _SQUARES]
    totals = [0.0] * len(_SQUARES)
    is_fall = position.season.part in (Part.FALL, Part.HALLOWS)
    for weight in _FALL_ROUNDS if is_fall else _SPRING_ROUNDS:
        totals = [total + weight * value for total, value in zip(totals, heard, strict=True)]
        heard = [sum(map(heard.__getitem__, around)) / _SPREAD for around in _AROUND]
    worth = {}
    for square, total in zip(_SQUARES, totals, strict=True):
        at = square[1][:3]
        # Being there matters only where something is at stake, or units would huddle at home.
        edge = _UNIT_NEARBY * (own[at] - rivals[at])
        worth[square] = total + max(-total / 2, min(total / 2, edge))
    return Survey(worth, rivals)
