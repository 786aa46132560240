"""What the machine lacks is named, and is not taken for a fault or for damage."""

import json
import subprocess
import sys

import pytest

from common import Clock, Door, Home, SetupError, run
from common.testing import dial
from empire.cli import DOOR as EMPIRE
from tests.support.dropfiles import door32
from tests.support.shared import environment
from tick.store import record_win

NO_SQLITE = "sys.modules['_sqlite3'] = None"
NO_SERIALIZE = "import sqlite3; sqlite3.Connection = type('Connection', (), {})"
OLD_SQLITE = "import sqlite3 as s; s.sqlite_version_info = (3, 7); s.sqlite_version = '3.7.17'"
NO_CURSES = "sys.modules['_curses'] = None"
NO_SCRYPT = "import hashlib; del hashlib.scrypt"
NO_ZONES = "import zoneinfo; zoneinfo.reset_tzpath([]); sys.modules['tzdata'] = None"
SQLITE_LACKS = [
    (NO_SQLITE, "the module sqlite3"),
    (NO_SERIALIZE, "Connection.serialize"),
    (OLD_SQLITE, "3.7.17"),
]


def doors_with(lack, *arguments):
    program = f"import sys; {lack}; from doors.cli import main; sys.exit(main())"
    words = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(
        words, env=environment(), stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


def check_with(lack, folder):
    done = doors_with(lack, "check", door32(folder), "--data", "data", "--json")
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize(("lack", "named"), SQLITE_LACKS)
def test_check_names_what_would_stop_a_game(tmp_path, lack, named):
    code, report = check_with(lack, tmp_path)
    [problem] = report["problems"]
    assert (code, report["warnings"]) == (2, [])
    assert named in problem


@pytest.mark.parametrize(
    ("lack", "named"), [(NO_CURSES, "curses"), (NO_SCRYPT, "hashlib.scrypt"), (NO_ZONES, "tzdata")]
)
def test_check_warns_of_what_a_call_can_do_without(tmp_path, lack, named):
    code, report = check_with(lack, tmp_path)
    [warning] = report["warnings"]
    assert code == 0
    assert named in warning


def test_sqlite_is_not_missed_by_games_that_keep_no_database(tmp_path, data):
    record_win(Home(data, "tick", Clock()), "Al", 1500)
    assert doors_with(NO_SQLITE, "games", "--disable", "empire", "--data", data).returncode == 0
    assert doors_with(NO_SQLITE, "maint", "--data", data).returncode == 0
    code, report = check_with(NO_SQLITE, tmp_path)
    assert code == 0
    assert "No door can keep a database" in report["warnings"][0]


@pytest.mark.parametrize(("lack", "named"), SQLITE_LACKS)
def test_a_database_is_left_alone_by_a_python_that_cannot_use_it(data, clock, lack, named):
    EMPIRE.databases[0].transact(Home(data, "empire", clock), lambda connection: None)
    before = (data / "EMPIRE.DB").read_bytes()
    done = doors_with(lack, "--door", "empire", "--maint", "--data", data)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert named in done.stderr
    assert (data / "EMPIRE.DB").read_bytes() == before


def test_a_call_ends_as_a_set_up_error_without_serialize(data, monkeypatch):
    monkeypatch.setattr("sqlite3.Connection", type("Connection", (), {}))
    with pytest.raises(SetupError, match=r"lacks sqlite3\.Connection\.serialize"):
        dial(EMPIRE, data, [" "] * 3)


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (ModuleNotFoundError("absent", name="_lzma"), 2),
        (ImportError("its library is gone", name="_gdbm"), 2),
        (ImportError("no such name in it", name="os"), 1),
        (ModuleNotFoundError("misspelt", name="os.paths"), 1),
        (ModuleNotFoundError("not declared", name="somebodys_own"), 1),
    ],
)
def test_only_a_standard_module_is_the_machines_lack(capsys, error, code):
    def command(home):
        raise error

    assert run(Door("game", "Game", print, command=command), []) == code
    assert ("this Python lacks" in capsys.readouterr().err) == (code == 2)


def test_a_module_that_a_game_imports_during_a_call(data):
    def play(call, home):
        raise ModuleNotFoundError(name="_sqlite3")

    with pytest.raises(SetupError, match="lacks the module sqlite3"):
        dial(Door("game", "Game", play), data, [])


def test_a_time_zone_is_not_called_misspelt_where_there_are_none(data):
    (data / "DOORS.CFG").write_text("time_zone = America/Detroit")
    done = doors_with(NO_ZONES, "--stdio", "--name", "Al", "--data", data)
    assert done.returncode == 2
    assert "no time zone data" in done.stderr


def test_the_host_does_not_start_without_scrypt(data):
    done = doors_with(NO_SCRYPT, "host", "--reset-password", "Al", "--data", data)
    assert done.returncode == 2
    assert "hashlib.scrypt" in done.stderr
