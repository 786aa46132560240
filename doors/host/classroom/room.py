"""A class in progress: its pupils' calls, and its teacher's pages.

The teacher's link is printed where a projector may show it, so its key works only at this machine.
A second key, which is on that page and nowhere else, works from anywhere.
"""

import asyncio
import secrets
import socket
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.http11 import Request, Response

from common import Call, Home, player_key
from common.data.players.identity import PUPIL_ID
from common.link import Link
from doors.host.addresses import source_of
from doors.host.classroom.code import ClassCode, new_code
from doors.host.classroom.lesson import plan_lesson, quiz_home
from doors.host.classroom.machine import network_addresses
from doors.host.classroom.notice import notice, whereabouts
from doors.host.classroom.seats import Pupil, Seats
from doors.host.classroom.sign_in import SignIn
from doors.host.classroom.teachers_page import Heading, teachers_page
from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.pair import Stream
from doors.host.visitor import Origin, Visitor
from doors.host.web import responses
from doors.host.web.cached import Cached
from doors.host.web.clients import Client
from doors.host.web.connection import Connection
from doors.host.web.pupils import pupils_in
from doors.host.web.responses import Page
from quiz.commands.exports import workbook_of
from quiz.store import results

_KEY_BYTES = 16
_PING_WAIT = 4  # seconds for a pupil to show that their name is still in use
_PAGE_KEPT = 0.5  # seconds
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_NOT_YOURS = (
    "This page is the teacher's. Its link is new each time that the class is started, and the one "
    "that was printed opens only on the computer that runs the class."
)


class Classroom:
    def __init__(self, network: Network, listener: socket.socket) -> None:
        address, port, *_ = listener.getsockname()
        self._network = network
        self._host = network.host
        self._lesson = plan_lesson(self._host.home)
        self._where = whereabouts(address, port, network_addresses)
        self._began = self._host.home.now()
        self._code = ClassCode(new_code())
        self._key_for_here = secrets.token_hex(_KEY_BYTES)
        self._key_for_anywhere = secrets.token_hex(_KEY_BYTES)
        self._seats = Seats()
        self._signed_in: dict[str, str] = {}  # names, by their keys
        self._pages = {
            "/teacher": Cached(network, self._teachers_page, _PAGE_KEPT),
            "/results.xlsx": Cached(network, self._workbook, 0),
        }

    def announce(self) -> None:
        page = f"teacher?key={self._key_for_here}"
        nodes = self._host.options.nodes
        for line in notice(self._where, str(self._code), self._lesson, nodes, page):
            self._host.show(line)

    async def take_call(
        self, stream: Stream, place: Place, origin: Origin, connection: Connection
    ) -> None:
        def is_still_there() -> bool:
            asking = connection.is_alive(_PING_WAIT)
            return asyncio.run_coroutine_threadsafe(asking, connection.loop).result()

        pupil = Pupil(is_still_there)
        try:
            identify = partial(self._identify, origin, pupil)
            await self._network.take_call(stream, place, origin, identify)
        finally:
            self._seats.leave(pupil)

    async def answer(
        self, request: Request, client: Client, path: str, query: str
    ) -> Response | None:
        """None unless it is for one of the teacher's pages."""
        if path not in self._pages:
            return None
        given = parse_qs(query).get("key", [""])[0].encode()
        keys = [
            self._key_for_anywhere,
            *([self._key_for_here] if client.is_at_this_machine else []),
        ]
        if not any(secrets.compare_digest(given, key.encode()) for key in keys):
            return responses.refusal(request, HTTPStatus.FORBIDDEN, _NOT_YOURS)
        page = await self._pages[path].get()
        return responses.private(request, page) if page else responses.failure(request)

    def _identify(self, origin: Origin, pupil: Pupil, link: Link) -> Visitor | None:
        def sign_in_on(call: Call) -> SignIn:
            take_seat = partial(self._seats.take, pupil=pupil)
            return SignIn(call, self._host.clock, self._code, source_of(origin.address), take_seat)

        if not (visitor := self._host.greet(link, origin, sign_in_on)):
            return None
        self._signed_in.setdefault(player_key(visitor.name), visitor.name)
        return visitor._replace(user_id=PUPIL_ID, command=self._lesson.command)

    def _teachers_page(self) -> Page:
        home = self._host.own_home()
        address = self._where.for_pupils[0]
        heading = Heading(address, str(self._code), self._lesson.questions, self._key_for_anywhere)
        answers = results.read(quiz_home(home), since=self._began)
        return teachers_page(heading, self._present(home), answers)

    def _present(self, home: Home) -> dict[str, bool]:
        """Under the names that the results have, which are marked if a caller had them first."""
        visitors = [node.visitor for node in self._host.nodes.in_use()]
        on = {player_key(visitor.name) for visitor in visitors if visitor.user_id == PUPIL_ID}
        plays_as = {player.account.calls_as: player.name for player in pupils_in(home)}
        return {plays_as.get(key, name): key in on for key, name in self._signed_in.copy().items()}

    def _workbook(self) -> Page:
        answers = results.read(quiz_home(self._host.own_home()), since=self._began)
        if not answers:
            return responses.in_words("There are no answers to download yet.")
        return Page(_WORKBOOK, workbook_of(answers))
