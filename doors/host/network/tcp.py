"""Listening on a port, and the plain connections that telnet and rlogin use."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from common import SetupError
from common.errors import reason
from common.link.base import READ_SIZE
from doors.host.addresses import read_address
from doors.host.network.calls import Network
from doors.host.network.lobby import Place

BACKLOG = 512
_GOODBYE_WAIT = 0.5  # seconds


def bind(flag: str, where: str) -> socket.socket:
    """`where` is [ADDRESS:]PORT, as it was given with that flag."""
    address, _, port = where.rpartition(":")
    address = address.strip("[]") or "127.0.0.1"
    if not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
        raise SetupError(f"{flag} {where}: write a port such as 2323, or ADDRESS:PORT.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, int(port)), family=family, backlog=BACKLOG)
    except OSError as error:
        cause = reason(error).partition(" (while")[0]
        cure = (
            "Choose a free port above 1023."
            if error.errno in (errno.EADDRINUSE, errno.EACCES)
            else "Give one of this machine's own addresses."
        )
        raise SetupError(f"can't listen on {where}: {cause}. {cure}") from None


def enter(
    network: Network, transport: asyncio.WriteTransport, *, is_request: bool = False
) -> Place | None:
    """Give a new connection its place in the lobby. None if it has been hung up on."""
    peer = transport.get_extra_info("peername")
    if not peer:  # The caller gave up first.
        transport.abort()
        return None
    with suppress(OSError):  # asyncio does so only for sockets that it has made itself.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return network.enter(str(read_address(peer[0])), transport.abort, is_request=is_request)


class TcpStream:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    async def read(self) -> bytes:
        data = await self._reader.read(READ_SIZE)
        return b"" if self._writer.is_closing() else data

    async def write(self, data: bytes) -> None:
        if self._writer.is_closing():
            raise ConnectionResetError
        self._writer.write(data)
        await self._writer.drain()

    def send_urgent(self, byte: bytes) -> None:
        """Out of band, which asyncio has no call for. A client that doesn't look never sees it."""
        with suppress(OSError), self._writer.get_extra_info("socket").dup() as connection:
            connection.send(byte, socket.MSG_OOB)

    async def say_goodbye(self) -> None:
        """Closing with input unread would reset the connection, and lose our last words."""
        with suppress(OSError):
            self._writer.write_eof()
            async with asyncio.timeout(_GOODBYE_WAIT):
                while await self.read():
                    await asyncio.sleep(0.01)


@asynccontextmanager
async def answering(
    network: Network,
    listener: socket.socket,
    answer: Callable[[TcpStream, Place], Awaitable[None]],
) -> AsyncIterator[None]:
    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not (place := enter(network, writer.transport)):
            return
        stream = TcpStream(reader, writer)
        try:
            with network.host.surviving(), suppress(ConnectionError):
                await answer(stream, place)
                await stream.say_goodbye()
        finally:
            place.hang_up()

    server = await asyncio.start_server(connected, sock=listener, limit=READ_SIZE, backlog=BACKLOG)
    try:
        yield
    finally:
        server.close()
