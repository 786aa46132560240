"""Locking and replacing files so that a kill, a full disk or another node loses nothing."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from common.clock import Clock

LOCK_WAIT = 10  # seconds

if sys.platform == "win32":
    import msvcrt

    _OPEN = os.O_BINARY

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says EACCES, but Wine sets no error number at all.
            return False
        return True

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)  # Closing frees it only in its own time.

    def _take_after(descriptor: int, model: Path) -> None:
        """New files take the folder's permissions by themselves."""

    def is_borrowed_link(path: Path) -> bool:
        return False

    def _rename(source: Path, target: Path) -> None:
        for _ in range(100):  # A BBS or a virus scanner may have the target open for a moment.
            with suppress(PermissionError):
                return os.replace(source, target)
            time.sleep(0.02)
        return os.replace(source, target)

else:
    import fcntl

    _OPEN = 0

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)

    def _take_after(descriptor: int, model: Path) -> None:
        """A file's owner and mode, or a folder's owner: root's cron must not lock the BBS out."""
        with suppress(OSError):
            found = model.stat()
            if model.is_file():
                os.fchmod(descriptor, found.st_mode & 0o777)
            elif found.st_mode & stat.S_IWGRP:  # The folder is meant for a group to share.
                os.fchmod(descriptor, os.fstat(descriptor).st_mode & 0o777 | 0o060)
            with suppress(PermissionError):
                os.fchown(descriptor, -1, found.st_gid)
            os.fchown(descriptor, found.st_uid, -1)

    def is_borrowed_link(path: Path) -> bool:
        """Whether root, by following another user's link, would reach what that user can't."""
        if os.geteuid() or not os.path.islink(path) or not (maker := path.lstat().st_uid):
            return False
        target = Path(os.path.realpath(path))
        try:
            return (target if target.exists() else target.parent).stat().st_uid != maker
        except OSError:
            return True

    def _rename(source: Path, target: Path) -> None:
        os.replace(source, target)
        with suppress(OSError):  # Some file systems can't sync a folder.
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def open_shared(path: Path, flags: int) -> int:
    """Open a file that stays in place, making it if need be."""
    with suppress(FileNotFoundError):
        return os.open(path, flags | _OPEN)
    descriptor = os.open(path, flags | os.O_CREAT | _OPEN, 0o666)
    _take_after(descriptor, path.parent)
    return descriptor


@contextmanager
def locked(path: Path, clock: Clock) -> Iterator[None]:
    """The operating system's lock, which dies with its process and so is never stale."""
    try:
        descriptor = open_shared(path, os.O_RDWR)  # NFS locks need a file open for writing.
    except PermissionError:
        descriptor = open_shared(path, os.O_RDONLY)  # Another user made it.
    try:
        deadline = clock.monotonic() + LOCK_WAIT
        while not _try_lock(descriptor):
            if clock.monotonic() >= deadline:
                raise TimeoutError(f"another program has held it for {LOCK_WAIT} seconds")
            clock.sleep(0.005)
        try:
            yield
        finally:
            _unlock(descriptor)
    finally:
        os.close(descriptor)


def replace_file(path: Path, data: bytes, scratch_name: str, model: Path) -> None:
    """Leave the old content or the new, never a part. The caller's lock guards `scratch_name`.

    The file gets the owner and mode of `model`, if there is such a file.
    """
    path = path.resolve()  # A bulletin may be a link into the BBS's own folder.
    scratch = path.with_name(scratch_name)
    try:
        scratch.unlink(missing_ok=True)
        with scratch.open("xb") as file:
            _take_after(file.fileno(), model if model.exists() else path.parent)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(scratch, path)
    except OSError:
        with suppress(OSError):
            scratch.unlink()
        raise
