import json
import os

import pytest

from doors.cli import main
from tests.support.dropfiles import PASSWORD, bbsdev, door32, door_sys_lines, dorinfo, write_lines
from tests.support.shared import shared_data


@pytest.fixture
def check(capsys):
    def run(*arguments):
        code = main(["check", *map(str, arguments)])
        out = capsys.readouterr().out
        return code, json.loads(out) if "--json" in arguments else " ".join(out.split())

    return run


def test_every_public_sample(check):
    folder = shared_data("dropfiles")
    for entry in json.loads((folder / "index.json").read_text())["files"]:
        code, report = check(folder / entry["file"], "--json")
        assert code == (0 if entry["expected"] else 2), report
        assert "MADEU" not in str(report) + check(folder / entry["file"])[1]
        for key in ("minutes_left", "ansi", "node", "security") if entry["expected"] else ():
            assert report[key] == entry["expected"][key]


def test_json(tmp_path, check):
    code, report = check(door32(tmp_path, minutes=546, node=4), "--json")
    expected = {"format": "DOOR32.SYS", "name": "Night Owl", "minutes_left": 546, "ansi": True,
                "minutes_allowed": 120, "node": 4, "security": 30, "link": "stdio"}  # fmt: skip
    assert code == 0
    assert report.items() >= expected.items()


def test_it_says_what_it_found_and_why_and_changes_nothing(tmp_path, check):
    dorinfo(tmp_path)
    write_lines(tmp_path / "DOOR.SYS", door_sys_lines())
    code, text = check(tmp_path, "--data", "new")
    assert code == 0
    for words in ("(DOOR.SYS)", "Passed over DORINFO1.DEF", "Night Owl (real name Jane Public)",
                  "DOORS_COM1 is not set", "the first call will make it"):  # fmt: skip
        assert words in text
    assert PASSWORD not in text
    assert sorted(os.listdir(tmp_path)) == ["DOOR.SYS", "DORINFO1.DEF"]


def test_warnings_are_not_failures(tmp_path, check):
    for path, words in (
        (dorinfo(tmp_path, first="Al", last="Al", speed=57600), "would be one player"),
        (door32(tmp_path, minutes=0), "no time left"),
        (bbsdev(tmp_path, _2="socket", _3=999), "Handle 999 is not open here"),
    ):
        code, text = check(path)
        assert code == 0
        assert words in text


def test_every_problem_is_listed_at_once(tmp_path, data, check):
    (data / "TICK.CFG").write_text("plays_per_day = lots")
    (data / "DOORS.CFG").write_text("idle_seconds = 0")
    (data / "TICK.HIG").write_bytes(b"")
    code, report = check(door32(tmp_path, node="x"), "--data", data, "--json")
    assert (code, report["data_usable"], len(report["problems"])) == (2, False, 4)


def test_bad_settings_do_not_hide_the_caller_or_the_link(tmp_path, data, check):
    (data / "DOORS.CFG").write_text("idle_seconds = 0")
    code, report = check(door32(tmp_path), "--data", data, "--json")
    assert (code, report["name"], report["link"]) == (2, "Night Owl", "stdio")


def test_an_unusable_folder_or_port(tmp_path, check, monkeypatch):
    assert "can't write in" in check(door32(tmp_path), "--data", tmp_path / "door32.sys")[1]
    assert "only a DOS program" in check(bbsdev(tmp_path, _2="fossil"))[1]
    monkeypatch.setenv("DOORS_COM1", "/no/such/port")
    code, report = check(dorinfo(tmp_path), "--json")
    assert (code, report["link"]) == (2, "serial")
    assert ("COM1" if os.name == "nt" else "dialout") in report["problems"][0]


def test_a_bad_command(capsys):
    assert main(["check", "--jso"]) == 2
    assert "--jso" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="POSIX devices")
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--stdio", "--console"], "the caller's own line"),
        (["--port", "COM1"], "missing or closed"),
        (["--port", "/dev/null"], "not a serial port"),
        (["--port", "door32.sys"], "not a serial port"),
        (["--port", "gopher://x"], "not known"),
    ],
)
def test_a_line_that_a_door_would_refuse(tmp_path, check, flags, cause):
    code, text = check(door32(tmp_path), *flags)
    assert code == 2
    assert cause in text


@pytest.mark.parametrize(
    ("screen", "size", "line", "is_plain"),
    [
        ("80x23", (80, 23), "80 columns, 23 rows", False),
        ("79x25", (79, 25), "79 columns, 25 rows", True),
        ("132x22", (132, 22), "132 columns, 22 rows", True),
        ("40x0", (40, None), "40 columns", True),
        ("0x1", (None, None), "not given", False),
    ],
)
def test_the_callers_screen(tmp_path, check, screen, size, line, is_plain):
    code, report = check(door32(tmp_path), "--screen", screen, "--json")
    assert (code, report["columns"], report["rows"]) == (0, *size)
    text = check(door32(tmp_path), "--screen", screen)[1]
    assert f"Screen {line} Speed" in text
    assert ("gets plain text" in text) == is_plain


def test_the_screen_is_the_drop_files_unless_a_flag_says_otherwise(tmp_path, check):
    path = write_lines(tmp_path / "DOOR.SYS", door_sys_lines(_21=16))
    assert check(path, "--json")[1].items() >= {"columns": None, "rows": 16}.items()
    assert check(path, "--json", "--screen", "80x50")[1]["rows"] == 50


def test_an_ip232_port_is_judged_by_its_address(tmp_path, check):
    code, report = check(door32(tmp_path), "--port", "ip232://127.0.0.1:25232", "--json")
    assert (code, report["link"]) == (0, "serial")
    for url in ("ip232://127.0.0.1", "ip232://:25232", "ip232://127.0.0.1:x"):
        code, text = check(door32(tmp_path), "--port", url)
        assert code == 2
        assert "like ip232://127.0.0.1:25232" in text
