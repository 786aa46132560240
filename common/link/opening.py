"""Opening the link that a Route describes."""

import sys
from typing import Literal, NamedTuple

from common.errors import SetupError, reason
from common.link.base import Link, NoLink

if sys.platform == "win32":
    from common.link import windows as system
else:
    from common.link import posix as system

__all__ = ["Route", "open_link", "system"]


class Route(NamedTuple):
    """Which link to open, and why that one."""

    kind: Literal["local", "stdio", "socket", "connect", "serial"]
    target: int | str | None  # a handle, a TCP port, or a device or URL
    why: str

    def __str__(self) -> str:
        return self.kind if self.target is None else f"{self.kind} {self.target}"


def open_link(route: Route, speed: int | None) -> Link:
    """`speed` is only for a port that can't be opened without one."""
    try:
        return _open(route, speed)
    except (OSError, ValueError, OverflowError) as error:
        cure = {
            "stdio": "Have the BBS connect standard input and output, or name another link.",
            "socket": "Have the BBS pass its socket to the door, or use --stdio.",
            "connect": "The BBS must be listening there on 127.0.0.1 before it starts the door.",
            "serial": "Check the port's name, and that the door's user may open it.",
        }[route.kind]
        if "://" in str(route.target):
            cure = "Check the URL, and that something is listening there."
        raise SetupError(f"can't open {route}: {reason(error)}. {cure}") from None


def _open(route: Route, speed: int | None) -> Link:
    # The imports are here so that a call pays only for the link that it uses.
    if route.kind == "local":
        return NoLink()
    if route.target is None and not system.keyboard_is_serial():
        return system.open_stdio()
    if route.target is None or route.kind == "serial":
        from common.link import ports

        # Under a getty, standard input is itself a port, with a carrier to watch.
        return ports.open_port(0 if route.target is None else route.target, speed)
    from common.link import sockets

    opener = sockets.inherit if route.kind == "socket" else sockets.connect_back
    return opener(int(route.target))
