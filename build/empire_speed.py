"""Empire's speed, as ratios within one run: python build/empire_speed.py GAMES PYTHON.

GAMES is a folder of real games as JSON. PYTHON has the `diplomacy` package, which is under the AGPL
and so is kept in an environment of its own. Each figure is the best of five turns, taken in turn.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from random import Random

from common import Clock, Home
from empire.commands.judge import answer
from empire.rules import lobby
from empire.rules.computer import think
from empire.rules.europe import POWERS
from empire.rules.game import Game, Member, Skill
from empire.rules.judge import judge, skip_idle_seasons
from empire.rules.orders import HOLD, order_for
from empire.rules.position import Position, opening
from empire.store import games
from empire.store.tables import Tables, transaction

TURNS = 5
PHASES_FOR_A_SEASON = 500
SAVES = 50


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def run(command: list[str], text: str) -> str:
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout


def busy_positions() -> list[Position]:
    """The Springs of 1902, 1905 and 1908 in a game of easy players."""
    position, chance, found = opening(), Random(1), []
    while position.season.year <= 1908:
        if position.season.code in ("S1902M", "S1905M", "S1908M"):
            found.append(position)
        orders = {power: think(position, power, Skill.EASY, chance) for power in POWERS}
        position = skip_idle_seasons(judge(position, orders).position)
    return found


def six_hard_players(position: Position) -> float:
    largest = sorted(POWERS, key=position.orders_wanted)[1:]
    return seconds(lambda: [think(position, power, Skill.HARD, Random(1)) for power in largest])


@transaction
def fill(tables: Tables, count: int) -> Game:
    """Games of seven that have just begun. Returns the last."""
    for number in range(count):
        game = lobby.begin("", range(number), tables.now)
        game = game._replace(members=tuple(Member(f"{number} {power}") for power in POWERS))
        game = lobby.start(game, tables.house, tables.now + timedelta(hours=1), Random(number))
        game = tables.add(game)
    return game


def saving_among(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder), "empire", Clock())
        game = fill(home, count)
        member, season = game.members[0], game.position.season
        unit = game.position.units_of(member.power)[0]

        def save() -> None:
            games.give_orders(home, game.id, member.name, season, [order_for(unit, HOLD)])

        return sorted(seconds(save) for _ in range(SAVES))[SAVES // 2]


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    records = [json.loads(path.read_bytes()) for path in sorted(Path(sys.argv[1]).glob("*.json"))]
    if not records:
        sys.exit(f"There are no .json files in {sys.argv[1]}.")
    text = "".join(f"{json.dumps(record)}\n" for record in records)
    phases = sum(len(record["phases"]) for record in records)
    ours = [sys.executable, "-m", "empire", "--judge", "-"]
    theirs = [sys.argv[2], str(Path(__file__).with_name("empire_peer.py"))]
    positions, reported = busy_positions(), list[float]()
    measures: dict[str, Callable[[], float]] = {
        "our command": lambda: seconds(lambda: run(ours, text)),
        "their command": lambda: seconds(lambda: reported.append(float(run(theirs, text)))),
        "our judging": lambda: seconds(lambda: [answer(record, Random(1)) for record in records]),
        "their judging": lambda: reported[-1],
        "six hard players": lambda: max(map(six_hard_players, positions)),
        "a save among 1": lambda: saving_among(1),
        "a save among 255": lambda: saving_among(len(lobby.NUMBERS)),
    }
    turns = [{name: measure() for name, measure in measures.items()} for _ in range(TURNS)]
    best = {name: min(turn[name] for turn in turns) for name in measures}
    for name, taken in best.items():
        print(f"{name:18}{taken * 1000:9.1f} ms")
    allowance = best["their judging"] * PHASES_FOR_A_SEASON / phases
    print(f"{len(records)} games, {phases} phases")
    print(f"whole command: {best['their command'] / best['our command']:.1f} times as fast")
    print(f"judging alone: {best['their judging'] / best['our judging']:.1f} times as fast")
    print(f"six hard players: {best['six hard players'] / allowance:.2f} of their 500 phases")
    print(f"saving among 255 games: {best['a save among 255'] / best['a save among 1']:.2f} of one")


if __name__ == "__main__":
    main()
