"""Making and replacing files so that a kill, a full disk or a power cut loses nothing."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    _OPEN = os.O_BINARY

    def _take_after(descriptor: int, model: Path) -> None:
        """New files take the folder's permissions by themselves."""

    def is_borrowed_link(path: Path) -> bool:
        return False

    def sync_folder(folder: Path) -> None:
        """Python can't open a folder here."""

    def _replace(source: Path, target: Path) -> None:
        for _ in range(100):  # A BBS or a virus scanner may have the target open for a moment.
            with suppress(PermissionError):
                return os.replace(source, target)
            time.sleep(0.02)
        return os.replace(source, target)

else:
    _OPEN = 0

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

    def sync_folder(folder: Path) -> None:
        """Until this is done, a power cut may undo a file's being made, renamed or removed."""
        with suppress(OSError):  # Some file systems can't.
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def _replace(source: Path, target: Path) -> None:
        os.replace(source, target)


def open_shared(path: Path, flags: int) -> int:
    """Open a file that stays in place, making it if need be."""
    with suppress(FileNotFoundError):
        return os.open(path, flags | _OPEN)
    descriptor = os.open(path, flags | os.O_CREAT | _OPEN, 0o666)
    _take_after(descriptor, path.parent)
    return descriptor


def write_new(path: Path, data: bytes, model: Path) -> None:
    """Make a file and sync it. It gets the owner and mode of `model`, if there is such a file."""
    with path.open("xb") as file:
        _take_after(file.fileno(), model if model.exists() else path.parent)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def rename(source: Path, target: Path) -> None:
    _replace(source, target)
    sync_folder(target.parent)


@contextmanager
def written_beside(path: Path, data: bytes, scratch_name: str, model: Path) -> Iterator[Path]:
    """Yields a whole, synced file to be renamed to `path`. A lock must guard `scratch_name`."""
    scratch = path.with_name(scratch_name)
    try:
        scratch.unlink(missing_ok=True)
        write_new(scratch, data, model)
        yield scratch
    except BaseException:
        with suppress(OSError):
            scratch.unlink()
        raise


def replace_file(path: Path, data: bytes, scratch_name: str, model: Path) -> None:
    """Leave the old content or the new, never a part."""
    path = path.resolve()  # A bulletin may be a link into the BBS's own folder.
    with written_beside(path, data, scratch_name, model) as scratch:
        rename(scratch, path)
