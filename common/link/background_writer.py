"""Gives a deadline to writes that have none, by making them on a thread of their own."""

import threading
from collections.abc import Callable

from common.link.base import LinkDown

_LARGEST_WRITE = 1024  # bytes
_WAIT_FOR_LAST = 0.02  # seconds that a write waits for the one before it


class BackgroundWriter:
    def __init__(self, write_all: Callable[[bytes], object]) -> None:
        self._write_all = write_all
        self._pending = b""
        self._failed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._keep_writing, daemon=True).start()

    def write(self, data: bytes) -> int:
        with self._changed:
            if not self.flush(_WAIT_FOR_LAST):
                return 0
            if self._failed:
                raise LinkDown
            self._pending = data[:_LARGEST_WRITE]
            self._changed.notify_all()
            return len(self._pending)

    def flush(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._pending, timeout)

    def _keep_writing(self) -> None:
        while not self._failed:
            with self._changed:
                self._changed.wait_for(lambda: self._pending)
            try:
                self._write_all(self._pending)
            except Exception:  # A port closed under a write fails in many ways; all mean the same.
                self._failed = True
            with self._changed:
                self._pending = b""
                self._changed.notify_all()
