"""Time, as one object that can be passed in."""

import time
from datetime import UTC, datetime


class Clock:
    """The machine's clocks. Timers use `monotonic`; only dates use `now`."""

    def monotonic(self) -> float:
        """Seconds that only ever go forward."""
        return time.monotonic()

    def now(self) -> datetime:
        """The date and time, with a zone."""
        return datetime.now(UTC)

    def sleep(self, seconds: float) -> None:
        """Do nothing. During a call use `Call.pause`, which notices a hang-up."""
        time.sleep(seconds)
