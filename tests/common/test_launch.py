import os
import subprocess
import sys

import pytest

from common import Level, SetupError, run
from common.door.plan import make_plan, make_terms
from common.door.take_call import make_files_ready
from common.link import system
from common.testing import home_for
from doors.games import shipped_games
from hallow.cli import DOOR as QUIZ
from tests.support.dropfiles import bbsdev, door32
from tests.support.shared import environment
from tick.cli import DOOR

# Runs a door's command as far as its first screen, and names all that has been loaded by then.
UNTIL_THE_TITLE = """
import importlib, os, sys
from common import Call
def show(call, canvas, show=Call.show, **options):
    show(call, canvas, **options)
    loaded = [*sys.modules]
    loaded += [f"{kind.__module__}:{kind.__name__}" for kind in tuple.__subclasses__()]
    print(*loaded, file=sys.stderr, flush=True)
    os._exit(0)
Call.show = show
importlib.import_module(sys.argv.pop(1) + ".cli").main()
"""
SLOW_TO_LOAD = """
asyncio configparser csv curses dataclasses hashlib html importlib.metadata inspect json locale
logging random shutil socket sqlite3 string subprocess tempfile textwrap traceback zoneinfo
"""
# Any of the kit's other modules is imported when it is first needed. See docs/speed.md.
KIT_BEFORE_A_TITLE = {
    "": "clock decoding errors paths text version",
    "call.": "call display event_loop keyboard link_driver pacing signals terms timers wishes",
    "data.": "database disk folder home hooks kit_settings known_date lock lock.marks lock.system "
    "log players record_fields records saved_file settings settings_file",
    "door.": "arguments declaration failures homes output plan route run take_call",
    "dropfile.": "caller find formats names read values",
    "link.": "background_writer base opening posix windows",
    "screens.": "assets choosing frames lettering menus stills",
    "term.": "ansi ansi_parser ansi_style art canvas cells drawing encoding keys letters "
    "sauce telnet",
}
KITS_TUPLES_BEFORE_A_TITLE = """
Caller Click Column CursorReport Decoded Door Greeting Handover Jump KnownDate Palette Plan Press
Route Shade Standings Style Terms Upgrade
"""


@pytest.fixture
def terms_for(data, clock):
    def terms(*arguments):
        home = home_for(DOOR, data, clock, [str(word) for word in arguments])
        return make_terms(make_plan(home, {}), home, home.settings)

    return terms


@pytest.mark.parametrize(
    ("minutes", "allowed"),
    [(45, 45), (546, 120), (32767, 120), (2147483647, 120), ("", 120), (0, 0), (-1, -1)],
)
def test_a_visit_is_capped(tmp_path, terms_for, minutes, allowed):
    assert terms_for(door32(tmp_path, minutes=minutes)).seconds == allowed * 60


def test_a_logoff_time_is_a_limit(tmp_path, terms_for):
    assert terms_for(bbsdev(tmp_path, _11="2031-03-14T12:30:00Z")).seconds == 1800


def test_flags_override_the_drop_file(tmp_path, terms_for):
    flags = ("--terminal", "mono", "--minutes", 9, "--encoding", "ascii", "--name", "Al")
    terms = terms_for(bbsdev(tmp_path), *flags)
    assert (terms.caller.name, *terms[1:4]) == ("Al", Level.MONO, "ascii", 540)


def test_a_drop_file_here_is_found_unless_a_name_stands_in(tmp_path, terms_for):
    door32(tmp_path, ansi=0)
    assert terms_for().level is Level.PLAIN
    assert terms_for("--stdio", "--name", "Al").level is Level.COLOR


