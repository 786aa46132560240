"""Room at the login screen.

A login screen costs a thread and its pictures, ten times what a bare connection does. So only so
many are open at once. When another is wanted, the idlest is put away, and its caller can have it
back by pressing Enter.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from common.term.telnet import TelnetFilter, size_report
from doors.host.network.lobby import Place, idlest
from doors.host.network.pair import PairLink, Stream

MOST_SCREENS = 80
_CLOSING_AT_ONCE = 4  # More would let a flood of newcomers put away the screens that are in use.
_PRESS_ENTER = b"\r\n\r\nThe porch is crowded. Press Enter to log in.\r\n"


class LoginScreens:
    def __init__(self, most: int) -> None:
        self._room = asyncio.Semaphore(most)
        self._open: dict[Place, PairLink] = {}
        self._wanted = 0

    @asynccontextmanager
    async def room_for(self, place: Place, link: PairLink) -> AsyncIterator[None]:
        self._wanted += 1
        try:
            self._make_room()
            await self._room.acquire()
        finally:
            self._wanted -= 1
        if self._wanted:
            self._make_room()
        self._open[place] = link
        try:
            yield
        finally:
            del self._open[place]
            self._room.release()

    def _make_room(self) -> None:
        in_use = [place for place, link in self._open.items() if not link.is_dismissed]
        closing = len(self._open) - len(in_use)
        if in_use and self._room.locked() and closing < min(self._wanted, _CLOSING_AT_ONCE):
            self._open[idlest(in_use)].dismiss()


class Resumable:
    """A stream that can wait with no screen, and then tell the next one its window's size."""

    def __init__(self, stream: Stream, place: Place) -> None:
        self._stream = stream
        self._place = place
        self._reports = TelnetFilter()
        self._unread = b""

    async def read(self) -> bytes:
        data = self._unread or await self._stream.read()
        self._unread = b""
        self._reports.feed(data)
        return data

    async def write(self, data: bytes) -> None:
        await self._stream.write(data)

    async def wait_for_enter(self, deadline: float) -> bool:
        """Not any key, since a terminal's late answer would count. False if it never comes."""
        with suppress(OSError):
            async with asyncio.timeout_at(deadline):
                await self.write(_PRESS_ENTER)
                while data := await self.read():
                    self._place.hear(len(data))
                    if b"\r" in data or b"\n" in data:
                        size = self._reports.size
                        self._unread = size_report(size) if size else b""
                        return True
        return False
