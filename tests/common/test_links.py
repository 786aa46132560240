"""Real processes on real lines. Tick stands in for any door."""

import os
import signal
import socket
import struct
import subprocess
import sys

import pytest

from tests.support.board import LINKS, Line, fcntl, termios
from tests.support.dropfiles import bbsdev, door32, dorinfo
from tests.support.shared import command, environment

NAME_DOOR = """
import sys, common
def play(call, home):
    name = common.prompt(call, call.canvas(), "Name:", limit=9)
    while name == "flood":
        canvas = call.canvas()
        canvas.write(0, 0, "x" * 79)
        call.show(canvas)
    raise KeyError(name)
sys.exit(common.run(common.Door(name="names", title="Names", play=play)))
"""


def tick(line, *flags, launch=None, **drop_file):
    line.launch(command("tick", *line.arguments(**drop_file), *flags), **launch or {})
    line.expect("Press any key")
    return line


def leave(line):
    line.send(" q")
    return line.wait()


def name_door(line, **options):
    line.launch([sys.executable, "-c", NAME_DOOR, *map(str, line.arguments())], **options)
    line.expect("Name:")


@pytest.mark.parametrize("kind", LINKS)
def test_a_hang_up_is_exit_3(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        assert tick(line, speed=115200).hang_up() == 3
        assert line.errors == ""


@pytest.mark.parametrize("kind", ["url", "serial"])
def test_without_a_carrier_wire_no_carrier_is_a_hang_up(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        tick(line, speed=115200).send("\r\nNO CARRIER\r\n")
        assert line.wait() == 3


@pytest.mark.parametrize("hang_up", [b"\xff\x00", b"\r\nNO CARRIER\r\n"])
def test_a_door_on_ip232_notices_a_hang_up_and_leaves_dtr_alone(tmp_path, hang_up):
    with Line("url", tmp_path) as line:
        *arguments, url = line.arguments(speed=115200)
        line.launch(command("tick", *arguments, url.replace("socket", "ip232")))
        line.expect("Press any key")
        line.send(b"\xff\x01 ")
        line.expect("nstructions")
        line.send(hang_up)
        assert line.wait() == 3
        assert b"\xff" not in line.terminal.received


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_alone_is_a_hang_up_and_the_terminal_is_restored(tmp_path, number):
    with Line("pty", tmp_path) as line:
        before = termios.tcgetattr(line.far)
        tick(line).process.send_signal(number)
        assert line.wait() == 3
        assert termios.tcgetattr(line.far) == before


@pytest.mark.parametrize("blocking", [True, False])
@pytest.mark.parametrize("kind", ["socket", "serial", "handle", "pipe"])
def test_the_line_is_handed_back_as_it_was_lent(tmp_path, kind, blocking):
    def state():
        modes = termios.tcgetattr(line.far) if os.isatty(line.far) else None
        return modes, fcntl.fcntl(line.far, fcntl.F_GETFL)

    with Line(kind, tmp_path) as line:
        os.set_blocking(line.far, blocking)
        before = state()
        for _ in range(2):
            assert leave(tick(line, speed=115200)) == 0
            assert state() == before
        line.send("hello\n")
        os.set_blocking(line.far, True)
        assert os.read(line.far, 99) == b"hello\n"


def test_a_live_ports_speed_flow_control_and_type_ahead_are_kept(tmp_path):
    with Line("serial", tmp_path) as line:
        modes = termios.tcgetattr(line.far)
        modes[2] |= termios.CRTSCTS
        modes[3], modes[4:6] = 0, [termios.B57600] * 2
        termios.tcsetattr(line.far, termios.TCSANOW, modes)
        before = termios.tcgetattr(line.far)
        line.send(" ")
        line.launch(command("tick", *line.arguments(speed=9600))).expect("nstructions")
        during = termios.tcgetattr(line.far)
        assert (during[2], during[4:6]) == (before[2], before[4:6])


def test_a_mapped_com_port_is_used(tmp_path):
    with Line("serial", tmp_path) as line:
        mapped = environment(DOORS_COM1=os.ttyname(line.far))
        line.launch(command("tick", dorinfo(tmp_path)), env=mapped).expect("Press any key")
        assert leave(line) == 0


def test_bbsdev_names_its_socket_and_its_encoding(tmp_path):
    with Line("socket", tmp_path, encoding="utf-8") as line:
        path = bbsdev(tmp_path / "node", _2="socket", _3=line.far)
        line.launch(command("tick"), env=environment(BBSDEV_DRP=str(path))).expect("─{9}")
        assert b"\x1b[6n" not in line.terminal.received


@pytest.mark.parametrize(("kind", "handle"), [(2, 99), (1, "live")])
def test_a_handle_that_is_not_what_door32_says_means_stdio(tmp_path, kind, handle):
    with Line("pipe", tmp_path) as line, Line("socket", tmp_path) as other:
        handle = other.far if handle == "live" else handle
        tick(line, kind=kind, handle=handle, launch={"pass_fds": [other.far]})
        assert leave(line) == 0
        assert not other.take(0)


def test_a_cooked_pty_echoes_once_and_its_control_keys_do_nothing(tmp_path):
    with Line("pty", tmp_path) as line:
        name_door(line)
        line.send(b"d\x03\x1a\x1c\x13\x04\xff\xfd\x01!")
        line.expect("Name: d!$")
        assert line.terminal.received.count(b"d") == 1


@pytest.mark.parametrize("kind", ["pty", "pipe"])
def test_a_fault_is_logged_and_its_traceback_never_reaches_the_line(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        name_door(line, stderr=subprocess.STDOUT)
        line.send("oops\r")
        assert line.wait() == 1
        line.terminal.assert_well_behaved(plain=False)
        assert "something went wrong" in line.terminal
        assert "KeyError: 'oops'" in (tmp_path / "NAMES.LOG").read_text()


@pytest.mark.parametrize("kind", ["pty", "pipe"])
def test_a_set_up_error_ends_its_line_rightly_on_the_callers_line(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        assert line.launch(command("tick", "gone"), stderr=subprocess.STDOUT).wait() == 2
        assert line.terminal.received.endswith(b"writes.\r\n")


def test_the_idle_limit_ends_silent_lines_and_those_that_stopped_reading(tmp_path):
    (tmp_path / "DOORS.CFG").write_text("idle_seconds = 5")
    lines = [Line(kind, tmp_path / kind) for kind in ("pty", "pipe", "socket", "connect")]
    try:
        for line in lines:
            name_door(line)
        for line in lines[:3]:
            line.send("flood\r")
        assert [line.process.wait(30) for line in lines] == [5] * 4
    finally:
        for line in lines:
            line.close()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--socket", "77"], "can't open socket 77"),
        (["--socket", "1"], "can't open socket 1"),
        (["--port", "no-such-port"], "No such file"),
        (["--port", "/dev/null"], "not a serial port"),
        (["--port", "bogus://x"], "can't open serial bogus://x"),
        (["--port", "ip232://127.0.0.1:port"], "should be like ip232://"),
        (["--console"], "caller's own line"),
        (["--local"], "needs a terminal"),
    ],
)
def test_a_line_that_cannot_be_had_is_exit_2(tmp_path, flags, cause):
    with Line("pipe", tmp_path) as line:
        assert line.launch(command("tick", door32(tmp_path), *flags)).wait() == 2
        assert cause in line.errors
        assert cause in (tmp_path / "TICK.LOG").read_text()
        assert not line.terminal.received


def test_a_call_imports_only_what_it_uses(tmp_path):
    with Line("pipe", tmp_path) as line:
        leave(tick(line, launch={"env": environment(PYTHONPROFILEIMPORTTIME="1")}))
        imported = {row.split("|")[-1].strip() for row in line.errors.splitlines()}
    assert "tick.play" in imported
    assert not imported & {"serial", "curses", "socket", "sqlite3", "dataclasses", "zoneinfo"}


def test_a_socket_that_was_reset_before_the_start_is_a_hang_up(data):
    def code_on(handle):
        words = command("tick", "--socket", handle, "--name", "Al", "--data", data)
        return subprocess.run(words, pass_fds=[handle], env=environment()).returncode

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as unused:
        with socket.create_connection(listener.getsockname()) as caller:
            accepted, _ = listener.accept()
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        with accepted:
            assert [code_on(each.fileno()) for each in (accepted, listener, unused)] == [3, 2, 2]
