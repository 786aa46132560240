"""For bench.py: saving and loading on a big board. Each job is set up and returned, to be run."""

import subprocess
import sys
from collections.abc import Callable
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from bench_judge import seconds
from tour import Hurried

from common import Clock, Home, Story, post_stories
from common.data.paper import store as paper_store
from common.data.players.identity import Account, Player
from common.data.players.roster import ROSTER
from common.door.admission import enrol
from common.dropfile import Caller
from empire.rules import lobby
from empire.rules.europe import POWERS
from empire.rules.game import Game, Member
from empire.rules.orders import HOLD, order_for
from empire.store import games
from empire.store.transaction import Transaction, in_transaction
from hallow.scene import SCENE
from mcrace.rules.driver import Driver
from mcrace.rules.race import Result, Run
from mcrace.store.garage import Garage
from mcrace.store.season import tournament_in
from quiz.rules.results import Answer, SetQuestion
from quiz.store import results
from quiz.store.database import DATABASE as RESULTS
from tick import store as tick_store
from tick.cli import DOOR as TICK
from tick.rules.scores import Usage
from tick.settings import PLAYS_PER_DAY
from wordsearch import store as wordsearch_store
from wordsearch.rules.times import Go

Work = Callable[[], float]  # returns the seconds that it took
_TIMED_LOAD = """
import pathlib, sys, time
from common import Clock, Home
from quiz.store import sets
path = pathlib.Path(sys.argv[1])
home = Home(path.parent, "hallow", Clock())
began = time.perf_counter()
sets.load(home, path)
print(time.perf_counter() - began)
"""


class Job(NamedTuple):
    label: str
    size: int
    prepare: Callable[[Path, int], Work]


def _a_play(folder: Path, players: int) -> Work:
    home = Home(folder, "tick", Clock(), [PLAYS_PER_DAY])
    home.write("TICK.CFG", b"plays_per_day = 0")
    home.load_settings()
    with tick_store.USAGE.change(home) as usage:
        usage += [Usage(f"Caller {number}", home.today(), 1) for number in range(players)]
    return lambda: seconds(lambda: tick_store.charge_play(home, f"Caller {players - 1}"))


def _a_race(folder: Path, players: int) -> Work:
    home = Home(folder, "mcrace", Clock())
    with tournament_in(home) as tournament:
        tournament.drivers += [
            Driver(f"Caller {number}", home.today(), has_visited=True, cash=number, races=1)
            for number in range(players)
        ]
    garage = Garage(home, f"Caller {players - 1}", Random(1))
    ticket = garage.enter_race(["Rival"])
    win = Result(Run(0.2, 9.0, None, 0.5), Run(0.4, 9.5, None, 0.5))
    return lambda: seconds(lambda: garage.finish(ticket, win))


@in_transaction
def _games_of_seven(transaction: Transaction, size: int) -> Game:
    """Returns the last."""
    for number in range(size):
        game = lobby.begin("", range(number), transaction.now)
        game = game._replace(members=tuple(Member(f"{number} {power}") for power in POWERS))
        game = lobby.start(
            game, transaction.house, transaction.now + timedelta(hours=1), Random(number)
        )
        game = transaction.add(game)
    return game


def _an_order(folder: Path, size: int) -> Work:
    home = Home(folder, "empire", Clock())
    game = _games_of_seven(home, size)
    member = game.members[0]
    season = game.position.season
    unit = game.position.units_of(member.power)[0]
    saves = count()

    def save() -> None:  # Given and cancelled by turns, since SQLite skips what changes nothing.
        orders = [order_for(unit, HOLD)] if next(saves) % 2 else []
        games.give_orders(home, game.id, member.name, season, orders, cancel=[unit.place[:3]])

    return lambda: seconds(save)


def _a_question_set(folder: Path, size: int) -> Work:
    """The built-in questions, over and over. A call loads its set once, so in a new process."""
    lines = (SCENE.assets / SCENE.regular_set).read_bytes().splitlines(keepends=True)
    path = folder / "BIG.DAT"
    path.write_bytes(b"".join(lines[number % len(lines)] for number in range(5 * size)))
    return lambda: float(subprocess.check_output([sys.executable, "-Pc", _TIMED_LOAD, path]))


def _a_round_of_answers(folder: Path, pupils: int) -> Work:
    """Each of the others has played a round too."""
    home = Home(folder, "hallow", Clock())
    questions = [SetQuestion("SUMS", f"What is {number} + 7?", "Yes") for number in range(12)]
    answers = [Answer(home.now(), "Pupil", question, "Yes", True, False) for question in questions]
    results.keep(home, answers)

    def copy_for_the_others(connection: Connection) -> None:
        others = [(f"pupil {number}", f"Pupil {number}") for number in range(1, pupils)]
        connection.executemany("INSERT INTO pupils VALUES (NULL, ?, ?)", others)
        connection.execute(
            "INSERT INTO answers SELECT NULL, time, pupils.id, question, choice, is_right, "
            "is_repeat FROM pupils JOIN answers ON pupils.id != pupil"
        )

    RESULTS.transact(home, copy_for_the_others)
    return lambda: seconds(lambda: results.keep(home, answers))


def _a_puzzles_time(folder: Path, players: int) -> Work:
    home = Home(folder, "wordsearch", Clock())
    today = home.today()
    with wordsearch_store.GOES.change(home) as goes:
        goes += [Go(f"Caller {number}", today, True, 60_000 + number) for number in range(players)]
    names = (f"Newcomer {number}" for number in count())
    return lambda: seconds(lambda: wordsearch_store.finish(home, next(names), today, 90_000))


def _a_newcomer(folder: Path, players: int) -> Work:
    """That reads every name, where a known caller's line is only searched for."""
    home = Home(folder, "tick", Clock())
    today = str(home.today())
    played = (("tick", today), ("mcrace", today))
    with ROSTER.change(home) as roster:
        for number in range(players):
            caller = Caller(f"Caller {number}", user_number=number)
            roster.append(Player(caller.name, Account.of(caller), today, played=played))
    callers = (Caller(f"Newcomer {number}") for number in count())
    return lambda: seconds(lambda: enrol(next(callers), TICK, home))


def _a_story(folder: Path, stories: int) -> Work:
    """Every issue is full. The paper's bulletins are written afresh too."""
    clock = Hurried()
    home = Home(folder, "mcrace", clock)
    names = {"winner": "Night Owl", "loser": "Early Bird"}
    story = Story("{winner} stuns {loser}", "{winner} won by a length, in the rain.", names, 2)
    for _ in range(stories // paper_store.MOST_STORIES):
        clock.sleep(timedelta(days=1).total_seconds())
        post_stories(home, [story] * paper_store.MOST_STORIES)
    if len(paper_store.articles(paper_store.paper_home(home))) != stories:
        raise SystemExit("the paper lost some stories")
    return lambda: seconds(lambda: post_stories(home, [story]))


_FULL_PAPER = paper_store.MOST_ISSUES * paper_store.MOST_STORIES
JOBS = (
    Job("tick: a play among {:,} players", 5000, _a_play),
    Job("mcrace: a result among {:,} drivers", 5000, _a_race),
    Job("empire: an order among {:,} games", len(lobby.NUMBERS), _an_order),
    Job("hallow: loading {:,} questions", 10000, _a_question_set),
    Job("quiz: a round's answers among {:,} pupils'", 5000, _a_round_of_answers),
    Job("wordsearch: a time among {:,} players'", 5000, _a_puzzles_time),
    Job("roster: a newcomer among {:,} players", 5000, _a_newcomer),
    Job("paper: a story among {:,}", _FULL_PAPER, _a_story),
)
