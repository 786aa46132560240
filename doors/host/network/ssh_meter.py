"""What stands between SSH's sockets and asyncssh, to limit what a stranger can make it do.

A key exchange costs a client nothing to ask for, and takes the event loop up to 15 ms. So until a
caller has logged in, their packets take turns, an address at a time, and each is followed by a rest
as long as its work. Those who are playing never wait behind more than one.
"""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import asyncssh

from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.tcp import BACKLOG, enter

_LONGEST_HANDSHAKE = 64 * 1024  # bytes, until the caller has logged in
_STEPS_OF_WORK = 3  # turns of the loop in which asyncssh's tasks may be dealing with one packet


class Meters:
    """asyncssh takes its connections from this as it would from a tunnel."""

    def __init__(self, network: Network, listener: socket.socket) -> None:
        self.network = network
        self._listener = listener
        self._turn = asyncio.Lock()
        self._turn_at: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create_server(self, factory: Callable[[str, int], Any], *_: object) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: Meter(self, partial(factory, "", 0)), sock=self._listener, backlog=BACKLOG
        )

    async def in_turn(self, source: str, work: Callable[[], None]) -> None:
        now = asyncio.get_running_loop().time
        async with self._turn_at.setdefault(source, asyncio.Lock()), self._turn:
            began = now()
            work()
            for _ in range(_STEPS_OF_WORK):
                await asyncio.sleep(0)
            await asyncio.sleep(now() - began)


class Meter(asyncio.Protocol):
    def __init__(self, meters: Meters, connect: Callable[[], asyncssh.SSHServerConnection]) -> None:
        self.place: Place | None = None
        self._meters = meters
        self._connect = connect
        self._allowance = _LONGEST_HANDSHAKE
        self._waiting: asyncio.Task[None] | None = None  # for a turn
        self._is_behind = False  # in taking what we send

    def connection_made(self, transport: Any) -> None:
        network = self._meters.network
        self._transport: asyncio.Transport = transport
        self.place = enter(network, transport)
        if self.place:
            seconds = network.host.options.login_seconds
            self._deadline = asyncio.get_running_loop().call_later(seconds, transport.abort)
            self._ssh = self._connect()
            self._ssh.set_extra_info(meter=self)
            self._ssh.connection_made(transport)

    def cancel_deadline(self) -> None:
        """Once there is a session, a call's own limits hold."""
        self._deadline.cancel()

    def postpone_deadline(self, seconds: float) -> None:
        if not self._deadline.cancelled():
            self._deadline.cancel()
            when = self._deadline.when() + seconds
            self._deadline = asyncio.get_running_loop().call_at(when, self._transport.abort)

    def data_received(self, data: bytes) -> None:
        if not self.place:
            return
        if self.place.has_left:
            self._pass_on(data)
            return
        self.place.hear(0)
        self._allowance -= len(data)
        if self._allowance < 0:
            self._transport.abort()
        else:
            self._transport.pause_reading()
            self._waiting = asyncio.create_task(self._pass_on_in_turn(self.place.source, data))

    def pause_writing(self) -> None:
        self._is_behind = True
        self._transport.pause_reading()  # asyncssh would queue answers without end.

    def resume_writing(self) -> None:
        self._is_behind = False
        self._read_on()

    def connection_lost(self, error: Exception | None) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self.place:
            self.place.leave()
            self._deadline.cancel()
            self._ssh.connection_lost(error)

    async def _pass_on_in_turn(self, source: str, data: bytes) -> None:
        def work() -> None:
            self._waiting = None  # A hang-up from now on must not cut the rest short.
            self._pass_on(data)
            self._read_on()

        await self._meters.in_turn(source, work)

    def _pass_on(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._ssh.data_received(data)

    def _read_on(self) -> None:
        if not (self._waiting or self._is_behind):
            self._transport.resume_reading()
