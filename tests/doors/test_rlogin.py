"""A real host as a door server, and those who call it."""

import os
import re
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest

from doors.cli import main
from tests.doors.hosting import connected, converse, hosting, port_for
from tests.doors.rlogin import add_board, rlogin_caller
from tests.support.board import PATIENCE, Line, needs
from tests.support.shared import command, environment
from tests.support.tick import play_to_the_score_list

TRUSTED = "127.0.0.9"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    data = folder / "data"
    data.mkdir()
    (data / "DOORS.CFG").write_text("sysop_level = 1\n")
    with hosting(folder, "--rlogin", 0, "--nodes", 9, "--data", data) as host:
        port = port_for(host, "rlogin")
        secrets = {tag: add_board(data, tag) for tag in ("ABC", "XYZ")}  # while it runs
        add_board(data, "OLD", TRUSTED)
        yield SimpleNamespace(host=host, data=data, port=port, secrets=secrets)


@pytest.fixture
def server(running):
    yield running
    while running.host.take(0):  # or its terminal would fill
        pass


def last_words(port, *pieces):
    """All that the host sends before it hangs up."""
    received = b""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        for piece in pieces:
            connection.sendall(piece)
        with suppress(ConnectionResetError):
            while data := connection.recv(4096):
                received += data
    return received


def test_debians_rlogin_plays_a_game(server, tmp_path):
    needs("rlogin")
    words = ["rlogin", "-p", str(server.port), "-l", "[UNIX]Night Owl", "127.0.0.1"]
    if os.geteuid() and not os.environ.get("CI"):
        pytest.skip("rlogin needs root, for a source port below 1024")
    add_board(server.data, "UNIX", "127.0.0.1")
    try:
        with Line("pty", tmp_path) as line:
            line.launch(words, env=environment(TERM="xtrn=TICK"))
            play_to_the_score_list(line)
            line.send(" q")
            assert line.wait() == 0
        server.host.expect(r"\[UNIX\]Night Owl left \(exit 0\)")
        with Line("pty", tmp_path, columns=40) as line:  # It tells its size only if it is asked.
            line.launch(words).expect("== Porchlight ==")
    finally:
        assert main(["boards", "remove", "UNIX", "--data", str(server.data)]) == 0


@pytest.mark.slow
def test_one_alias_on_two_boards_is_two_drivers_in_one_table(server, tmp_path):
    for tag, secret in server.secrets.items():
        with rlogin_caller(tmp_path, server.port, secret, f"[{tag}]Al", "xtrn=mcrace") as line:
            converse(line, ("Press any key", " "), ("Welcome", " "), ("it Row", "r"),
                     ("to stage", " "), ("GO!", " "), ("races left", "qqq"))  # fmt: skip
            server.host.beside = line
            server.host.expect(rf"\[{tag}\]Al left \(exit 0\)")
    table = (server.data / "MCRACE.SCR").read_text("cp437")
    assert "[ABC]Al" in table
    assert "[XYZ]Al" in table


def test_a_header_in_pieces_from_a_trusted_address_makes_no_sysop(server, tmp_path):
    with connected(tmp_path, server.port, TRUSTED) as line:
        for byte in "\0Sysop\0[old]René\0/\0".encode("cp437"):
            line.send(bytes([byte]))
            line.take(0.002)
        line.expect("oards.*minutes left")
        assert line.terminal.received[0] == 0
        assert "Edit" not in line.terminal.text
    server.host.expect(r"\[OLD\]Ren.* logged in")


@pytest.mark.parametrize(
    "secret, name, kind, told, logged",
    [
        ("wrong", "[ABC]Mal", "ansi", "wrong secret", "that is not ABC's secret"),
        ("ABC", "[XYZ]Mal", "ansi", "wrong secret", "ABC's secret came with the tag XYZ"),
        ("Mal", "[OLD]Mal", "ansi", "wrong secret", f"only {TRUSTED} needs none"),
        ("ABC", "[NEW]Mal", "ansi", "wrong secret", "there is no board NEW"),
        ("ABC", "Mal", "ansi", r"as \[TAG\]alias", "has no [TAG]"),
        (
            "ABC",
            "[ABC]Mal",
            "xtrn=lord\x1b",
            "no game 'lord' here. The games are tick,",
            "not enabled",
        ),
    ],
)
def test_a_refusal_is_one_line(server, tmp_path, secret, name, kind, told, logged):
    secret = server.secrets.get(secret, secret)
    with rlogin_caller(tmp_path, server.port, secret, name, kind) as line:
        line.expect("Refused")
        while not line.terminal.received.endswith(b"\n"):
            line.take(1)
        assert re.fullmatch(rf"\0Refused: .*{told}.*\r\n", line.terminal.received.decode())
    log = (server.data / "DOORS.LOG").read_text()
    assert logged in log
    assert not any(word in log for word in ["Mal", *server.secrets.values()])


@pytest.mark.parametrize(
    "sent, told",
    [
        (b"\0" + b"x" * 20_000, b"over 512 bytes"),
        (b"GET / HTTP/1.1\r\n\r\n", b"speaks rlogin"),
        (b"\0secret\0[ABC]Al", b"within 5 seconds"),
    ],
    ids=["oversized", "foreign", "endless"],
)
def test_a_bad_header_is_hung_up_on(server, sent, told):
    assert told in last_words(server.port, sent)


def test_removing_a_board_ends_its_calls_and_takes_no_more(server, tmp_path):
    secret = add_board(server.data, "GONE")
    with rlogin_caller(tmp_path, server.port, secret, "[GONE]Al", "xtrn=tick") as line:
        line.expect("Press any key")
        while not any("[GONE]" in path.read_text() for path in server.data.glob("DOORS.NOW/*.ON")):
            line.take(0.05)
        assert main(["boards", "remove", "GONE", "--data", str(server.data)]) == 0
        line.expect("sysop has ended this call")
    assert b"Refused" in last_words(server.port, f"\0{secret}\0[GONE]Al\0ansi\0".encode())


def relayed(line, server, *flags, **drop_file):
    words = ["--to", f"127.0.0.1:{server.port}", "--tag", "abc", "--data", line.folder / "home"]
    words = command("doors", "relay", *words, *flags, *line.arguments(**drop_file))
    return line.launch(words, env=environment(DOORS_SECRET=server.secrets["ABC"]))


@pytest.mark.parametrize("link, ansi", [("socket", 1), ("serial", 0)])
def test_a_relay_plays_a_game(server, tmp_path, link, ansi):
    with Line(link, tmp_path) as line:
        relayed(line, server, "--door", "tick", name=f"René {link}", ansi=ansi, speed=57600)
        play_to_the_score_list(line)
        line.send(" q")
        assert (line.wait(), line.errors) == (0, "")
        assert (b"\x1b" in line.terminal.received) == bool(ansi)
    assert f"[ABC]René {link}" in (server.data / "TICK.LOG").read_text()


def test_a_relays_caller_has_their_own_boards_time(server, tmp_path):
    with Line("pty", tmp_path) as line:
        relayed(line, server, minutes=7).expect("7 minutes left")


def test_a_relay_with_the_wrong_secret_tells_its_sysop(server, tmp_path):
    (tmp_path / "key").write_text("wrongsecret\r\n")
    with Line("socket", tmp_path) as line:
        assert relayed(line, server, "--secret-file", tmp_path / "key").wait() == 2
        assert "needs the sysop's attention" in line.terminal
        assert "wrong secret" in line.errors
    log = (tmp_path / "home" / "DOORS.LOG").read_text()
    assert "wrong secret" in log
    assert "wrongsecret" not in log
