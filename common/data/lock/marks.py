"""A holder's mark: its process, and a number that differs each time that it takes the lock.

On Linux the mark is a read lock on one byte of the data folder, at a place made from those two and
the lock's name. That writes nothing, and outlasts the deletion of the .LCK. Elsewhere it is a note
in the .LCK, which Windows won't delete while it is open.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_TURNS = 1 << 20

if sys.platform == "linux":
    import fcntl
    import struct
    import zlib

    _PLACES = _TURNS << 22  # for each lock; a process id has 22 bits
    _FLOCK = "hhqqi4x"  # struct flock: type, whence, start, length and process

    class Mark:
        def __init__(self, path: Path, descriptor: int) -> None:
            self._path = path
            self._folder: int | None = None

        def set_if_alone(self) -> bool:
            """It is set before it looks, so one of two must see the other."""
            place = _first_place(self._path) + os.getpid() * _TURNS + _turn()
            with suppress(OSError):  # The lock itself holds without it.
                self._folder = os.open(self._path.parent, os.O_RDONLY)
                _control(self._folder, fcntl.F_OFD_SETLK, fcntl.F_RDLCK, place, 1)
                if _other_mark(self._folder, self._path):
                    self.clear()
                    return False
            return True

        def clear(self) -> None:
            if self._folder is not None:
                os.close(self._folder)
            self._folder = None

    def read_mark(path: Path) -> tuple[int, int] | None:
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                return _other_mark(folder, path)
            finally:
                os.close(folder)
        return None

    def _other_mark(folder: int, path: Path) -> tuple[int, int] | None:
        first = _first_place(path)
        kind, place = _control(folder, fcntl.F_OFD_GETLK, fcntl.F_WRLCK, first, _PLACES)
        return divmod(place - first, _TURNS) if kind != fcntl.F_UNLCK and place > first else None

    def _first_place(path: Path) -> int:
        return zlib.crc32(os.fsencode(path.name.upper())) % (1 << 20) * _PLACES

    def _control(folder: int, command: int, kind: int, start: int, length: int) -> tuple[int, int]:
        answer = fcntl.fcntl(folder, command, struct.pack(_FLOCK, kind, 0, start, length, 0))
        kind, _, start, _, _ = struct.unpack(_FLOCK, answer)
        return kind, start

else:
    _NOTE_AT = 1  # Windows lets nobody else read the byte that is locked.
    _NOTE_SIZE = 32

    class Mark:
        def __init__(self, path: Path, descriptor: int) -> None:
            self._descriptor = descriptor

        def set_if_alone(self) -> bool:
            with suppress(OSError):  # The lock itself holds without it.
                os.lseek(self._descriptor, _NOTE_AT, os.SEEK_SET)
                os.write(self._descriptor, (b"%d %d" % (os.getpid(), _turn())).ljust(_NOTE_SIZE))
            return True

        def clear(self) -> None:
            with suppress(OSError):
                os.ftruncate(self._descriptor, 0)

    def read_mark(path: Path) -> tuple[int, int] | None:
        with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:
            file.seek(_NOTE_AT)
            process, turn = map(int, file.read(_NOTE_SIZE).split())
            return process, turn
        return None


def _turn() -> int:
    return time.perf_counter_ns() // 1000 % _TURNS