def test_only_local_play_or_the_sysop_level_makes_a_sysop(tmp_path, data, terms_for):
    assert terms_for("--local")[3:6] == (None, None, True)
    assert not terms_for(door32(tmp_path, kind=0, security=65535)).is_sysop
    assert not terms_for(bbsdev(tmp_path, _2="local", _17="sysop")).is_sysop
    (data / "DOORS.CFG").write_text("sysop_level = 90")
    assert terms_for(door32(tmp_path, security=90)).is_sysop
    assert not terms_for(door32(tmp_path, security=89)).is_sysop


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bogus"], "unrecognized arguments: --bogus"),
        (["--loc"], "unrecognized arguments: --loc"),
        (["--stdio", "--local"], "not allowed with"),
        (["--socket", "-1"], "'-1' is not a number from 0 up"),
        (["--terminal", "rip"], "invalid choice"),
        (["gone"], "no drop file at 'gone'"),
        (["--stdio", "--name", " \x07"], "no name"),
        (["C", "many", "AL"], "plays_per_day is 'many'"),
        (["C", "-1", "AL"], "plays_per_day is '-1'"),
        (["C", "3"], "no name"),
    ],
)
def test_a_bad_command_is_one_line_on_standard_error_and_in_the_log(data, capsys, arguments, cause):
    assert run(DOOR, ["--data", str(data), *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert cause in (data / "TICK.LOG").read_text()


def test_the_data_folder_is_made_where_the_environment_says(tmp_path, monkeypatch):
    monkeypatch.setenv("DOORS_DATA", str(tmp_path / "a" / "b"))
    run(DOOR, ["gone"])
    assert os.listdir(tmp_path / "a" / "b") == ["TICK.LOG"]


def test_a_data_folder_that_cannot_be_made(tmp_path, capsys):
    assert run(DOOR, ["--data", str(door32(tmp_path) / "x"), "C", "3", "AL"]) == 2
    assert "can't make the data folder" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["-=Owl=-", "--Owl--", "-h", "/Q"])
def test_a_name_that_looks_like_a_flag_is_a_name(name):
    seen = []
    door = DOOR._replace(
        switches={"/Q": "--version"}, command=lambda home: seen.append(home.options.name) or 0
    )
    assert run(door, ["--name", name, "--stdio"]) == 0
    assert seen == [name]


def test_a_missing_name_does_not_swallow_the_link_flag(capsys):
    assert run(DOOR, ["--name", "--stdio"]) == 2
    assert "expected one argument" in capsys.readouterr().err


def test_a_node_is_a_sign_of_a_caller(terms_for, monkeypatch):
    monkeypatch.setattr(system, "has_keyboard", lambda: True)
    monkeypatch.setattr(system, "keyboard_is_serial", lambda: False)
    assert terms_for("--name", "Al").is_sysop
    with pytest.raises(SetupError, match="use --local"):
        terms_for("--name", "Al", "--node", 2)


def test_a_carriage_return_in_an_alias_shifts_no_field(tmp_path, terms_for):
    caller = terms_for(door32(tmp_path, name="Al\r255\r60\r1\r1", security=30)).caller
    assert (caller.name, caller.security) == ("Al 255 60 1 1", 30)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a current folder")
@pytest.mark.parametrize("data_given", [False, True])
def test_a_current_folder_that_is_gone(tmp_path, data, monkeypatch, capsys, data_given):
    (tmp_path / "node").mkdir()
    monkeypatch.chdir(tmp_path / "node")
    (tmp_path / "node").rmdir()
    assert run(DOOR, ["--stdio", *["--data", str(data)] * data_given]) == 2
    assert "is gone" in capsys.readouterr().err


def test_files_that_would_share_a_good_copy_are_refused():
    with pytest.raises(ValueError, match="first eight"):
        run(DOOR._replace(databases=["PLAYERS.DB1", "PLAYERS.DB2"]), [])


def test_a_door_that_had_a_file_encoding_flag_of_its_own_keeps_it():
    seen = []
    door = DOOR._replace(
        add_arguments=lambda parser: parser.add_argument("--file-encoding"),
        command=lambda home: seen.extend([home.options.file_encoding, home.code_page]) or 0,
    )
    assert run(door, ["--file-encoding", "mine"]) == 0
    assert seen == ["mine", "cp437"]


@pytest.mark.parametrize(("report", "printed"), [("Paid", "tick: Paid\n"), (None, "")])
def test_a_nightly_job_may_report_one_line_or_none(data, capsys, report, printed):
    (data / "TICK.LCK").touch()
    door = DOOR._replace(records=(), maintain=lambda home: report)
    assert run(door, ["--maint", "--data", str(data)]) == 0
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    "command", ["doors", *(game.name for game in shipped_games()), "holidays --game easter"]
)
def test_nothing_more_is_loaded_before_a_title(tmp_path, data, clock, command):
    make_files_ready(QUIZ, home_for(QUIZ, data, clock))  # That is done once for a folder.
    # With -S, no other package's library can be imported at all.
    words = [sys.executable, "-Sc", UNTIL_THE_TITLE, *command.split(), door32(tmp_path)]
    words += ["--data", data, "--encoding", "cp437"]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, env=environment(), text=True, **options) as door:
        loaded = door.stderr.read().split()
    assert "common.call.call" in loaded, " ".join(loaded)
    assert [name for name in SLOW_TO_LOAD.split() if name in loaded] == []
    allowed = {
        f"common.{floor}{name}".rstrip(".")
        for floor, names in KIT_BEFORE_A_TITLE.items()
        for name in ["", *names.split()]
    }
    kits = [name for name in loaded if name.startswith("common.")]
    assert {name for name in kits if ":" not in name} <= allowed
    tuples = {name.partition(":")[2] for name in kits if ":" in name}
    assert tuples <= set(KITS_TUPLES_BEFORE_A_TITLE.split())
