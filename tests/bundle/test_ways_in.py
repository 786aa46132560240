"""Each way that a caller comes in, to a bundle's host, relay or bridge."""

import json
import re
from functools import partial

import pytest

from tests.bundle.running import LAUNCH, output
from tests.doors.hosting import connected, converse, openssh, port_for, sign_up
from tests.doors.test_host import take_a_call
from tests.doors.web import calling, get
from tests.support.board import Line, port_of
from tests.support.dos import Site, door_sys
from tests.support.tick import play_to_the_score_list
from tests.web.browser import browsing, chromium


@pytest.fixture
def start_host(tmp_path, program):
    with Line("pipe", tmp_path, rows=50) as host:
        host.terminal.feed(b"\x1b[20h")  # A pipe's lines end in LF alone.
        yield lambda *flags: host.launch(program("doors", "host", *flags), **LAUNCH)


def test_telnet(tmp_path, start_host):
    host = start_host("--telnet", 0)
    with Line("pty", tmp_path) as caller:
        caller.launch(["telnet", "127.0.0.1", port_of(host)]).expect("Your name")
        caller.send("Al\ryhoot hoot\rhoot hoot\r")
        caller.expect("Trick or Treat")
        caller.send("1")
        play_to_the_score_list(caller)
        caller.hang_up()
        host.expect(r"left \(exit 3\)")


def test_ssh_and_sending_a_caller_off(tmp_path, program, start_host):
    host = start_host("--ssh", 0)
    with openssh(tmp_path, port_for(host, "SSH"), "new") as caller:
        converse(caller, ("(?i)password:", "any\r"))
        sign_up(caller)
        caller.send("1")
        play_to_the_score_list(caller)
        assert "Night Owl" in output(program("doors", "host", "--who"))
        output(program("doors", "host", "--kick", 1))
        assert caller.wait() == 0
        assert "The sysop has ended this call" in caller.terminal


def test_the_hosts_other_controls(tmp_path, run, start_host):
    host = start_host("--telnet", 0)
    port = int(port_of(host))
    with connected(tmp_path, port) as caller:
        sign_up(caller)
    password = re.search(
        r"log in with (\w+)", run("doors", "host", "--reset-password", "Night Owl")
    )
    run("doors", "host", "--sign-ups", "closed")
    run("doors", "host", "--ban", "192.0.2.7")
    run("doors", "host", "--unban", "192.0.2.7")
    with connected(tmp_path, port) as caller:
        converse(caller, ("Your name", "Night Owl\r"), ("Password", f"{password[1]}\r"))
        caller.expect("New password")


def test_a_board_relays_a_caller_to_the_door_server(tmp_path, program, start_host):
    secret = json.loads(output(program("doors", "boards", "add", "ABC", "--json")))["secret"]
    server = f"127.0.0.1:{port_for(start_host('--rlogin', 0), 'rlogin')}"
    flags = ["--to", server, "--tag", "ABC", "--secret", secret, "--door", "tick"]
    with Line("pipe", tmp_path) as line:
        words = program("doors", "relay", *flags, "--stdio", "--name", "Al", "--data", "theirs")
        play_to_the_score_list(line.launch(words, **LAUNCH))
        line.send(" q")
        assert line.wait() == 0
    assert "[ABC]Al" in output(program("doors", "players"))
    assert "ABC" in output(program("doors", "boards", "list"))
    output(program("doors", "boards", "remove", "ABC"))


def test_a_modem_rings(tmp_path, program):
    with Line("url", tmp_path) as modem:
        modem.heard_until = 0
        flags = ["--modem", modem.arguments()[-1], "--speed", 115200, "--door", "tick"]
        modem.launch(program("doors", "host", *flags), **LAUNCH)
        take_a_call(modem, "\r\nCONNECT 115200\r\n")
        sign_up_for_tick(modem)


def test_a_cable(tmp_path, program):
    with Line("url", tmp_path) as cable:
        flags = ["--serial", cable.arguments()[-1], "--speed", 115200, "--door", "tick"]
        cable.launch(program("doors", "host", *flags), **LAUNCH)
        converse(cable, ("Press Enter to log in", "\r"))
        sign_up_for_tick(cable)


def sign_up_for_tick(line):
    converse(line, ("Your name", "Al\r"), ("new here", "y"), ("New password", "hoot hoot\r"))
    converse(line, ("Once more", "hoot hoot\r"))
    play_to_the_score_list(line)


def test_a_browser(start_host):
    port = port_for(start_host("--web", 0), "the web")
    with chromium() as browser, browsing(browser, port) as caller:
        sign_up(caller)
        converse(caller, ("Trick or Treat", "1"), ("Press any key", " "), ("nstructions", "p"))
        caller.expect("Pick a square")
    assert get(port, "/scores").status == 200


def test_a_class(start_host):
    host = start_host("--class", "--web", "127.0.0.1:0", "--door", "hallow")
    port = port_for(host, "the web")
    host.expect("ends the class")
    code = host.expect(r"Class code: +(\w+ \w+)")[1]
    with calling(port) as pupil:
        converse(pupil, ("Class code", f"{code}\r"), ("Your name", "Sam\r"), ("Hello, Sam", "1"))
        pupil.expect("Press any key")
        assert "Sam" in get(port, host.expect(r"/teacher\?key=\w+")[0]).text


def test_a_dos_board_launches_a_door(tmp_path, program):
    with Site(tmp_path, partial(program, "doors")) as site:
        bridge, board, caller = site.start_bridge(**LAUNCH), site.board(), site.caller()
        door_sys(board)
        site.call(board, caller, [
            board.dial(caller.port),
            "CALL P:\\PLAYTICK", "CALL NOTE TICK", "CALL P:\\NIGHTLY", "CALL NOTE NIGHT",
        ])  # fmt: skip
        play_to_the_score_list(caller)
        assert caller.hang_up() == 0
        assert (board.errorlevel("TICK"), board.errorlevel("NIGHT")) == (3, 0)
        bridge.expect(r"Night Owl left \(exit 3\)")
