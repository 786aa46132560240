"""ip232, the serial cable over TCP by which tcpser's emulated modem is reached.

Bytes pass as they are, except that FF begins a pair. FF FF is one FF. Any other pair gives the
state of the wires: carrier and ring from the modem, DTR to it.
"""

import socket
from urllib.parse import urlsplit

from common.link.background_writer import BackgroundWriter
from common.link.sockets import SocketLink, connect

_MARK = 0xFF
_CARRIER = 1  # Ring is 2, but the modem says RING as well.
_LARGEST_WRITE = 512  # bytes. The writer takes this whole, even if each one is doubled.
_WIRE_WAIT = 1.0  # seconds


def address_in(url: str) -> tuple[str, int]:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.port:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise ValueError("it should be like ip232://127.0.0.1:25232")


class Ip232Link(SocketLink):
    is_serial = True

    def __init__(self, connection: socket.socket, speed: int) -> None:
        super().__init__(connection)
        self.speed = speed
        self._writer = BackgroundWriter(connection.sendall)  # It never leaves half a pair.
        self._after_mark = False
        self._carrier: bool | None = None

    def read(self, timeout: float) -> bytes:
        data = bytearray()
        for byte in super().read(timeout):
            if self._after_mark and byte != _MARK:
                self._carrier = bool(byte & _CARRIER)
            elif self._after_mark or byte != _MARK:
                data.append(byte)
            self._after_mark = byte == _MARK and not self._after_mark
        return bytes(data)

    def write(self, data: bytes) -> int:
        piece = data[:_LARGEST_WRITE]
        return len(piece) if self._writer.write(piece.replace(b"\xff", b"\xff\xff")) else 0

    def flush(self, timeout: float) -> bool:
        return self._writer.flush(timeout)

    def carrier(self) -> bool | None:
        """As of the last read. The modem tells only of changes, so at first it is not known."""
        return self._carrier

    def set_dtr(self, is_high: bool) -> None:
        self._writer.flush(_WIRE_WAIT)
        self._writer.write(bytes([_MARK, is_high]))
        self._writer.flush(_WIRE_WAIT)


def open_ip232(url: str, speed: int) -> Ip232Link:
    """DTR is left low. Once it has been raised, closing the link hangs up."""
    return Ip232Link(connect(*address_in(url)), speed)
