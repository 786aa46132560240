"""A socket that the BBS passed down, or one that we dial back to it."""

import select
import socket
import sys
from contextlib import suppress

from common.link.base import READ_SIZE, Link, LinkDown

# The blocking mode is shared with the BBS, so it is never touched. POSIX can ask each call not to
# wait; Winsock can't, but takes a small send whole once it has reported room.
_DONT_WAIT: int = getattr(socket, "MSG_DONTWAIT", 0)
_SEND_SIZE = 2048
_CONNECT_SECONDS = 5


class SocketLink(Link):
    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection

    def read(self, timeout: float) -> bytes:
        try:
            if not _can_read(self._socket, timeout):
                return b""
            data = self._socket.recv(READ_SIZE, _DONT_WAIT)
        except BlockingIOError:
            return b""
        except OSError as error:
            raise LinkDown from error
        if not data:
            raise LinkDown
        return data

    def write(self, data: bytes) -> int:
        try:
            if not _can_write(self._socket):
                return 0
            return self._socket.send(data[:_SEND_SIZE], _DONT_WAIT)
        except BlockingIOError:
            return 0
        except OSError as error:
            raise LinkDown from error

    def close(self) -> None:
        # Closing our copy is enough: shutdown() would hang up on the BBS as well.
        with suppress(OSError):
            self._socket.close()


if sys.platform == "win32":

    def _can_read(connection: socket.socket, timeout: float) -> bool:
        return bool(select.select([connection], [], [], timeout)[0])

    def _can_write(connection: socket.socket) -> bool:
        return bool(select.select([], [connection], [], 0)[1])

else:

    def _can_read(connection: socket.socket, timeout: float) -> bool:
        return _is_ready(connection, select.POLLIN, timeout)

    def _can_write(connection: socket.socket) -> bool:
        return _is_ready(connection, select.POLLOUT, 0)

    def _is_ready(connection: socket.socket, event: int, timeout: float) -> bool:
        """A busy host has descriptors above 1023, which `select` can't watch."""
        watch = select.poll()
        watch.register(connection, event)
        return bool(watch.poll(max(0, timeout) * 1000))


def inherit(handle: int) -> SocketLink:
    # Winsock won't wrap an inherited handle, but will wrap a duplicate of it.
    duplicate = socket.dup(handle)
    try:
        connection = socket.socket(fileno=duplicate)
    except OSError:
        socket.close(duplicate)
        raise
    try:
        connection.getpeername()
    except OSError:
        if not _was_connected(connection):
            connection.close()
            raise
    return SocketLink(connection)


def _was_connected(connection: socket.socket) -> bool:
    """A caller who hung up while the door was starting is no set-up error."""
    with suppress(OSError):
        listens = connection.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
        address = connection.getsockname()
        has_port = isinstance(address, tuple) and address[1] != 0
        return connection.type == socket.SOCK_STREAM and has_port and not listens
    return False


def connect_back(port: int) -> SocketLink:
    return SocketLink(connect("127.0.0.1", port))


def connect(address: str, port: int) -> socket.socket:
    connection = socket.create_connection((address, port), _CONNECT_SECONDS)
    connection.settimeout(None)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection
