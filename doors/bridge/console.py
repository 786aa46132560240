"""Making a terminal of DOS's ANSI driver and a PC's keyboard."""

import re
from contextlib import suppress

from common.link import Link, LinkDown
from common.term.ansi import RESET, WHERE_IS_CURSOR

_CURSOR_REPORT = b"\x1b[1;1R"  # Only its coming counts.
# After a bare reset, DOSBox's driver prints in whatever colours each cell had before.
_RESET_TO_GREY = b"\x1b[0;37m"
_UNFINISHED_CODE = re.compile(rb"\x1b(\[\d?)?\Z")
_SPECIAL_KEY = re.compile(rb"\0.", re.DOTALL)  # a zero, and a scan code
_BY_SCAN_CODE = {
    0x48: b"\x1b[A", 0x50: b"\x1b[B", 0x4D: b"\x1b[C", 0x4B: b"\x1b[D", 0x47: b"\x1b[H",
    0x4F: b"\x1b[F", 0x49: b"\x1b[5~", 0x51: b"\x1b[6~", 0x53: b"\x1b[3~",
}  # fmt: skip


class DoorOnConsole(Link):
    """Our end of a door's socket, with the door's output made fit for DOS's standard output.

    The driver is never asked where its cursor is: DOSBox's doesn't say, and MS-DOS's adds an Enter.
    A local screen has no lag, so there we answer, and a racer gets no allowance for any.
    """

    def __init__(self, door: Link, *, is_local: bool) -> None:
        self._door = door
        self._is_local = is_local
        self._unfinished = b""

    def read(self, timeout: float) -> bytes:
        output = self._unfinished + self._door.read(timeout)
        unfinished = _UNFINISHED_CODE.search(output)
        self._unfinished = unfinished[0] if unfinished else b""
        output = output.removesuffix(self._unfinished)
        if self._is_local:
            if queries := output.count(WHERE_IS_CURSOR):
                with suppress(LinkDown):  # A door that has gone may still have last words.
                    self._door.write(_CURSOR_REPORT * queries)
            output = output.replace(RESET, _RESET_TO_GREY)
        return output.replace(WHERE_IS_CURSOR, b"")

    def write(self, data: bytes) -> int:
        return self._door.write(data)

    def close(self) -> None:
        self._door.close()


class PcKeyboard(Link):
    """The channel of a local call, with the arrows and their neighbours as a terminal's."""

    def __init__(self, channel: Link) -> None:
        self._channel = channel
        self._half_a_key = b""  # the zero of a special key, whose scan code is still to come

    def read(self, timeout: float) -> bytes:
        keys = _SPECIAL_KEY.sub(_as_ansi, self._half_a_key + self._channel.read(timeout))
        self._half_a_key = b"\0" if keys.endswith(b"\0") else b""
        return keys.removesuffix(b"\0")

    def write(self, data: bytes) -> int:
        return self._channel.write(data)

    def close(self) -> None:
        self._channel.close()


def _as_ansi(special_key: re.Match[bytes]) -> bytes:
    return _BY_SCAN_CODE.get(special_key[0][1], b"")
