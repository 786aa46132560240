"""What goes wrong between a BBS and a door, against every door as a real process."""

import os
import signal
import subprocess

from tests.proof.every_door import GUIDES, every_door, paired
from tests.support.board import Line, fcntl, termios
from tests.support.dropfiles import PASSWORD, door32, door_sys_lines, write_lines
from tests.support.shared import command, environment


def enter(line, guide, *flags, launch=None, **drop_file):
    arguments = line.arguments(speed=115200, **drop_file)
    line.launch(command(guide.name, *arguments, *flags), **launch or {}).expect(guide.title)
    return line


def leave(line, guide):
    line.send(guide.way_in + guide.way_out)
    return line.wait()


def one_call(guide, *arguments, **environ):
    """In plain text, with no keys."""
    words = command(guide.name, *arguments, "--terminal", "plain")
    return subprocess.run(words, input=b"", capture_output=True, env=environment(**environ))


@every_door
def test_a_cooked_pty_in_a_utf8_locale(tmp_path, guide):
    with Line("pty", tmp_path) as line:
        before = termios.tcgetattr(line.far)
        enter(line, guide, launch={"stderr": subprocess.STDOUT})
        line.send(b"\x03\x1a\x1c\x13" + guide.way_in.encode() + b"~")
        line.expect(guide.menu)
        line.process.send_signal(signal.SIGHUP)
        assert line.wait() == 3
        assert termios.tcgetattr(line.far) == before
        line.terminal.assert_well_behaved(plain=False)
        assert b"~" not in line.terminal.received  # The pty's own echo is off.
        assert b"\xdb" in line.terminal.received
        assert "█".encode() not in line.terminal.received


@every_door
def test_a_socket_is_lent_twice_with_no_standard_streams(tmp_path, guide):
    with Line("socket", tmp_path) as line:
        for blocking in (True, False):
            os.set_blocking(line.far, blocking)
            before = fcntl.fcntl(line.far, fcntl.F_GETFL)
            closed = {"preexec_fn": lambda: os.closerange(0, 3)} if blocking else {}
            enter(line, guide, name=f"Owl {blocking}", launch=closed)
            assert leave(line, guide) == 0
            assert fcntl.fcntl(line.far, fcntl.F_GETFL) == before
        os.write(line.far, b"Back at the BBS")
        line.expect("Back at the BBS")


@paired(GUIDES, "kind", ["serial", "modem"])
def test_a_port_with_no_modem_wires_and_one_whose_carrier_falls(tmp_path, guide, kind):
    with Line(kind, tmp_path) as line:
        enter(line, guide)
        if kind == "serial":
            assert leave(line, guide) == 0
        else:
            assert line.hang_up() == 3


CLAIMS = [(2, -1), (2, 0), (0, -1), (0, "live"), (0, ""), (2, "live", "--stdio")]


@paired(GUIDES, "claim", CLAIMS)
def test_these_door32_claims_mean_stdio_and_its_end_is_a_hang_up(tmp_path, guide, claim):
    kind, handle, *flags = claim
    with Line("pipe", tmp_path) as line, Line("socket", tmp_path) as ssh:
        handle = ssh.far if handle == "live" else handle
        lent = {"pass_fds": [ssh.far]}
        enter(line, guide, *flags, kind=kind, handle=handle, ansi=0, launch=lent)
        assert line.end_input_at(guide.title) == 3
        assert not ssh.take(0)


@paired(GUIDES, "path", ["node/DOOR32.SYS", "node/", "short", "padded\\door.sys"])
def test_a_drop_file_is_found_however_it_is_spelled(tmp_path, guide, path):
    door32(tmp_path / "node", minutes=2147483647)
    write_lines(tmp_path / "short" / "DOOR.SYS", door_sys_lines(31))
    write_lines(tmp_path / "padded" / "DOOR.SYS", door_sys_lines(31) + [""] * 21)
    assert one_call(guide, path).returncode == 3
    name = "Night Owl" if path.startswith("node") else "Jane Public"
    assert f"{name} (node 1) came" in (tmp_path / f"{guide.name.upper()}.LOG").read_text()


BAD_LAUNCHES = [
    (["shifted/DOOR.SYS"], b"line 1"),
    (["short/DOOR32.SYS"], b"3 lines"),
    (["gone.sys"], b"no drop file at"),
    (["--bogus"], b"unrecognized"),
    ([], b"no drop file in"),
]


@paired(GUIDES, "launch", BAD_LAUNCHES)
def test_a_bad_launch_is_exit_2_with_its_cause(tmp_path, guide, launch):
    arguments, cause = launch
    write_lines(tmp_path / "shifted" / "DOOR.SYS", door_sys_lines()[1:])
    write_lines(tmp_path / "short" / "DOOR32.SYS", [0, 0, 38400])
    done = one_call(guide, *arguments, SBBSNODE=str(tmp_path))
    assert (done.returncode, done.stdout) == (2, b"")
    assert cause in done.stderr
    assert PASSWORD.encode() not in done.stderr


@paired(GUIDES, "minutes", [0, -1])
def test_no_minutes_left_is_exit_4(tmp_path, guide, minutes):
    with Line("pipe", tmp_path) as line:
        line.launch(command(guide.name, *line.arguments(minutes=minutes, ansi=0)))
        assert line.wait() == 4
        assert line.terminal.received.strip() == b"* Your time is up. Thanks for playing!"
