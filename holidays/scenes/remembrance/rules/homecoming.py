"""Who comes home, who is remembered, and the countries on the way."""

from enum import Enum
from random import Random
from typing import NamedTuple

from holidays.scenes.remembrance.rules.countries import COUNTRIES, Country

CHOICES = 4


class Memorial(Enum):
    POPPY = "poppy"
    CROSS = "cross"


class Journey(NamedTuple):
    """One soldier's way home."""

    country: Country
    choices: tuple[Country, ...]  # to name it among


class Homecoming:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._unvisited: list[Country] = []
        self.home = 0
        self.memorials: list[Memorial] = []
        self.named = 0  # countries, at the first try

    @property
    def points(self) -> int:
        return self.home + self.named

    def answer(self, *, right: bool) -> None:
        if right:
            self.home += 1
        else:
            self.memorials.append(Memorial.CROSS if len(self.memorials) % 2 else Memorial.POPPY)

    def set_out(self) -> Journey:
        """No country comes again until all have been visited."""
        if not self._unvisited:
            self._unvisited = self._chance.sample(COUNTRIES, len(COUNTRIES))
        country = self._unvisited.pop()
        # Plain text lists the neighbours, which would rule them out as choices.
        ruled_out = [country.name, *country.borders]
        others = [other for other in COUNTRIES if other.name not in ruled_out]
        choices = [country, *self._chance.sample(others, CHOICES - 1)]
        self._chance.shuffle(choices)
        return Journey(country, tuple(choices))

    def name_country(self, journey: Journey, choice: Country) -> bool:
        """Take a first try, and say whether it was right. A miss never costs a soldier."""
        right = choice == journey.country
        if right:
            self.named += 1
        return right
