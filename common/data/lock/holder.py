"""Who holds a lock, and whether they are stuck."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from common.data.lock import system
from common.data.lock.marks import read_mark

LOOK_EVERY = 0.25  # seconds


class HolderWatch:
    """Looks at a lock now and then, to see how long its present holder has had it.

    Time is counted in looks, so a waiter that was itself suspended doesn't blame the holder.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._mark = read_mark(path)
        self._outsider: int | None = None
        self.seconds_held = 0.0

    def look(self) -> None:
        mark = read_mark(self._path)
        self.seconds_held = self.seconds_held + LOOK_EVERY if mark == self._mark else 0.0
        self._mark = mark
        # Another program leaves no mark. To ask the kernel slows every lock on the machine, so it
        # is asked only every two seconds.
        if not mark and self.seconds_held % 2 == 1:
            outsider = _holder_listed_by_kernel(self._path)
            if self._outsider not in (None, outsider):
                self.seconds_held = 0.0
            self._outsider = outsider


def describe_holder(path: Path) -> str:
    """Such as "process 4312 (tick, which is stopped)"."""
    mark = read_mark(path)
    process = mark[0] if mark else _holder_listed_by_kernel(path)
    if not process:
        return "another program"
    try:
        status = Path(f"/proc/{process}/stat").read_text(errors="replace")
    except OSError:
        return f"process {process}"
    name, _, rest = status.partition("(")[2].rpartition(") ")
    return f"process {process} ({name}{', which is stopped' if rest[:1] in 'Tt' else ''})"


def is_stuck(path: Path, seconds: float) -> bool:
    """Whether one holder keeps it that long. Nothing is made or written."""
    watch = HolderWatch(path)
    while is_held(path):
        if watch.seconds_held >= seconds:
            return True
        time.sleep(LOOK_EVERY)
        watch.look()
        if not watch.seconds_held:
            break
    return False


def is_held(path: Path) -> bool:
    if sys.platform == "linux" and read_mark(path):  # Its file may have been deleted.
        return True
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            return not system.try_lock(descriptor)
        finally:
            system.release(descriptor)
    return False


def _holder_listed_by_kernel(path: Path) -> int | None:
    """Linux lists a holder as "1: FLOCK ADVISORY WRITE 4312 fe:00:2146905 0 EOF"."""
    with suppress(OSError):
        ending = f":{path.stat().st_ino}"  # On btrfs the device is not the one that stat gives.
        for fields in map(str.split, Path("/proc/locks").read_text().splitlines()):
            if fields[1] == "FLOCK" and fields[5].endswith(ending):
                return int(fields[4])
    return None
