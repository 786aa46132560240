"""One game's place in the data folder: its files, lock, log, settings and date."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.clock import Clock
from common.data import disk, log, settings_file
from common.data.folder import disk_error, make_folder, too_large
from common.data.hooks import Hooks
from common.data.kit_settings import CALLERS_LINES, CODE_PAGE, KIT_NAME, KIT_SETTINGS, TIME_ZONE
from common.data.settings import Setting, Settings, parse_value
from common.decoding import DOS_CODE_PAGE, decode
from common.errors import SetupError
from common.paths import find_in
from common.text import split_lines

if TYPE_CHECKING:
    from common.data.known_date import KnownDate

_BELIEVABLE_LEAD = timedelta(days=2)
_LARGEST_TEXT = 256 * 1024
LARGEST_COPY = 1 << 30


class Home:
    """One game's files in the data folder. The kit makes it, and hands it to the game.

    Files are made with upper-case names, and found in any case. Whatever goes wrong with one
    raises a `SetupError` that names it. `overrides` are settings given as text, for this run only.
    `shares_with` is as in `Door`.
    """

    folder: Path  # the data folder, which other games may share
    clock: Clock  # the one that `run` was given
    options: Namespace  # the command line, with the door's own flags
    file_encoding: str | None  # what --file-encoding says

    def __init__(
        self,
        folder: Path,
        name: str,
        clock: Clock,
        declared: Sequence[Setting[Any]] = (),
        error_log: str | None = None,
        *,
        options: Namespace | None = None,
        file_encoding: str | None = None,
        overrides: Mapping[Setting[Any], str] | None = None,
        shares_with: str = "",
    ) -> None:
        self.folder = folder
        self.clock = clock
        self.options = options or Namespace()
        self.file_encoding = file_encoding
        self._name = name.upper()
        self._lock_name = (shares_with or name).upper()
        self._declared = declared
        self._error_log = error_log
        self._overrides = overrides or {}
        self._holds_lock = False
        self._hooks = Hooks()
        self._known_day: date | None = None
        self._unlogged_error = ""

    @cached_property
    def settings(self) -> Settings:
        """Those of DOORS.CFG and of the game's own .CFG, read when they are first wanted."""
        settings = Settings()
        if self._declared:
            settings = self._read_settings(self._name, self._declared, self.code_page)
        settings |= self._kit_settings
        for setting, text in self._overrides.items():
            settings |= Settings({setting: parse_value(setting, text, "the command line")})
        return settings

    def load_settings(self) -> None:
        """Read the settings afresh, so that a bad one shows now. The kit does so for each call.

        If that raises a `SetupError`, any that were read before stay in force.
        """
        cached = vars(self)  # where each `cached_property` keeps its value
        before = {name: cached.pop(name) for name in {"settings", "_kit_settings"} & cached.keys()}
        try:
            _ = self.settings
        except SetupError:
            cached.update(before)
            raise

    def save_setting(self, setting: Setting[Any], value: object) -> None:
        """Change one of the game's own, here and in its .CFG. The file's other lines are kept."""
        name = f"{self._name}.CFG"
        place = str(self.path(name))
        with self.locked():
            text = decode(self.read(name, settings_file.LARGEST) or b"", self.code_page).text
            lines = split_lines(text or settings_file.format_defaults(self._declared, self._name))
            settings_file.set_entry(lines, self._declared, place, setting, value)
            text = "".join(f"{line}\r\n" for line in lines)
            settings_file.parse_settings(text, self._declared, place)  # Never save a bad file.
            self.write(name, text.encode())
        self.load_settings()

    @property
    def code_page(self) -> str:
        """The encoding of the board's files, where they are not Unicode."""
        with suppress(SetupError):  # A bad DOORS.CFG must not hide what else is wrong.
            return self.file_encoding or self._kit_settings[CODE_PAGE]
        return DOS_CODE_PAGE

    @property
    def callers_may_write(self) -> bool:
        """False if the sysop has turned callers' own lines off: ask for none, and show none."""
        return self._kit_settings[CALLERS_LINES]

    def now(self) -> datetime:
        """In the board's time zone. While the clock is behind, it is on the last known day."""
        now = clock_time(self)
        return now + self._days_behind(now)

    def today(self) -> date:
        """The day of `now`."""
        return self.now().date()

    @property
    def clock_is_behind(self) -> bool:
        """Whether the data has seen a later day. Meanwhile, let no month or season end."""
        return bool(self._days_behind(clock_time(self)))

    def believable(self, day: date) -> date:
        """A stored day of play, or today if it was stored under a clock since found to be ahead.

        Save the result. Otherwise that clock would freeze the game until its day came.
        """
        if day <= self.today() + _BELIEVABLE_LEAD:
            return day
        self._known_day = None
        known = read_known_date(self)
        if not known or not known.was_set_back or day <= self.today():
            return day
        self.log(f"a record was dated {day} by a wrong clock; it is now dated {self.today()}")
        return self.today()

    def make_folder(self) -> None:
        """Make the data folder, if it is absent. The kit does so for each call."""
        make_folder(self.folder)

    def path(self, name: str) -> Path:
        """Where that file is, or would be."""
        path = find_in(self.folder, name) or self.folder / name.upper()
        if disk.is_borrowed_link(path):
            raise SetupError(
                f"{path} is a link to a file that its maker doesn't own, so root won't follow it. "
                "Run this as the BBS's user, or remove the link."
            )
        return path

    def log(self, message: str) -> None:
        """Add to the game's .LOG. It never fails."""
        self._append(f"{self._name}.LOG", message)

    def log_error(self, message: str) -> None:
        """As `log`, and to the door's `error_log` too."""
        is_logged = self._append(f"{self._name}.LOG", message)
        self._unlogged_error = "" if is_logged else message
        if self._error_log:
            self._append(self._error_log, message)

    def locked(self) -> AbstractContextManager[None]:
        """Keep other nodes out. It nests. Never wait for the caller while holding it.

        It ends the call if the caller hangs up behind a lock that is stuck, or if the sysop has
        renamed, removed or banned them.
        """
        return self._locked(self._hooks.while_waiting, self._hooks.once_locked)

    @contextmanager
    def owed_to(self, name: str) -> Iterator[str | None]:
        """As `locked`, for saving a result that the caller has earned: it never ends the call.

        Yields the name to save it under, in case the sysop has just renamed them, or None if they
        have been removed.
        """
        with self._locked(lambda: None, lambda: None):
            yield self._hooks.name_now(name)

    def read(self, name: str, largest: int) -> bytes | None:
        """None if there is no such file. One of over `largest` bytes is refused."""
        path = self.path(name)
        try:
            with path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size
                data = file.read(size) if size <= largest else None
        except FileNotFoundError:
            return None
        except OSError as error:
            raise disk_error("read", path, error) from None
        if data is None:
            raise too_large(path, largest)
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
                raise disk_error("save", path, error) from None

    def update(self, name: str, data: bytes) -> None:
        """As `write`, unless the file holds this already."""
        with self.locked():
            with suppress(SetupError):
                if self.read(name, len(data)) == data:
                    return
            self.write(name, data)

    def keep_copy(
        self, name: str, copy_name: str, *, letter: str = "B", data: bytes | None = None
    ) -> str:
        """Copy a file, never over a different one. Returns the name that the copy got.

        If OLD.BAK is taken, it is OLD.B01, and so on. `letter` is the B of that. Give
        `data` if the file has been read already.
        """
        stem = copy_name.rsplit(".", 1)[0]
        names = chain([copy_name], (f"{stem}.{letter}{number:02}" for number in count(1)))
        with self.locked():
            if data is None:
                data = self.read(name, LARGEST_COPY) or b""
            free = next(each for each in names if self.read(each, LARGEST_COPY) in (None, data))
            self.write(free, data, copy_of=name)
        return free

    def inspect_text(self, name: str) -> list[str]:
        """For a door's `inspect`: how a text file of the sysop's is read, if it is not Unicode."""
        decoded = decode(self.read(name, _LARGEST_TEXT) or b"", self.code_page)
        doubts = decoded.doubts("set code_page in DOORS.CFG, or give --file-encoding")
        return [f"{name}: {doubt}" for doubt in doubts]

    @cached_property
    def _kit_settings(self) -> Settings:
        return self._read_settings(KIT_NAME, KIT_SETTINGS, DOS_CODE_PAGE)

    def _read_settings(
        self, name: str, declared: Sequence[Setting[Any]], code_page: str
    ) -> Settings:
        file_name = f"{name}.CFG"
        text = decode(self.read(file_name, settings_file.LARGEST) or b"", code_page).text
        return settings_file.parse_settings(text, declared, str(self.path(file_name)))

    def _append(self, name: str, message: str) -> bool:
        with suppress(SetupError):
            return log.append(self.path(name), clock_time(self), message)
        return False

    def _days_behind(self, now: datetime) -> timedelta:
        """DOORS.DAY is read again only while it differs from the clock."""
        if self._known_day != now.date():
            known = read_known_date(self)
            self._known_day = known.day(now) if known else None
        return max(timedelta(), (self._known_day or now.date()) - now.date())

    @contextmanager
    def _locked(
        self, while_waiting: Callable[[], None], once_locked: Callable[[], None]
    ) -> Iterator[None]:
        if self._holds_lock:
            yield
            return
        from common.data import lock  # Some doors take none before their titles.

        self._hooks.before_lock()
        path = self.path(f"{self._lock_name}.LCK")
        with ExitStack() as stack:
            try:
                stack.enter_context(lock.locked(path, while_waiting))
            except TimeoutError as error:
                raise SetupError(f"can't lock {path}: {error}. End that program.") from None
            except OSError as error:
                raise disk_error("lock", path, error) from None
            self._holds_lock = True
            try:
                once_locked()
                yield
            finally:
                self._holds_lock = False


