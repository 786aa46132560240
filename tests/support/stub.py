"""PORCH.COM's part, played in Python, so that the bridge can be tested where DOSBox can't run.

It is written from docs/formats.md and shares no code with the bridge. Sysops keep their old copies
of the stub, so a change that this needs is a change that breaks them.
"""

import os
import re
import struct
import threading
import time
from contextlib import ExitStack

from common.testing import Terminal

PATIENCE = 60  # seconds; only a failing test waits this long
CONSOLE, UART = 1, 2
_NOT_FOUND, _NO_MORE_FILES = 2, 18


def until(is_so, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := is_so()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.01)
    return result


class Stub(ExitStack):
    """One run. DOS's current folder is the host's `drive`, and its ports run at 115,200 bps."""

    def __init__(self, porch, drive, line, *, node=1, version=1):
        super().__init__()
        self.terminal = Terminal(self.send, rows=25)
        self.printed = ""
        self.opened = None  # the port, and the wires to do without
        self.code = None
        self._drive = drive
        self._to_host, self._to_dos = (
            self.enter_context(open(porch / f"{name}.{node:03}", "r+b", buffering=0))  # noqa: SIM115
            for name in ("TOHOST", "TODOS")
        )
        self.callback(self._to_host.truncate, 0)
        self._unread = b""
        self._taken = 0
        self._saying = threading.Lock()
        self._closing = threading.Event()
        self._greet(b"PORCH" + bytes([version]) + os.urandom(4))
        self._say(b"C", bytes([node != 1]) + f" {line}".encode("cp437"))
        heart = threading.Thread(target=self._beat)
        heart.start()
        self.callback(heart.join)
        self.callback(self._closing.set)

    def send(self, keys):
        self._say(b"D", keys.encode("cp437") if isinstance(keys, str) else keys)

    def expect(self, pattern):
        def is_shown():
            assert self.code is None, f"exit {self.code}: {self.printed}{self.terminal}"
            self._attend()
            return re.search(pattern, self.terminal.text)

        return until(is_shown)

    def wait(self):
        """Returns the ERRORLEVEL."""
        until(lambda: self._attend() or self.code is not None)
        self.close()
        return self.code

    @property
    def words(self):
        return " ".join(self.printed.split())

    def _greet(self, greeting):
        def is_answered():
            self._to_dos.seek(0)
            return self._to_dos.read(len(greeting)) == greeting

        self._to_host.truncate(0)
        self._to_host.write(greeting)
        until(is_answered)

    def _say(self, letter, payload):
        with self._saying:
            self._to_host.write(letter + bytes([len(payload)]) + payload)

    def _beat(self):
        while not self._closing.wait(0.02):
            self._say(b"B", struct.pack("<H", self._taken % 65536))

    def _attend(self):
        self._unread += self._to_dos.read()
        while len(self._unread) >= 2 and len(self._unread) >= (end := 2 + self._unread[1]):
            letter, payload = self._unread[:1], self._unread[2:end]
            self._unread = self._unread[end:]
            self._obey(letter, payload)

    def _obey(self, letter, payload):
        if letter == b"D":
            self.terminal.feed(payload)
            self._taken += len(payload)
        elif letter == b"P":
            self.printed += payload.decode("cp437")
        elif letter == b"X":
            [self.code] = payload
        elif letter == b"O":
            self.opened = tuple(payload)
            self._say(b"R", struct.pack("<BBH", 0, *((UART, 1) if payload[0] else (CONSOLE, 0))))
        elif letter == b"L":
            self._list(payload)
        elif letter == b"F":
            self._fetch(payload)

    def _list(self, pattern):
        for path in self._drive.iterdir() if pattern == b"*.*\0" else ():
            self._say(b"D", struct.pack("<BHHI13s", 0x20, 0, 0x21, 0, path.name.encode("cp437")))
        self._say(b"R", bytes([_NO_MORE_FILES]))

    def _fetch(self, name):
        files = {f"{path.name}\0".encode("cp437"): path for path in self._drive.iterdir()}
        content = files[name].read_bytes() if name in files else b""
        for start in range(0, len(content), 255):
            self._say(b"D", content[start : start + 255])
        self._say(b"R", bytes([0 if name in files else _NOT_FOUND]))
