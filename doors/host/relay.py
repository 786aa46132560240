"""For a port that can't simply be lent to a door: a URL, or a modem with no carrier wire."""

import math
import socket
from contextlib import suppress

from common import Clock
from common.link import LineDown, Link
from common.link.sockets import SocketLink
from doors.host.exchange import Exchange
from doors.host.launcher import Visitor

_HANG_UP = b"\r\nNO CARRIER"
_STEP = 0.01  # seconds
_LAST_WORDS_WAIT = 5
_LEAD = 0.2  # seconds of output that may wait in the modem


class WatchedLink(Link):
    """Takes a modem's NO CARRIER for the end of the line, and keeps it from being read as keys."""

    is_serial = True

    def __init__(self, link: Link) -> None:
        self._link, self._held, self._down = link, b"", False

    def read(self, timeout: float) -> bytes:
        if self._down:
            raise LineDown
        # At 300 bps the words come a letter at a time.
        arrived = self._link.read(max(timeout, 0.05) if self._held else timeout)
        data, self._held = self._held + arrived, b""
        if _HANG_UP in data:
            self._down = True
            raise LineDown
        for length in range(len(_HANG_UP), 0, -1) if arrived else ():
            if data.endswith(_HANG_UP[:length]):
                self._held = data[-length:]
                return data[:-length]
        return data

    def write(self, data: bytes) -> int:
        if self._down:
            raise LineDown  # The modem would take it for a command.
        return self._link.write(data)

    def close(self) -> None:
        pass


class Pacer:
    """A door trusts a socket to keep up, but a modem with no flow control would lose the excess."""

    def __init__(self, link: Link, speed: int, clock: Clock) -> None:
        self._link, self._clock = link, clock
        self._bytes_a_second, self._clear_at = speed / 10, 0.0

    def write(self, data: bytes) -> int:
        now = self._clock.monotonic()
        self._clear_at = max(self._clear_at, now)
        room = math.ceil((now + _LEAD - self._clear_at) * self._bytes_a_second)
        sent = self._link.write(data[:room]) if room > 0 else 0
        self._clear_at += sent / self._bytes_a_second
        return sent


def relay_to_door(exchange: Exchange, visitor: Visitor, link: Link) -> int:
    """The door gets a socket, as under Synchronet."""
    ours, doors = socket.socketpair()
    door, had_carrier = SocketLink(ours), link.carrier()
    paced = Pacer(link, visitor.speed, exchange.clock)
    to_caller = to_door = b""
    is_up = True

    def pass_output() -> None:
        nonlocal to_caller
        to_caller = to_caller or door.read(0)
        to_caller = to_caller[paced.write(to_caller) :] if to_caller else b""

    def attend() -> None:
        nonlocal to_door, is_up
        try:
            if is_up:
                to_door = to_door or link.read(_STEP)
                if had_carrier and not link.carrier():
                    raise LineDown
                to_door = to_door[door.write(to_door) :] if to_door else b""
                pass_output()
        except LineDown:
            is_up = False
            ours.close()
        if to_door or not is_up:
            exchange.clock.sleep(_STEP)

    with ours, doors:
        code = exchange.run_door(visitor, "socket", doors.fileno(), attend)
        doors.close()
        until = exchange.clock.monotonic() + _LAST_WORDS_WAIT
        with suppress(LineDown):  # which is how the door's last byte is known
            while is_up and exchange.clock.monotonic() < until:
                pass_output()
                exchange.clock.sleep(_STEP)
    return code
