"""After a power cut every file opens, and holds all that anyone had been told was done."""

import shutil
from datetime import date, timedelta
from functools import cache

import pytest

from common import Home
from common.data import backups
from common.data.players.roster import ROSTER
from common.testing import FakeClock, home_for
from doors.cli import main
from doors.games import enabled_games
from doors.players import changes
from hallow.cli import DOOR as HALLOW
from hallow.scene import SCENE
from quiz.store import sets
from quiz.store.library import Library
from quiz.store.password import read_password
from tests.common.changing import DATABASES, FILES, First, sql
from tests.doors.board import all_play
from tests.proof.every_door import every_game
from tests.proof.ledgers import OTHER_LEDGERS
from tests.proof.power import rebuild, record, without
from tests.support.board import needs
from tests.support.games import GAMES
from tests.support.shared import EFFORT, command
from tick import store
from tick.cli import DOOR as TICK


def opened(data, clock):
    """Everything in the folder, by the parts that are each saved as one."""
    data.mkdir(exist_ok=True)
    home = Home(data, "doors", clock)
    assert changes.finish(home) == []
    found = all_play(data, clock)
    found["empire"] = [found.pop(key) for key in list(found) if key.startswith("empire")]
    found["roster"] = [(each.name, each.banned) for each in ROSTER.everyone(home)]
    for name in backups.names(home):
        found[name] = {path.name: path.read_bytes() for path in (data / "BACKUPS" / name).iterdir()}
    assert not list(data.glob("*.BAD")), "a file was left half written"
    return found


@pytest.fixture
def survives(tmp_path, data, clock):
    """Record a run, and try every cut. Returns the folder's parts before it and after.

    Where each is slow to try, a short run takes `one_in` so many.
    """
    needs("strace")

    def run(*words, days=0, read=opened, ignored=(), one_in=1):
        root = tmp_path / "disk"
        root.mkdir()
        if any(data.iterdir()):
            shutil.copytree(data, root / "data")
        clock.shift(days=days)
        since = (clock.now() - FakeClock().now()) // timedelta(days=1)
        told, cuts = record(command("tests.proof.power_runs", root / "data", since, *words), root)

        @cache
        def parts_in(state):
            shutil.rmtree(root)
            rebuild(state, root)
            return read(root / "data", clock)

        assert len(told) > 2
        different = list(dict.fromkeys((lines, without(ignored, state)) for lines, state in cuts))
        for lines, state in different[:: 1 if EFFORT > 1 else one_in]:
            states = (state, told[lines], told[lines + 1])
            found, done, next_done = (parts_in(without(ignored, each)) for each in states)
            for part in {*found, *done, *next_done}:
                assert found.get(part) in (done.get(part), next_done.get(part)), (part, lines)
        return parts_in(told[0]), parts_in(told[-1])

    return run


CHANGED = {
    "tick": "scores", "mcrace": "month", "hallow": "treats", "empire": "empire",
    "holidays": "eggs", "booksearch": "books", "wordsearch": "times",
}  # fmt: skip


@every_game
def test_a_save(club, survives, guide):
    before, after = survives(guide.name)
    assert before[CHANGED[guide.name]] != after[CHANGED[guide.name]]


def test_every_other_kind_of_save(survives):
    def counted(data, clock):
        found = {name: kind(data, clock).turns_of("Al") for name, kind in OTHER_LEDGERS.items()}
        home = Home(data, "hallow", clock)
        found["password"] = (held := read_password(home)) and (held.is_damaged, held.locked_set)
        found["games"] = len(enabled_games(home))
        assert not list(data.glob("*.BAD")), "a file was left half written"
        return found

    before, after = survives("others", read=counted, ignored=(".TMP",))
    assert before == dict.fromkeys(OTHER_LEDGERS, 0) | {"password": None, "games": len(GAMES)}
    changed = {"password": (False, "OURS.DAT"), "games": len(GAMES) - 1}
    assert after == dict.fromkeys(OTHER_LEDGERS, 2) | changed


def test_the_first_save_in_a_new_folder(survives):
    before, after = survives("tick")
    assert (before["scores"], len(after["scores"])) == ([], 1)


def test_a_night_that_ends_the_month_judges_a_season_backs_up_and_prunes(
    club, data, clock, survives
):
    (data / "DOORS.CFG").write_text("time_zone = UTC\nbackups_kept = 1")
    for _ in range(7):
        clock.shift(days=2)
        store.charge_play(home_for(TICK, data, clock), "Ann")
    assert main(["players", "ban", "Gus", "--data", str(data)], clock=clock) == 0
    before, after = survives("maint", days=2, one_in=2)
    assert [medal.name for medal in after["month"][1:4]] == ["Eve", "Fay", "Ann"]
    assert (len(before["empire"][3]), len(after["empire"][3])) == (0, 1)
    assert set(before) ^ set(after) == {"2031-03-30-1", "2031-04-01"}


def test_a_jump_of_the_clock(club, survives):
    before, after = survives("mcrace", days=365, read=month_is_safe)
    assert before == after


def month_is_safe(data, clock):
    """The old month is in the folder or in a backup, whenever the cut came."""
    places = [data, *data.glob("BACKUPS/2*")]
    months = [all_play(place, clock)["month"][0].month for place in places]
    assert date(2031, 3, 1) in months
    return {}


@pytest.mark.slow
def test_a_restore(club, data, clock, survives):
    assert main(["maint", "--data", str(data)], clock=clock) == 0
    then = all_play(data, clock)
    assert main(["players", "remove", "Fay", "--yes", "--data", str(data)], clock=clock) == 0
    before, after = survives("restore", "2031-03-16", one_in=3)
    assert before["month"] != after["month"] == then["month"]
    assert before["empire"] != after["empire"]


@pytest.mark.slow
def test_a_rename(club, survives):
    def without_backups(data, clock):  # This one is trimmed, a file at a time.
        return {part: held for part, held in opened(data, clock).items() if part.isalpha()}

    # Each state takes a whole rename to finish, and most differ only in a bulletin being written.
    ignored = (".ANS", ".ASC", ".HTM", ".SCR", ".TMP")
    words = ("players", "rename", "Fay", "Eve", "--yes")
    before, after = survives(*words, read=without_backups, ignored=ignored, one_in=5)
    assert "Fay" in repr(before["empire"])
    assert "Fay" not in repr([held for part, held in after.items() if part != "roster"])


def test_an_upgrade(data, clock, survives):
    def upgraded(data, clock):
        home = home_for(HALLOW, data, clock)
        HALLOW.upgrade(home)
        found = {
            "record": FILES[2].read(home),
            "database": sql(DATABASES[2], home, "SELECT * FROM notes"),
            "set": sets.load(home, Library(SCENE, home).find("old")).questions[0].right,
            "kept": sorted(path.name for path in data.glob("*.[VO][1R]*")),
        }
        assert not list(data.glob("*.BAD"))
        return found

    home = Home(data, "hallow", clock)
    with FILES[0].change(home) as rows:
        rows.append(First("Al", 5))
    sql(DATABASES[0], home, "INSERT INTO notes VALUES ('hi')")
    (data / "OLD.DAT").write_bytes("Who?\nseñor\nsir\n\n\n".encode("cp437"))
    before, after = survives("upgrade", read=upgraded)
    assert before == after
    assert (after["record"][0].tenths, after["database"], after["set"]) == (
        50,
        [("hi", 10)],
        "señor",
    )
    assert after["kept"] == ["GAME_DAT.V1", "GAME_DB.V1", "OLD.ORG"]
