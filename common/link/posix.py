"""Links that are file descriptors: pipes, ptys and serial devices on Linux and its kin."""

import fcntl
import os
import select
import stat
import sys
import termios
from contextlib import ExitStack, suppress

from common.link.base import READ_SIZE, Link, LinkDown

assert sys.platform != "win32"

_COOKED_INPUT = (
    termios.BRKINT | termios.ICRNL | termios.IGNCR | termios.INLCR | termios.ISTRIP
    | termios.IXON | termios.PARMRK
)  # fmt: skip
_COOKED_LOCAL = termios.ECHO | termios.ECHONL | termios.ICANON | termios.IEXTEN | termios.ISIG


class DescriptorLink(Link):
    """Works on its own copies of the descriptors, raw and non-blocking until it is closed."""

    def __init__(self, source: int, sink: int) -> None:
        for descriptor in (source, sink):
            os.fstat(descriptor)  # If one is closed, the other's copy would take its number.
        with ExitStack() as undo:
            self._source, self._sink = (_borrow(each, undo) for each in (source, sink))
            self._undo = undo.pop_all()

    def read(self, timeout: float) -> bytes:
        try:
            if not select.select([self._source], [], [], timeout)[0]:
                return b""
            data = os.read(self._source, READ_SIZE)
        except BlockingIOError:
            return b""
        except OSError as error:
            raise LinkDown from error
        if not data:
            raise LinkDown
        return data

    def write(self, data: bytes) -> int:
        try:
            return os.write(self._sink, data)
        except BlockingIOError:
            return 0
        except OSError as error:
            raise LinkDown from error

    def measure(self) -> tuple[int, int] | None:
        try:
            columns, rows = os.get_terminal_size(self._sink)
        except OSError:
            return None
        return columns, rows

    def close(self) -> None:
        self._undo.close()


def _borrow(descriptor: int, undo: ExitStack) -> int:
    copy = os.dup(descriptor)
    undo.callback(os.close, copy)
    undo.callback(os.set_blocking, copy, os.get_blocking(copy))
    # A blocking write to a pty can stick even after select has reported room.
    os.set_blocking(copy, False)
    if os.isatty(copy):
        _make_raw(copy, undo)
    return copy


def _make_raw(terminal: int, undo: ExitStack) -> None:
    """The control flags, which hold the speed and the modem's wires, are left alone."""

    def apply(modes: list[int | list[bytes | int]]) -> None:
        # TCSANOW keeps type-ahead and can't wait on a stuck line. It fails if the line has gone.
        with suppress(termios.error):
            termios.tcsetattr(terminal, termios.TCSANOW, modes)

    with suppress(termios.error):
        undo.callback(apply, termios.tcgetattr(terminal))
        inputs, outputs, control, local, *speeds, characters = termios.tcgetattr(terminal)
        characters[termios.VMIN] = 1
        characters[termios.VTIME] = 0
        inputs &= ~_COOKED_INPUT
        outputs &= ~termios.OPOST
        apply([inputs, outputs, control, local & ~_COOKED_LOCAL, *speeds, characters])


def open_stdio() -> Link:
    return DescriptorLink(0, 1)


def port_speed(terminal: int) -> int | None:
    speeds = {
        getattr(termios, name): int(name[1:])
        for name in dir(termios)
        if name.startswith("B") and name[1:].isdecimal()
    }
    try:
        return speeds.get(termios.tcgetattr(terminal)[5]) or None
    except termios.error:
        return None


def has_modem_lines(descriptor: int) -> bool:
    try:
        fcntl.ioctl(descriptor, termios.TIOCMGET, bytes(4))
    except OSError:
        return False
    return True


def is_socket(handle: int) -> bool:
    try:
        return stat.S_ISSOCK(os.fstat(handle).st_mode)
    except (OSError, OverflowError):
        return False


def is_port(handle: int) -> bool:
    return handle < 2**31 and os.isatty(handle)


def has_keyboard() -> bool:
    """Whether the door has a terminal to draw on. A background job would be stopped for trying."""
    if not (os.isatty(0) and os.isatty(1)):
        return False
    try:
        return os.tcgetpgrp(0) == os.getpgrp()
    except OSError:  # It is not our controlling terminal, so job control doesn't apply.
        return True


def keyboard_is_serial() -> bool:
    return has_modem_lines(0)


def is_keyboard(port: int | str) -> bool:
    """Whether a handle or a device is the very terminal that the door was started on."""
    with suppress(OSError, ValueError, OverflowError):
        device = os.stat(port).st_rdev
        return port == "/dev/tty" or device in (os.fstat(0).st_rdev, os.fstat(1).st_rdev)
    return False


def line_end(descriptor: int) -> str:
    """What to write so that CR LF arrives: a cooked terminal adds the CR itself."""
    adds_cr = termios.OPOST | termios.ONLCR
    with suppress(termios.error):
        if termios.tcgetattr(descriptor)[1] & adds_cr == adds_cr:
            return "\n"
    return "\r\n"
