"""Serial ports through pyserial: a device, an inherited handle, or a URL.

pyserial's own open() resets a live line's speed and flow control and drops type-ahead, and its
close() restores nothing. So wherever it can be done, an unopened Serial adopts a port that is
already open. That takes private fields, and this file is the only one to use them.
"""

import os
import sys
import time
from contextlib import suppress
from typing import Any

import serial

from common.link.background_writer import BackgroundWriter
from common.link.base import READ_SIZE, Link, LinkDown
from common.link.no_carrier import WatchedLink

READ_STEP = 0.05  # Fixed, since setting pyserial's timeout configures the whole port again.
_POLL_STEP = 0.015
_USUAL_SPEED = 38400  # for a port that must be given one, when no drop file does


def open_port(target: int | str, speed: int | None) -> Link:
    """For a door, which comes to a call that is in progress."""
    link = _borrow(target, speed or _USUAL_SPEED)
    return link if link.carrier() else WatchedLink(link)


def check_url(url: str) -> None:
    """Raises ValueError or OSError if it could never be opened. Nothing is opened."""
    if is_ip232(url):
        from common.link.ip232 import address_in

        address_in(url)
    else:
        serial.serial_for_url(url, do_not_open=True)


def _borrow(target: int | str, speed: int) -> Link:
    if isinstance(target, str) and is_ip232(target):
        from common.link.ip232 import open_ip232

        return open_ip232(target, speed)
    if isinstance(target, str) and ("://" in target or sys.platform == "win32"):
        return PortLink(serial.serial_for_url(target, baudrate=speed, timeout=READ_STEP), speed)
    return adopt(target)


def handle_of(port: Any) -> int:
    """The system's own, of a device that pyserial has opened."""
    return int(port._port_handle if sys.platform == "win32" else port.fileno())


def is_ip232(device: str) -> bool:
    return device.lower().startswith("ip232://")


def is_bare_socket(port: Any) -> bool:
    """socket:// has no wires, though pyserial lets DTR be set and always reports carrier."""
    return str(port.port).lower().startswith("socket://")


def _carrier(port: serial.SerialBase) -> bool | None:
    try:
        return None if is_bare_socket(port) else bool(port.cd)  # type: ignore[attr-defined]
    except OSError:  # A pty, or a server that doesn't report its modem's wires.
        return None


def _drain(port: serial.SerialBase, timeout: float) -> bool:
    """pyserial's flush() never times out."""
    deadline = time.monotonic() + timeout
    with suppress(OSError):
        while getattr(port, "out_waiting", 0):
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.01)
    return True


class PortLink(Link):
    """A port that pyserial reads and writes: any URL, and every port on Windows."""

    is_serial = True

    def __init__(self, port: Any, speed: int | None) -> None:
        self.speed = speed
        self._port = port
        self._is_url = not isinstance(port, serial.Serial)
        self._writer = BackgroundWriter(port.write)

    def read(self, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        data = b""
        try:
            while not (data or self._port.in_waiting) and (left := deadline - time.monotonic()) > 0:
                if self._is_url and left >= READ_STEP:
                    data = self._port.read(1)
                else:  # Under Wine, a port's read that times out can't be told from a hang-up.
                    time.sleep(min(left, _POLL_STEP))
            while len(data) < READ_SIZE and (waiting := self._port.in_waiting):
                data += self._port.read(min(waiting, READ_SIZE))
        except OSError as error:
            if not data:  # Otherwise the next read meets the same error.
                raise LinkDown from error
        return data

    def write(self, data: bytes) -> int:
        return self._writer.write(data)

    def flush(self, timeout: float) -> bool:
        return self._writer.flush(timeout) and _drain(self._port, timeout)

    def purge(self) -> None:
        # Over a URL this would wait for a server that has stopped listening.
        if not self._is_url:
            with suppress(OSError):
                self._port.reset_output_buffer()

    def use_flow_control(self) -> None:
        with suppress(OSError, ValueError):  # A server may not offer it.
            self._port.rtscts = True

    def carrier(self) -> bool | None:
        return _carrier(self._port)

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()


if sys.platform == "win32":
    import ctypes

    from serial import win32

    class HandleLink(PortLink):
        """An open is exclusive on Windows, so the BBS's handle is the only way in."""

        def __init__(self, handle: int) -> None:
            self._handle = handle
            self._state = self._read_state()
            self._timeouts = win32.COMMTIMEOUTS()
            self._state_changed = False
            port: Any = serial.Serial(timeout=READ_STEP)
            port._port_handle = handle
            port._overlapped_read, port._overlapped_write = win32.OVERLAPPED(), win32.OVERLAPPED()
            port._overlapped_read.hEvent = win32.CreateEvent(None, 1, 0, None)
            port._overlapped_write.hEvent = win32.CreateEvent(None, 0, 0, None)
            ours = win32.COMMTIMEOUTS(ReadTotalTimeoutConstant=int(READ_STEP * 1000))
            win32.GetCommTimeouts(handle, ctypes.byref(self._timeouts))
            win32.SetCommTimeouts(handle, ctypes.byref(ours))
            port.is_open = True
            super().__init__(port, self._state.BaudRate or None)

        def use_flow_control(self) -> None:
            state = self._read_state()
            state.fOutxCtsFlow = 1
            state.fRtsControl = win32.RTS_CONTROL_HANDSHAKE
            self._state_changed = bool(win32.SetCommState(self._handle, ctypes.byref(state)))

        def close(self) -> None:
            self._port.is_open = False  # or pyserial would close the BBS's handle
            win32.SetCommTimeouts(self._handle, ctypes.byref(self._timeouts))
            if self._state_changed:
                win32.SetCommState(self._handle, ctypes.byref(self._state))

        def _read_state(self) -> win32.DCB:
            state = win32.DCB(DCBlength=ctypes.sizeof(win32.DCB))
            if not win32.GetCommState(self._handle, ctypes.byref(state)):
                raise ValueError("that handle is not a serial port")
            return state

    def adopt(target: int | str) -> Link:
        return HandleLink(int(target))

else:
    import termios

    from common.link.posix import DescriptorLink, port_speed

    class DeviceLink(DescriptorLink):
        """pyserial minds the wires and the queue. Its write spins on a full port, so ours moves
        the bytes."""

        is_serial = True

        def __init__(self, descriptor: int) -> None:
            if not os.isatty(descriptor):
                raise ValueError("it is not a serial port")
            super().__init__(descriptor, descriptor)
            self.speed = port_speed(descriptor)
            self._port = serial.Serial()
            self._port.fd = self._source
            self._port.is_open = True

        def flush(self, timeout: float) -> bool:
            return _drain(self._port, timeout)

        def purge(self) -> None:
            with suppress(termios.error):
                self._port.reset_output_buffer()

        def use_flow_control(self) -> None:
            with suppress(termios.error):  # Closing puts back the modes that were found.
                modes = termios.tcgetattr(self._source)
                modes[2] |= termios.CRTSCTS
                termios.tcsetattr(self._source, termios.TCSANOW, modes)

        def carrier(self) -> bool | None:
            return _carrier(self._port)

        def close(self) -> None:
            self._port.is_open = False  # or pyserial would close the descriptor a second time
            super().close()

    def adopt(target: int | str) -> Link:
        if isinstance(target, int):
            return DeviceLink(target)
        # Without O_NONBLOCK the open itself would wait for a carrier.
        descriptor = os.open(target, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK)
        try:
            return DeviceLink(descriptor)
        finally:
            os.close(descriptor)
