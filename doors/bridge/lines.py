"""Opening the caller's line on the DOS side: a COM port, or DOS's own screen and keyboard."""

import re
import struct
from typing import NamedTuple

from common import SetupError
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link
from common.term.ansi import WHERE_IS_CURSOR
from doors.bridge.channel import Channel
from doors.bridge.protocol import Order
from doors.bridge.request import Request

CONSOLE = 0  # in place of a port's number
_PORTS = range(1, 5)
_CARRIER_AND_CTS = 0x90  # in a UART's modem status
_OPENED = struct.Struct("<BBH")  # how it went, the kind of line, and the UART's divisor
_NO_SUCH_PORT, _NO_CARRIER = 1, 2
_FOSSIL = 3
_UART_CLOCK = 115200

_CURSOR_REPORT = b"\x1b[1;1R"  # Only its coming counts.
_SPECIAL_KEY = re.compile(rb"\0.", re.DOTALL)  # a zero, and a scan code
_BY_SCAN_CODE = {
    0x48: b"\x1b[A", 0x50: b"\x1b[B", 0x4D: b"\x1b[C", 0x4B: b"\x1b[D", 0x47: b"\x1b[H",
    0x4F: b"\x1b[F", 0x49: b"\x1b[5~", 0x51: b"\x1b[6~", 0x53: b"\x1b[3~",
}  # fmt: skip


class Line(NamedTuple):
    link: Link
    speed: int | None  # the caller's, which is never more than the port's
    description: str


def port_for(caller: Caller, request: Request) -> int:
    """A local call is never sent to a port, where a modem would take the game for commands."""
    if caller.says_local or request.wants_stdio:
        return CONSOLE
    port = request.port or caller.port
    if port is None:
        raise SetupError(f"{caller.format} names no port. Give one, as in /COM1, or give /STDIO.")
    if port not in _PORTS:
        raise SetupError(f"the drop file names COM{port}. PORCH can use only COM1 to COM4.")
    return port


def open_console(channel: Channel, *, is_local: bool) -> Line:
    channel.ask(Order.OPEN, bytes([CONSOLE, 0]))
    description = "the DOS screen" if is_local else "standard input and output"
    return Line(DosConsole(channel, is_local=is_local), None, description)


def open_port(channel: Channel, port: int, speed: int | None, *, is_direct: bool) -> Line:
    _, reply = channel.ask(Order.OPEN, bytes([port, _CARRIER_AND_CTS if is_direct else 0]))
    outcome, kind, divisor = _OPENED.unpack(reply)
    if outcome == _NO_SUCH_PORT:
        raise SetupError(f"DOS has no COM{port}. Check serial{port} in the emulator's settings.")
    if outcome == _NO_CARRIER:
        raise CallEnded(
            Exit.CARRIER,
            f"COM{port} has no carrier. If its line has no such wire, give PORCH /DIRECT.",
        )
    speeds = [speed, _UART_CLOCK // divisor if divisor else None]
    speed = min(filter(None, speeds), default=None)
    driver = "FOSSIL" if kind == _FOSSIL else "UART"
    return Line(channel, speed, f"COM{port} ({driver}{f', {speed} bps' if speed else ''})")


class DosConsole(Link):
    """Makes a terminal of ANSI.SYS and a PC's keyboard.

    The driver is never asked where its cursor is: DOSBox's doesn't say, and MS-DOS's adds an Enter.
    A local screen has no lag, so there we answer, and a racer gets no allowance for any.
    """

    def __init__(self, link: Link, *, is_local: bool) -> None:
        self._link = link
        self._is_local = is_local
        self._answers = b""
        self._half_a_key = b""  # the zero of a special key, whose scan code is still to come

    def read(self, timeout: float) -> bytes:
        keys = self._link.read(0 if self._answers else timeout)
        if not self._is_local:  # A remote caller's zero is no PC's key: it may follow an Enter.
            return keys
        keys = self._answers + _SPECIAL_KEY.sub(_as_ansi, self._half_a_key + keys)
        self._answers = b""
        self._half_a_key = b"\0" if keys.endswith(b"\0") else b""
        return keys.removesuffix(b"\0")

    def write(self, data: bytes) -> int:
        """A query follows a wait or a few bytes, so it is not split between two writes."""
        if not data.startswith(WHERE_IS_CURSOR):
            return self._link.write(data.partition(WHERE_IS_CURSOR)[0])
        if self._is_local:
            self._answers += _CURSOR_REPORT
        return len(WHERE_IS_CURSOR)

    def close(self) -> None:
        self._link.close()


def _as_ansi(special_key: re.Match[bytes]) -> bytes:
    return _BY_SCAN_CODE.get(special_key[0][1], b"")
