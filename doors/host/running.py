"""The host's life, from opening its lines to a clean stop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from importlib import import_module
from typing import Any

from common import Home, SetupError
from doors.host.host import Host
from doors.host.modem import Modem, NullModem
from doors.host.network.calls import Network
from doors.host.network.lobby import MOST_WAITING
from doors.host.network.tcp import bind
from doors.host.nodes import Nodes
from doors.host.presence import Presence
from doors.host.ways import WAYS, Way
from doors.serving.service import noting_stops

_TICK = 0.2  # seconds
_GOODBYE_WAIT = 1
_FILES_A_CALL = 3  # its connection, and a socket pair
_SPARE_FILES = 128


def run_host(home: Home, command: Sequence[str]) -> None:
    options = home.options
    # The libraries' own logs would go to standard error, which nobody may be reading.
    logging.getLogger().addHandler(logging.NullHandler())
    first_shared = 1 + bool(options.modem) + bool(options.serial)
    nodes = Nodes(range(first_shared, first_shared + options.nodes))
    with noting_stops() as stopping, closing(Host(home, command, nodes, stopping)) as host:
        with ExitStack() as stack:
            listeners = {
                way: stack.enter_context(bind(f"--{way.flag}", where))
                for way in WAYS
                if (where := getattr(options, way.flag))
            }
            lines: list[NullModem] = []
            if options.modem:
                lines.append(stack.enter_context(closing(Modem(host, 1, options))))
            if options.serial:
                cable = NullModem(host, len(lines) + 1, options.serial, options.speed)
                lines.append(stack.enter_context(closing(cable)))
            presence = stack.enter_context(closing(Presence(host.own_home(), nodes)))
            stack.callback(host.stop)
            asyncio.run(_serve(host, listeners, lines, presence))
        host.report("Stopped.")


async def _serve(
    host: Host, listeners: dict[Way, socket.socket], lines: list[NullModem], presence: Presence
) -> None:
    asyncio.get_running_loop().set_exception_handler(lambda _, about: _report_slip(host, about))
    network = Network(host, _room_to_wait(host.options.nodes))
    network.enforce_bans()
    async with AsyncExitStack() as stack:
        for way, listener in listeners.items():
            address, port, *_ = listener.getsockname()
            await stack.enter_async_context(import_module(way.module).listening(network, listener))
            host.report(f"Listening for {way.name} on {address} port {port}.")
        for line in lines:
            host.start(line.serve)
        presence.attend()
        host.report(f"Ready, with the data in {host.home.folder}. Ctrl-C stops the host.")
        while not host.stopping or network.calls:
            await asyncio.sleep(_TICK)
            for chore in (presence.attend, network.enforce_bans):
                with _surviving_sparingly(host, chore):
                    chore()
        if goodbyes := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(goodbyes, timeout=_GOODBYE_WAIT)
        network.empty_lobby()


@contextmanager
def _surviving_sparingly(host: Host, chore: Callable[[], None]) -> Iterator[None]:
    try:
        yield
    except (SetupError, OSError) as error:
        host.report_sparingly(chore.__name__, f"trouble: {error}")


def _report_slip(host: Host, about: dict[str, Any]) -> None:
    """asyncio calls this for what it has nobody to raise to, such as a failure to accept."""
    error = about.get("exception")
    if not (host.stopping or isinstance(error, ConnectionError)):
        host.report_sparingly("loop", f"trouble: {about['message']}: {error!r}")


def _room_to_wait(nodes: int) -> int:
    """How many connections may wait. It first asks the system for enough open files."""
    if sys.platform == "win32":
        return MOST_WAITING
    import resource

    wanted = _FILES_A_CALL * (nodes + MOST_WAITING) + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(1, (files - _SPARE_FILES) // _FILES_A_CALL - nodes)
