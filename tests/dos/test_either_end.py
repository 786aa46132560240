"""The nightly job, a sysop's mistakes, and each end starting late or dying, in a real DOSBox."""

import subprocess
from pathlib import Path

import pytest

from doors.tools.install.dosbox import STUB_SOURCE
from tests.support.board import Line, needs
from tests.support.dos import door_sys
from tests.support.dropfiles import PASSWORD
from tests.support.shared import ROOT, command
from tests.support.stub import until

pytestmark = pytest.mark.slow


def doors_of(site):
    def is_a_door(process):
        try:
            words = (process / "cmdline").read_bytes()
        except OSError:
            return False
        return b"--socket" in words and bytes(site.data) in words

    return [process for process in Path("/proc").glob("[0-9]*") if is_a_door(process)]


def test_the_shipped_stub_is_what_its_source_assembles_to(tmp_path):
    needs("nasm", "make")
    subprocess.run(["make", "-sC", ROOT, "stub", f"STUB={tmp_path / 'NEW.COM'}"], check=True)
    assert (tmp_path / "NEW.COM").read_bytes() == STUB_SOURCE.read_bytes(), "Run 'make stub'."


def test_the_nightly_jobs_print_their_reports(site):
    site.start_bridge()
    board = site.board()
    site.run(board, ["P:\\PORCH MAINT >EARLY", "CALL NOTE EARLY"])
    assert board.errorlevel("EARLY") == 2
    assert "no game's files are in" in board.text_of("EARLY")
    with Line("pipe", site.folder) as line:
        line.launch(command("mcrace", *line.arguments(ansi=0), "--data", site.data)).send(" ")
        line.end_input_at("Welcome")
    site.run(board, [
        "P:\\porch pitmast >NIGHT.LOG", "CALL NOTE PIT",
        "P:", "PORCH.COM MAINT >>C:\\NIGHT.LOG", "CALL NOTE MAINT",
        "CALL NIGHTLY.BAT", "CALL NOTE BATCH",
    ])  # fmt: skip
    assert [board.errorlevel(name) for name in ("PIT", "MAINT", "BATCH")] == [0, 0, 0]
    report = board.text_of("NIGHT.LOG")
    assert report.count("serviced 0 of 1") == 2
    assert "backed up to" in report
    assert report.count("\n") == report.count("\r\n")
    assert site.log_of("DOORS").count("maint ended (exit 0)") == 2


MISTAKES = {
    "": "PORCH [switches] GAME [DROPFILE]",
    "/?": "PORCH [switches] GAME [DROPFILE]",
    "/N TICK": "a number from 0 to 255",
    "/N256 TICK": "a number from 0 to 255",
    "/N2x TICK": "a number from 0 to 255",
    "/N2 TICK": "DOOR.SYS is for node 1, but /N or PORCHNODE says 2. Give that node's own folder.",
    "CHESS": "there is no game 'chess'",
    "TICK C:\\NOWHERE\\DOOR.SYS": "no drop file at C:\\NOWHERE\\DOOR.SYS",
    "TICK CON": "no drop file at CON",
    "TICK HUGE.SYS": "HUGE.SYS is over 64 KiB",
    "TICK NOTE.BAT": "NOTE.BAT: neither its name nor its content",
    "/COM2 TICK": "DOS has no COM2",
}


def test_each_mistake_is_named_and_is_errorlevel_2(site):
    site.start_bridge()
    board = site.board()
    door_sys(board)
    (board.drive / "HUGE.SYS").write_bytes(bytes(1_000_000))
    batch = []
    for number, line in enumerate(MISTAKES):
        batch += [f"P:\\PORCH {line} >{number}.OUT", f"CALL NOTE {number}"]
    site.run(board, batch)
    for number, words in enumerate(MISTAKES.values()):
        assert words in " ".join(board.text_of(f"{number}.OUT").split())
        assert board.errorlevel(str(number)) == 2
    assert not site.log_of("TICK")
    until(lambda: not site.channel_bytes)


def test_with_no_bridge_it_says_so_and_a_late_one_is_waited_for(site):
    board = site.board()
    door_sys(board)
    site.start(board, [
        "P:\\PORCH TICK >SAID", "CALL NOTE ALONE",
        ":AGAIN", "P:\\PORCH CHECK >HEARD", "IF ERRORLEVEL 1 GOTO AGAIN", "CALL NOTE LATE",
    ])  # fmt: skip
    assert PASSWORD.encode() not in until(lambda: site.channel_bytes)
    until(lambda: board.errorlevel("ALONE") == 2)
    assert "the bridge is not answering" in board.text_of("SAID")
    site.start_bridge()
    until(lambda: board.errorlevel("LATE") == 0)
    assert f"is answering, with the data in {site.data}" in board.text_of("HEARD")


@pytest.mark.parametrize(
    ("how", "code", "words"),
    [("kill", 1, "the door has stopped"), ("terminate", 6, "closed the doors")],
)
def test_when_the_bridge_goes_the_caller_is_told_and_the_next_one_serves(site, how, code, words):
    bridge, board, caller = site.start_bridge(), site.board(), site.caller()
    door_sys(board)
    site.call(board, caller, [
        board.dial(caller.port), "P:\\PORCH TICK >SAID", "CALL NOTE FIRST",
        ":AGAIN", "P:\\PORCH MCRACE", "IF ERRORLEVEL 3 GOTO END", "GOTO AGAIN", ":END",
    ])  # fmt: skip
    caller.expect("Press any key")
    assert len(doors_of(site)) == 1
    getattr(bridge.process, how)()
    bridge.wait()
    until(lambda: not doors_of(site))
    site.start_bridge()  # Perhaps while the stub still waits for the old one.
    caller.expect("John Parlin")
    assert board.errorlevel("FIRST") == code
    assert words.encode() in caller.terminal.received
    assert ("bridge has stopped answering" in board.text_of("SAID")) == (how == "kill")
    assert site.log_of("TICK").count("came in") == 1
    caller.hang_up()


def test_when_dosbox_is_killed_the_door_ends_and_the_channel_is_cleared(site):
    bridge, board = site.start_bridge(), site.board()
    door_sys(board)
    for calls in (1, 2):  # The second finds the channel as the first left it.
        caller = site.caller()
        site.call(board, caller, [board.dial(caller.port), "P:\\PORCH TICK"])
        caller.expect("Press any key")
        caller.process.kill()
        assert site.log_of("TICK").count("came in") == calls
    bridge.expect("Node 1: PORCH has fallen silent")
    until(lambda: not doors_of(site) and not site.channel_bytes)
    assert site.log_of("TICK").count("hung up") == 2
