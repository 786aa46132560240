"""Time, as one object that can be passed in."""

import time
from datetime import UTC, datetime


class Clock:
    """The machine's clocks. Timers use `monotonic`; only dates use `now`."""

    def monotonic(self) -> float:
        return time.monotonic()

    def now(self) -> datetime:
        return datetime.now(UTC)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
