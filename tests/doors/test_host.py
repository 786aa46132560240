"""The host as a real process, with real clients."""

import os
import re
import signal
import socket
import struct
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from doors.cli import main
from doors.serving.relay import Relay
from tests.doors.hosting import converse, hosting, play_tick_and_leave, sign_up
from tests.support.board import PATIENCE, Line, needs, null_modem, port_of, termios
from tests.support.shared import command
from tests.support.tick import play_to_the_score_list


def test_debians_telnet_plays_a_game_while_the_next_caller_finds_the_lines_busy(tmp_path):
    needs("telnet")
    with hosting(tmp_path, "--telnet", 0, "--nodes", 1) as host:
        port = port_of(host)
        with Line("pty", tmp_path) as caller:
            sign_up(caller.launch(["telnet", "127.0.0.1", port]))
            host.expect(r"On now: Night Owl \(1\)")
            with socket.create_connection(("127.0.0.1", int(port))) as second:
                assert b"busy" in second.recv(999)
            play_tick_and_leave(caller)
            caller.wait()
            assert "leave the light on" in caller.terminal
        host.expect(r"left \(exit 0\). On now: nobody")
        with Line("pty", tmp_path) as caller:
            caller.launch(["telnet", "127.0.0.1", port])
            converse(caller, ("Your name", "Night Owl\r"), ("Password", "guess\r"))
            caller.expect("not the password")
    assert (tmp_path / "DOORS.USR").stat().st_mode & 0o077 == 0
    assert (tmp_path / "DOORS.LOG").read_text().count("logged in") == 1


def test_stopping_the_host_ends_its_doors(tmp_path):
    needs("telnet")
    with Line("pty", tmp_path) as caller:
        with hosting(tmp_path, "--telnet", "127.0.0.1:0") as host:
            sign_up(caller.launch(["telnet", "127.0.0.1", port_of(host)]))
        assert "left (exit 3)" in host.terminal
        caller.wait()
        assert "closing the board" in caller.terminal


def test_under_nohup_it_outlives_its_terminal(tmp_path):
    needs("telnet")
    with Line("pipe", tmp_path) as host, Line("pty", tmp_path) as caller:
        host.launch(["nohup", *command("doors", "host", "--telnet", 0)]).expect("Ready")
        host.process.send_signal(signal.SIGHUP)
        sign_up(caller.launch(["telnet", "127.0.0.1", port_of(host)]))
        host.process.terminate()
        assert host.wait() == 0


def test_a_relay_keeps_to_the_speed_of_the_call(clock):
    sent = bytearray()
    caller = SimpleNamespace(
        carrier=lambda: None,
        read=lambda timeout: b"",
        write=lambda data: sent.extend(data) or len(data),
    )
    relay = Relay(caller, SimpleNamespace(read=lambda timeout: bytes(4096)), 14400, clock)
    for _ in range(500):
        relay.attend()
        clock.sleep(0.01)
    assert 5 * 1440 <= len(sent) <= 5.5 * 1440


def test_minicom_plays_over_a_cable(tmp_path):
    with (
        null_modem(tmp_path) as (device, minicom),
        hosting(tmp_path, "--serial", device, "--speed", 115200) as host,
    ):
        converse(minicom, ("Press Enter to log in", "\r"))
        sign_up(minicom)
        play_tick_and_leave(minicom)
        host.expect(r"left \(exit 0\)(.|\n)*waiting for a key")


