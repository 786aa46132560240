"""Gives a deadline to writes that have none, by making them on a thread of their own."""

import threading
from collections.abc import Callable

from common.link.base import LineDown

_PARCEL = 1024  # bytes
_TURN = 0.02  # seconds that a write waits for the one before it


class Courier:
    def __init__(self, write_all: Callable[[bytes], object]) -> None:
        self._write_all = write_all
        self._parcel = b""
        self._failed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._deliver, daemon=True).start()

    def write(self, data: bytes) -> int:
        with self._changed:
            if not self.flush(_TURN):
                return 0
            if self._failed:
                raise LineDown
            self._parcel = data[:_PARCEL]
            self._changed.notify_all()
            return len(self._parcel)

    def flush(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._parcel, timeout)

    def _deliver(self) -> None:
        while not self._failed:
            with self._changed:
                self._changed.wait_for(lambda: self._parcel)
            try:
                self._write_all(self._parcel)
            except Exception:  # A port closed under a write fails in many ways; all mean the same.
                self._failed = True
            with self._changed:
                self._parcel = b""
                self._changed.notify_all()
