"""Answering rlogin: other boards' callers, who need no login."""

import asyncio
import socket
import struct
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from common import SetupError
from common.term.telnet import size_report
from doors.boards.header import REFUSED, ZERO, Header, Refusal, parse_header
from doors.boards.vouching import visitor_for
from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.pair import Stream
from doors.host.network.tcp import TcpStream, answering
from doors.host.visitor import Origin, Visitor

_HEADER_SECONDS = 5
_TIME_TO_READ = 1.5  # seconds. A BBS clears the screen as soon as we hang up.
_IN_TROUBLE = "This server can't take your call just now. Please call again."
_ASK_FOR_SIZES = b"\x80"  # RFC 1282
_SIZE_MARK = b"\xff\xffss"
_SIZE = struct.Struct(">4xHH4x")  # the mark, rows, columns, and the same in pixels


class RloginStream:
    """Raw bytes, but for the client's window sizes."""

    def __init__(self, raw: Stream, unread: bytes) -> None:
        self._raw = raw
        self._unread = unread

    async def read(self) -> bytes:
        while not (data := self._take_whole()):
            if not (more := await self._raw.read()):
                return b""
            self._unread += more
        return data

    async def write(self, data: bytes) -> None:
        await self._raw.write(data)

    def _take_whole(self) -> bytes:
        """All but what may be the first part of a size."""
        taken = bytearray()
        rest = self._unread
        while 0 <= (at := rest.find(_SIZE_MARK)) <= len(rest) - _SIZE.size:
            rows, columns = _SIZE.unpack_from(rest, at)
            taken += rest[:at] + size_report((columns, rows))
            rest = rest[at + _SIZE.size :]
        if at < 0:
            last_few = range(max(0, len(rest) - len(_SIZE_MARK)), len(rest) + 1)
            at = next(each for each in last_few if _SIZE_MARK.startswith(rest[each:]))
        self._unread = rest[at:]
        return bytes(taken + rest[:at])


def listening(network: Network, listener: socket.socket) -> AbstractAsyncContextManager[None]:
    return answering(network, listener, partial(_answer, network))


async def _answer(network: Network, raw: TcpStream, place: Place) -> None:
    origin = Origin("rlogin", place.address)
    header = None
    try:
        if not (opening := await _read_header(raw, place)):
            return
        header, unread = opening
        visitor = await _vouched_for(network, header, place.address)
    except Refusal as refusal:
        words = f"A call {origin} was refused: {refusal.for_sysop}."
        network.host.report_sparingly(f"rlogin: {refusal.kind}", words)
        # Not RFC 1282's byte 1, at which clients hang up and show nothing.
        await raw.write(ZERO + REFUSED + f"{refusal}\r\n".encode("ascii", "replace"))
        if header:
            await _linger(raw)
        return
    await raw.write(ZERO)
    # A firewall may make an urgent byte a plain one, which only a cleared screen would hide.
    if visitor.ansi and not header.terminal.screen:
        raw.send_urgent(_ASK_FOR_SIZES)
    origin = origin._replace(speed=header.terminal.speed or origin.speed)
    await network.take_call(RloginStream(raw, unread), place, origin, lambda link: visitor)


async def _read_header(raw: Stream, place: Place) -> tuple[Header, bytes] | None:
    """None if the caller hangs up first."""
    data = b""
    try:
        async with asyncio.timeout(_HEADER_SECONDS):
            while not (opening := parse_header(data)):
                if not (more := await raw.read()):
                    return None
                place.hear(1)  # So it is not the idlest. The header has a limit of its own.
                data += more
    except TimeoutError:
        late = f"header did not come within {_HEADER_SECONDS} seconds"
        raise Refusal(f"The rlogin {late}.", f"its {late}") from None
    return opening


async def _vouched_for(network: Network, header: Header, address: str) -> Visitor:
    host = network.host

    def judge() -> Visitor | Refusal:
        try:
            return visitor_for(header, address, host.own_home(), host.options.minutes)
        except Refusal as refusal:
            return refusal
        except SetupError as error:
            return Refusal(_IN_TROUBLE, str(error).rstrip("."))

    verdict = None
    with suppress(OSError):  # There is no thread to spare.
        verdict = await network.in_thread(judge)
    if not isinstance(verdict, Visitor):
        raise verdict or Refusal(_IN_TROUBLE, "its board could not be looked up")
    return verdict


async def _linger(raw: Stream) -> None:
    with suppress(OSError):  # which a TimeoutError is
        async with asyncio.timeout(_TIME_TO_READ):
            while await raw.read():
                await asyncio.sleep(0.05)
