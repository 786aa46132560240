"""A program that runs until it is stopped, with a thread for each call."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random

from common import Call, Home, Level, SetupError, farewell
from common.call.signals import noting_signals
from common.call.terms import Terms
from common.door.failures import explain
from common.door.output import say
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link
from common.term.cells import Size
from doors.menu.porch import PALETTE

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
        self._threads: list[threading.Thread] = []
        # A window can be held, by Ctrl-S or by selecting text in it. Calls must go on meanwhile.
        self._window = ThreadPoolExecutor(max_workers=1)

    def report(self, text: str) -> None:
        with self._lock, suppress(SetupError):
            self.home.log(f"{self._name}: {text}")
            self._window.submit(say, f"{self.home.now():%H:%M:%S} {text}")

    def finish_printing(self) -> None:
        self._window.shutdown()

    def start(self, job: Callable[[], None]) -> None:
        def run() -> None:
            with self.surviving():
                job()

        thread = threading.Thread(target=run)
        with self._lock:
            thread.start()
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def wait_for_all(self) -> None:
        while running := [thread for thread in self._threads if thread.is_alive()]:
            running[0].join()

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
