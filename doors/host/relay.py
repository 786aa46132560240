"""For a port that can't simply be lent to a door: a URL, or a modem with no carrier wire."""

import socket
from contextlib import suppress

from common import Clock
from common.call.pacing import Pacer
from common.link import Link, LinkDown
from common.link.sockets import SocketLink
from doors.host.host import Host
from doors.host.launcher import Visitor

_STEP = 0.01  # seconds
_LAST_WORDS_WAIT = 5
_LEAD = 0.2  # seconds of output that may wait in the modem


class Relay:
    """Moves bytes between the caller's link and a door's socket, a little at each `attend`."""

    def __init__(self, caller: Link, door: Link, speed: int, clock: Clock) -> None:
        self._caller = caller
        self._door = door
        self._clock = clock
        # A door trusts a socket to keep up, but a modem with no flow control would lose the excess.
        self._pacer = Pacer(speed, _LEAD, clock)
        self._had_carrier = caller.carrier()
        self._to_caller = b""
        self._to_door = b""
        self._is_up = True

    def attend(self) -> None:
        try:
            if self._is_up:
                self._pass_input()
                self._pass_output()
        except LinkDown:
            self._is_up = False
            self._door.close()
        if self._to_door or not self._is_up:
            self._clock.sleep(_STEP)

    def pass_last_words(self) -> None:
        until = self._clock.monotonic() + _LAST_WORDS_WAIT
        with suppress(LinkDown):  # which is how the door's last byte is known
            while self._is_up and self._clock.monotonic() < until:
                self._pass_output()
                self._clock.sleep(_STEP)

    def _pass_input(self) -> None:
        self._to_door = self._to_door or self._caller.read(_STEP)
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


def relay_to_door(host: Host, visitor: Visitor, link: Link) -> int:
    """The door gets a socket, as under Synchronet."""
    ours, doors = socket.socketpair()
    relay = Relay(link, SocketLink(ours), visitor.speed, host.clock)
    with ours, doors:
        code = host.run_door(visitor, "socket", doors.fileno(), relay.attend)
        doors.close()
        relay.pass_last_words()
    return code
