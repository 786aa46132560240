"""A clock for tests."""

from datetime import UTC, datetime, timedelta

from common.clock import Clock


class FakeClock(Clock):
    """It begins at noon UTC on 14 March 2031, and moves only when something waits."""

    seconds: float  # since then

    def __init__(self) -> None:
        self.seconds = 0.0
        self._date = datetime(2031, 3, 14, 12, tzinfo=UTC)

    def monotonic(self) -> float:
        return self.seconds

    def now(self) -> datetime:
        return self._date + timedelta(seconds=self.seconds)

    def sleep(self, seconds: float) -> None:
        self.seconds += seconds

    def shift(self, **amount: float) -> None:
        """Set the date, as in `shift(days=1)`. Monotonic time doesn't move."""
        self._date += timedelta(**amount)
