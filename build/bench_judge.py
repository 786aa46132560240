"""For bench.py: Empire's judge and computers, against the `diplomacy` package on real games."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from empire.commands.judge import answer
from empire.rules.computer import think
from empire.rules.europe import POWERS
from empire.rules.game import Skill
from empire.rules.judge import judge, skip_idle_seasons
from empire.rules.position import Position, opening

_TURNS = 5
_PHASES_FOR_A_SEASON = 500


class Comparison(NamedTuple):
    whole_command: float  # times as fast as the package
    judging_alone: float
    six_hard_players: float  # as a share of the package's time for 500 phases


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compare(games: Path, peer_python: str) -> Comparison:
    """Each side's best of five turns, taken in turn."""
    records = [json.loads(path.read_bytes()) for path in sorted(games.glob("*.json"))]
    text = "".join(f"{json.dumps(record)}\n" for record in records)
    ours = [str(Path(sys.executable).with_name("empire")), "--judge", "-"]
    theirs = [peer_python, str(Path(__file__).with_name("bench_peer.py"))]
    positions = _busy_positions()
    reported = list[float]()
    measures: list[Callable[[], float]] = [
        lambda: seconds(lambda: _run(ours, text)),
        lambda: seconds(lambda: reported.append(float(_run(theirs, text)))),
        lambda: seconds(lambda: [answer(record, Random(1)) for record in records]),
        lambda: max(map(_six_hard_players, positions)),
    ]
    turns = [[measure() for measure in measures] for _ in range(_TURNS)]
    our_command, their_command, our_judging, season = map(min, zip(*turns, strict=True))
    their_phase = min(reported) / sum(len(record["phases"]) for record in records)
    return Comparison(
        their_command / our_command,
        min(reported) / our_judging,
        season / (their_phase * _PHASES_FOR_A_SEASON),
    )


def longest_unbroken_thought() -> float:
    """The seconds for which a hard player leaves the caller's line unwatched."""
    return max(_longest_gap(position, power) for position in _busy_positions() for power in POWERS)


def _longest_gap(position: Position, power: str) -> float:
    looks = [time.perf_counter()]
    think(position, power, Skill.HARD, Random(1), lambda: looks.append(time.perf_counter()))
    looks.append(time.perf_counter())
    return max(later - earlier for earlier, later in pairwise(looks))


def _run(command: list[str], text: str) -> str:
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout


def _busy_positions() -> list[Position]:
    """The Springs of 1902, 1905 and 1908 in a game of easy players."""
    position = opening()
    chance = Random(1)
    found = []
    while position.season.year <= 1908:
        if position.season.code in ("S1902M", "S1905M", "S1908M"):
            found.append(position)
        orders = {power: think(position, power, Skill.EASY, chance) for power in POWERS}
        position = skip_idle_seasons(judge(position, orders).position)
    return found


def _six_hard_players(position: Position) -> float:
    largest = sorted(POWERS, key=position.orders_wanted)[1:]
    return seconds(lambda: [think(position, power, Skill.HARD, Random(1)) for power in largest])
