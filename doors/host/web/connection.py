"""One connection to the web port: its place in the lobby, its limits, and its call's bytes.

The library limits each line of a request, and each message. What is left to us is whatever can be
sent slowly or without end: headers, fragments, pings, and frames with nothing in them.
"""

import asyncio
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event, State

from doors.host.addresses import Address, read_address
from doors.host.network.calls import Network
from doors.host.network.lobby import Place
from doors.host.network.tcp import enter

LONGEST_MESSAGE = 64 * 1024  # bytes
_LONGEST_REQUEST = 32 * 1024
_REQUEST_SECONDS = 10
_MOST_FRAGMENTS = 64  # in a message
_MOST_FRAMES = 2000  # in a second
_MOST_FRAMES_WITHOUT_KEYS = 100
_MOST_UNSENT = 64 * 1024  # bytes. A door's output waits its turn, but answers to pings don't.
_SLICE = 4096  # bytes that are parsed between looks at the limits


class Connection(ServerConnection):
    def __init__(self, network: Network, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.place: Place | None = None
        self.is_encrypted = False  # as far as a proxy
        self._network = network
        self._request_bytes = 0
        self._has_too_many_frames = False
        self._fragments = 0
        self._second = 0
        self._frames = 0
        self._frames_without_keys = 0

    @property
    def own_address(self) -> Address:
        return read_address(self.local_address[0])

    def move_in_lobby(self, address: str, *, is_request: bool) -> Place | None:
        """Once its request shows whose it is, and what for. None if it has been hung up on."""
        if self.place:
            self.place.leave()
            self.place = self._network.enter(address, self.transport.abort, is_request=is_request)
        return self.place

    async def read(self) -> bytes:
        try:
            while not (data := await self.recv(decode=False)):
                pass
        except ConnectionClosed:
            return b""
        return data

    async def write(self, data: bytes) -> None:
        try:
            await self.send(data)
        except ConnectionClosed:
            raise ConnectionResetError from None

    async def is_alive(self, seconds: float) -> bool:
        """If it answers no ping in that time, it is hung up on."""
        try:
            async with asyncio.timeout(seconds):
                await (await self.ping())
        except (TimeoutError, ConnectionClosed):
            self.transport.abort()
            return False
        return True

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        seconds = min(_REQUEST_SECONDS, self._network.host.options.login_seconds)
        self._deadline = self.loop.call_later(seconds, transport.abort)
        self.place = enter(self._network, transport, is_request=True)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._deadline.cancel()
        if self.place:
            self.place.leave()
            self.place = None

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _SLICE]
            if self.protocol.state is not State.OPEN:
                self._request_bytes += len(piece)
            super().data_received(piece)
            if self._has_too_many_frames or self._has_too_many_bytes():
                self._refuse()

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame):
            self._count(event)
        else:
            self._deadline.cancel()
        super().process_event(event)

    def _count(self, frame: Frame) -> None:
        if (second := int(self._network.host.clock.monotonic())) != self._second:
            self._second = second
            self._frames = self._frames_without_keys = 0
        self._frames += 1
        is_data = frame.opcode in DATA_OPCODES
        if not (is_data and frame.data):
            self._frames_without_keys += 1
        if is_data:
            self._fragments = 0 if frame.fin else self._fragments + 1
        # Noted now, since the next frame may start a count afresh.
        self._has_too_many_frames |= (
            self._fragments >= _MOST_FRAGMENTS
            or self._frames > _MOST_FRAMES
            or self._frames_without_keys > _MOST_FRAMES_WITHOUT_KEYS
        )

    def _has_too_many_bytes(self) -> bool:
        if self.protocol.state is State.OPEN:
            return self.transport.get_write_buffer_size() > _MOST_UNSENT
        return self._request_bytes > _LONGEST_REQUEST

    def _refuse(self) -> None:
        if self.place:
            words = f"{self.place.address} sent too much to the web port, and was cut off."
            self._network.host.report_sparingly("web flood", words)
        self.transport.abort()
