"""The log's lines, and what the sysop is told when there can be none."""

import subprocess
import sys
from datetime import datetime

import pytest

from common import Door, Home, run
from common.door.failures import explain
from tests.support.shared import environment

FAULT_BEFORE_THE_TITLE = """
from common import Door, Setting, run

class Broken(Setting):
    allowed = "anything"

    def parse(self, text):
        raise KeyError("oops")

raise SystemExit(run(Door("game", "Game", print, settings=[Broken("key", "Key", "", "")])))
"""


def fail(home):
    raise KeyError("oops")


GAME = Door("game", "Game", print, command=fail)


def test_lines_from_two_zones_can_be_put_in_order(data, clock):
    for zone in ("Asia/Kolkata", "America/Phoenix"):
        (data / "DOORS.CFG").write_text(f"time_zone = {zone}")
        Home(data, "game", clock).log("hello")
    stamps = [line.removesuffix(" hello") for line in (data / "GAME.LOG").read_text().splitlines()]
    assert [stamp[-6:] for stamp in stamps] == ["+05:30", "-07:00"]
    assert {datetime.fromisoformat(stamp) for stamp in stamps} == {clock.now()}


def test_a_fault_that_was_logged_is_one_line(data, capsys):
    assert run(GAME, ["--data", str(data)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(f"the details are in {data / 'GAME.LOG'}")
    assert "KeyError: 'oops'" in (data / "GAME.LOG").read_text()


@pytest.mark.parametrize("folder", ["data", "absent"])
def test_a_fault_that_could_not_be_logged_goes_to_standard_error(data, capsys, folder):
    (data / "GAME.LOG").mkdir()  # Even root can't write to that.
    assert run(GAME, ["--data", folder]) == 1
    errors = capsys.readouterr().err
    assert "details are in" not in errors
    for words in ("GAME.LOG can't be written", "in fail", "KeyError: 'oops'"):
        assert words in errors


@pytest.mark.skipif(sys.platform == "win32", reason="Pipes can't be told apart there.")
@pytest.mark.parametrize("stderr", [subprocess.PIPE, subprocess.STDOUT])
def test_but_never_to_the_callers_line(data, stderr):
    (data / "GAME.LOG").mkdir()
    (data / "GAME.CFG").write_text("key = 1")
    words = [sys.executable, "-c", FAULT_BEFORE_THE_TITLE, "--stdio", "--name=Al", "--data=data"]
    done = subprocess.run(words, env=environment(), stdout=subprocess.PIPE, stderr=stderr)
    assert done.returncode == 1
    assert b"oops" not in done.stdout
    assert (b"oops" in done.stderr) if done.stderr else (b"can't be written" in done.stdout)


def test_a_tool_points_to_the_log_only_if_the_fault_is_there(data, clock):
    home = Home(data, "doors", clock)
    with pytest.raises(KeyError) as raised:
        fail(home)
    (data / "DOORS.LOG").mkdir()
    assert f"can't be written: KeyError('oops') in {__file__}" in explain(raised.value, home)
    (data / "DOORS.LOG").rmdir()
    assert explain(raised.value, home) == "it has a fault. See DOORS.LOG."
