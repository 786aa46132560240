"""The nightly job and the bulletins. A day's first caller does the same work, if cron has not.

Computers think with no lock held. The store then judges in one transaction, and only if the game
is still as they saw it. So a season is judged once, whoever tries and wherever one is killed.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from common import Home, write_bulletins
from empire.commands import paper
from empire.rules import seasons
from empire.rules.computer import think
from empire.rules.game import Game, House, Stage
from empire.rules.orders import Order
from empire.screens.look import PALETTE
from empire.screens.rankings import draw_rankings
from empire.store import games
from empire.store.transaction import house_of, wall_clock

# Called often while a power's computer thinks. It may raise, and then nothing is lost but thought.
Watcher = Callable[[Game, str], object]


def catch_up(
    home: Home, game_id: int, chance: Random, watch: Watcher = lambda game, power: None
) -> list[str]:
    """Do what is due in one game. Returns a line for each step."""
    house = house_of(home)
    done = []
    while (game := games.find(home, game_id)) and seasons.is_due(game, house, wall_clock(home)):
        thought = _think_for_computers(game, house, chance, watch)
        if (step := games.advance(home, game, thought, chance)) and not game.is_practice:
            done.append(f"game {game.number}: {step.line}")
            if step.game:
                paper.report(home, game, step.game)
    return done


def _think_for_computers(
    game: Game, house: House, chance: Random, watch: Watcher
) -> dict[str, list[Order]]:
    computers = seasons.computers_in(game, house) if game.stage is Stage.PLAYING else {}
    # Practice has no secret, so that its advice fits the plan of a league.
    secret = "" if game.is_practice else str(chance.getrandbits(64))
    thought = {}
    for power, skill in computers.items():
        breathe = partial(watch, game, power)
        thought[power] = think(game.position, power, skill, chance, breathe, secret=secret)
    return thought


def post_bulletins(home: Home) -> None:
    with home.locked():  # or a slower node could post an older list over a newer one
        scores = games.rankings(home)
        write_bulletins(home, "EMPTOP", lambda canvas: draw_rankings(canvas, scores), PALETTE)


def maintain(home: Home, chance: Random) -> list[str]:
    done = [line for game in games.due(home) for line in catch_up(home, game.id, chance)]
    post_bulletins(home)
    return [*(done or ["no game was due"]), "the bulletins are current"]
