"""What each release stored opens, whole. The folders in releases/ are never rewritten."""

import os
import shutil
from datetime import UTC, date, datetime
from random import Random

import pytest

from common.data.known_date import parse_known
from common.data.paper import store as paper
from common.data.players.changes import read_changes
from common.data.players.roster import ROSTER
from common.testing import home_for
from doors.boards import store as boards
from doors.cli import main
from doors.games import parse_list
from doors.host import accounts
from doors.host.bans import Bans
from doors.menu import store as menu_store
from empire.cli import DOOR as EMPIRE
from empire.commands import upkeep
from empire.rules.game import Mail, Terms
from empire.store import attendance, games, letters, notes
from hallow.scene import HIGH_SCORES, SCENE
from mcrace.rules.arrival import Topic
from mcrace.rules.month import Feat, Kind
from quiz.store import password, results, sets
from quiz.store.library import Library
from tests.empire.helpers import reports_of
from tests.mcrace.support import saved
from tests.proof.every_door import GUIDES, RELEASES
from tests.proof.keep_release import CROWD, keep
from tick import store as tick_store
from wordsearch import store as wordsearch_store

TODAY = date(2031, 3, 14)
NOON = 1_931_256_000
EVERY_RELEASE = sorted(path.name for path in RELEASES.iterdir())
since_0_2_0 = pytest.mark.parametrize("homes", EVERY_RELEASE[1:], indirect=True)


@pytest.fixture(params=EVERY_RELEASE)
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
    over, playing, *_, waiting = games.listed(home, "Fay")
    assert (over.game.ending, games.rankings(home)) == ("vote", [("Ann", 2), ("Eve", 1)])
    assert [member.name for member in waiting.game.members] == CROWD[:1]
    assert (playing.power, str(playing.game.position.season)) == ("FRANCE", "Christmas Eve 1901")
    assert playing.game.position.centres["SPA"] == "FRANCE"
    assert [str(order) for order in playing.orders] == ["A PAR B"]
    spring, fall = reports_of(home, playing.game.id)
    assert "BUR" in spring.outcome.position.units
    assert [str(r.order) for r in fall.outcome.results if r.reason] == ["A MUN - BUR"]
    mail = [letter.text for letter in letters.readable(home, playing.game.id, "Fay")]
    assert mail == ["Belgium is yours.", "Paix à tous!"]
    assert games.practice_of(home, "Fay").members[0].power == "ITALY"


@pytest.mark.parametrize("homes", ["0.1.0"], indirect=True)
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


@since_0_2_0
def test_ticks_month(homes):
    start, *tallies, winner, owed = tick_store.MONTH.read(homes["tick"])
    assert start == (date(2031, 3, 1),)
    assert [tally.name for tally in tallies] == [*CROWD, "Tom"]
    assert [tallies[at][1:] for at in (0, 1, -1)] == [
        (TODAY, 1950, 1, 1, 1, 0, False),
        (TODAY, 1900, 0, 1, 0, 1, False),
        (TODAY, 0, 0, 0, 0, 0, True),
    ]
    assert winner == ("René", date(2031, 2, 1), 12_350, True)
    assert owed == (CROWD[9], 1500, TODAY, 77)


@since_0_2_0
def test_what_version_2_added_to_mcrace(homes, data, clock):
    tournament = saved(data, clock)
    assert tournament.season == (NOON, date(2031, 3, 1), 1, TODAY)
    assert tournament.drivers[3] == (
        *("Caller 0", TODAY, True, 875_000, 3, True, True, 2, 46, 2, 1, 1, 2, True, 1, 1, 376),
        *(300, 2, True, True, True, True, 0b101, 4, True, 5, 6, 3, 950, True, 1, "La Comète"),
        bytes(range(32)),
    )
    assert tournament.duels[1] == (4, 3, TODAY, NOON, 750, 1, True, "Adiós!")
    assert tournament.former_champions == [("Fay", 8_000_000, date(2031, 1, 1))]
    assert tournament.tallies == [(16, 15, 1, False), (4, 3, 7, True)]
    assert tournament.news_for(4) == [(Topic.REPLY, 9, "Caller 0", "À demain.")]
    assert tournament.track_records == [("René", Feat.HEMI, 6125, TODAY)]
    assert tournament.happenings == [(Kind.UPSET, "René", "Fay", 4, 1)]


@since_0_2_0
def test_what_version_2_added_to_empire(homes):
    home = homes["empire"]
    game = games.numbered(home, 2)
    season = game.position.season
    assert game.terms == (3, False, True, Mail.PUBLIC)
    assert (game.draw, game.pause) == (("AUSTRIA", season, 0, False), ("ENGLAND", season, 2, False))
    assert [member.name for member in game.members if member.wants_pause] == ["Caller 1"]
    game = games.numbered(home, 1)
    assert {(member.seasons, member.missed_in_all) for member in game.members} == {(2, 2)}
    assert attendance.of_members(home, game)["Tom"] == (2, 2)
    assert notes.read(home, game.id, "Rex") == "Méfiez-vous de Tom."
    for name in ("Ivo", "Rex"):
        assert letters.readable(home, game.id, name)[-1].text == "Vienna, in thirds?"


