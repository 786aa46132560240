"""The top ten of each question set."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

LIST_LENGTH = 10


class Score(NamedTuple):
    set_name: str
    name: str
    treats: int
    visits: int
    seconds: int
    day: date

    @property
    def rank(self) -> tuple[int, int, int]:
        """Lower is better."""
        return (-self.treats, self.visits, self.seconds)


def top_ten(scores: Sequence[Score], set_name: str) -> list[Score]:
    return [score for score in scores if score.set_name == set_name]


def enter(scores: Sequence[Score], new: Score) -> tuple[list[Score], int | None]:
    """Every set's scores with `new` among them, and its place from 0, or None if it missed.

    A new score goes below an equal one, and a bag with no treat in it is not listed.
    """
    own = top_ten(scores, new.set_name)
    place = sum(score.rank <= new.rank for score in own)
    if place >= LIST_LENGTH or not new.treats:
        return list(scores), None
    own.insert(place, new)
    others = [score for score in scores if score.set_name != new.set_name]
    return sorted([*others, *own[:LIST_LENGTH]], key=lambda score: score.set_name), place
