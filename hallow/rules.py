"""One night on the street: who lives where, what they give, and when it is over."""

import math
from enum import Enum
from random import Random
from typing import NamedTuple

LETTERS = "ABCDEFGHIJKLMNO"
PUMPKINS = 10
DARK_HOUSE_SECONDS = 5

Monster = Enum(
    "Monster",
    "BAT CAT CYCLOPS FRANKENSTEIN GHOST MUMMY SCARECROW SKELETON SPIDER VAMPIRE WEREWOLF WITCH",
)


class Gift(Enum):
    CANDY_CORN = "some candy corn"
    CHOCOLATE = "a chocolate bar"
    LOLLIPOP = "a lollipop"
    TOFFEE = "a toffee"
    WORMY_APPLE = "a wormy apple"


_TREATS: list[Gift] = [gift for gift in Gift if gift is not Gift.WORMY_APPLE]


class House(NamedTuple):
    letter: str
    monster: Monster | None  # None: the house is dark
    gift: Gift  # for a right answer

    @property
    def has_pumpkin(self) -> bool:
        return self.gift is not Gift.WORMY_APPLE


class Night(NamedTuple):
    houses: tuple[House, ...]  # of this street
    length: int  # in questions
    visited: str = ""  # letters on this street, in order
    bag: tuple[Gift, ...] = ()  # one gift for each answer
    right: int = 0
    visits: int = 0  # on every street
    seconds_wasted: int = 0
    street: int = 1

    @property
    def treats(self) -> int:
        return len(self.bag) - self.apples

    @property
    def apples(self) -> int:
        return self.bag.count(Gift.WORMY_APPLE)

    @property
    def finished(self) -> bool:
        return len(self.bag) == self.length

    @property
    def streets(self) -> int:
        return math.ceil(self.length / PUMPKINS)

    @property
    def needs_a_new_street(self) -> bool:
        """A street asks as many questions as it has pumpkins, so each answer can win a treat."""
        return not self.finished and len(self.bag) == self.street * PUMPKINS

    def house(self, letter: str) -> House:
        return self.houses[LETTERS.index(letter)]

    def knock(self, letter: str) -> "Night":
        if self.finished or letter in self.visited:
            raise ValueError(f"house {letter} can't be visited")
        wasted = 0 if self.house(letter).monster else DARK_HOUSE_SECONDS
        return self._replace(
            visited=self.visited + letter,
            visits=self.visits + 1,
            seconds_wasted=self.seconds_wasted + wasted,
        )

    def round_the_corner(self, chance: Random) -> "Night":
        return self._replace(houses=_shuffled_street(chance), visited="", street=self.street + 1)

    def answer(self, *, right: bool) -> "Night":
        """The first try at the question of the house last knocked at."""
        if not right:
            return self._replace(bag=(*self.bag, Gift.WORMY_APPLE))
        gift = self.house(self.visited[-1]).gift
        return self._replace(bag=(*self.bag, gift), right=self.right + 1)


def nightfall(chance: Random, length: int) -> Night:
    return Night(_shuffled_street(chance), length)


def _shuffled_street(chance: Random) -> tuple[House, ...]:
    monsters = chance.sample(list(Monster), len(Monster))
    gifts = [_TREATS[at % len(_TREATS)] for at in range(PUMPKINS)]
    gifts += [Gift.WORMY_APPLE] * (len(LETTERS) - PUMPKINS)
    tenants = [*monsters, *[None] * (len(LETTERS) - len(monsters))]
    homes = chance.sample(list(zip(tenants, gifts, strict=True)), len(LETTERS))
    return tuple(House(letter, *home) for letter, home in zip(LETTERS, homes, strict=True))
