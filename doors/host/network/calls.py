"""What every listener does with a connection: a place in the lobby, and then a call."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from common.link import Link
from doors.host.bans import Bans
from doors.host.host import BUSY, Host
from doors.host.network.lobby import Lobby, Place
from doors.host.network.login_screens import MOST_SCREENS, LoginScreens, Resumable
from doors.host.network.pair import Stream, joined
from doors.host.visitor import Origin, Visitor

T = TypeVar("T")

_OVERLOADED = "The board can't take your call just now. Please call again."


class Network:
    def __init__(self, host: Host, most_waiting: int) -> None:
        self.host = host
        self.calls = 0  # that have a login screen or a door
        self._bans = Bans(host.home, host.report)
        # A whole class signs in at once.
        for_a_class = host.options.nodes if host.options.is_class else 0
        self._screens = LoginScreens(MOST_SCREENS + for_a_class)
        most_from_one = host.options.waiting_per_address
        self._lobby = Lobby(most_waiting, most_from_one, host.clock, host.report_sparingly)

    def enter(
        self, address: str, hang_up: Callable[[], None], *, is_request: bool = False
    ) -> Place | None:
        """For a new connection. None if it has been hung up on."""
        if self.is_banned(address):
            self.report_ban(address)
        elif not self.host.stopping:
            return self._lobby.enter(address, hang_up, is_request=is_request)
        hang_up()
        return None

    def is_banned(self, address: str) -> bool:
        return address in self._bans

    def report_ban(self, address: str) -> None:
        self.host.report_sparingly("ban", f"{address} is banned, and was turned away.")

    async def take_call(
        self,
        stream: Stream,
        place: Place,
        origin: Origin,
        identify: Callable[[Link], Visitor | None] | None = None,
    ) -> None:
        """Until it is over. `identify` runs in a thread, in place of the usual login."""
        host = self.host
        if host.nodes.are_busy:
            host.report_busy(origin)
            await refuse(stream, BUSY)
            return
        identify = identify or partial(host.log_in, origin=origin)
        deadline = asyncio.get_running_loop().time() + host.options.login_seconds
        resumable = Resumable(stream, place)
        try:
            while not await self._attend(resumable, place, origin, identify):
                if not await resumable.wait_for_enter(deadline):
                    break
        except OSError as error:  # There is no thread or descriptor to spare.
            host.report_sparingly("overload", f"A caller {origin} was turned away: {error}.")
            await refuse(stream, _OVERLOADED)

    async def _attend(
        self,
        stream: Stream,
        place: Place,
        origin: Origin,
        identify: Callable[[Link], Visitor | None],
    ) -> bool:
        """False if their login screen had to be put away."""
        self.calls += 1
        try:
            async with joined(stream, place.hear) as link:
                async with self._screens.room_for(place, link):
                    visitor = await self.in_thread(partial(identify, link))
                if visitor:
                    place.leave()
                    loan = link.lend()
                    await self.in_thread(partial(self.host.serve, visitor, origin, link, loan))
                return not link.is_dismissed
        finally:
            self.calls -= 1

    async def in_thread(self, job: Callable[[], T]) -> T | None:
        """For whatever waits on a file or a caller. None if it failed, which is reported.

        Raises OSError if no thread can be started.
        """
        outcome: Future[T | None] = Future()
        outcome.set_running_or_notify_cancel()

        def run() -> None:
            result = None
            try:
                with self.host.surviving():
                    result = job()
            finally:
                outcome.set_result(result)

        self.host.start(run)
        return await asyncio.wrap_future(outcome)

    def enforce_bans(self) -> None:
        """A new one also ends the calls that it covers."""
        if not self._bans.refresh():
            return
        for place in self._lobby.places():
            if place.address in self._bans:
                place.hang_up()
        for node in self.host.nodes.in_use():
            if node.origin.address and node.origin.address in self._bans:
                node.sent_off.set()

    def empty_lobby(self) -> None:
        for place in self._lobby.places():
            place.hang_up()


async def refuse(stream: Stream, words: str) -> None:
    with suppress(OSError):
        await stream.write(f"{words}\r\n".encode())
