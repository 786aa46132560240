"""What the rlogin port makes of a header, in process."""

import asyncio
from contextlib import closing

import pytest

from doors.host.network.rlogin import listening
from doors.host.network.tcp import TcpStream
from tests.doors.listening import call_in, pass_time
from tests.doors.rlogin import add_board


@pytest.fixture
def call(host, data, clock):
    """Returns the calls' origins, and the answer to a header and a key that come so late."""
    secret = add_board(data, "ABC")

    def answer_to(terminal, *, seconds=0):
        async def conversation(network, port):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with closing(writer):
                await network.has_connection.wait()
                await pass_time(clock, seconds)
                if seconds < 5:
                    writer.write(f"\0{secret}\0[ABC]Al\0{terminal}\0\n".encode())
                else:
                    writer.write_eof()
                return network.origins, await reader.readline()

        return call_in(host, listening, conversation)

    return answer_to


def test_a_header_has_five_seconds(call):
    assert call("ansi", seconds=4.9)[1] == b"\0\n"
    assert b"did not come within 5 seconds" in call("ansi", seconds=5.1)[1]


def test_the_door_is_told_the_callers_speed(call):
    [origin], _ = call("ansi/2400")
    assert origin.speed == 2400


@pytest.mark.parametrize(
    ("terminal", "urgent"), [("ansi/2400", [b"\x80"]), ("ansi/2400/40x25", []), ("dumb/2400", [])]
)
def test_only_an_ansi_client_that_told_no_screen_is_asked_for_sizes(
    call, monkeypatch, terminal, urgent
):
    sent = []
    monkeypatch.setattr(TcpStream, "send_urgent", lambda stream, byte: sent.append(byte))
    call(terminal)
    assert sent == urgent
