"""Answering SSH: a password, and one terminal session. asyncssh refuses all that we don't offer."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, cast

import asyncssh

from common import player_key
from common.dropfile.read import unpadded
from common.link import Link
from doors.host.accounts import Account
from doors.host.login import TRIES
from doors.host.names import SIGN_UP_NAME
from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.ssh_keys import host_keys
from doors.host.network.ssh_session import Session
from doors.host.network.tcp import BACKLOG, enter
from doors.host.visitor import Origin, Visitor, shows_ansi

_LONGEST_HANDSHAKE = 64 * 1024  # bytes, until a session has begun
_WINDOW = 32 * 1024  # bytes of a caller's input that may wait for the door
_BANNER = f"Porchlight. New here? Call as the user '{SIGN_UP_NAME}', with any password.\r\n"


@asynccontextmanager
async def listening(network: Network, listener: socket.socket) -> AsyncIterator[None]:
    host = network.host
    keys = host_keys(host.own_home())
    for key in keys:
        host.report(f"SSH host key: {key.get_algorithm()} {key.get_fingerprint()}")
    server = await asyncssh.listen(
        tunnel=cast(Any, _Meters(network, listener)),
        server_factory=partial(_Server, network),
        server_host_keys=keys,
        server_version="Porchlight",
        compression_algs=None,
        gss_host=None,
        agent_forwarding=False,
        line_editor=False,
        encoding=None,
        window=_WINDOW,
        login_timeout=None,  # _Meter's covers the wait for a session too.
        max_startups=None,  # The lobby's limits are fairer.
        max_auth_tries=None,  # It would count each key that an agent offers.
    )
    try:
        yield
    finally:
        server.close()


class _Meters:
    """asyncssh takes its connections from this as it would from a tunnel, each through a meter."""

    def __init__(self, network: Network, listener: socket.socket) -> None:
        self._network = network
        self._listener = listener

    async def create_server(self, factory: Callable[[str, int], Any], *_: object) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: _Meter(self._network, partial(factory, "", 0)),
            sock=self._listener,
            backlog=BACKLOG,
        )


class _Meter(asyncio.Protocol):
    """Stands between a socket and asyncssh, to limit what a stranger can make it do."""

    def __init__(
        self, network: Network, connect: Callable[[], asyncssh.SSHServerConnection]
    ) -> None:
        self.place: Place | None = None
        self._network = network
        self._connect = connect
        self._allowance: float = _LONGEST_HANDSHAKE

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        self.place = enter(self._network, transport)
        if self.place:
            seconds = self._network.host.options.login_seconds
            self._deadline = asyncio.get_running_loop().call_later(seconds, transport.abort)
            self._ssh = self._connect()
            self._ssh.set_extra_info(meter=self)
            self._ssh.connection_made(transport)

    def lift_limits(self) -> None:
        """Once there is a session, a call's own limits hold."""
        self._allowance = float("inf")
        self._deadline.cancel()

    def postpone_deadline(self, seconds: float) -> None:
        self._deadline.cancel()
        when = self._deadline.when() + seconds
        self._deadline = asyncio.get_running_loop().call_at(when, self._transport.abort)

    def data_received(self, data: bytes) -> None:
        self._allowance -= len(data)
        if self._allowance < 0:
            self._transport.abort()
        elif self.place:
            self.place.hear(0)
            self._ssh.data_received(data)

    def pause_writing(self) -> None:
        self._transport.pause_reading()  # asyncssh would queue answers without end.

    def resume_writing(self) -> None:
        self._transport.resume_reading()

    def connection_lost(self, error: Exception | None) -> None:
        if self.place:
            self.place.leave()
            self._deadline.cancel()
            self._ssh.connection_lost(error)


class _Server(asyncssh.SSHServer):
    """One for each connection."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._tries = 0
        self._accounts: dict[str, Account] = {}  # by the user name that each was proved under
        self._has_session = False
        self._has_greeted = False
        self._gone = threading.Event()

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        self._meter: _Meter = connection.get_extra_info("meter")
        assert self._meter.place
        self._place = self._meter.place
        self._origin = Origin("SSH", self._place.address, is_encrypted=True)

    def connection_lost(self, error: Exception | None) -> None:
        self._gone.set()

    def begin_auth(self, username: str) -> bool:
        if not self._has_greeted:
            self._has_greeted = True
            self._connection.send_auth_banner(_BANNER)
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._place.hear(1)
        if player_key(username) == SIGN_UP_NAME:
            return True
        self._tries += 1
        account = None
        if self._tries <= TRIES:
            loop = asyncio.get_running_loop()
            with suppress(OSError):
                check = partial(self._check, unpadded(username), password.strip(), loop)
                account = await self._network.in_thread(check)
        if account:
            self._accounts[username] = account
        elif self._tries >= TRIES:
            code = asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE
            self._connection.disconnect(code, "That was three tries")
        return account is not None

    def session_requested(self) -> Session | bool:
        if self._has_session:
            return False
        self._has_session = True
        return Session(self._take_call)

    def _check(self, name: str, password: str, loop: asyncio.AbstractEventLoop) -> Account | None:
        def wait(seconds: float) -> None:
            loop.call_soon_threadsafe(self._meter.postpone_deadline, seconds)
            if self._gone.wait(seconds):
                raise ConnectionAbortedError

        host = self._network.host
        with suppress(ConnectionAbortedError):
            return host.guard.check(host.own_home(), name, password, self._origin, wait)
        return None

    async def _take_call(self, session: Session) -> None:
        self._meter.lift_limits()
        host = self._network.host
        origin = self._origin._replace(screen=session.screen)
        account = self._accounts.get(self._connection.get_extra_info("username"))

        def identify(link: Link) -> Visitor | None:
            if account is None or account.one_time:
                return host.log_in(link, origin, account.name if account else "")
            return Visitor(account.name, shows_ansi(session.terminal), origin.screen)

        try:
            with host.surviving():
                await self._network.take_call(session, self._place, origin, identify)
                await session.say_goodbye()
        finally:
            self._place.hang_up()
