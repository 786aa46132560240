"""A caller's stream, joined to a socket that the login screen and then the door can use."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from common.link import LinkDown
from common.link.base import READ_SIZE
from common.link.sockets import SocketLink
from doors.host.host import Loan
from doors.serving.relay import socket_pair

_LAST_WORDS_WAIT = 3  # seconds for a caller to take what is left
_DOOR_MUST_GO = 5  # seconds after its caller has
_WAKE = b"\xff\xf1"  # telnet's "no operation"


class Stream(Protocol):
    """A connection, without its protocol. A new window size comes as telnet would report it."""

    async def read(self) -> bytes:
        """Empty, or an OSError, once the caller has gone."""

    async def write(self, data: bytes) -> None:
        """It waits while the caller is behind, and raises OSError if they have gone."""


class PairLink(SocketLink):
    def __init__(self, end: socket.socket, other_end: socket.socket) -> None:
        super().__init__(end)
        self.is_abandoned = False
        self.is_dismissed = False
        self._other_end = other_end

    def dismiss(self) -> None:
        """To whoever is reading, the caller seems to go. A door can still be lent the line."""
        self.is_dismissed = True
        with suppress(OSError):
            self._other_end.send(_WAKE)

    def lend(self) -> Loan:
        self.is_dismissed = False
        return Loan("socket", self._socket.fileno(), lambda: self.is_abandoned)

    def read(self, timeout: float) -> bytes:
        data = super().read(timeout)
        if self.is_dismissed:
            raise LinkDown
        return data

    def close(self) -> None:
        _end_output(self._socket)


@asynccontextmanager
async def joined(stream: Stream, hear: Callable[[int], None]) -> AsyncIterator[PairLink]:
    """`hear` is told how many bytes the caller sends."""
    with socket_pair() as (ours, theirs):
        ours.setblocking(False)
        link = PairLink(theirs, ours)
        inward = asyncio.create_task(_pass_in(stream, ours, link, hear))
        outward = asyncio.create_task(_pass_out(ours, stream))
        try:
            yield link
        finally:
            link.close()
            await asyncio.wait([outward], timeout=_LAST_WORDS_WAIT)
            inward.cancel()
            outward.cancel()
            await asyncio.wait([inward, outward])


async def _pass_in(
    stream: Stream, ours: socket.socket, link: PairLink, hear: Callable[[int], None]
) -> None:
    try:
        with suppress(OSError):
            while data := await stream.read():
                hear(len(data))
                await asyncio.get_running_loop().sock_sendall(ours, data)
                await asyncio.sleep(0)  # A flood never waits, and would have the loop to itself.
    finally:
        _end_output(ours)
    await asyncio.sleep(_DOOR_MUST_GO)
    link.is_abandoned = True


async def _pass_out(ours: socket.socket, stream: Stream) -> None:
    with suppress(OSError):
        while data := await asyncio.get_running_loop().sock_recv(ours, READ_SIZE):
            try:
                await stream.write(data)
            except OSError:  # Reading goes on, so that the door is never left waiting to write.
                _end_output(ours)


def _end_output(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_WR)
