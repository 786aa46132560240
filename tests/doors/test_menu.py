import pytest

from common import Level
from common.errors import Exit
from doors.cli import main
from doors.games import GAMES
from doors.menu import MENU
from tests.support.scripted import After, dial


@pytest.mark.parametrize("level", Level)
def test_each_door_opens_its_game(data, level):
    for number, game in enumerate(GAMES, 1):
        link = dial(MENU, data, [str(number)], level=level)
        assert game.title == game.door.title
        assert game.title in link.screens[0]
        assert link.seen[0].cost <= 4800
        assert link.terminal.text.endswith("Press any key")
        assert f"chose {game.name}" in (data / "DOORS.LOG").read_text()


def test_games_return_to_the_menu_and_share_its_clock(data, clock):
    steps = ["1", " ", After(200, "q"), "2", " ", "\r", After(200, "q"), After(999)]
    link = dial(MENU, data, steps, clock=clock, seconds=600)
    assert "(7 minutes left)" in link.screens[3]
    assert (link.code, round(clock.seconds)) == (Exit.TIME, 600)


def test_one_games_bad_set_up_does_not_close_the_others(data):
    (data / "MCRACE.CFG").write_text("max_daily_races = 1")
    link = dial(MENU, data, ["2", "q"])
    assert "Motor City Dragstrip needs the sysop's attention" in link.screens[1]
    assert "must be 5 to 99" in (data / "RACE_ERR.LOG").read_text()
    assert link.code == Exit.LEFT


def test_config_covers_the_kit_and_every_game(data, capsys):
    changes = ["doors.idle_seconds=60", "tick.plays_per_day=9"]
    assert main(["--data", str(data), "config", "--set", *changes, "--show"]) == 0
    shown = capsys.readouterr().out.split()
    assert {line.partition(".")[0] for line in shown} == {"doors", *(game.name for game in GAMES)}
    assert set(changes) < set(shown)
    assert "plays_per_day = 9" in (data / "TICK.CFG").read_text()


def test_the_menu_explains_itself(data):
    link = dial(MENU, data, ["?", "\r", "q"])
    assert all(game.title.upper() in link.screens[1] for game in GAMES)
    assert link.code == Exit.LEFT


def test_a_mistyped_tool_is_answered_with_the_list(capsys):
    assert main(["hots", "--telnet", "23"]) == Exit.SETUP
    assert "no drop file or tool called 'hots'. The tools are check," in capsys.readouterr().err
