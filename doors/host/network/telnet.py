"""Answering telnet."""

import asyncio
import socket
from contextlib import AbstractAsyncContextManager
from functools import partial

from common.term.telnet import DO, DONT, IAC, WILL, WINDOW_SIZE, WONT, TelnetFilter, size_report
from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.pair import Stream
from doors.host.network.tcp import TcpStream, answering
from doors.host.visitor import Origin

_BINARY = 0
_ECHO = 1
_NO_GO_AHEAD = 3
# We echo, send without go-aheads, and use all eight bits both ways: a key at a time.
_OFFERS = ((WILL, _ECHO), (WILL, _NO_GO_AHEAD), (WILL, _BINARY), (DO, _BINARY), (DO, WINDOW_SIZE))
_AGREEABLE = {*_OFFERS, (DO, _NO_GO_AHEAD)}
# For each thing that a client says of an option: our yes, and our no.
_ANSWERS = {DO: (WILL, WONT), DONT: (WILL, WONT), WILL: (DO, DONT), WONT: (DO, DONT)}


class Negotiation(TelnetFilter):
    """RFC 854: answer what would change an option, and never an answer, or it would not end."""

    def __init__(self) -> None:
        super().__init__()
        self.has_offered = False
        self._to_send = bytearray()
        self._offered: set[tuple[int, int]] = set()  # and not yet answered
        self._agreed: set[tuple[int, int]] = set()

    def offer(self) -> None:
        self.has_offered = True
        for offer in _OFFERS:
            self._offered.add(offer)
            self._to_send += bytes([IAC, *offer])

    def take_output(self) -> bytes:
        output = bytes(self._to_send)
        self._to_send.clear()
        return output

    def hear_option(self, verb: int, option: int) -> None:
        if not self.has_offered:
            self.offer()
        yes, no = _ANSWERS[verb]
        state = (yes, option)
        is_asked_for = verb in (DO, WILL)
        is_change = state not in self._offered and is_asked_for != (state in self._agreed)
        self._offered.discard(state)
        if is_asked_for and state in _AGREEABLE:
            self._agreed.add(state)
        else:
            self._agreed.discard(state)
        if is_change:
            self._to_send += bytes([IAC, yes if state in self._agreed else no, option])


class TelnetStream:
    """It sends no command until the client has, unless it is told to `offer`."""

    def __init__(self, raw: Stream, place: Place) -> None:
        self._raw = raw
        self._place = place
        self._negotiation = Negotiation()

    async def offer(self) -> None:
        self._negotiation.offer()
        await self._raw.write(self._negotiation.take_output())

    async def read(self) -> bytes:
        negotiation = self._negotiation
        while raw := await self._raw.read():
            size_before = negotiation.size
            data = negotiation.feed(raw)
            self._place.hear(len(raw) - len(data))
            if answers := negotiation.take_output():
                await self._raw.write(answers)
            if negotiation.size and negotiation.size != size_before:
                data = size_report(negotiation.size) + data
            if data:
                return data
            await asyncio.sleep(0)  # A flood never waits, and would have the loop to itself.
        return b""

    async def write(self, data: bytes) -> None:
        await self._raw.write(data)  # No door sends the byte that would have to be doubled.


def listening(network: Network, listener: socket.socket) -> AbstractAsyncContextManager[None]:
    return answering(network, listener, partial(_answer, network))


async def _answer(network: Network, raw: TcpStream, place: Place) -> None:
    stream = TelnetStream(raw, place)
    if not network.host.nodes.are_busy:  # A refusal is plain words.
        await stream.offer()
    await network.take_call(stream, place, Origin("telnet", place.address))
