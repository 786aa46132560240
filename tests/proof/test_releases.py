"""What each release stored opens, whole. The folders in releases/ are never rewritten."""

import shutil
from datetime import date
from random import Random

import pytest

from common.testing import home_for
from doors.cli import main
from doors.host import accounts
from empire.cli import DOOR as EMPIRE
from empire.commands import upkeep
from empire.rules.game import Terms
from empire.store import attendance, games, letters, notes
from hallow.scene import HIGH_SCORES, SCENE
from quiz.store import sets
from quiz.store.library import Library
from tests.mcrace.support import saved
from tests.proof.every_door import GUIDES, RELEASES
from tests.proof.keep_release import CROWD
from tick import store as tick_store

TODAY = date(2031, 3, 14)


@pytest.fixture(params=sorted(path.name for path in RELEASES.iterdir()))
def homes(request, data, clock):
    shutil.copytree(RELEASES / request.param, data, dirs_exist_ok=True)
    yield {guide.name: home_for(guide.door, data, clock) for guide in GUIDES}
    assert not list(data.glob("*.BAD")), "a file was taken for damaged"


def test_tick(homes):
    listed = [(name, 1950 - 50 * number, TODAY) for number, name in enumerate(CROWD[:10])]
    assert tick_store.scores(homes["tick"]) == listed
    assert {tick_store.plays_left(homes["tick"], name) for name in CROWD} == {2}


def test_mcrace(homes, data, clock):
    tournament = saved(data, clock)
    *crowd, fay = tournament.drivers
    assert [(driver.name, driver.wins) for driver in crowd] == [(name, 1) for name in CROWD]
    assert crowd[2][1:17] == (
        TODAY,
        True,
        925_000,
        0,
        False,
        False,
        2,
        46,
        2,
        1,
        0,
        0,
        False,
        1,
        1,
        376,
    )
    assert (fay.name, fay.cash, fay.crew) == ("Fay", 65_000, 4)
    assert tournament.podium == [(name, 9_000_000, date(2031, 2, 1)) for name in CROWD[:3]]
    assert [news[1:] for news in tournament.news_for(len(crowd))] == [(5000, CROWD[-1], "")]


def test_hallow(homes):
    assert HIGH_SCORES.read(homes["hallow"]) == [
        ("HALLOW", name, 10 - number // 2, 12, 100 + number, TODAY)
        for number, name in enumerate(CROWD[:10])
    ]
    pets = sets.load(homes["hallow"], Library(SCENE, homes["hallow"]).find("pets"))
    assert pets.questions == [("Which one purrs?", "Cat", ("Dog", "Eel"))]


def test_empire(homes):
    home = homes["empire"]
    over, playing, waiting = games.listed(home, "Fay")
    assert (over.game.ending, games.rankings(home)) == ("vote", [("Ann", 2), ("Eve", 1)])
    assert [member.name for member in waiting.game.members] == CROWD[:1]
    assert (playing.power, str(playing.game.position.season)) == ("FRANCE", "Christmas Eve 1901")
    assert playing.game.position.centres["SPA"] == "FRANCE"
    assert [str(order) for order in playing.orders] == ["A PAR B"]
    spring, fall = games.history(home, playing.game.id)
    assert "BUR" in spring.outcome.position.units
    assert [str(r.order) for r in fall.outcome.results if r.reason] == ["A MUN - BUR"]
    mail = [letter.text for letter in letters.readable(home, playing.game.id, "Fay")]
    assert mail == ["Belgium is yours.", "Paix à tous!"]
    assert games.practice_of(home, "Fay").members[0].power == "ITALY"


def test_an_empire_game_carries_on_with_what_is_new(homes, clock):
    home = homes["empire"]
    game = games.numbered(home, 1)
    assert game.terms == Terms()
    letters.send(home, game.id, "Fay", "ENGLAND GERMANY", "To both.")
    assert letters.readable(home, game.id, "Gus")[-1].text == "To both."
    notes.save(home, game.id, "Fay", "Watch Munich.")
    games.visit(home, game.id, "Fay")
    for _ in range(2):
        clock.shift(days=2)
        upkeep.maintain(home, Random(1))
    game = games.numbered(home, 1)
    assert str(game.position.season) == "Fall 1902"
    assert attendance.of_members(home, game)["Tom"] == (1, 1)
    assert notes.read(home, game.id, "Fay") == "Watch Munich."


def test_the_hosts_accounts(homes):
    account = accounts.find(homes["doors"], "RENÉ")
    assert account.admits("hoot hoot")
    assert not account.admits("hoot")


def test_the_nightly_job_takes_them_into_the_next_month(homes, data, clock):
    clock.shift(days=20)
    assert main(["maint", "--data", str(data)], clock=clock) == 0
    assert [medal.name for medal in saved(data, clock).podium] == CROWD[:3]
    assert "PAR" in games.numbered(homes["empire"], 1).position.units


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [(b"recipient", b"\xfeecipient"), (b"recipient", b"secipient"), (b"mail_read", b"mail read")],
)
def test_an_old_empire_database_with_a_spoilt_table_is_restored(data, clock, sound, spoilt):
    shutil.copytree(RELEASES / "0.1.0", data, dirs_exist_ok=True)
    file = data / "EMPIRE.DB"
    file.write_bytes(file.read_bytes().replace(sound, spoilt))
    assert games.rankings(home_for(EMPIRE, data, clock)) == [("Ann", 2), ("Eve", 1)]
    assert spoilt in (data / "EMPIRE_D.BAD").read_bytes()
