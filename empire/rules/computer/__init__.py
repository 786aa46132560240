"""Computer players. They are given the board and nothing else."""

from collections.abc import Callable
from random import Random

from empire.rules.computer import easy, hard
from empire.rules.game import Skill
from empire.rules.orders import Order
from empire.rules.position import Position


def think(
    position: Position,
    power: str,
    skill: Skill,
    chance: Random,
    breathe: Callable[[], object] = lambda: None,
) -> list[Order]:
    """A season's orders. `breathe` is called every few milliseconds, and may raise to stop it."""
    breathe()
    if not position.orders_wanted(power):
        return []
    if skill is Skill.HARD and position.season.has_moves:
        return hard.choose(position, power, chance, breathe)
    return easy.choose(position, power, chance)
