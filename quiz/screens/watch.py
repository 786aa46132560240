"""The game's clock, and waiting for a key while it runs."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from common import WIDTH, Call, Canvas, Color, Key, Level, heading

_HABIT = 1.5  # seconds in which an Enter belongs to the letter or number before it
_HURRY = 30
_FACE = len(" Time 10:00 ")


class TimeUp(Exception):
    """The clock ran out during a wait."""


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _until_tick(left: float | None) -> float:
    """Seconds until the clock's face next changes."""
    if left is None or left % 1 == 0:
        return 1
    return max(0.01, left % 1)


class Watch:
    """It counts only time spent waiting for the player, so a slow line costs nothing."""

    def __init__(self, call: Call, limit: int | None) -> None:
        self._call = call
        self._limit = limit
        self._started = call.seconds_waited
        self._stopped: float | None = None
        self._typed_at = call.seconds_waited
        self._hurried = False
        self.wasted = 0  # seconds added by the rules

    @property
    def seconds_used(self) -> int:
        used = int(self._used())
        return min(used, self._limit) if self._limit else used

    def stop(self) -> None:
        if self._stopped is None:
            self._stopped = self._call.seconds_waited

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For a wait that is the game's doing, and not the player's. Don't call `key` in it."""
        before = self._call.seconds_waited
        try:
            yield
        finally:
            if self._stopped is None:
                self._started += self._call.seconds_waited - before

    def heading(self, canvas: Canvas, title: str) -> None:
        heading(canvas, title, self._face() if canvas.plain else "")
        self._draw(canvas)

    def key(self, canvas: Canvas, labels: Mapping[str, str] = {}) -> str:
        """Show the canvas and wait for a key, or raise TimeUp. Letters come in upper case.

        With `labels`, a change of terminal gives "", so that the choices can be drawn afresh.
        """
        may_change = bool(labels) and self._call.suits(canvas)
        while True:
            if may_change and not self._call.suits(canvas):
                return ""
            left = self._left()
            if left is not None and left <= 0:
                self._typed_at = self._call.seconds_waited  # An Enter just too late is let go.
                raise TimeUp
            self._draw(canvas)
            self._call.show(canvas, skippable=True)
            if self._call.pause(_until_tick(left)):
                key = self._call.hot_key(labels)
                now = self._call.seconds_waited
                from_habit = key == Key.ENTER and now - self._typed_at < _HABIT
                self._typed_at = now if len(key) == 1 and key.isalnum() else -math.inf
                if not from_habit:
                    return key.upper() if len(key) == 1 and key.isascii() else key

    def _used(self) -> float:
        now = self._call.seconds_waited if self._stopped is None else self._stopped
        return now - self._started + self.wasted

    def _left(self) -> float | None:
        if self._limit is None or self._stopped is not None:
            return None
        return self._limit - self._used()

    def _face(self) -> str:
        left = self._left()
        return "" if left is None else f"Time {minutes_and_seconds(max(0, math.ceil(left)))}"

    def _draw(self, canvas: Canvas) -> None:
        left = self._left()
        if left is None:
            return
        if not canvas.plain and self._call.level is not Level.PLAIN:
            paper = Color.RED if left <= _HURRY else canvas.palette.band
            canvas.write(WIDTH - _FACE, 0, f"{self._face()} ".rjust(_FACE), Color.WHITE, paper)
        elif left <= _HURRY and not self._hurried:  # Plain text can't tick.
            self._hurried = True
            self._call.notify(f"Hurry! {math.ceil(left)} seconds left.")
