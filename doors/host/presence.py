"""DOORS.NOW: how the sysop's commands see who is on, and send a caller off.

It is a folder, so whoever may write in the data folder may do these, and no port is opened for
them. Each running host has a name of its own there. It holds a lock on NAME.LCK, by which it is
known to be alive, and lists its callers in NAME.ON. An empty NAME-CALL.OFF asks it to end a call.
"""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from common import Home, SetupError
from common.data.disk import open_shared
from common.data.folder import disk_error
from common.data.lock import system
from doors.host.nodes import Nodes

_FOLDER = "DOORS.NOW"
_LARGEST_LIST = 1024 * 1024


class Present(NamedTuple):
    """A caller who is on."""

    node: int
    name: str
    way: str
    address: str
    since: str
    user_id: str
    call: str  # its host's name, and its number there


class Presence:
    """A running host's side."""

    def __init__(self, home: Home, nodes: Nodes) -> None:
        self._home = home
        self._nodes = nodes
        self._folder = home.path(_FOLDER)
        self._name = secrets.token_hex(4).upper()
        self._lock = self._announce()
        self._posted: list[Present] | None = None

    def close(self) -> None:
        system.release(self._lock)
        with suppress(OSError, SetupError), self._home.locked():
            _clear_away_the_dead(self._folder)
            self._folder.rmdir()

    def attend(self) -> None:
        if not (self._folder / f"{self._name}.LCK").exists():  # Somebody has been tidying.
            deleted = self._lock
            self._lock = self._announce()
            system.release(deleted)
        calls = {f"{self._name}-{node.call}": node for node in self._nodes.in_use()}
        for request in self._folder.glob(f"{self._name}-*.OFF"):
            if request.stem in calls:
                calls[request.stem].sent_off.set()
            request.unlink(missing_ok=True)
        present = [
            Present(
                node.number,
                node.visitor.name,
                node.origin.way,
                node.origin.address,
                node.since.isoformat(timespec="seconds"),
                node.visitor.user_id,
                call,
            )
            for call, node in calls.items()
        ]
        listing = self._folder / f"{self._name}.ON"
        if present != self._posted or not listing.exists():
            scratch = self._folder / f"{self._name}.TMP"
            scratch.write_text(json.dumps(present))
            with suppress(PermissionError):  # On Windows, while it is being read.
                scratch.replace(listing)
                self._posted = present

    def _announce(self) -> int:
        """Returns the lock."""
        try:
            with self._home.locked():  # or a host that is stopping might take the folder away
                self._folder.mkdir(exist_ok=True)
                _clear_away_the_dead(self._folder)
                lock = open_shared(self._folder / f"{self._name}.LCK", os.O_RDWR)
                system.try_lock(lock)
                return lock
        except OSError as error:
            raise disk_error("write in", self._folder, error) from None


def who_is_on(home: Home) -> list[Present]:
    folder = home.path(_FOLDER)
    try:
        running = [lock for lock in folder.glob("*.LCK") if _is_held(lock)]
    except OSError as error:
        raise disk_error("read", folder, error) from None
    if not running:
        raise SetupError(f"no host is running with its data in {home.folder}. Check --data.")
    lists = [home.read(f"{folder.name}/{lock.stem}.ON", _LARGEST_LIST) for lock in running]
    try:
        return sorted(Present(*row) for data in lists if data for row in json.loads(data))
    except (ValueError, TypeError, RecursionError):
        raise SetupError(
            f"a list in {folder} is garbled. It is written afresh when a caller comes or goes."
        ) from None


def ask_to_send_off(home: Home, caller: Present) -> None:
    path = home.path(_FOLDER) / f"{caller.call}.OFF"
    try:
        path.touch()
    except OSError as error:
        raise disk_error("write", path, error) from None


def _is_held(path: Path) -> bool:
    lock = open_shared(path, os.O_RDWR)
    try:
        return not system.try_lock(lock)
    finally:
        system.release(lock)


def _clear_away_the_dead(folder: Path) -> None:
    for lock in folder.glob("*.LCK"):
        if not _is_held(lock):
            for path in folder.glob(f"{lock.stem}*"):
                path.unlink(missing_ok=True)
