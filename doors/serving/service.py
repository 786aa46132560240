"""A program that runs until it is stopped, with a thread for each call."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random

from common import Call, Home, Level, SetupError, clean, farewell
from common.call.signals import noting_signals
from common.call.terms import Terms
from common.door.failures import explain
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link
from common.term.cells import Size
from doors.menu.porch import PALETTE
from doors.serving.window import Window

_QUIET = 60  # seconds between reports of one kind
_PARTING_WAIT = 3  # seconds for a full line to take the last word
USUAL_ENDINGS: dict[int, str] = {
    Exit.LEFT: "",
    Exit.CARRIER: ": the call was cut off",
    Exit.TIME: ": time ran out",
    Exit.IDLE: ": idle too long",
    Exit.SYSOP: ": sent away",
}
DOOR_FAILED = "Sorry, the door has failed. The sysop has been told."


class Service:
    def __init__(self, name: str, home: Home, stopping: list[Exit]) -> None:
        """`stopping` gains an item when it must stop."""
        self.home = home
        self.clock = home.clock
        self.stopping = stopping
        self._name = name
        self._lock = threading.Lock()
        self._threads: set[threading.Thread] = set()
        self._window = Window()
        self._reported_at: dict[str, float] = {}

    def report(self, text: str) -> None:
        with self._lock, suppress(SetupError):
            self.home.log(f"{self._name}: {text}")
            self._window.say(f"{self.home.now():%H:%M:%S} {clean(text)}")

    def show(self, line: str) -> None:
        """On the terminal alone: for a secret, which the log must not keep."""
        self._window.say(clean(line))

    def report_sparingly(self, kind: str, text: str) -> None:
        """For what a stranger can cause at will, and so could wash everything else from the log."""
        now = self.clock.monotonic()
        if kind not in self._reported_at or now - self._reported_at[kind] >= _QUIET:
            self._reported_at[kind] = now
            self.report(text)

    def start(self, job: Callable[[], None]) -> None:
        """Raises OSError if the system has no thread to spare."""

        def run() -> None:
            with self.surviving():
                job()
            with self._lock:
                self._threads.remove(thread)

        thread = threading.Thread(target=run)
        with self._lock:
            try:
                thread.start()
            except RuntimeError as error:
                raise OSError(str(error)) from None
            self._threads.add(thread)

    def stop(self) -> None:
        """End every call, and wait for each."""
        self.stopping.append(Exit.SYSOP)
        while running := [thread for thread in self._threads.copy() if thread.is_alive()]:
            running[0].join()

    def close(self) -> None:
        self._window.close()

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """One call's trouble must not take the board down."""
        try:
            yield
        except (SetupError, OSError) as error:
            self.report(f"trouble: {error}")
        except Exception as error:
            self.report(f"trouble in the {self._name}: {explain(error, self.home)}")

    def describe_exit(self, code: int) -> str:
        why = "" if self.stopping else USUAL_ENDINGS.get(code, ": THE DOOR FAILED")
        return f"left (exit {code}){why}."

    def part(self, link: Link, level: Level, screen: Size, words: str) -> None:
        """A last word to a caller, where no door can say it."""
        terms = Terms(Caller("", screen=screen), level, "ascii", None, _PARTING_WAIT, False)
        with suppress(CallEnded), Call(terms, link, None, self.clock, Random()) as call:
            farewell(call, words, PALETTE)


@contextmanager
def noting_stops() -> Iterator[list[Exit]]:
    """To a door SIGHUP always ends the call. A service under nohup has to outlive its terminal."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        with noting_signals() as noted:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            yield noted
    else:
        with noting_signals() as noted:
            yield noted
