"""A small board that has played every game, and all that is saved of it, as plain values."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from booksearch.scene import SCENE as LIBRARY
from common import Home
from common.testing import FakeClock, dial, home_for
from empire.rules.game import Skill
from empire.store import games, letters
from empire.store.database import DATABASE
from hallow.cli import DOOR as HALLOW
from hallow.scene import HIGH_SCORES, SCENE
from holidays.loading import scene_of
from holidays.series import EASTER
from mcrace.rules.month import Happening
from mcrace.store.data_file import DATA
from quiz.rules.scores import Score
from quiz.store import scores
from tests.empire.helpers import Club
from tests.mcrace.support import WIN, seat
from tick import store
from tick.cli import DOOR as TICK
from wordsearch import store as word_store
from wordsearch.cli import DOOR as WORDSEARCH

TABLES = ("games", "members", "orders", "reports", "letters", "scores")


def play_everything(data, clock):
    """Ann, Eve and Fay have something in each game. Empire's is in Spring 1901."""
    files, game_id, ended = _played_from(clock.now())
    for name, content in files.items():
        (data / name).write_bytes(content)
    clock.shift(seconds=(ended - clock.now()).total_seconds())
    club = Club(data, clock)
    club.id = game_id
    return club


@cache
def _played_from(moment):
    """Playing is slow, so it is done once. Returns the files, Empire's game and the time after."""
    clock = FakeClock()
    clock.shift(seconds=(moment - clock.now()).total_seconds())
    with TemporaryDirectory() as folder:
        club = _play(Path(folder), clock)
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    return files, club.id, clock.now()


def _play(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC\nbackups_kept = 3\n")
    club = Club(data, clock)
    club.start()
    club.order("Fay", "A PAR - BUR")
    letters.send(club.home, club.id, "Fay", "ENGLAND", "Between us.")
    letters.send(club.home, club.id, "Eve", "FRANCE", "You toad.")
    games.begin_practice(club.home, "Fay", "ITALY", Skill.EASY)
    tick = home_for(TICK, data, clock)
    hallow = home_for(HALLOW, data, clock)
    for number, name in enumerate(["Ann", "Fay", "Eve"]):
        dial(TICK, data, [" ", "p"], clock=clock, name=name, chance=Random(1))
        store.record_win(tick, name, 1000 + 100 * number)
        score = Score("HALLOW", name, 5 + number, 9, 60, hallow.today())
        for scene in (SCENE, scene_of(EASTER), LIBRARY):
            scores.record(scene, hallow, score)
        word_store.finish(home_for(WORDSEARCH, data, clock), name, score.day, 60_000 + number)
        garage = seat(data, clock, name, cash=10_000 * (number + 1), races=1, races_today=2)
    garage.finish(garage.enter_challenge("Fay"), WIN)
    return club


def all_play(data, clock):
    """Read as it is saved, with no month ended and no date mended."""
    tick, mcrace, hallow, empire = (
        Home(data, name, clock) for name in ("tick", "mcrace", "hallow", "empire")
    )
    return {
        "scores": store.HIGH_SCORES.read(tick),
        "plays": store.USAGE.read(tick),
        "winnings": store.saved_month(tick),
        # A happening only waits there until it is posted to the paper.
        "month": [each for each in DATA.read(mcrace) if not isinstance(each, Happening)],
        "treats": HIGH_SCORES.read(hallow),
        "eggs": EASTER.scores.read(hallow),
        "books": LIBRARY.scoreboard.file.read(hallow),
        "times": word_store.GOES.read(Home(data, "wordsearch", clock)),
    } | DATABASE.transact(
        empire,
        lambda sql: {
            f"empire's {table}": sql.execute(f"SELECT * FROM {table}").fetchall()
            for table in TABLES
        },
    )
