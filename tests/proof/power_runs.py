"""The runs that test_power_cuts.py records. Each prints a line when it has done something."""

import os
import sys
from functools import partial
from pathlib import Path

from booksearch.cli import DOOR as BOOKSEARCH
from booksearch.scene import SCENE as LIBRARY
from common.testing import FakeClock, dial, home_for
from doors.cli import main
from empire.cli import DOOR as EMPIRE
from empire.rules.orders import read_order
from empire.store import games, letters
from hallow.cli import DOOR as HALLOW
from hallow.scene import SCENE
from holidays.cli import DOOR as HOLIDAYS
from holidays.loading import scene_of
from holidays.series import EASTER
from mcrace.cli import DOOR as MCRACE
from mcrace.store.garage import Garage
from quiz.rules.scores import Score
from quiz.store import password, scores
from tests.common.changing import DATABASES, FILES, sql
from tests.mcrace.support import WIN
from tick import store
from tick.cli import DOOR as TICK
from wordsearch import store as word_store
from wordsearch.cli import DOOR as WORDSEARCH


def tell():
    os.write(1, b"done\n")


def tick(call, home):
    store.charge_play(home, call.name)
    tell()
    store.record_win(home, call.name, 1900)
    tell()


def mcrace(call, home):
    garage = Garage(home, call.name, call.chance)
    garage.check_in()
    tell()
    ticket = garage.enter_race(["Rival"])
    tell()
    garage.finish(ticket, WIN)
    tell()


def wordsearch(call, home):
    word_store.begin(home, "Zoe", home.today())
    tell()
    word_store.finish(home, "Zoe", home.today(), 60_000)
    tell()


def quiz(scene, call, home):
    scores.record(scene, home, Score("HALLOW", call.name, 9, 9, 60, home.today()))
    tell()


def empire(call, home):
    game = games.numbered(home, 0)
    games.give_orders(home, game.id, call.name, game.position.season, [read_order("A VIE - GAL")])
    tell()
    letters.send(home, game.id, call.name, "", "Peace in our time. " * 100)
    tell()


def upgrade(call, home):
    FILES[2].read(home)
    sql(DATABASES[2], home, "SELECT 1")
    tell()


def others(folder, clock):
    """Each twice: the first save makes its file, and the second replaces it."""
    from tests.proof.ledgers import OTHER_LEDGERS  # It loads every door, which strace makes slow.

    for kind in [*OTHER_LEDGERS.values()] * 2:
        kind(folder, clock).turn("Al")
        tell()
    home = home_for(HALLOW, folder, clock)
    password.set_password(home, "hoot")
    tell()
    password.lock_set(home, "OURS.DAT")
    tell()
    return main(["games", "--disable", "tick", "--data", str(folder)], clock=clock)


SAVES = {
    "tick": TICK._replace(play=tick),
    "mcrace": MCRACE._replace(play=mcrace),
    "hallow": HALLOW._replace(play=partial(quiz, SCENE)),
    "holidays": HOLIDAYS._replace(play=partial(quiz, scene_of(EASTER))),
    "booksearch": BOOKSEARCH._replace(play=partial(quiz, LIBRARY)),
    "wordsearch": WORDSEARCH._replace(play=wordsearch),
    "empire": EMPIRE._replace(play=empire),
    "upgrade": HALLOW._replace(play=upgrade),
}

if __name__ == "__main__":
    folder, days, first, *rest = sys.argv[1:]
    clock = FakeClock()
    clock.shift(days=int(days))
    if first in SAVES:
        dial(SAVES[first], Path(folder), [], name="Ann", clock=clock)
    elif first == "others":
        sys.exit(others(Path(folder), clock))
    else:
        sys.exit(main([first, *rest, "--data", folder], clock=clock))
