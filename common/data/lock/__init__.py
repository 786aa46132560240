"""A game's lock: the operating system's, which dies with its process and so is never stale.

Most of the time it is free, and one call takes it. Otherwise `waiting.py` joins the kernel's queue.
Each holder leaves a mark, by which those who wait tell a long queue from one holder that is stuck.

A lock belongs to a file and not to its name. If the .LCK is deleted, the next door makes a new one,
and could save while the last holder of the old one still does. So a holder goes on only when its
mark is the only one.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from common.data.disk import open_shared
from common.data.lock import system
from common.data.lock.marks import Mark


@contextmanager
def locked(path: Path, while_waiting: Callable[[], None]) -> Iterator[None]:
    """Raises TimeoutError, naming the holder. `while_waiting` may raise `CallEnded`."""
    descriptor = _take(path, while_waiting)
    mark = Mark(path, descriptor)
    try:
        if not mark.set_if_alone():
            from common.data.lock.waiting import wait_for_mark

            wait_for_mark(mark, path, while_waiting)
        yield
    finally:
        mark.clear()
        system.release(descriptor)


def _take(path: Path, while_waiting: Callable[[], None]) -> int:
    while True:
        try:
            descriptor = open_shared(path, os.O_RDWR)  # NFS locks need a file open for writing.
        except PermissionError:
            descriptor = open_shared(path, os.O_RDONLY)  # Another user made it.
        if not system.try_lock(descriptor):
            from common.data.lock.waiting import wait_in_queue

            wait_in_queue(descriptor, path, while_waiting)
        with suppress(OSError):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                return descriptor
        system.release(descriptor)  # It was deleted meanwhile.
