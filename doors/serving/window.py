"""Printing that never holds a service up."""

import queue
import sys
import threading
from contextlib import suppress

from common import SetupError
from common.door.output import say

_MOST_UNPRINTED = 1000  # lines. Those that are dropped are still in the log.
_LAST_WAIT = 2  # seconds


class Window:
    """Standard output may be held, by Ctrl-S or by selecting text, or be a pipe that is full."""

    def __init__(self) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue()
        self._printer = threading.Thread(target=self._print_all, daemon=True)
        self._printer.start()

    def say(self, line: str) -> None:
        if self._lines.qsize() < _MOST_UNPRINTED:
            self._lines.put(line)

    def close(self) -> None:
        self._lines.put(None)
        self._printer.join(_LAST_WAIT)
        if self._printer.is_alive():  # Python's last flush would wait behind it for ever.
            vars(sys).update(stdout=None, __stdout__=None)

    def _print_all(self) -> None:
        while (line := self._lines.get()) is not None:
            with suppress(SetupError):
                say(line)
