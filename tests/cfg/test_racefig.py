import pytest

from cfg.editor import Editor
from cfg.racefig import main
from cfg.sheet import Sheet
from common import Canvas, Choice, Key, Level, SetupError, Text
from common.data.kit_settings import KIT_SETTINGS
from common.testing import home_for
from mcrace.cli import DOOR
from tick.cli import DOOR as TICK

THE_MANUALS = [
    ("Maximum Daily Races", "max_daily_races", 5, 99, 15),
    ("Maximum Daily Wagers", "max_daily_wagers", 1, 99, 5),
    ("Maximum Wager Amount", "max_wager_amount", 100, 1_000_000, 100_000),
    ("Crew Paycheck Amount", "crew_paycheck_amount", 100, 5000, 1000),
    ("Crew Member Cost", "crew_member_cost", 500, 10_000, 2500),
]


@pytest.fixture
def racefig(data, capsys):
    def run(*arguments):
        code = main(["--data", str(data), *arguments])
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def editing(data, clock):
    home = home_for(DOOR, data, clock)

    def edit(*keys, doors=(DOOR,)):
        editor = Editor("T", [Sheet(home, door.name, door.title, door.settings) for door in doors])
        for key in keys:
            editor.press(key)
        editor.draw(canvas := Canvas(Level.COLOR))
        return editor, "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)

    return edit


def test_a_first_run_makes_the_files_and_a_second_keeps_the_sysops(data, racefig):
    assert racefig("--show")[0] == 0
    assert all((data / name).exists() for name in ("MCRACE.CFG", "MCRACE.HLP", "TRACK.ANS"))
    (data / "MCRACE.DRV").write_text("Mine")
    racefig("--show")
    assert (data / "MCRACE.DRV").read_text() == "Mine"


@pytest.mark.parametrize(("label", "key", "low", "high", "default"), THE_MANUALS)
def test_each_range_to_its_edges(racefig, label, key, low, high, default):
    for value in (low - 1, high + 1):
        code, said = racefig("--set", f"{key}={value}")
        assert code == 2
        assert f"{low:,} to {high:,}" in said
        assert f"{key}={default}\n" in racefig("--show")[1]
    for value in (low, high):
        assert f"{key}={value}\n" in racefig("--set", f"{key.upper()}={value}", "--show")[1]


def test_one_refusal_changes_nothing(racefig):
    for bad in ("status_bar=maybe", "nonsense=1", "status_bar"):
        assert racefig("--set", "max_daily_races=20", "--set", bad)[0] == 2
    assert "max_daily_races=15" in racefig("--show")[1]


def test_saving_keeps_comments_and_mends_bad_lines(data, racefig):
    (data / "mcrace.cfg").write_text("; mine\nMAX_DAILY_RACES: 9 ; few\nstatus_bar = dim\n")
    assert racefig("--show")[0] == 2
    assert "line 3" in racefig("--set", "max_daily_races=7", "status_bar=off")[1]
    expected = "; mine\nmax_daily_races = 7 ; few\n; status_bar = dim\nstatus_bar = OFF\n"
    assert (data / "mcrace.cfg").read_text() == expected


def test_with_no_terminal_it_points_to_the_flags(racefig):
    code, said = racefig()
    assert code == 2
    assert "--set" in said


def test_the_manuals_items_come_first_with_help_for_the_lit_one(editing):
    screen = editing(Key.DOWN, Key.DOWN)[1]
    labels = [label for label, *_ in THE_MANUALS]
    labels += ["Purchase Extra Turns", "Status Bar Setting", "High Speed Modem Setting"]
    assert sorted([*labels, "Maximum Extra"], key=screen.index)[:8] == labels
    assert "100 to 1,000,000; default 100000" in screen
    assert "ride on one race" in screen


def test_a_value_out_of_range_is_refused(editing):
    editor, screen = editing(Key.ENTER, "4", Key.ENTER)
    assert "4 won't do. It must be 5 to 99." in screen
    assert not editor.has_changes


@pytest.mark.parametrize(
    ("answer", "finished", "races"), [("y", True, 20), ("n", True, 15), (Key.ESCAPE, False, 15)]
)
def test_it_asks_before_changes_are_lost(editing, racefig, answer, finished, races):
    assert editing(Key.ESCAPE)[0].finished
    assert "Save your changes" in editing(*"20", Key.ENTER, Key.ESCAPE)[1]
    assert editing(*"20", Key.ENTER, Key.ESCAPE, answer)[0].finished == finished
    assert f"max_daily_races={races}" in racefig("--show")[1]


def test_switches_toggle_and_defaults_come_back(editing, racefig):
    defaults = racefig("--show")[1]
    editing(Key.UP, Key.UP, Key.ENTER, "s")
    assert "high_speed_modem=ON" in racefig("--show")[1]
    editing("d", "y", "s")
    assert racefig("--show")[1] == defaults


def test_a_failed_save_keeps_the_changes(editing, monkeypatch):
    def full(*arguments):
        raise SetupError("No space left")

    monkeypatch.setattr("common.Home.write", full)
    editor, screen = editing(*"20", Key.ENTER, Key.ESCAPE, "y")
    assert (editor.finished, editor.has_changes) == (False, True)
    assert "No space left" in screen


def test_it_edits_any_games_settings(editing, data):
    editing(Key.RIGHT, "7", Key.ENTER, "s", doors=(DOOR, TICK))
    assert "plays_per_day = 7" in (data / "TICK.CFG").read_text()


def test_enter_twice_keeps_a_text_setting_and_the_folder_is_shown(data, editing):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    kit = DOOR._replace(name="doors", settings=KIT_SETTINGS)
    editor, screen = editing(*[Key.DOWN] * 3, Key.ENTER, Key.ENTER, doors=(kit,))
    assert not editor.has_changes
    assert str(data / "DOORS.CFG")[-20:] in screen


def test_text_is_typed_and_choices_go_round(editing, data):
    motto = Text("motto", "Motto", "", default="", longest=70)
    mood = Choice("mood", "Mood", "", default="Kind", choices=["Kind", "Grim", "Odd"])
    door = TICK._replace(settings=[motto, mood])
    (data / "TICK.CFG").write_text("motto = old ; mine")
    typed = "#1 ; " + "x" * 65
    keys = [Key.ENTER, *[Key.BACKSPACE] * 3, *typed, Key.ENTER, Key.DOWN, *[Key.ENTER] * 4, "s"]
    editing(*keys, doors=(door,))
    assert (data / "TICK.CFG").read_text() == f'motto = "{typed}" ; mine\nmood = Grim\n'
