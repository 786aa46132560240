"""Keeping output to the caller's speed.

Buffers hide a slow modem: a pty or a socket takes a whole picture at once, and the caller then has
to sit through it. So the speed is reckoned, not observed.
"""

from common.clock import Clock

_BITS_A_BYTE = 10


class Pacer:
    """Lets output run `lead` seconds ahead of `speed`, in bits a second. None is no limit."""

    def __init__(self, speed: int | None, lead: float, clock: Clock) -> None:
        self.byte_time = _BITS_A_BYTE / speed if speed else 0.0
        self.lead = lead
        self.clear_at = clock.monotonic()  # when all that was sent will have arrived
        self._clock = clock

    @property
    def seconds_free(self) -> float:
        """How much of the lead is not taken by output that is on its way."""
        return self.lead - max(0.0, self.clear_at - self._clock.monotonic())

    def room_for(self, size: int) -> int:
        """How many of that many bytes may go now."""
        if not self.byte_time:
            return size
        if self.seconds_free <= 0:
            return 0
        return min(size, max(1, int(self.seconds_free / self.byte_time)))

    def note_sent(self, size: int) -> None:
        self.clear_at = max(self.clear_at, self._clock.monotonic()) + size * self.byte_time
