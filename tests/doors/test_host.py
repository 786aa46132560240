"""The host as a real process, with real clients."""

import os
import signal
import socket
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from common.link import LinkDown
from doors.cli import main
from doors.host.relay import Relay, WatchedLink
from tests.support.board import PATIENCE, Line, needs, null_modem, port_of
from tests.support.shared import command, environment
from tests.support.tick import play_to_the_score_list


@contextmanager
def hosting(tmp_path, *flags):
    with Line("pty", tmp_path, rows=50) as host:
        (tmp_path / "tmp").mkdir()
        own_temporary_folder = environment(TMPDIR=str(tmp_path / "tmp"))
        yield host.launch(command("doors", "host", *flags), env=own_temporary_folder)
        host.process.send_signal(signal.SIGINT)
        assert host.wait() == 0
        assert "Stopped" in host.terminal
        assert host.errors == ""
        assert os.listdir(tmp_path / "tmp") == []


def converse(line, *turns):
    for seen, keys in turns:
        line.expect(seen)
        line.send(keys)


def sign_up(line, name="Night Owl"):
    converse(line, ("Your name", f"{name}\r"), ("new here", "y"), ("New password", "hoot hoot\r"),
             ("Once more", "hoot hoot\r"))  # fmt: skip
    line.expect("Trick or Treat")


def play_tick_and_leave(line):
    line.send("1")
    play_to_the_score_list(line)
    line.send(" qq")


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
        modem.take(0.02)
    pytest.fail(f"the modem never heard {words}: {bytes(modem.terminal.received[-200:])}")


def test_a_modem_goes_from_ring_through_a_game_to_no_carrier_and_takes_the_next_call(tmp_path):
    with Line("serial", tmp_path) as modem:
        modem.heard_until = 0
        flags = ("--modem", os.ttyname(modem.far), "--init", "&F", "--rings", 2, "--speed", 115200)
        with hosting(tmp_path, *flags) as host:
            hear(modem, b"AT&F\r")
            modem.send("\r\nOK\r\n")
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
            for said in (b"+++ATH0\r", b"AT&F\r"):
                hear(modem, said)
                modem.send("\r\nOK\r\n")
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
        for said, reply in (
            (b"&D2\r", "\r\nOK\r\n\r\nRING\r\n"),
            (b"ATA\r", "\r\nCONNECT 38400\r\n"),
        ):
            hear(modem, said)
            modem.send(reply)
        converse(modem, ("Your name", "Al\ryhoot hoot\rhoot hoot\r"), ("Press any key", ""))
        modem.drop_carrier()
        hear(modem, b"+++ATH0")
    assert "Al (node 1) hung up" in (tmp_path / "TICK.LOG").read_text()


def test_no_carrier_is_never_keys_however_it_is_split():
    class Wire:
        def __init__(self, *reads):
            self.reads = list(reads)

        def read(self, timeout):
            return self.reads.pop(0)

    words = b"a\r\nNO CARRIER\r\n"
    for cut in range(1, len(words) - 2):
        link = WatchedLink(Wire(words[:cut], words[cut:]))
        assert link.read(0) == b"a"
        with pytest.raises(LinkDown):
            link.read(0)
    link = WatchedLink(Wire(b"NO CARRIER\r", b""))
    assert link.read(0) + link.read(0) == b"NO CARRIER\r"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([], "say what to answer"), (["--telnet", "http"], "write a port"),
     (["--serial", "no-such-port"], "can't open no-such-port")],
)  # fmt: skip
def test_a_bad_command(capsys, flags, cause):
    assert main(["host", *flags]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["host", "--telnet", str(taken.getsockname()[1])]) == 2
    assert "can't listen" in capsys.readouterr().err
