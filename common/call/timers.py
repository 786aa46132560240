"""Time left and idleness. Plain arithmetic: the time is always an argument."""

import math

from common.errors import CallEnded, Exit
from common.text import plural

_TIME_WARNINGS = (60, 300)  # seconds left
_IDLE_WARNING = 30  # seconds before the end, or half-way if that is later


class Timers:
    """A limit of None is no limit."""

    def __init__(self, now: float, seconds: float | None, idle_limit: float | None) -> None:
        self._ends = math.inf if seconds is None else now + seconds
        self._stopped_at: float | None = None
        # A short call is warned in its last minute, and not the moment it begins.
        self._left_when_warned = seconds if seconds and seconds > min(_TIME_WARNINGS) else math.inf
        self._idle_limit = math.inf if idle_limit is None else idle_limit
        self._idle_since = now
        self.is_asking = False  # "Are you still there?"

    def seconds_left(self, now: float) -> int | None:
        return None if self._ends == math.inf else max(0, math.ceil(self._left(now)))

    def minutes_left(self, now: float) -> int | None:
        seconds = self.seconds_left(now)
        return None if seconds is None else math.ceil(seconds / 60)

    def allow_idleness(self, seconds: float) -> None:
        self._idle_limit = max(self._idle_limit, seconds)

    def give(self, seconds: float) -> None:
        self._ends += seconds
        self._left_when_warned += max(0, seconds)

    def stop_clock(self, now: float) -> None:
        """Idleness still counts, in case both sides walk away from a chat."""
        self._stopped_at = self._idle_since = now

    def start_clock(self, now: float) -> None:
        self._ends = now + self._left(now)
        self._stopped_at = None

    def heard(self, now: float) -> bool:
        """A key was pressed. Returns whether it answers "Are you still there?"."""
        asked = self.is_asking
        self.is_asking = False
        self._idle_since = now
        return asked

    def excuse(self, since: float, now: float) -> None:
        """Time spent watching a slow line draw is not idleness."""
        self._idle_since = min(now, self._idle_since + now - since)

    def check(self, now: float, blocked_since: float | None) -> str | None:
        """End the call if it is due to end. Otherwise, a warning if a new one is due."""
        left = self._left(now)
        idle_left = self._idle_since + self._idle_limit - now
        if left <= 0:
            raise CallEnded(Exit.TIME)
        if idle_left <= 0 or (blocked_since is not None and now - blocked_since > self._idle_limit):
            raise CallEnded(Exit.IDLE)
        if idle_left <= min(_IDLE_WARNING, self._idle_limit / 2) and not self.is_asking:
            self.is_asking = True
            return f"Are you still there? Press a key within {plural(round(idle_left), 'second')}."
        if any(left <= mark < self._left_when_warned for mark in _TIME_WARNINGS):
            self._left_when_warned = left
            return f"You have {plural(math.ceil(left / 60), 'minute')} left."
        return None

    def _left(self, now: float) -> float:
        return self._ends - (now if self._stopped_at is None else self._stopped_at)
