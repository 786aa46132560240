"""The ways in over a network. Each one's libraries are loaded only if it is asked for."""

from typing import NamedTuple


class Way(NamedTuple):
    flag: str
    name: str  # as in "Listening for ..."
    module: str  # Its `listening(network, socket)` is an asynchronous context manager.


WAYS = (
    Way("telnet", "telnet", "doors.host.network.telnet"),
    Way("ssh", "SSH", "doors.host.network.ssh"),
    Way("rlogin", "rlogin", "doors.host.network.rlogin"),
    Way("web", "the web", "doors.host.web.listener"),
)