@since_0_2_0
def test_the_top_tens_of_the_holidays_and_book_search(homes):
    stems = ["VALENT", "STPAT", "EASTER", "CANADA", "THANKS", "REMEMB", "XMAS", "BDAY", "BOOKS"]
    files = {file.name: file for guide in GUIDES for file in guide.door.records}
    for stem in stems:
        listed = files[f"{stem}.HIG"].read(homes["holidays"])
        assert listed == [(stem, name, 5, 6 + at, 70, TODAY) for at, name in enumerate(CROWD[:10])]


@since_0_2_0
def test_word_search(homes):
    timed = [(name, TODAY, True, 61_500 + 1000 * at) for at, name in enumerate(CROWD[:10])]
    given_up = [(name, TODAY, False, 0) for name in CROWD[10:]]
    assert wordsearch_store.goes(homes["wordsearch"]) == timed + given_up


@since_0_2_0
def test_the_teachers_files(homes):
    home = homes["hallow"]
    about = (datetime.fromtimestamp(NOON, UTC), "René", ("PETS", "Which one purrs?", "Cat"))
    assert results.read(home) == [(*about, "Eel", False, False), (*about, "Cat", True, True)]
    lock = password.read_password(home)
    assert (lock.admits("chalk dust"), lock.locked_set) == (True, "PETS.DAT")
    assert sets.load(home, home.path("LOOSE.QZ")).questions == [("Café?", "Thé", ("Eau",))]


@since_0_2_0
def test_the_paper(homes):
    own = paper.paper_home(homes["doors"])
    newest, *older = paper.articles(own)
    names = {"winner": CROWD[1], "loser": "René"}
    story = ("{winner} wins big", "It was {loser} who paid.", names, 3)
    assert newest == (4, 3, TODAY, "tick", "Tick Tack Ohhhh Noooo!", story)
    assert [(each.door, each.day.day) for each in older] == [("empire", day) for day in (14, 10, 8)]
    assert paper.read_to(own, "Gus") == 4


@since_0_2_0
def test_the_wall_and_the_last_callers(homes):
    hello = "Bonsoir à tous!"
    assert menu_store.LINES.read(homes["doors"]) == [
        (CROWD[2], NOON, TODAY, hello),
        (CROWD[1], NOON, TODAY, ""),
        (CROWD[0], NOON, TODAY, hello),
    ]
    assert menu_store.GUESTS.read(homes["doors"]) == [(name, NOON) for name in CROWD[2::-1]]


@since_0_2_0
def test_the_hosts_other_files(homes, data):
    home = homes["doors"]
    assert [account[3:] for account in accounts.everyone(home)] == [(15, False, 3), (15, True, 3)]
    (board,) = boards.all_boards(home)
    assert (board.tag, board.addresses, board.added) == ("ABC", "192.0.2.0/28", TODAY)
    assert board.has_secret((data / "ABC.TXT").read_bytes())
    bans = Bans(home, pytest.fail)
    bans.refresh()
    assert [last for last in (7, 8, 200) if f"192.0.2.{last}" in bans] == [7, 200]


@since_0_2_0
def test_the_roster_and_the_undoing_of_its_last_change(homes, data, clock):
    home = homes["doors"]
    played = (("tick", "2031-03-13"), ("empire", "2031-03-14"))
    assert ROSTER.everyone(home) == [
        ("Zero*Cool", ("zero*cool", "zero*cool", "7", "7", ""), "2031-03-01", True, (), ""),
        ("Zoë", ("zoë", "zoë", "8", "41", "k-9"), "2031-03-02", False, played,
         "mono utf-8 words 40x24"),
        ("[ABC]Al", ("[abc]al", "[abc]al", "", "board:ABC", ""), "2031-03-03", False, (), ""),
        ("Sam", ("sam", "sam", "", "class:pupil", ""), "2031-03-04", False, (), ""),
    ]  # fmt: skip
    (change,) = read_changes(home)
    assert (change.words, change.done) == ("banned Zero*Cool", (("", "ban", "Zero*Cool", ""),))
    assert main(["restore", change.undo, "--data", str(data)], clock=clock) == 0
    assert not ROSTER.everyone(home)[0].banned


@since_0_2_0
def test_the_known_date_and_the_list_of_games(homes, data):
    known = parse_known((data / "DOORS.DAY").read_bytes())
    assert (known.moment.timestamp(), known.since) == (NOON, date(2031, 3, 6))
    assert known.doors == ("doors", "empire", "mcrace", "tick", "wordsearch")
    listed = parse_list((data / "DOORS.LST").read_bytes(), data / "DOORS.LST")
    assert [game.key for game in listed if game.enabled] == list("1234567")
    assert listed[0].saved == ["TICK.HIG", "TICK.USE", "TICK.MON"]


def test_the_next_release_can_be_kept(tmp_path):
    keep(tmp_path / "next")
    newest = RELEASES / EVERY_RELEASE[-1]
    assert set(os.listdir(newest)) <= set(os.listdir(tmp_path / "next"))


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
