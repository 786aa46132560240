"""For a line that can't be lent to a door: a URL, a modem with no carrier wire, a DOS port."""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from common import Clock
from common.call.pacing import Pacer
from common.link import Link, LinkDown

_STEP = 0.01  # seconds
_LAST_WORDS_WAIT = 5
_LEAD = 0.2  # seconds of output that may wait in the modem


@contextmanager
def socket_pair() -> Iterator[tuple[socket.socket, socket.socket]]:
    """Our end, and the door's."""
    ours, doors = socket.socketpair()
    with ours, doors:
        if sys.platform == "win32":  # There it is TCP, which would hold small writes back.
            for end in (ours, doors):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield ours, doors


class Relay:
    """Moves bytes between the caller's link and a door's socket, a little at each `attend`."""

    def __init__(
        self, caller: Link, door: Link, speed: int | None, clock: Clock, step: float = _STEP
    ) -> None:
        """`step` is how long a read may wait, and so hold the door's output up."""
        self._step = step
        self._caller = caller
        self._door = door
        self._clock = clock
        # A door trusts a socket to keep up, but a modem with no flow control would lose the excess.
        self._pacer = Pacer(speed, _LEAD, clock)
        self._had_carrier = caller.carrier()
        self._to_caller = b""
        self._to_door = b""
        self.is_up = True

    def attend(self) -> None:
        try:
            if self.is_up:
                self._pass_input()
                self._pass_output()
        except LinkDown:
            self.is_up = False
            self._door.close()
        if self._to_door or not self.is_up:
            self._clock.sleep(_STEP)

    def pass_last_words(self) -> None:
        until = self._clock.monotonic() + _LAST_WORDS_WAIT
        with suppress(LinkDown):  # which is how the door's last byte is known
            while self.is_up and self._clock.monotonic() < until:
                self._pass_output()
                self._clock.sleep(_STEP)

    def _pass_input(self) -> None:
        self._to_door = self._to_door or self._caller.read(self._step)
        if self._had_carrier and not self._caller.carrier():
            raise LinkDown
        if self._to_door:
            self._to_door = self._to_door[self._door.write(self._to_door) :]

    def _pass_output(self) -> None:
        self._to_caller = self._to_caller or self._door.read(0)
        if room := self._pacer.room_for(len(self._to_caller)):
            sent = self._caller.write(self._to_caller[:room])
            self._pacer.note_sent(sent)
            self._to_caller = self._to_caller[sent:]
