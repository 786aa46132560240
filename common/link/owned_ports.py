"""Serial ports that a host opens for itself, to answer a modem. A door only borrows one."""

import time
from abc import ABC, abstractmethod
from typing import Any

import serial

from common.link.base import Link
from common.link.ip232 import open_ip232
from common.link.ports import READ_STEP, PortLink, adopt, handle_of, is_bare_socket, is_ip232

_IP232_SETTLES = 0.3  # seconds. tcpser can miss DTR's rise on a new link, and so its next fall.


class OwnedPort(ABC):
    """A port that a host opens for itself, at a speed of its choosing, with DTR high."""

    link: Link
    handle: int | None = None  # to lend to a door; a URL has none

    @abstractmethod
    def set_dtr(self, is_high: bool) -> bool:
        """False if there is no such wire."""

    @abstractmethod
    def close(self) -> None: ...


def own_port(device: str, speed: int) -> OwnedPort:
    return _OwnedIp232(device, speed) if is_ip232(device) else _OwnedSerial(device, speed)


class _OwnedSerial(OwnedPort):
    def __init__(self, device: str, speed: int) -> None:
        port: Any = serial.serial_for_url(device, baudrate=speed, timeout=READ_STEP)
        self._port = port
        if isinstance(port, serial.Serial):
            self.handle = handle_of(port)
        self.link = PortLink(port, speed) if self.handle is None else adopt(self.handle)

    def set_dtr(self, is_high: bool) -> bool:
        try:
            self._port.dtr = is_high
        except OSError:  # A pty.
            return False
        return not is_bare_socket(self._port)

    def close(self) -> None:
        if self._port.is_open:
            self.link.purge()
            self.link.close()
            self._port.close()


class _OwnedIp232(OwnedPort):
    def __init__(self, url: str, speed: int) -> None:
        self.link = self._cable = open_ip232(url, speed)
        time.sleep(_IP232_SETTLES)
        self.set_dtr(True)

    def set_dtr(self, is_high: bool) -> bool:
        self._cable.set_dtr(is_high)
        return True

    def close(self) -> None:
        self.link.close()
