"""Waiting for a lock that is taken.

A thread sleeps in the kernel's queue, since a wait that woke to look at the caller would lose its
place there. The door's own thread does the looking, at the caller and at the holder.
"""

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from common.data.lock import system
from common.data.lock.holder import LOOK_EVERY, HolderWatch, describe_holder
from common.data.lock.marks import Mark
from common.errors import CallEnded

STUCK_AFTER = 10.0  # seconds with one holder
_STUCK_AFTER_HANG_UP = 0.5  # While the queue moves, what the caller last did is still saved.


def wait_in_queue(descriptor: int, path: Path, while_waiting: Callable[[], None]) -> None:
    """Returns with the lock. If it raises, the descriptor is no longer the caller's to close."""
    place = _PlaceInQueue(descriptor)
    try:
        _wait(place.wait, path, while_waiting)
    except BaseException:
        place.give_up()
        raise


def wait_for_mark(mark: Mark, path: Path, while_waiting: Callable[[], None]) -> None:
    """For the last holder of a lock file that has been deleted."""

    def is_ours(seconds: float) -> bool:
        for _ in range(25):
            time.sleep(seconds / 25)
            if mark.set_if_alone():
                return True
        return False

    _wait(is_ours, path, while_waiting)


def _wait(is_ours: Callable[[float], bool], path: Path, while_waiting: Callable[[], None]) -> None:
    watch = HolderWatch(path)
    ending: CallEnded | None = None
    while not is_ours(LOOK_EVERY):
        watch.look()
        try:
            while_waiting()
        except CallEnded as ended:
            ending = ended
        if ending and watch.seconds_held >= _STUCK_AFTER_HANG_UP:
            raise ending
        if watch.seconds_held >= STUCK_AFTER:
            raise TimeoutError(f"{describe_holder(path)} has held it for {STUCK_AFTER:g} seconds")


class _PlaceInQueue:
    """The kernel's wait can't be called off, so a lock that comes too late is let go."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._error: OSError | None = None
        self._answered = threading.Event()
        self._first_to_finish = threading.Lock()  # The second closes the descriptor.
        try:
            threading.Thread(target=self._sleep, daemon=True).start()
        except RuntimeError as error:
            os.close(descriptor)
            raise OSError(f"{error}, since this user has too many processes") from None

    def wait(self, seconds: float) -> bool:
        is_answered = self._answered.wait(seconds)
        if self._error:
            raise self._error
        return is_answered

    def give_up(self) -> None:
        if not self._first_to_finish.acquire(blocking=False):
            system.release(self._descriptor)

    def _sleep(self) -> None:
        try:
            system.lock(self._descriptor)
        except OSError as error:
            self._error = error
        if self._first_to_finish.acquire(blocking=False):
            self._answered.set()
        else:
            system.release(self._descriptor)
