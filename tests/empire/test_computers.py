"""Computer players, the practice game, and filling seats. Their strength is measured in build/."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from common.errors import Exit
from common.testing import HANG_UP, After, home_for
from empire.cli import DOOR
from empire.commands import upkeep
from empire.commands.judge import answer
from empire.rules.computer import think
from empire.rules.europe import CENTRES, POWERS
from empire.rules.game import Ending, Skill, Stage
from empire.rules.judge import Verdict, judge, skip_idle_seasons
from empire.rules.position import Refused, opening, read_season
from empire.store import games, letters
from tests.empire.helpers import position, set_position, squeezed
from tests.support.sweeps import ansi_and_plain


def test_computers_give_a_legal_order_for_everything_in_every_kind_of_season():
    board, chance, parts = opening(), Random(1), set()
    while board.season.year < 1907:
        skills = dict.fromkeys(POWERS, Skill.EASY) | {"ENGLAND": Skill.HARD}
        orders = {power: think(board, power, skill, chance) for power, skill in skills.items()}
        outcome = judge(board, orders)
        assert [r for r in outcome.results if r.verdict is Verdict.VOID or not r.given] == []
        parts.add(board.season.part)
        board = skip_idle_seasons(outcome.position)
    assert len(parts) == 5


def test_hard_convoys():
    board = position("F1901M", {"ENGLAND": "A YOR, F NTH"}, {"ENGLAND": "LON LVP EDI BEL HOL DEN"})
    orders = think(board, "ENGLAND", Skill.HARD, Random(1))
    assert sorted(map(str, orders)) == ["A YOR - NWY", "F NTH C A YOR - NWY"]


def test_a_power_with_nothing_left_to_want_still_gives_orders():
    board = position("F1901M", {"ITALY": "A ROM"}, {"ITALY": " ".join(CENTRES)})
    assert len(think(board, "ITALY", Skill.HARD, Random(1))) == 1


def test_the_judge_takes_easy_and_hard():
    request = {"phases": [{"name": "S1901M", "orders": {"RUSSIA": "easy", "ITALY": "hard"}}]}
    [phase] = json.loads(answer(request, Random(1)))["phases"]
    assert {power: len(orders) for power, orders in phase["orders"].items()} == {
        "RUSSIA": 4, "ITALY": 3,
    }  # fmt: skip
    assert phase["units"]["RUSSIA"] != sorted(map(str, opening().units_of("RUSSIA")))


@ansi_and_plain
def test_a_practice_game_with_advice_is_saved_between_calls(club, level):
    club.configure(computers="OFF", active_games=1)
    link = club.call("Fay", ["pfe", "a", "y", "d", "q"], level=level, chance=Random(1))
    assert "Give these orders?" in link.screens[3]
    assert "Your orders are in." in link.screens[4]
    assert b"is thinking" in link.terminal.received
    assert "Practice game: Fall 1901" in link.screens[-1]
    club.night(5)
    link = club.call("FAY", ["l", " ", "pc", "q", "b"], level=level)
    assert "There are no games yet" in link.screens[2]
    assert "Practice game: Fall 1901" in link.screens[4]
    assert "You have begun a new game" in link.screens[-1]


def test_one_practice_game_each_and_no_points_for_it(club):
    first = games.begin_practice(club.home, "Fay", "FRANCE", Skill.EASY)
    games.begin_practice(club.home, "Eve", "FRANCE", Skill.EASY)
    assert "(hard computer)" in club.call("Fay", ["pnth"]).screens[-1]
    assert games.find(club.home, first.id) is None
    practice = games.practice_of(club.home, "Eve")
    set_position(club.home, practice.id, opening()._replace(season=read_season("F1945M")))
    assert "the guns are silent" in club.call("Eve", ["pcdy", "q"]).screens[-1]
    assert club.scores == {}


def test_computers_fill_a_game_when_all_agree_and_people_take_their_seats(club):
    club.gather(POWERS[:2])
    club.call("Ann", ["s0\r", "c", "y"])
    assert club.game.deadline is None
    club.call("Eve", ["s0\r", "cy", "\r"])
    assert club.game.deadline is None
    link = club.call("Eve", ["s0\r", "c", "y"])
    assert "a computer, unless somebody joins" in link.screens[-1]
    games.join(club.home, club.id, "Fay")
    club.night(2)
    assert [member.power for member in club.game.people] == list(POWERS[:3])
    assert club.game.position.units_of("TURKEY") != opening().units_of("TURKEY")
    screen = squeezed(club.call("Fay", ["s0\r"]).screens[-1])
    assert "Germany (easy computer)" in screen
    assert "This game is unranked." in screen
    with pytest.raises(Refused, match="Nobody reads"):
        letters.send(club.home, club.id, "Fay", "TURKEY", "Friends?")


@pytest.mark.parametrize(("ranks", "scores"), [("OFF", {}), ("ON", {"Ann": 3})])
def test_a_small_game_is_ranked_only_by_the_sysop_and_no_computer_blocks_a_vote(
    club, ranks, scores
):
    club.configure(rank_small_games=ranks)
    club.gather(POWERS[:1])
    games.ask_for_computers(club.home, club.id, "Ann", True)
    club.night()
    set_position(club.home, club.id, opening()._replace(season=read_season("S1905M")))
    games.vote(club.home, club.id, "Ann", True)
    assert (club.game.ending, club.scores) == (Ending.VOTE, scores)


def test_the_sysop_can_forbid_computers(club):
    club.configure(computers="OFF")
    assert "omputers" not in club.call("Ann", ["b", "c"]).screens[-1]
    with pytest.raises(Refused):
        games.ask_for_computers(club.home, games.numbered(club.home, 0).id, "Ann", True)


def test_a_computer_minds_a_vacant_power_until_it_is_taken_and_the_last_to_leave_ends_it(club):
    club.start()
    games.resign(club.home, club.id, "Tom")
    club.night()
    moved = club.game.position.units_of("TURKEY")
    assert moved != opening().units_of("TURKEY")
    games.take_over(club.home, club.id, "Una", "TURKEY")
    club.night()
    assert club.game.position.units_of("TURKEY") == moved
    for member in club.game.people:
        assert club.game.stage is Stage.PLAYING
        games.resign(club.home, club.id, member.name)
    assert club.game.ending is Ending.DESERTED


def test_nobody_thinks_under_the_lock_and_a_seat_taken_meanwhile_is_not_played(club):
    club.start()
    games.resign(club.home, club.id, "Tom")
    club.clock.shift(days=2)
    other_node = home_for(DOOR, club.folder, club.clock)

    def meanwhile(game, power):
        with closing(sqlite3.connect(club.folder / "EMPIRE.DB", timeout=0)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
        games.take_over(other_node, club.id, "Una", power)

    assert upkeep.catch_up(club.home, club.id, Random(1), meanwhile) == [
        "game 0: judged Spring 1901"
    ]
    assert club.game.position.units == opening().units


def test_a_hang_up_stops_the_thinking_and_the_next_call_finishes_it(club):
    game = games.begin_practice(club.home, "Fay", "FRANCE", Skill.HARD)
    set_position(club.home, game.id, opening()._replace(season=read_season("S1902M")))  # no book
    link = club.call("Fay", ["pc", "d", "y", After(0.01, HANG_UP)])
    assert (link.code, "is thinking" in link.terminal) == (Exit.CARRIER, True)
    assert club.clock.monotonic() - link.hung_up_at < 1
    assert str(games.practice_of(club.home, "Fay").position.season) == "Spring 1902"
    assert "Practice game: Fall 1902" in club.call("Fay", ["pc"]).screens[-1]


def test_a_caller_waits_for_only_some_of_other_peoples_games(club):
    class Slow(Random):
        def sample(self, population, count):
            club.clock.sleep(0.1)  # once for each computer's turn
            return super().sample(population, count)

    for number in range(6):
        game = games.begin(club.home, f"Loner {number}")
        games.ask_for_computers(club.home, game.id, f"Loner {number}", True)
    club.night()
    club.clock.shift(days=2)
    link = club.call("Loner 5", ["s4\r"], chance=Slow(1))
    seasons = [desk.game.position.season.code for desk in games.listed(club.home, "")]
    assert seasons == ["F1901M", "S1901M", "S1901M", "S1901M", "F1901M", "F1901M"]
    assert "Game 4: Fall 1901" in link.screens[-1]
