"""Answering the web: which request gets what, and the call at /ws."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response
from websockets.typing import Subprotocol

from doors.host.addresses import read_address
from doors.host.network.calls import Network
from doors.host.network.tcp import BACKLOG
from doors.host.network.telnet import TelnetStream
from doors.host.visitor import Origin
from doors.host.web import responses
from doors.host.web.cached import Cached
from doors.host.web.clients import Client, Trust
from doors.host.web.connection import LONGEST_MESSAGE, Connection
from doors.host.web.scores import closed_page, scores_page

if TYPE_CHECKING:
    from doors.host.classroom.room import Classroom

_ANSWER_SECONDS = 30  # from connecting, until a page has been made and taken
_GOODBYE_WAIT = 2
_PING_SECONDS = 25  # Proxies close a socket that has been quiet for a minute.
_SCORES_KEPT = 10  # seconds
_BINARY = Subprotocol("binary")  # Unless fTelnet is told this, it expects text frames.
_WRONG_NAME = "This host does not go by that name. Its sysop can allow it with --proxy or --origin."
_WRONG_ORIGIN = "Pages from that origin may not call. The sysop can allow them with --origin."


@asynccontextmanager
async def listening(network: Network, listener: socket.socket) -> AsyncIterator[None]:
    classroom = None
    if network.host.options.is_class:
        from doors.host.classroom.room import Classroom  # It loads the quiz.

        classroom = Classroom(network, listener)
    site = _Site(network, classroom)
    server = await serve(
        cast(Any, site.take_call),
        sock=listener,
        backlog=BACKLOG,
        create_connection=cast(Any, partial(Connection, network)),
        process_request=cast(Any, site.answer),
        select_subprotocol=_subprotocol,
        server_header=None,
        compression=None,
        open_timeout=_ANSWER_SECONDS,
        close_timeout=_GOODBYE_WAIT,
        ping_interval=_PING_SECONDS,
        ping_timeout=_PING_SECONDS,
        max_size=LONGEST_MESSAGE,
        max_queue=2,
        write_limit=0,  # or the end of a page could still be unsent when the goodbye began
    )
    if classroom:
        server.get_loop().call_soon(classroom.announce)  # after the host's own lines
    try:
        yield
    finally:
        server.server.close()


def _subprotocol(_: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return _BINARY if _BINARY in offered else None


class _Site:
    def __init__(self, network: Network, classroom: "Classroom | None") -> None:
        host = network.host
        self._network = network
        self._host = host
        self._classroom = classroom
        self._trust = Trust(host.options.origins, host.options.proxies)
        self._files = responses.files()
        self._scores = Cached(network, lambda: scores_page(host.own_home()), _SCORES_KEPT)

    async def answer(self, connection: Connection, request: Request) -> Response | None:
        """None lets it become a socket."""
        refuse = partial(responses.refusal, request)
        if not connection.place:
            return refuse(HTTPStatus.FORBIDDEN, "Goodbye.")
        peer = read_address(connection.place.address)
        try:
            client = self._trust.client_of(request.headers, peer, connection.own_address)
        except ValueError:
            self._host.report_sparingly("proxy", f"The proxy at {peer} forwarded a bad address.")
            return refuse(HTTPStatus.BAD_REQUEST, "X-Forwarded-For must end with an address.")
        if self._network.is_banned(client.address):  # A proxy takes a hang-up for our failing.
            self._network.report_ban(client.address)
            return refuse(HTTPStatus.FORBIDDEN, "Your address is banned here.")
        path, _, query = request.path.partition("?")
        if not connection.move_in_lobby(client.address, is_request=True):
            return refuse(HTTPStatus.FORBIDDEN, "Goodbye.")
        if path != "/ws":
            return await self._page(request, client, path, query)
        if not client.may_call:
            origin = " ".join(request.headers.get_all("Origin"))[:80]
            words = f"A page at {origin} was not let in from {client.address}. See --origin."
            self._host.report_sparingly("origin", words)
            return refuse(HTTPStatus.FORBIDDEN, _WRONG_ORIGIN)
        connection.is_encrypted = client.is_encrypted
        return None

    async def take_call(self, connection: Connection) -> None:
        asking = connection.place
        if not (asking and (place := connection.move_in_lobby(asking.address, is_request=False))):
            return
        assert connection.request
        origin = Origin(
            "web",
            place.address,
            is_encrypted=connection.is_encrypted,
            is_browser="Origin" in connection.request.headers,
        )
        stream = TelnetStream(connection, place)
        with self._host.surviving():
            if self._classroom:
                await self._classroom.take_call(stream, place, origin, connection)
            else:
                await self._network.take_call(stream, place, origin)

    async def _page(self, request: Request, client: Client, path: str, query: str) -> Response:
        if request.method not in responses.METHODS:
            return responses.refusal(request, HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.")
        if path in self._files:
            return responses.public(request, self._files[path])
        if path == "/scores":
            return await self._scores_for(request, client)
        if self._classroom and (
            answer := await self._classroom.answer(request, client, path, query)
        ):
            return answer
        return responses.refusal(request, HTTPStatus.NOT_FOUND, "There is no such page.")

    async def _scores_for(self, request: Request, client: Client) -> Response:
        if self._classroom:
            return responses.public(request, closed_page())
        if not client.knows_our_name:
            return responses.refusal(request, HTTPStatus.FORBIDDEN, _WRONG_NAME)
        page = await self._scores.get()
        return responses.public(request, page) if page else responses.failure(request)
