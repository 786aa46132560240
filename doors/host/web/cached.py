"""Pages that take work to make."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from doors.host.network.calls import Network
from doors.host.web.responses import Page


class Cached:
    """However many ask, it is made by one thread at a time, and then kept for some seconds."""

    def __init__(self, network: Network, make: Callable[[], Page], seconds: float) -> None:
        self._network = network
        self._make = make
        self._seconds = seconds
        self._making: asyncio.Task[Page | None] | None = None
        self._stale_at = 0.0

    async def get(self) -> Page | None:
        """None if it could not be made. The log says why."""
        now = self._network.host.clock.monotonic()
        if self._making is None or (self._making.done() and now >= self._stale_at):
            self._making = asyncio.create_task(self._make_afresh())
        return await asyncio.shield(self._making)  # One who gives up must not stop it for all.

    async def _make_afresh(self) -> Page | None:
        page = None
        with suppress(OSError):
            page = await self._network.in_thread(self._make)
        self._stale_at = self._network.host.clock.monotonic() + self._seconds
        return page
