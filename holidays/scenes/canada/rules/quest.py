"""The quest: which crest is sought, where the flag stands, and what has been won."""

from random import Random
from typing import NamedTuple

from holidays.scenes.canada.rules.provinces import BY_CODE, PROVINCES, Province

POINTS_FOR_FLAG = 5
POINTS_FOR_CREST = 5
_SEARCHES_BEFORE_RETRY = 3  # Long enough that finding it takes memory.


class Quest(NamedTuple):
    hidden: tuple[Province, ...]  # whose crests are still to be found, the next one first
    flag_at: Province = BY_CODE["ON"]  # It sets out from Ottawa.
    answers: tuple[bool, ...] = ()  # whether each first try was right
    found: tuple[Province, ...] = ()  # A long game may find a crest more than once.

    @property
    def sought(self) -> Province:
        return self.hidden[0]

    @property
    def flags(self) -> int:
        return sum(self.answers)

    @property
    def has_just_missed(self) -> bool:
        return bool(self.answers) and not self.answers[-1]

    @property
    def points(self) -> int:
        return POINTS_FOR_FLAG * self.flags + POINTS_FOR_CREST * len(self.found)

    def answer(self, *, right: bool) -> "Quest":
        return self._replace(answers=(*self.answers, right))

    def search(self, province: Province, chance: Random) -> "Quest":
        """A crest that is missed comes back. When all have been found, all are hidden again."""
        others = self.hidden[1:]
        if province != self.sought:
            sooner = others[:_SEARCHES_BEFORE_RETRY]
            later = others[_SEARCHES_BEFORE_RETRY:]
            return self._replace(hidden=(*sooner, self.sought, *later), flag_at=province)
        hidden = others or _shuffled(chance, last=province)
        return self._replace(hidden=hidden, flag_at=province, found=(*self.found, province))


def set_out(chance: Random) -> Quest:
    return Quest(tuple(chance.sample(PROVINCES, len(PROVINCES))))


def _shuffled(chance: Random, last: Province) -> tuple[Province, ...]:
    others = [province for province in PROVINCES if province != last]
    return (*chance.sample(others, len(others)), last)
