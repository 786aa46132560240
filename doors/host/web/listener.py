"""Answering the web."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.tcp import BACKLOG, enter
from doors.host.network.telnet import TelnetStream
from doors.host.visitor import Origin
from doors.host.web import responses


class SocketStream:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection

    async def read(self) -> bytes:
        try:
            while not (data := await self._connection.recv(decode=False)):
                await asyncio.sleep(0)
        except ConnectionClosed:
            return b""
        return data

    async def write(self, data: bytes) -> None:
        try:
            await self._connection.send(data)
        except ConnectionClosed:
            raise ConnectionResetError from None


@asynccontextmanager
async def listening(network: Network, listener: socket.socket) -> AsyncIterator[None]:
    files = responses.files()

    class Connection(ServerConnection):
        place: Place | None

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self.place = enter(network, transport)

        def connection_lost(self, error: Exception | None) -> None:
            super().connection_lost(error)
            if self.place:
                self.place.leave()

    def answer(connection: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path in files:
            return responses.public(request, files[path])
        if path != "/ws":
            return responses.refusal(request, HTTPStatus.NOT_FOUND, "There is no such page.")
        own = [f"http://{host}" for host in request.headers.get_all("Host")]
        if request.headers.get_all("Origin") not in ([], own):
            return responses.refusal(request, HTTPStatus.FORBIDDEN, "That origin is not allowed.")
        return None

    async def take_call(connection: ServerConnection) -> None:
        if place := cast(Connection, connection).place:
            stream = TelnetStream(SocketStream(connection), place)
            with network.host.surviving():
                await network.take_call(stream, place, Origin("web", place.address))

    server = await serve(
        take_call,
        sock=listener,
        backlog=BACKLOG,
        create_connection=Connection,
        process_request=answer,
        compression=None,
        server_header=None,
        close_timeout=2,
    )
    try:
        yield
    finally:
        server.server.close()
