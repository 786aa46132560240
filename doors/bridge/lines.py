"""Opening the caller's line on the DOS side: a COM port, or DOS's own screen and keyboard."""

import struct
from typing import NamedTuple

from common import SetupError
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link
from doors.bridge.channel import Channel
from doors.bridge.console import PcKeyboard
from doors.bridge.protocol import GARBLED, Order
from doors.bridge.request import Request

CONSOLE = 0  # in place of a port's number
_PORTS = range(1, 5)
_CARRIER_AND_CTS = 0x90  # in a UART's modem status
_OPENED = struct.Struct("<BBH")  # how it went, the kind of line, and the UART's divisor
_NO_SUCH_PORT, _NO_CARRIER = 1, 2
_FOSSIL = 3
_UART_CLOCK = 115200


class Line(NamedTuple):
    link: Link
    speed: int | None  # the caller's, which is never more than the port's
    description: str
    is_console: bool = False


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
    if is_local:
        return Line(PcKeyboard(channel), None, "the DOS screen", is_console=True)
    # A remote caller's zero is no PC's key: it may follow an Enter.
    return Line(channel, None, "standard input and output", is_console=True)


def open_port(channel: Channel, port: int, speed: int | None, *, is_direct: bool) -> Line:
    _, reply = channel.ask(Order.OPEN, bytes([port, _CARRIER_AND_CTS if is_direct else 0]))
    if len(reply) != _OPENED.size:
        raise SetupError(GARBLED)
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
