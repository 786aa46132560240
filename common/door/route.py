"""Which link to use, and why. Choosing opens nothing, so `doors check` can ask too."""

import sys
from argparse import Namespace
from collections.abc import Mapping

from common.dropfile import Caller
from common.errors import SetupError
from common.link import Route, system


def flagged_route(options: Namespace) -> Route | None:
    if options.local:
        return Route("local", None, "--local says so")
    if options.stdio:
        return Route("stdio", None, "--stdio says so")
    if options.socket is not None:
        return Route("socket", options.socket, "--socket says so")
    if options.connect is not None:
        return Route("connect", options.connect, "--connect says so")
    if options.port is not None:
        return Route("serial", options.port, "--port says so")
    return None


def choose_route(caller: Caller, environ: Mapping[str, str]) -> Route:
    """The link for a command that has no link flag."""
    if caller.format == "BBSDEV.DRP":
        return _stated_route(caller)
    handle = caller.handle
    passed_over = ""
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
        port = f"COM{caller.port}"
        variable = f"DOORS_COM{caller.port}"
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
