"""Answering telnet."""

import errno
import queue
import select
import socket
from contextlib import suppress
from functools import partial

from common import SetupError
from common.errors import reason
from common.link.sockets import SocketLink
from doors.host.host import Host

# We will echo, send without go-aheads, and use all eight bits both ways: a key at a time.
_NEGOTIATION = b"\xff\xfb\x01\xff\xfb\x03\xff\xfb\x00\xff\xfd\x00"
_ASK_SIZE = b"\xff\xfd\x1f"  # DO NAWS. Whoever has the socket reads the reports: host, then door.
_BUSY = b"All lines are busy. Please call again in a little while.\r\n"
_SPEED = 115200  # for the drop file, which has to give one


class TelnetServer:
    def __init__(self, host: Host, nodes: range, where: str) -> None:
        self._host = host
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
            cause = reason(error).partition(" (while")[0]
            cure = (
                "Choose a free port above 1023."
                if error.errno in (errno.EADDRINUSE, errno.EACCES)
                else "Give one of this machine's own addresses."
            )
            raise SetupError(f"can't listen on {where}: {cause}. {cure}") from None
        self._listener.setblocking(False)
        host.report(f"Listening for telnet on {address} port {self._listener.getsockname()[1]}.")

    def serve(self) -> None:
        while not self._host.stopping:
            if select.select([self._listener], [], [], 0.2)[0]:
                try:
                    connection, peer = self._listener.accept()
                    self._admit(connection, peer[0])
                except OSError:  # The caller gave up first, or there is no descriptor to spare.
                    self._host.clock.sleep(0.1)

    def close(self) -> None:
        self._listener.close()

    def _admit(self, connection: socket.socket, peer: str) -> None:
        connection.setblocking(True)
        try:
            node = self._free.get_nowait()
            self._host.start(partial(self._take_call, connection, node, peer))
        except queue.Empty:
            with connection:
                connection.sendall(_BUSY)
                _say_goodbye(connection, 0.05)
            self._host.report(f"A caller from {peer} found all lines busy.")

    def _take_call(self, connection: socket.socket, node: int, peer: str) -> None:
        host = self._host
        link = SocketLink(connection)
        with connection:
            try:
                host.report(f"Node {node}: a call from {peer}.")
                with suppress(ConnectionError):
                    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    connection.sendall(_NEGOTIATION + _ASK_SIZE)
                    if visitor := host.log_in(link, node, _SPEED):
                        code = host.run_door(visitor, "socket", connection.fileno())
                        host.see_off(link, visitor, code)
            finally:
                self._free.put(node)
            _say_goodbye(connection, 0.5)


def _say_goodbye(connection: socket.socket, seconds: float) -> None:
    """Closing with input unread would reset the connection, and lose our last words."""
    with suppress(OSError):
        connection.shutdown(socket.SHUT_WR)
        connection.settimeout(seconds)
        connection.recv(65536)
