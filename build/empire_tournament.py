"""How strong Empire's computer players are: python build/empire_tournament.py [GAMES].

Game number N is seeded with N, and the lone player takes each power in turn. Exits 1 if either
level misses its mark, or if any order is void.
"""

import sys
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean

from empire.rules import legal
from empire.rules.computer import think
from empire.rules.europe import CENTRES, POWERS
from empire.rules.game import Skill
from empire.rules.judge import Verdict, judge, skip_idle_seasons
from empire.rules.orders import DISBAND, Order
from empire.rules.position import Position, opening
from empire.rules.seasons import WINNING_CENTRES

Player = Callable[[Position, str, Random], list[Order]]

EASY_MUST_WIN = 0.9
HARD_MUST_HOLD = 2 * len(CENTRES) / len(POWERS)


def at_random(position: Position, power: str, chance: Random) -> list[Order]:
    """Any legal order, except that it never throws a unit away."""
    posts = list(legal.choices(position, power).values())
    chosen = chance.sample(posts, position.orders_wanted(power))
    return [chance.choice([o for o in orders if o.verb != DISBAND] or orders) for orders in chosen]


def computer(skill: Skill) -> Player:
    return lambda position, power, chance: think(position, power, skill, chance)


def play(seed: int, lone: Player, others: Player, last_year: int) -> tuple[str, int]:
    """The lone player's power, and its centres at a win or after the last year."""
    chance = Random(seed)
    own = POWERS[seed % len(POWERS)]
    position = opening()
    while position.season.year <= last_year:
        orders = {p: (lone if p == own else others)(position, p, chance) for p in POWERS}
        outcome = judge(position, orders)
        for result in outcome.results:
            if result.verdict is Verdict.VOID:
                sys.exit(f"game {seed}, {position.season}: {result.order}: {result.reason}")
        position = skip_idle_seasons(outcome.position)
        if max(position.centre_counts().values()) >= WINNING_CENTRES:
            break
    return own, position.centre_counts()[own]


def main() -> int:
    games = int(sys.argv[1]) if sys.argv[1:] else 70
    easy = computer(Skill.EASY)
    hard = computer(Skill.HARD)

    ends = [play(seed, easy, at_random, 1930) for seed in range(games)]
    wins = Counter(power for power, centres in ends if centres >= WINNING_CENTRES)
    print(f"easy against six random players: won {wins.total()} of {games} by 1930")
    print("   ", ", ".join(f"{power.title()} {wins[power]}" for power in POWERS), flush=True)

    ends = [play(seed, hard, easy, 1915) for seed in range(games)]
    held = mean(centres for _, centres in ends)
    won = sum(centres >= WINNING_CENTRES for _, centres in ends)
    print(f"hard against six easy players: {held:.1f} centres in 1915, and {won} outright wins")
    means = {own: mean(centres for power, centres in ends if power == own) for own, _ in ends}
    print("   ", ", ".join(f"{power.title()} {centres:.1f}" for power, centres in means.items()))
    missed_a_mark = wins.total() < EASY_MUST_WIN * games or held < HARD_MUST_HOLD
    return 1 if missed_a_mark else 0


if __name__ == "__main__":
    raise SystemExit(main())
