"""Drives a link for the event loop: output is queued and paced, and input becomes keys."""

from collections.abc import Sequence

from common.call.pacing import Pacer
from common.clock import Clock
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link, LinkDown
from common.term.cells import Size, believed_size
from common.term.keys import Event, KeyDecoder

_SLOW_LINE = 9600
_LEAD = 0.45  # seconds of output that may be on their way, and so beyond recall
_PIECE = 0.1  # seconds of output to send at a time
_UNPACED_PIECE = 16384  # bytes
# Minicom garbles a UTF-8 character that is split between two of its reads, which are small. So
# characters are sent whole, and in bursts that one read can hold.
_UTF8_BURST = 64  # bytes
_BURST_GAP = 0.04  # seconds. No one types two keys so close together for long.
_RELAYED_GAP = 0.008  # seconds. A host that relays a quick port passes each byte on at once.
_RETRY = 0.02  # seconds between tries at a full link


def paced_speed(link: Link, caller: Caller) -> int | None:
    """What output must keep to, in bits a second. None where the line keeps up by itself."""
    speed = caller.speed or link.speed
    is_serial = link.is_serial or caller.channel == "serial"  # A host may relay its port.
    return speed if speed and (is_serial or speed <= _SLOW_LINE) else None


class LinkDriver:
    def __init__(self, link: Link, caller: Caller, clock: Clock) -> None:
        self._link = link
        self._clock = clock
        speed = paced_speed(link, caller)
        is_paced = speed is not None
        self.is_slow = bool(speed and speed <= _SLOW_LINE)
        self._pacer = Pacer(speed, _LEAD, clock)
        self._is_utf8 = False
        self._outbox = bytearray()
        self._had_carrier = bool(link.carrier())
        self._last_input = clock.monotonic()
        self._decoder = KeyDecoder("cp437")
        self.burst_gap = max(_BURST_GAP, 3 * self._pacer.byte_time)
        # How long after a lone key the second of a paste may yet come.
        self.trickle_gap = self.burst_gap if is_paced else 0.0
        if is_paced and not link.is_serial and (speed or 0) > _SLOW_LINE:
            self.trickle_gap = _RELAYED_GAP
        self.blocked_since: float | None = None
        self.down_since: float | None = None

    @property
    def clear_at(self) -> float:
        """When all that has been sent will have reached the caller."""
        return self._pacer.clear_at

    @property
    def has_output(self) -> bool:
        return bool(self._outbox)

    @property
    def has_piece(self) -> bool:
        """Whether enough is queued to be worth sending before more is."""
        return len(self._outbox) >= (
            _PIECE / self._pacer.byte_time if self._pacer.byte_time else _UNPACED_PIECE
        )

    @property
    def size(self) -> Size | None:
        """The caller's screen, as telnet or the pty has it."""
        return self._decoder.telnet.size or believed_size(*self._link.measure() or (0, 0))

    @property
    def is_pc(self) -> bool:
        return self._decoder.letters.is_pc

    def adapt(self, encoding: str, *, plain: bool) -> None:
        self._decoder.letters.adapt(encoding, plain=plain)
        self._is_utf8 = encoding == "utf-8"
        if self._is_utf8 and self._link.is_serial and self._pacer.byte_time:
            self._pacer.lead = min(_LEAD, _UTF8_BURST * self._pacer.byte_time)

    def queue(self, data: bytes) -> None:
        self._outbox += data

    def discard_output(self) -> None:
        self._outbox.clear()

    def poll(self, timeout: float) -> list[Event]:
        """Send what may be sent; then wait for input, unless there is more to send first."""
        if self._outbox:
            timeout = min(timeout, self._send())
        events = [] if self.down_since is not None else self._receive(timeout)
        # After the read, so that a modem's "NO CARRIER" is never taken for keys.
        carrier = self._link.carrier()
        if self._had_carrier and carrier is False:
            raise CallEnded(Exit.CARRIER)
        if carrier:
            self._had_carrier = True
        return events

    @property
    def seconds_to_send(self) -> float:
        return len(self._outbox) * self._pacer.byte_time

    def finish(self, seconds: float, signals: Sequence[Exit]) -> None:
        """Send the last words if the link will take them in time. It is not read again."""
        deadline = self._clock.monotonic() + seconds
        while self._outbox and (now := self._clock.monotonic()) < deadline:
            if Exit.CARRIER in signals or (self._had_carrier and self._link.carrier() is False):
                deadline = min(deadline, now + _PIECE)
            self._clock.sleep(self._send())
        if not self._link.flush(max(0.0, deadline - self._clock.monotonic())):
            self._link.purge()  # Closing a port would wait for it.

    def _send(self) -> float:
        """Returns how long to wait before trying again."""
        now = self._clock.monotonic()
        room = len(self._outbox)
        if self._pacer.byte_time and self.down_since is None:
            worth_sending = min(_PIECE, self._pacer.lead / 2, self.seconds_to_send)
            too_soon = worth_sending - self._pacer.seconds_free
            if too_soon > 0.001:
                return too_soon
            room = max(1, self._pacer.room_for(room))
            while self._is_utf8 and room < len(self._outbox) and self._outbox[room] >> 6 == 0b10:
                room += 1  # to the end of the character
        try:
            sent = self._link.write(bytes(self._outbox[:room]))
        except LinkDown:
            self._went_down()
            self._outbox.clear()
            return 0.0
        if not sent:
            self.blocked_since = now if self.blocked_since is None else self.blocked_since
            return _RETRY
        del self._outbox[:sent]
        self.blocked_since = None
        self._pacer.note_sent(sent)
        return 0.0

    def _receive(self, timeout: float) -> list[Event]:
        patience = self._decoder.patience
        try:
            data = self._link.read(timeout if patience is None else min(timeout, patience))
        except LinkDown:
            self._went_down()
            return self._decoder.give_up()
        now = self._clock.monotonic()
        if data:
            self._last_input = now
            return self._decoder.feed(data)
        if patience is not None and now - self._last_input >= patience:
            return self._decoder.give_up()
        return []

    def _went_down(self) -> None:
        if self.down_since is None:
            self.down_since = self._clock.monotonic()
