"""Answering telnet."""

import queue
import select
import socket
from contextlib import suppress
from functools import partial

from common import SetupError
from common.errors import reason
from common.link.sockets import SocketLink
from doors.host.exchange import Exchange

# We will echo, send without go-aheads, and use all eight bits both ways: a key at a time.
_NEGOTIATION = b"\xff\xfb\x01\xff\xfb\x03\xff\xfb\x00\xff\xfd\x00"
_BUSY = b"All lines are busy. Please call again in a little while.\r\n"
_SPEED = 115200  # for the drop file, which has to give one


class TelnetServer:
    def __init__(self, exchange: Exchange, nodes: range, where: str) -> None:
        self._exchange = exchange
        self._free: queue.PriorityQueue[int] = queue.PriorityQueue()
        for node in nodes:
            self._free.put(node)
        address, _, port = where.rpartition(":")
        address = address.strip("[]") or "127.0.0.1"
        if not (port.isdecimal() and int(port) <= 65535):
            raise SetupError(f"--telnet {where}: write a port such as 2323, or ADDRESS:PORT.")
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            self._listener = socket.create_server((address, int(port)), family=family)
        except OSError as error:
            raise SetupError(
                f"can't listen on {where}: {reason(error)}. Choose a free port above 1023."
            ) from None
        self._listener.setblocking(False)
        exchange.report(
            f"Listening for telnet on {address} port {self._listener.getsockname()[1]}."
        )

    def serve(self) -> None:
        while not self._exchange.stopping:
            if select.select([self._listener], [], [], 0.2)[0]:
                with suppress(OSError):  # The caller gave up first.
                    self._admit(self._listener.accept()[0])

    def close(self) -> None:
        self._listener.close()

    def _admit(self, connection: socket.socket) -> None:
        connection.setblocking(True)
        try:
            self._exchange.start(partial(self._take_call, connection, self._free.get_nowait()))
        except queue.Empty:
            with connection:
                connection.sendall(_BUSY)
                _say_goodbye(connection, 0.05)
            self._exchange.report("A caller found all lines busy.")

    def _take_call(self, connection: socket.socket, node: int) -> None:
        with connection:
            try:
                with suppress(ConnectionError):
                    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    connection.sendall(_NEGOTIATION)
                    if visitor := self._exchange.log_in(SocketLink(connection), node, _SPEED):
                        self._exchange.run_door(visitor, "socket", connection.fileno())
            finally:
                self._free.put(node)
            _say_goodbye(connection, 0.5)


def _say_goodbye(connection: socket.socket, seconds: float) -> None:
    """Closing with input unread would reset the connection, and lose our last words."""
    with suppress(OSError):
        connection.shutdown(socket.SHUT_WR)
        connection.settimeout(seconds)
        connection.recv(65536)
