"""Standard input and output on Windows, where `select` takes only sockets."""

import sys

assert sys.platform == "win32"

import ctypes  # noqa: E402
import msvcrt  # noqa: E402
import os  # noqa: E402
import queue  # noqa: E402
import threading  # noqa: E402
from contextlib import ExitStack, suppress  # noqa: E402

from common.link.background_writer import BackgroundWriter  # noqa: E402
from common.link.base import READ_SIZE, Link, LinkDown  # noqa: E402

_kernel = ctypes.WinDLL("kernel32")
_RAW_INPUT = 0x200  # arrows as escape codes; no echo, no line editing, no ^C
_ANSI_OUTPUT = 0x7  # escape codes are obeyed
_DCB_SIZE = 28


class PipeLink(Link):
    """A thread waits on each direction. The queue is short, so a flood stays in the pipe."""

    def __init__(self, source: int, sink: int) -> None:
        self._undo = ExitStack()
        for descriptor, mode in ((source, _RAW_INPUT), (sink, _ANSI_OUTPUT)):
            self._undo.callback(msvcrt.setmode, descriptor, msvcrt.setmode(descriptor, os.O_BINARY))
            if (found := _console_mode(descriptor)) is not None:
                _kernel.SetConsoleMode(_handle(descriptor), mode)
                self._undo.callback(_kernel.SetConsoleMode, _handle(descriptor), found)
        self._source, self._sink = source, sink
        self._arrived: queue.Queue[bytes] = queue.Queue(4)
        self._writer = BackgroundWriter(self._write_all)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        # A copy, because the C library locks a descriptor for as long as a read waits on it.
        with suppress(OSError):
            source = os.dup(self._source)
            while data := os.read(source, READ_SIZE):
                self._arrived.put(data)
        self._arrived.put(b"")

    def _write_all(self, data: bytes) -> None:
        sink = os.dup(self._sink)
        try:
            while data:
                data = data[os.write(sink, data) :]
        finally:
            os.close(sink)

    def read(self, timeout: float) -> bytes:
        try:
            data = self._arrived.get(timeout=timeout)
        except queue.Empty:
            return b""
        if not data:
            raise LinkDown
        return data

    def write(self, data: bytes) -> int:
        return self._writer.write(data)

    def flush(self, timeout: float) -> bool:
        return self._writer.flush(timeout)

    def close(self) -> None:
        self._undo.close()


def _handle(descriptor: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))


def _console_mode(descriptor: int) -> int | None:
    """None unless it is a console. `isatty` would say yes to NUL as well."""
    mode = ctypes.c_ulong()
    with suppress(OSError):
        if _kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)):
            return mode.value
    return None


def open_stdio() -> Link:
    return PipeLink(0, 1)


def is_socket(handle: int) -> bool:
    from common.link.sockets import inherit

    try:
        inherit(handle).close()
    except (OSError, OverflowError):
        return False
    return True


def is_port(handle: int) -> bool:
    state = ctypes.create_string_buffer(_DCB_SIZE.to_bytes(4, "little"), _DCB_SIZE)
    return bool(_kernel.GetCommState(ctypes.c_void_p(handle), state))


def has_keyboard() -> bool:
    return _console_mode(0) is not None


def keyboard_is_serial() -> bool:
    return False  # A console is never a COM port.


def is_keyboard(port: int | str) -> bool:
    return False


def line_end(descriptor: int) -> str:
    return "\n"  # Python's text streams add the CR.


def wake_console() -> None:
    """Under Wine, curses gets no key until the console's input has been looked at once."""
    record = ctypes.create_string_buffer(32)
    count = ctypes.c_ulong()
    _kernel.PeekConsoleInputW(_handle(0), record, 1, ctypes.byref(count))
