"""Which line to use, and why. Choosing opens nothing, so `doors check` can ask too."""

import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

from common.dropfile import Caller
from common.errors import SetupError, reason
from common.link.base import Link, NoLink

if sys.platform == "win32":
    from common.link import windows as system
else:
    from common.link import posix as system

__all__ = ["Route", "choose_route", "open_link", "system"]


class Route(NamedTuple):
    kind: Literal["local", "stdio", "socket", "connect", "serial"]
    target: int | str | None  # a handle, a TCP port, or a device or URL
    why: str

    def __str__(self) -> str:
        return self.kind if self.target is None else f"{self.kind} {self.target}"


def choose_route(caller: Caller, environ: Mapping[str, str]) -> Route:
    """The line for a command that has no link flag."""
    if caller.format == "BBSDEV.DRP":
        return _stated_route(caller)
    handle, passed_over = caller.handle, ""
    if handle is not None and handle > 2:
        if caller.channel == "socket" and system.is_socket(handle):
            return Route("socket", handle, f"DOOR32.SYS names socket {handle}, and it is open")
        if caller.channel == "serial" and system.is_port(handle):
            return Route(
                "serial", handle, f"DOOR32.SYS names serial handle {handle}, which is open"
            )
        passed_over = (
            f"DOOR32.SYS types handle {handle} as local, so it is not ours to use"
            if caller.channel == "local"
            else f"handle {handle} of DOOR32.SYS is not an open {caller.channel} line here"
        )
    if caller.port:
        port, variable = f"COM{caller.port}", f"DOORS_COM{caller.port}"
        if environ.get(variable):
            return Route("serial", environ[variable], f"the file names {port}; {variable} maps it")
        if sys.platform == "win32" and system.has_keyboard():
            return Route("serial", port, f"the file names {port}, and input is not redirected")
        passed_over = f"hosts write {port} for stdio callers too, and {variable} is not set"
    return Route("stdio", None, passed_over or "the drop file names no other line")


def _stated_route(caller: Caller) -> Route:
    why = f"BBSDEV.DRP says {caller.channel}"
    if caller.channel in ("local", "stdio"):
        return Route("stdio", None, why)
    if caller.channel in ("uart", "fossil"):
        raise SetupError(
            f"{why}, which only a DOS program can use. Set the door up as a native one, "
            "or name the device with --port."
        )
    if caller.handle is None:
        raise SetupError(f"{why}, but line 3 gives no handle. Set the BBS to use stdio.")
    return Route("socket" if caller.channel == "socket" else "serial", caller.handle, why)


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
        raise SetupError(f"can't open {route}: {reason(error)}. {cure}") from None


def _open(route: Route, speed: int | None) -> Link:
    # The imports are here so that a call pays only for the line that it uses.
    if route.target is None:
        return NoLink() if route.kind == "local" else system.open_stdio()
    if route.kind == "serial":
        from common.link import ports

        return ports.open_port(route.target, speed)
    from common.link import sockets

    opener = sockets.inherit if route.kind == "socket" else sockets.connect_back
    return opener(int(route.target))
