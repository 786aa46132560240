"""The web port's limits, from both sides. The numbers are the manual's."""

import asyncio
from contextlib import closing, suppress

import pytest
from websockets.frames import Frame, Opcode

from common import Story
from common.data.paper import store
from doors.host.web.listener import listening
from tests.doors.listening import call_in, pass_time

UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def frame(opcode, data=b"", *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def message(size, fragments=1):
    """It ends in a full stop, which shows when it has come back."""
    pieces = [b"a"] * (fragments - 1) + [b"a" * (size - fragments) + b"."]
    return b"".join(
        frame(Opcode.CONT if at else Opcode.BINARY, piece, fin=at == fragments - 1)
        for at, piece in enumerate(pieces)
    )


KEY = frame(Opcode.BINARY, b"a")
PING = frame(Opcode.PING)
LAST_KEY = message(1)


async def heard(reader, ending):
    """All up to that ending, or nothing if the host hangs up first."""
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        return await reader.readuntil(ending)
    return b""


@pytest.fixture
def visit(host):
    """Runs `conversation(reader, writer)` on a connection that the host has accepted."""

    def connect(conversation):
        async def accepted(network, port):
            reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**20)
            with closing(writer):
                await network.has_connection.wait()
                return await conversation(reader, writer)

        return call_in(host, listening, accepted)

    return connect


async def open_socket(reader, writer, headers=b""):
    writer.write(UPGRADE + headers + b"\r\n")
    return await heard(reader, b"\r\n\r\n")


@pytest.fixture
def echoes(visit, clock):
    """Whether each of those bursts, a second apart, comes back."""

    def send(*bursts):
        async def conversation(reader, writer):
            assert await open_socket(reader, writer)
            for burst in bursts:
                writer.write(burst)
                if not await heard(reader, b"."):
                    return False
                clock.sleep(1)
            return True

        return visit(conversation)

    return send


def test_a_message_may_have_64_kib(echoes):
    assert echoes(message(64 * 1024))
    assert not echoes(message(64 * 1024 + 1))


def test_each_message_may_have_64_fragments(echoes):
    assert echoes(message(64, fragments=64), message(64, fragments=64))
    assert not echoes(message(65, fragments=65))


def test_each_second_may_have_2000_frames(echoes):
    assert echoes(KEY * 1999 + LAST_KEY, LAST_KEY)
    assert not echoes(KEY * 2000 + LAST_KEY)


def test_100_of_them_may_be_pings(echoes):
    assert echoes(PING * 100 + LAST_KEY, PING * 100 + LAST_KEY)
    assert not echoes(PING * 101 + LAST_KEY)


@pytest.mark.parametrize(("kib", "is_taken"), [(31, True), (37, False)])
def test_a_request_may_have_32_kib(visit, kib, is_taken):
    headers = (b"X-Filling: ".ljust(1022, b"x") + b"\r\n") * kib
    answer = visit(lambda reader, writer: open_socket(reader, writer, headers))
    assert answer.startswith(b"HTTP/1.1 101") == is_taken


@pytest.mark.parametrize(("seconds", "is_taken"), [(9.9, True), (10.1, False)])
def test_a_request_must_come_within_ten_seconds(visit, clock, seconds, is_taken):
    async def conversation(reader, writer):
        await pass_time(clock, seconds)
        return await open_socket(reader, writer)

    assert visit(conversation).startswith(b"HTTP/1.1 101") == is_taken


def test_compression_is_declined(visit):
    offer = b"Sec-WebSocket-Extensions: permessage-deflate\r\n"
    answer = visit(lambda reader, writer: open_socket(reader, writer, offer))
    assert answer.startswith(b"HTTP/1.1 101")
    assert b"deflate" not in answer


@pytest.mark.parametrize(("seconds", "opcode"), [(24.9, Opcode.BINARY), (25.1, Opcode.PING)])
def test_a_socket_is_pinged_after_25_seconds(visit, clock, seconds, opcode):
    async def conversation(reader, writer):
        await open_socket(reader, writer)
        await pass_time(clock, seconds)
        writer.write(KEY)
        return await reader.readexactly(1)

    assert visit(conversation)[0] & 0x0F == opcode


def test_the_scores_are_at_most_ten_seconds_old(host, clock):
    async def scores(port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            writer.write(b"GET /scores HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            return await reader.read()

    async def conversation(network, port):
        assert b"All quiet" in await scores(port)
        store.add(store.paper_home(host.home), "gate", "Gatehouse", [Story("Cat found")])
        clock.sleep(10)
        return await scores(port)

    assert b"Cat found" in call_in(host, listening, conversation)
