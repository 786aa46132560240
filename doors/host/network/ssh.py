"""Answering SSH: a password, and one terminal session. asyncssh refuses all that we don't offer."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, cast

import asyncssh

from common import player_key
from common.dropfile.read import unpadded
from common.link import Link
from doors.host import accounts
from doors.host.accounts import Account
from doors.host.login import LONGEST_PASSWORD, TRIES
from doors.host.names import SIGN_UP_NAME
from doors.host.network.calls import Network
from doors.host.network.ssh_keys import host_keys
from doors.host.network.ssh_meter import Meter, Meters
from doors.host.network.ssh_session import Session
from doors.host.visitor import Origin, Visitor, shows_ansi

_WINDOW = 32 * 1024  # bytes of a caller's input that may wait for the door
_BANNER = f"Porchlight. New here? Call as the user '{SIGN_UP_NAME}', with any password.\r\n"


@asynccontextmanager
async def listening(network: Network, listener: socket.socket) -> AsyncIterator[None]:
    host = network.host
    keys = host_keys(host.own_home())
    for key in keys:
        host.report(f"SSH host key: {key.get_algorithm()} {key.get_fingerprint()}")
    server = await asyncssh.listen(
        tunnel=cast(Any, Meters(network, listener)),
        server_factory=partial(_Server, network),
        server_host_keys=keys,
        server_version="Porchlight",
        compression_algs=None,
        gss_host=None,
        agent_forwarding=False,
        line_editor=False,
        encoding=None,
        window=_WINDOW,
        login_timeout=None,  # Meter's covers the wait for a session too.
        max_startups=None,  # The lobby's limits are fairer.
        max_auth_tries=None,  # It would count each key that an agent offers.
    )
    try:
        yield
    finally:
        server.close()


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
        self._meter: Meter = connection.get_extra_info("meter")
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
                as_typed = password[:LONGEST_PASSWORD].strip()  # at the login screen
                check = partial(self._check, unpadded(username), as_typed, loop)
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
        host = self._network.host

        def wait(seconds: float) -> None:
            if self._gone.is_set() or host.stopping:
                raise ConnectionAbortedError
            loop.call_soon_threadsafe(self._meter.postpone_deadline, seconds)
            self._gone.wait(seconds)

        with suppress(ConnectionAbortedError):
            return host.guard.check(host.own_home(), name, password, self._origin, wait)
        return None

    async def _take_call(self, session: Session) -> None:
        self._meter.cancel_deadline()
        host = self._network.host
        origin = self._origin._replace(screen=session.screen)
        account = self._accounts.get(self._connection.get_extra_info("username"))

        def identify(link: Link) -> Visitor | None:
            # The sysop may have reset its password since that was given.
            if account is None or account != accounts.find(host.own_home(), account.name):
                return host.log_in(link, origin)
            if account.one_time:
                return host.log_in(link, origin, account)
            return Visitor(account.name, shows_ansi(session.terminal), origin.screen)

        try:
            with host.surviving():
                await self._network.take_call(session, self._place, origin, identify)
                await session.say_goodbye()
        finally:
            self._place.hang_up()
