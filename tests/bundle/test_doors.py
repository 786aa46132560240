"""Each game, played from a bundle."""

import pytest

from holidays.series import SERIES
from tests.bundle.running import LAUNCH, hang_up_at
from tests.doors.hosting import converse
from tests.proof.every_door import busy_board
from tests.support.board import Line
from tests.support.tick import play_to_the_score_list
from tests.wordsearch.player import solve, typed

PLAIN = ("--stdio", "--name", "Al", "--terminal", "plain")


@pytest.fixture
def call(tmp_path, program):
    with Line("pipe", tmp_path, rows=60) as line:
        yield lambda game, *flags: line.launch(program(game, *PLAIN, *flags), **LAUNCH)


@pytest.mark.parametrize("kind", ["pipe", "connect", "modem"])
def test_tick(tmp_path, program, kind):
    with Line(kind, tmp_path) as line:
        drop_file, *flags = line.arguments(speed=115200)
        play_to_the_score_list(line.launch(program("tick", drop_file.name, *flags), **LAUNCH))
        line.send(" q")
        assert line.wait() == 0


def test_a_race(call):
    caller = call("mcrace")
    converse(caller, ("Press any key", " "), ("Go on", " "), ("it Row", "r"), ("to stage", " "))
    converse(caller, ("GO!", " "))
    assert caller.end_input_at("From the stands") == 3


@pytest.mark.parametrize(
    ("game", "keys", "seen"),
    [
        ("hallow", " p", "Knock"),
        ("empire", " i", "Reading the map"),
        ("holidays", "4 p", "three territories"),
        ("booksearch", " p", "earns a search"),
    ],
)
def test_the_other_games_find_their_assets(program, game, keys, seen):
    assert hang_up_at(seen, program(game, *PLAIN), keys) == 3


@pytest.mark.parametrize("holiday", SERIES, ids=lambda holiday: holiday.name)
def test_each_holiday_draws_its_title_and_begins(tmp_path, program, holiday):
    words = program("holidays", "--game", holiday.name, "--stdio", "--name", "Al")
    with Line("pipe", tmp_path) as caller:
        converse(caller.launch(words, **LAUNCH), ("Press any key", " "), ("nstructions", "p"))
        assert caller.end_input_at(r"\] (Stop|Knock)") == 3


def test_the_puzzle_of_the_day_is_solved(call):
    caller = call("wordsearch")
    converse(caller, ("Press any key", " "), ("nstructions", "p"), (r"Ready\?", "s"))
    caller.expect(r"Help.*uit")
    *others, last = solve(caller.terminal.text)
    for found, ends in enumerate(others):
        caller.send(f"{typed(ends)}\r")
        caller.expect(rf"(?s)\b{len(others) - found} to go.*uit")
    caller.send(f"{typed(last)}\r")
    assert caller.end_input_at("Case closed") == 3


def test_the_menu_has_the_paper_and_the_wall(call, data):
    caller = call("doors", "--data", busy_board(data).name)
    converse(caller, ("Your choice", "n"), ("LANTERN", "q"), ("(?s)LANTERN.*Word Search", "w"))
    assert caller.end_input_at("(?s)LANTERN.*Bonsoir.*Bonsoir.*Bonsoir") == 3


def test_the_sysops_screen(desk, program):
    desk.launch(program("tick", "--local", "--name", "Al"), **LAUNCH).expect("Al.local")
    play_to_the_score_list(desk)
    desk.send(" q")
    assert desk.wait() == 0