# The rest is for the kit and the sysop's tools. They are not methods, since every method is public.


def hooks_of(home: Home) -> Hooks:
    return home._hooks


def name_of(home: Home) -> str:
    return home._name


def home_named(name: str, home: Home) -> Home:
    """Enough of another Home to lock and write files. Its waits look at the same caller."""
    other = Home(home.folder, name, home.clock)
    other._hooks.while_waiting = home._hooks.while_waiting
    if "_kit_settings" in vars(home):
        other._kit_settings = home._kit_settings
    return other


def kit_home(home: Home) -> Home:
    """Its lock guards the kit's own files. No other lock is taken while it is held."""
    return home if home._name == KIT_NAME and home._holds_lock else home_named(KIT_NAME, home)


def tools_home(home: Home) -> Home:
    """Its lock is held through a backup, a restore or a change of players, and before any other."""
    return home_named(f"{KIT_NAME}~", home)


def log_for_sysop(home: Home, message: str) -> None:
    """What concerns the whole folder goes in DOORS.LOG, as well as in the game's own."""
    home.log_error(message)
    if home._name != KIT_NAME:
        kit_home(home).log(message)


def unlogged_error(home: Home) -> str:
    """The last error, if the log could not take it. Otherwise nothing."""
    return home._unlogged_error


def clock_time(home: Home) -> datetime:
    """What the clock says, right or wrong, in the board's time zone."""
    zone: tzinfo | None = None
    with suppress(SetupError):  # A bad DOORS.CFG still has to be logged, and backed up.
        zone = home._kit_settings[TIME_ZONE]
    return home.clock.now().astimezone(zone)


def read_known_date(home: Home) -> "KnownDate | None":
    from common.data import known_date  # Not before a title.

    with suppress(SetupError):
        return known_date.parse_known(home.read(known_date.FILE, known_date.LARGEST))
    return None


def write_missing_settings(home: Home, name: str, declared: Sequence[Setting[Any]]) -> None:
    """So that a sysop finds each setting, explained, in the data folder after the first call."""
    for owner, settings in ((KIT_NAME, KIT_SETTINGS), (name, declared)):
        file_name = f"{owner.upper()}.CFG"
        if settings and not home.path(file_name).exists():
            defaults = settings_file.format_defaults(settings, owner.lower())
            with suppress(SetupError):  # The defaults hold without the file.
                home.write(file_name, defaults.encode())
