"""One call's use of a node's two files.

The stub empties its file and writes a greeting that no earlier call had. We empty ours and write
the same. From then on each side only appends, since DOSBox keeps what it has once read. Each gives
a sign of life twice a second. The call lasts while the greeting stands: the stub empties both files
as it exits, and if it falls silent we do.

Once the caller's line is open, the channel is a Link like any other.
"""

import os
from contextlib import ExitStack
from pathlib import Path

from common import Clock
from common.data.disk import open_shared
from common.link import Link, LinkDown
from doors.bridge import protocol
from doors.bridge.protocol import GREETING_LENGTH, Order, Said

# Files can't be waited on. The first key after a pause can afford the slower look.
_QUICK_LOOK, SLOW_LOOK = 0.002, 0.03  # seconds
_LIVELY = 5.0  # seconds after any traffic
_READ_SIZE = 65536
_COUNTS_WRAP = 65536
_MOST_UNUSED = 2048 * 1024  # bytes. The listing of the fullest folder that DOS can have is less.


class Channel(Link):
    """Any method may raise LinkDown, once the stub has gone."""

    def __init__(self, folder: Path, name: str, clock: Clock) -> None:
        with ExitStack() as files:
            self._to_host, self._to_dos = (
                files.enter_context(open(open_shared(path, os.O_RDWR), "r+b", buffering=0))
                for path in protocol.channel_files(folder, name)
            )
            self.greeting = self._to_host.read(GREETING_LENGTH)
            # If so, an earlier bridge began this call, and it must not be played again.
            self.was_answered = self._to_dos.read(GREETING_LENGTH) == self.greeting
            self._files = files.pop_all()
        self.trouble = ""  # for the sysop, if it was not the stub that ended the call
        self._clock = clock
        self._read_at = len(self.greeting)
        self._unread = bytearray()
        self._data = bytearray()  # keys, or the answer to an order
        self._replies: list[bytes] = []  # the command line comes as the first
        self._sent = self._delivered = 0  # bytes for the caller
        self._is_answered = False
        self._heard_at = self._spoke_at = self._traffic_at = clock.monotonic()

    def answer(self) -> None:
        self._to_dos.truncate(0)
        self._to_dos.seek(0)
        self._to_dos.write(self.greeting)
        self._is_answered = True

    def send(self, kind: Order, data: bytes = b"") -> None:
        self._to_dos.write(protocol.frames(kind, data))
        self._spoke_at = self._clock.monotonic()

    def next_reply(self) -> bytes:
        while not self._replies:
            self.wait()
        return self._replies.pop(0)

    def ask(self, kind: Order, question: bytes) -> tuple[bytes, bytes]:
        """The data that comes back, and the reply that ends it."""
        self.send(kind, question)
        reply = self.next_reply()
        return self._take_data(), reply

    def blank_what_was_read(self) -> None:
        """A drop file may hold a password. This is safe only while the stub awaits an order."""
        self._to_host.seek(GREETING_LENGTH)
        self._to_host.write(bytes(self._read_at - GREETING_LENGTH))

    def wait(self, longest: float = SLOW_LOOK) -> None:
        """Pause a moment, take in what the stub has said, and show it that we are alive."""
        is_lively = self._clock.monotonic() - self._traffic_at < _LIVELY
        self._clock.sleep(min(longest, _QUICK_LOOK if is_lively else SLOW_LOOK))
        self._look()

    def read(self, timeout: float) -> bytes:
        self.wait(0 if self._data else timeout)
        return self._take_data()

    def write(self, data: bytes) -> int:
        if len(data) > self._room:
            self._look()
        if data := data[: self._room]:
            self.send(Order.DATA, data)
            self._sent += len(data)
            self._traffic_at = self._clock.monotonic()
        return len(data)

    def close(self) -> None:
        with self._files:
            if self._is_ours():
                self._to_host.truncate(0)
            self._to_dos.truncate(0)

    @property
    def _room(self) -> int:
        return max(0, protocol.QUEUE_SIZE - (self._sent - self._delivered) % _COUNTS_WRAP)

    @property
    def _unused(self) -> int:
        """How much of what the stub has said is yet to be taken."""
        if not self._is_answered:
            return self._read_at
        return len(self._data) + protocol.LONGEST_PAYLOAD * len(self._replies)

    def _take_data(self) -> bytes:
        data = bytes(self._data)
        self._data.clear()
        return data

    def _is_ours(self) -> bool:
        self._to_host.seek(0)
        return bool(self.greeting) and self._to_host.read(GREETING_LENGTH) == self.greeting

    def _read_news(self) -> bytes:
        if self.greeting and os.fstat(self._to_host.fileno()).st_size == self._read_at:
            return b""
        self._to_host.seek(self._read_at)
        news = self._to_host.read(_READ_SIZE)
        if not self._is_ours():  # After the read, which may have been of the next call's bytes.
            raise LinkDown
        return news

    def _look(self) -> None:
        now = self._clock.monotonic()  # First: if we are held up, the stub isn't blamed.
        if news := self._read_news():
            self._heard_at = now
            self._read_at += len(news)
        elif now - self._heard_at > protocol.PATIENCE:
            self.trouble = "has fallen silent"
            raise LinkDown
        if self._is_answered:
            self._unread += news
            for letter, payload in protocol.take_frames(self._unread):
                self._take(letter, payload)
            if now - self._spoke_at > protocol.BEAT:
                self.send(Order.BEAT)
        if self._unused > _MOST_UNUSED:
            self.trouble = f"has sent over {_MOST_UNUSED // 1024:,} KiB that nothing could use"
            raise LinkDown

    def _take(self, letter: bytes, payload: bytes) -> None:
        if letter == Said.PROGRESS.value:
            self._delivered = int.from_bytes(payload, "little")
        elif letter == Said.DATA.value:
            self._data += payload
            self._traffic_at = self._clock.monotonic()
        elif letter in (Said.COMMAND.value, Said.REPLY.value):
            self._replies.append(payload)
