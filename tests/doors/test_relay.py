"""`doors relay`, against a stand-in door server on this machine."""

import signal
import socket
from contextlib import ExitStack

import pytest

from common import Exit, Level
from common.call.terms import Terms
from common.dropfile import Caller
from common.errors import CallEnded, SetupError
from common.link import Link, LinkDown
from common.term import ansi
from doors.boards.passage import Passage
from tests.support.board import LINKS, PATIENCE, Line
from tests.support.shared import command, environment

EVERY_BYTE = bytes(range(256))


@pytest.fixture
def relay(tmp_path, data):
    """Returns the caller's line, the server's end of the call, and the header that it got."""
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE)
        to = f"127.0.0.1:{listener.getsockname()[1]}"

        def call(link, *flags, answers=True, **drop_file):
            line = stack.enter_context(Line(link, tmp_path))
            words = ["--to", to, "--tag", "ABC", "--data", data, *flags]
            words = command("doors", "relay", *words, *line.arguments(**drop_file))
            line.launch(words, env=environment(DOORS_SECRET="hush"))
            if not answers:
                return line
            listener.settimeout(0.01)
            for _ in range(PATIENCE * 50):
                line.take(0.01)  # A modem has to be answered meanwhile.
                try:
                    server = stack.enter_context(listener.accept()[0])
                except TimeoutError:
                    continue
                server.settimeout(PATIENCE)
                header = server.recv(512)
                server.sendall(b"\0")
                return line, server, header
            pytest.fail(line.errors)

        yield call


@pytest.mark.parametrize("link", LINKS)
def test_every_byte_passes_both_ways_and_a_hang_up_is_exit_3(relay, link):
    line, server, _ = relay(link)
    server.sendall(b">" + EVERY_BYTE)
    while len(line.terminal.received) <= len(EVERY_BYTE):
        assert line.process.poll() is None
        line.take(0.02, shown=False)
    assert line.terminal.received == b">" + EVERY_BYTE
    line.send(EVERY_BYTE)
    with server.makefile("rb") as keys:
        assert keys.read(len(EVERY_BYTE)) == EVERY_BYTE
        assert (line.hang_up(), line.errors) == (Exit.CARRIER, "")
        assert keys.read() == b""


def test_the_header_says_what_the_drop_file_does(relay):
    flags = ["--door", "tick", "--screen", "40x25", "--encoding", "ascii"]
    line, _, header = relay("socket", *flags, speed=2400, ansi=0, minutes=30)
    assert header == b"\0hush\0[ABC]Night Owl\0xtrn=tick/2400/plain/ascii/40x25/30min\0"
    line.process.send_signal(signal.SIGTERM)
    assert line.wait() == Exit.CARRIER


def test_the_boards_own_roster_holds(relay, doors):
    headers = [relay("socket", "--user-id", number)[2] for number in (1, 2)]
    assert [header.split(b"\0")[2] for header in headers] == [
        b"[ABC]Night Owl",
        b"[ABC]Night Owl (2)",
    ]
    assert doors("players", "ban", "Night Owl") == 0
    line = relay("socket", "--user-id", 1, answers=False)
    assert line.wait() == Exit.SYSOP
    assert "closed to you" in line.terminal


def test_no_time_left_is_exit_4(relay):
    line = relay("socket", minutes=0, answers=False)
    assert line.wait() == Exit.TIME
    assert "time is up" in line.terminal


def test_a_server_that_is_not_there_is_exit_2(relay):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        line = relay("socket", "--to", f"127.0.0.1:{deaf.getsockname()[1]}", answers=False)
        assert line.wait() == Exit.SETUP
    assert "can't reach 127.0.0.1" in line.errors
    assert "sysop's attention" in line.terminal


@pytest.mark.parametrize(
    "flags, why",
    [
        ([], "required: --to"),
        (["--to", "example.org"], "write HOST:PORT"),
        (["--to", ":2513"], "write HOST:PORT"),
        (["--to", "127.0.0.1:0"], "write HOST:PORT"),
        (["--to", "127.0.0.1:1", "--door", "a/b"], "no game's name"),
        (["--to", "127.0.0.1:1", "--secret", "two words"], "one word"),
        (["--to", "127.0.0.1:1", "--secret-file", "absent"], "is not a file"),
        (["--to", "127.0.0.1:1", "--console"], "no sysop's screen"),
    ],
)
def test_a_mistake_is_logged_as_a_doors_is(doors, data, flags, why):
    assert doors("relay", "--tag", "ABC", *flags) == Exit.SETUP
    assert why in (data / "DOORS.LOG").read_text()


class End(Link):
    """One end of a passage. After its `pieces` it is silent, unless the last is LinkDown."""

    is_serial = True

    def __init__(self, clock, *pieces, is_stuck=False):
        self.clock = clock
        self.pieces = list(pieces)
        self.is_stuck = is_stuck
        self.written = []

    def read(self, timeout):
        self.clock.sleep(timeout)
        piece = self.pieces.pop(0) if self.pieces else b""
        if piece is LinkDown:
            raise LinkDown
        return piece

    def write(self, data):
        if self.is_stuck:
            return 0
        self.written.append((self.clock.monotonic(), data))
        return len(data)

    def close(self):
        pass


def passage(caller, server, seconds=None, idle=None):
    terms = Terms(Caller("Al", speed=2400), Level.COLOR, None, seconds, idle, False)
    return Passage(caller, server, terms, caller.clock, [])


def test_a_slow_line_gets_all_of_the_last_screen_at_its_own_pace(clock):
    began = clock.monotonic()
    caller = End(clock)
    passage(caller, End(clock, b"\0>", EVERY_BYTE * 10, LinkDown), idle=5).run()
    received = b""
    for at, data in caller.written:
        received += data
        assert len(received) / 240 <= at - began + 0.5
    assert received == b">" + EVERY_BYTE * 10


@pytest.mark.parametrize(
    "seconds, is_stuck, code",
    [(10, False, Exit.TIME), (30, False, Exit.IDLE), (30, True, Exit.IDLE)],
)
def test_time_and_idleness_end_it(clock, seconds, is_stuck, code):
    caller = End(clock, is_stuck=is_stuck)
    call = passage(caller, End(clock, b"\0" + ansi.MOUSE_ON), seconds, idle=20)
    with pytest.raises(CallEnded) as ended:
        call.run()
    assert ended.value.code == code
    assert call.tidying == (b"" if is_stuck else ansi.MOUSE_OFF)


@pytest.mark.parametrize("pieces", [[], [LinkDown]])
def test_a_server_that_gives_no_answer_is_a_set_up_error(clock, pieces):
    with pytest.raises(SetupError, match="gave no answer"):
        passage(End(clock), End(clock, *pieces)).run()
