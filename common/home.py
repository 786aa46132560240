"""One game's place in the data folder: its files, lock, log, settings and date."""

import os
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from common import disk, log
from common.clock import Clock
from common.errors import SetupError, reason
from common.kit_settings import KIT_NAME, KIT_SETTINGS, TIME_ZONE
from common.paths import find_in, locate
from common.settings import Setting, Settings, format_settings, parse_settings
from common.text import decode

_BELIEVABLE_LEAD = timedelta(days=2)
LARGEST_SETTINGS = 64 * 1024


class Home:
    """Files are made with upper-case names, and found in any case."""

    def __init__(
        self,
        folder: Path,
        name: str,
        clock: Clock,
        declared: Sequence[Setting[Any]] = (),
        error_log: str | None = None,
    ) -> None:
        self.folder = folder
        self.settings = Settings()
        self.options = Namespace()
        self._declared, self._error_log = declared, error_log
        self._name, self._clock = name.upper(), clock
        self._holds_lock = False

    def now(self) -> datetime:
        return self._clock.now().astimezone(self.settings[TIME_ZONE])

    def today(self) -> date:
        return self.now().date()

    def believable(self, day: date) -> date:
        """A stored day of play, or today if it is so far ahead that a clock was wrong.

        Save the result. Otherwise one wrong clock would freeze the game until that day came.
        """
        today = self.today()
        if day <= today + _BELIEVABLE_LEAD:
            return day
        self.log_error(f"a record was dated {day}, which is in the future; it is now dated {today}")
        return today

    def make_folder(self) -> None:
        make_folder(self.folder)

    def path(self, name: str) -> Path:
        path = find_in(self.folder, name) or self.folder / name.upper()
        if disk.is_borrowed_link(path):
            raise SetupError(
                f"{path} is a link to a file that its maker doesn't own, so root won't follow it. "
                "Run this as the BBS's user, or remove the link."
            )
        return path

    def log(self, message: str) -> None:
        self._append(f"{self._name}.LOG", message)

    def log_error(self, message: str) -> None:
        self.log(message)
        if self._error_log:
            self._append(self._error_log, message)

    def _append(self, name: str, message: str) -> None:
        with suppress(SetupError):
            log.append(self.path(name), self.now(), message)

    def load_settings(self) -> None:
        """Read DOORS.CFG and the game's .CFG. The kit does so for a call and for `--maint`."""
        self.settings = read_settings(self, KIT_NAME, KIT_SETTINGS)
        if self._declared:
            self.settings |= read_settings(self, self._name, self._declared)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other nodes out. It nests. Never wait for the caller while holding it."""
        if self._holds_lock:
            yield
            return
        path = self.path(f"{self._name}.LCK")
        with ExitStack() as stack:
            try:
                stack.enter_context(disk.locked(path, self._clock))
            except TimeoutError as error:
                raise SetupError(f"can't lock {path}: {error}. End that program.") from None
            except OSError as error:
                raise _trouble("lock", path, error) from None
            self._holds_lock = True
            try:
                yield
            finally:
                self._holds_lock = False

    def read(self, name: str, largest: int) -> bytes | None:
        """None if there is no such file."""
        path = self.path(name)
        try:
            with path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size
                data = file.read(size) if size <= largest else None
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _trouble("read", path, error) from None
        if data is None:
            raise SetupError(f"{path} is over {largest // 1024:,} KiB. Replace it or move it away.")
        return data

    def write(self, name: str, data: bytes, *, copy_of: str | None = None) -> None:
        """Replace a file whole, or raise SetupError and leave it as it was.

        It keeps its owner and mode, or takes those of the file that it is a copy of.
        """
        with self.locked():
            path = self.path(name)
            model = self.path(copy_of) if copy_of else path
            try:
                disk.replace_file(path, data, f"{self._name}.TMP", model)
            except OSError as error:
                raise _trouble("save", path, error) from None

    def update(self, name: str, data: bytes) -> None:
        """As `write`, unless the file holds this already."""
        with self.locked():
            with suppress(SetupError):
                if self.read(name, len(data)) == data:
                    return
            self.write(name, data)


def data_folder(given: str | None, environ: Mapping[str, str]) -> Path:
    try:
        folder = locate(given or environ.get("DOORS_DATA") or ".").absolute()
    except OSError:
        raise SetupError("the current folder is gone. Give --data a whole path.") from None
    try:
        os.stat(os.path.join(folder, os.curdir))
    except PermissionError as error:
        raise _trouble("enter", folder, error) from None
    except (OSError, ValueError):
        pass  # It is made later, by code that explains its own failure.
    return folder


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"can't make the data folder {folder}: {reason(error)}. Name another with --data."
        ) from None


def read_settings(home: Home, name: str, declared: Sequence[Setting[Any]]) -> Settings:
    """From NAME.CFG, or the defaults if there is none."""
    file_name = f"{name.upper()}.CFG"
    text = decode(home.read(file_name, LARGEST_SETTINGS) or b"")
    return parse_settings(text, declared, str(home.path(file_name)))


def write_missing_settings(home: Home, name: str, declared: Sequence[Setting[Any]]) -> None:
    """So that a sysop finds each setting, explained, in the data folder after the first call."""
    for owner, settings in ((KIT_NAME, KIT_SETTINGS), (name, declared)):
        file_name = f"{owner.upper()}.CFG"
        if settings and not home.path(file_name).exists():
            with suppress(SetupError):  # The defaults hold without the file.
                home.write(file_name, format_settings(Settings(), settings, owner.lower()).encode())


def _trouble(verb: str, path: Path, error: OSError) -> SetupError:
    cure = (
        "Let the door's user write in that folder, or name another with --data."
        if isinstance(error, PermissionError)
        else "The file is as it was; check the disk and its free space."
    )
    return SetupError(f"can't {verb} {path}: {reason(error)}. {cure}")
