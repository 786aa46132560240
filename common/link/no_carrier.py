"""Noticing a hang-up where no carrier wire tells of it, by the modem's words NO CARRIER.

The words begin with CR LF, as a caller's Enter may, and they can come a byte at a time. So a read
that ends in what may be their beginning waits a moment for more. An Enter that comes on the heels
of other keys does not wait, or it would seem to be no part of their line.
"""

import math
import time

from common.link.base import Link, LinkDown

_LINE_END = b"\r\n"
_WORDS = _LINE_END + b"NO CARRIER"
_NEXT_BYTE = 0.06  # seconds; enough at 300 bps, and for TCP to send a second small packet


class WatchedLink(Link):
    """Goes down at NO CARRIER, and keeps those words from being read as keys."""

    is_serial = True

    def __init__(self, link: Link, unread: bytes = b"") -> None:
        """`unread` has been taken from the link already, and is read first."""
        self.speed = link.speed
        self.heard_no_carrier = False
        self._link = link
        self._unread = unread
        self._passed = b""  # the last two bytes, in case they were the modem's CR LF after all
        self._passed_at = -math.inf

    def read(self, timeout: float) -> bytes:
        if self.heard_no_carrier:
            raise LinkDown
        data = self._unread or self._link.read(timeout)
        self._unread = b""
        if not data:
            return data
        data = self._with_the_rest(data)
        before, words, _ = (self._passed + data).partition(_WORDS)
        keys = before[len(self._passed) :]
        self.heard_no_carrier = bool(words)
        if not keys:
            raise LinkDown
        self._passed = before[-len(_LINE_END) :]
        self._passed_at = time.monotonic()
        return keys

    def write(self, data: bytes) -> int:
        if self.heard_no_carrier:
            raise LinkDown  # The modem would take it for a command.
        return self._link.write(data)

    def flush(self, timeout: float) -> bool:
        return self._link.flush(timeout)

    def purge(self) -> None:
        self._link.purge()

    def use_flow_control(self) -> None:
        self._link.use_flow_control()

    def carrier(self) -> bool | None:
        return self._link.carrier()

    def measure(self) -> tuple[int, int] | None:
        return self._link.measure()

    def close(self) -> None:
        self._link.close()

    def _with_the_rest(self, data: bytes) -> bytes:
        follows_keys = time.monotonic() - self._passed_at < _NEXT_BYTE
        for _ in _WORDS:
            is_lone_line_end = _LINE_END.startswith(data) and not follows_keys
            if not (is_lone_line_end or _ends_amid_the_words(self._passed + data)):
                break
            try:
                more = self._link.read(_NEXT_BYTE)
            except LinkDown:  # The next read meets it again.
                break
            if not more:
                break
            data += more
        return data


def _ends_amid_the_words(data: bytes) -> bool:
    return any(data.endswith(_WORDS[:end]) for end in range(len(_LINE_END) + 1, len(_WORDS)))
