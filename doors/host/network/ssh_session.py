"""An SSH terminal session, as a stream."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import asyncssh

from common.term.cells import believed_size
from common.term.telnet import size_report
from doors.host.visitor import UNKNOWN_SIZE

_GOODBYE_WAIT = 2  # seconds


class Session(asyncssh.SSHServerSession[bytes]):
    """It grants the shell, which is the door. A command or a subsystem is refused."""

    def __init__(self, take_call: Callable[["Session"], Coroutine[Any, Any, None]]) -> None:
        self.terminal = ""
        self.screen = UNKNOWN_SIZE
        self._take_call = take_call
        self._reported = UNKNOWN_SIZE
        self._input = b""
        self._has_ended = False
        self._has_news = asyncio.Event()
        self._has_room = asyncio.Event()
        self._has_room.set()

    async def read(self) -> bytes:
        while not (self._input or self._has_ended or self.screen != self._reported):
            self._has_news.clear()
            await self._has_news.wait()
        if self.screen != self._reported:
            self._reported = self.screen
            return size_report(self.screen)
        data = self._input
        self._input = b""
        self._channel.resume_reading()
        return data

    async def write(self, data: bytes) -> None:
        self._channel.write(data)
        await self._has_room.wait()

    async def say_goodbye(self) -> None:
        connection: asyncssh.SSHServerConnection = self._channel.get_extra_info("connection")
        with suppress(OSError):
            self._channel.exit(0)
            async with asyncio.timeout(_GOODBYE_WAIT):
                await self._channel.wait_closed()
                if connection:
                    await connection.wait_closed()

    def connection_made(self, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = channel

    def pty_requested(self, terminal: str, size: tuple[int, int, int, int], modes: object) -> bool:
        self.terminal = terminal
        self.terminal_size_changed(*size)
        return True

    def terminal_size_changed(self, columns: int, rows: int, *pixels: int) -> None:
        self.screen = believed_size(min(columns, 0xFFFF), min(rows, 0xFFFF)) or self.screen
        self._has_news.set()

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._call = asyncio.create_task(self._take_call(self))  # The loop keeps no hold on it.

    def data_received(self, data: bytes, datatype: object) -> None:
        self._input += data
        self._channel.pause_reading()
        self._has_news.set()

    def eof_received(self) -> bool:
        self._has_ended = True
        self._has_news.set()
        return True  # The last screen may still be sent.

    def connection_lost(self, error: Exception | None) -> None:
        self.eof_received()
        self._has_room.set()

    def pause_writing(self) -> None:
        self._has_room.clear()

    def resume_writing(self) -> None:
        self._has_room.set()
