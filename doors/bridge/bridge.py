"""Watching every node's channel, and starting a session for each stub that greets us."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from common import Home, SetupError
from common.data.disk import open_shared
from common.data.lock import system
from common.errors import Exit, reason
from doors.bridge import protocol
from doors.bridge.channel import Channel
from doors.bridge.session import Session
from doors.serving.service import Service

_LOCK = "BRIDGE.LCK"
_LOOK = 0.1  # seconds between looks for a new call
_AFTER_TROUBLE = 5  # seconds, so that a file that can't be opened doesn't fill the log


class Bridge(Service):
    def __init__(self, home: Home, folder: Path, stopping: list[Exit]) -> None:
        super().__init__("bridge", home, stopping)
        self._folder = folder
        self._busy: set[str] = set()

    def serve(self) -> None:
        """Until it is stopped."""
        with self._alone():
            self.report(
                f"Ready in {self._folder}, with the data in {self.home.folder}. "
                "Ctrl-C stops the bridge."
            )
            try:
                while not self.stopping:
                    for name in self._calling():
                        self._begin(name)
                    self.clock.sleep(_LOOK)
            finally:
                self.stop()
        self.report("Stopped.")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            lock = open_shared(self._folder / _LOCK, os.O_RDWR)
        except OSError as error:
            raise SetupError(
                f"can't write in {self._folder}: {reason(error)}. "
                "Run the bridge as the user that runs the emulator."
            ) from None
        try:
            if not system.try_lock(lock):
                raise SetupError(f"another bridge is serving {self._folder}. One serves all nodes.")
            yield
        finally:
            system.release(lock)

    def _calling(self) -> Iterator[str]:
        """The channels whose stub has written something, and that have no session yet."""
        try:
            file_names = os.listdir(self._folder)
        except OSError as error:
            raise SetupError(f"can't read {self._folder} any more: {reason(error)}.") from None
        for file_name in file_names:
            name = protocol.channel_named_by(file_name)
            if name and name not in self._busy and _holds_anything(self._folder / file_name):
                yield name

    def _begin(self, name: str) -> None:
        self._busy.add(name)
        try:
            self.start(partial(self._answer, name))
        except OSError as error:  # It is tried again at the next look.
            self._busy.remove(name)
            self.report_sparingly("overload", f"trouble on channel {name}: {error}")

    def _answer(self, name: str) -> None:
        with ExitStack() as afterwards:
            try:
                with closing(Channel(self._folder, name, self.clock)) as channel:
                    Session(self, channel, name, afterwards).run()
            except OSError as error:
                self.report(f"trouble on channel {name}: {error}")
                self.clock.sleep(_AFTER_TROUBLE)
            finally:
                self._busy.remove(name)


def _holds_anything(path: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size > 0
    return False