def hear(modem, words):
    """Wait for the host to say this to the modem, after all that it has said so far."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if (at := modem.terminal.received.find(words, modem.heard_until)) >= 0:
            modem.heard_until = at + len(words)
            return
        # No caller sees a command. After a screen cut off at ESC[5;3, its A would end that code.
        modem.take(0.02, shown=False)
    pytest.fail(f"the modem never heard {words}: {bytes(modem.terminal.received[-200:])}")


def agree_to(modem, *commands):
    for said in commands:
        hear(modem, said)
        modem.send("\r\nOK\r\n")


def take_a_call(modem, connect):
    agree_to(modem, b"&D2\r")
    hear(modem, b"ATS2=0\r")
    modem.send("\r\nOK\r\n\r\nRING\r\n")
    hear(modem, b"ATA\r")
    modem.terminal.screen.reset()
    modem.send(connect)


@pytest.mark.slow
def test_a_modem_goes_from_ring_through_a_game_to_no_carrier_and_takes_the_next_call(tmp_path):
    with Line("serial", tmp_path) as modem:
        modem.heard_until = 0
        flags = ("--modem", os.ttyname(modem.far), "--init", "&F", "--rings", 2, "--speed", 115200)
        with hosting(tmp_path, *flags) as host:
            agree_to(modem, b"AT&F\r", b"ATS2=0\r")
            host.expect("waiting for a call")
            modem.send("\r\nRING\r\n")
            assert not modem.take(0.3)
            modem.send("\r\nRING\r\n")
            hear(modem, b"ATA\r")
            modem.send("\r\nCONNECT 57600/ARQ\r\n")
            sign_up(modem)
            modem.send("1")
            play_to_the_score_list(modem)
            modem.send("\r\nNO CARRIER\r\n")
            host.expect(r"left \(exit 3\)")
            agree_to(modem, b"AT&F\r", b"ATS2=0\r")
            host.expect("exit 3(.|\n)*waiting for a call")
            modem.send("\r\nRING\r\n\r\nRING\r\n")
            hear(modem, b"ATA\r")
            modem.terminal.screen.reset()
            modem.send("\r\nCONNECT 9600\r\n")
            converse(modem, ("Your name", "Night Owl\r"), ("Password", "hoot hoot\r"))
            modem.expect("Trick or Treat")
            [drop_file] = (tmp_path / "tmp").glob("*/DOOR32.SYS")
            assert drop_file.read_text().split()[2] == "9600"


def test_a_modem_with_a_carrier_wire(tmp_path):
    with Line("modem", tmp_path) as modem:
        modem.heard_until = 0
        url = modem.arguments()[-1]
        modem.launch(command("doors", "host", "--modem", url, "--door", "tick"))
        modem.drop_carrier()
        take_a_call(modem, "")
        modem._modem.cd = True
        modem._manager.check_modem_lines()
        modem.send("\r\nCONNECT 38400\r\n")
        converse(modem, ("Your name", "Al\r"), ("new here", "y"), ("New password", "hoot hoot\r"),
                 ("Once more", "hoot hoot\r"), ("Press any key", ""))  # fmt: skip
        modem.drop_carrier()
        hear(modem, b"&D2\r")
        assert b"ATH0" not in modem.terminal.received
    assert "Al (node 1) hung up" in (tmp_path / "TICK.LOG").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["socket", "ip232"])
def test_an_emulated_modem_takes_one_call_after_another(tmp_path, scheme):
    has_wires = scheme == "ip232"
    high, low = (b"\xff\x01", b"\xff\x00") if has_wires else (b"", b"")
    with Line("url", tmp_path) as modem:
        modem.heard_until = 0
        url = modem.arguments()[-1].replace("socket", scheme)
        modem.launch(command("doors", "host", "--modem", url, "--speed", 115200))
        hear(modem, high)
        take_a_call(modem, high + b"\r\nCONNECT\r\n")
        sign_up(modem)
        modem.send(low + b"\r\nNO CARRIER\r\n")
        take_a_call(modem, high + b"\r\nCONNECT\r\n")
        assert b"ATH0" not in modem.terminal.received  # It would cut off a caller who was ringing.
        converse(modem, ("Your name", "Night Owl\rhoot hoot\r"), ("Trick or Treat", "q"))
        hear(modem, b"leave the light on")
        if has_wires:
            hear(modem, low + high)
        else:
            hear(modem, b"\0\0\0")
            modem.send("\r\nOK\r\n")
            hear(modem, b"ATH0\r")
        modem.send(low + b"\r\nNO CARRIER\r\n\r\nOK\r\n")
        take_a_call(modem, high + b"\r\nCONNECT\r\n")
        modem.expect("Your name")
        assert b"+++" not in modem.terminal.received
    log = (tmp_path / "DOORS.LOG").read_text()
    assert re.findall(r"left \(exit (\d)", log) == ["3", "0"]


@contextmanager
def telnet_client(folder, port, *screen):
    """It gives its size when it is asked for it, and is otherwise a bare socket."""
    with Line("socket", folder, columns=screen[0], rows=screen[1]) as line:
        connection = line.enter_context(socket.create_connection(("127.0.0.1", int(port))))
        connection.settimeout(PATIENCE)
        asked = b""
        while not asked.endswith(b"\xff\xfd\x1f"):
            asked += connection.recv(1)
        connection.sendall(b"\xff\xfb\x1f" + window_size(*screen))
        connection.settimeout(None)
        line.drop(line._in)
        line._in = line._out = line._own(os.dup(connection.fileno()))[0]
        yield line


def window_size(columns, rows):
    return b"\xff\xfa\x1f" + struct.pack(">HH", columns, rows) + b"\xff\xf0"


def test_a_caller_on_40_columns_who_sends_whole_lines_signs_up_and_widens_the_window(tmp_path):
    with (
        hosting(tmp_path, "--telnet", 0) as host,
        telnet_client(tmp_path, port_of(host), 40, 25) as caller,
    ):
        caller.expect("Your name")
        began = len(caller.terminal.received)
        converse(caller, ("Your name", "Al\r\n"), ("new here", "yes\r\n"),
                 ("New password", "hoot hoot\r\n"), ("Once more", "hoot hoot\r\n"))  # fmt: skip
        caller.expect(r"minutes\s+left")
        assert b"\x1b" not in caller.terminal.received[began:]
        caller.terminal.assert_well_behaved(plain=False)
        caller.terminal.resize(80, 25)
        caller.send(window_size(80, 25) + b"1")
        caller.expect("Press any key")
        assert caller.terminal.cell_of("Press any key").fg != "default"


def test_debians_telnet_tells_the_door_its_size(tmp_path):
    needs("telnet")
    with hosting(tmp_path, "--telnet", 0) as host, Line("pty", tmp_path, columns=40) as caller:
        termios.tcsetwinsize(caller.far, (24, 40))
        caller.launch(["telnet", "127.0.0.1", port_of(host)]).expect("Your name")
        began = len(caller.terminal.received)
        sign_up(caller)
        assert b"\x1b" not in caller.terminal.received[began:]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([], "say what to answer"), (["--telnet", "http"], "write a port"),
     (["--serial", "no-such-port"], "can't open no-such-port"),
     (["--modem", "ip232://127.0.0.1"], "should be like ip232://127.0.0.1:25232")],
)  # fmt: skip
def test_a_bad_command(capsys, flags, cause):
    assert main(["host", *flags]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["host", "--telnet", str(taken.getsockname()[1])]) == 2
    assert "can't listen" in capsys.readouterr().err
