"""Looking over the data folder, and each game's files in it."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from common import Door, Home, SetupError
from common.data import saved_file, sqlite
from common.data.backups import is_worth_keeping
from common.data.home import read_known_date
from common.data.lock.holder import describe_holder, is_stuck
from common.data.players.changes import read_changes
from common.data.players.roster import ROSTER
from common.door.dates import behind_warning, return_notice
from common.door.declaration import kit_files_of
from common.door.homes import home_beside
from common.errors import reason
from doors.backups.ownership import PAPER, owner_of
from doors.boards.store import BOARDS
from doors.games import Game, all_games, format_list
from doors.host.accounts import ACCOUNTS
from doors.menu import menu_with_records
from doors.paper import PAPER_DOOR
from doors.scan import describe, unlisted_warnings
from doors.tools.check.pictures import menu_pictures, picture_warnings
from doors.tools.check.player import second_claimants
from doors.tools.check.report import Report

_TEXT_SUFFIXES = (".CFG", ".HLP")
_STUCK_AFTER = 3  # seconds; a door waits longer, but no save takes so long


def examine_folder(report: Report, home: Home) -> None:
    with report.noting(report.problems):
        _try_writing(home.folder)
        with report.noting(report.problems):
            home.load_settings()
        _examine_texts(report, "doors", home)
        _examine_kit(report, home)
        games = all_games(home)
        _examine_locks(report, home, games)
        report.warnings += unlisted_warnings(games)
        with report.noting(report.warnings):
            report.warnings += picture_warnings(home, menu_pictures(games))
        with report.noting(report.warnings):
            report.warnings += _databases_of_nobody(home, games)
        for game in games:
            try:
                with report.noting(report.problems):
                    if game.enabled:
                        _examine_game(report, game, home)
            except Exception as error:
                report.problems.append(f"{game.name} has a fault: {error!r}. Tell its author.")
    report.problems = list(dict.fromkeys(report.problems))  # Each game meets a bad DOORS.CFG.


def _examine_kit(report: Report, home: Home) -> None:
    for file in (ROSTER, ACCOUNTS):
        if os.access(home.path(file.name), os.R_OK) or file is ROSTER:  # Accounts are private.
            with report.noting(report.problems if file is ROSTER else report.warnings):
                report.warnings += saved_file.inspect(file, home)
        copy = saved_file.copy_name(file.name)
        if home.path(copy).exists() and not home.path(file.name).exists():
            report.warnings.append(f"{file.name} is missing, and will be restored from {copy}.")
    if os.access(home.path(BOARDS.name), os.R_OK):  # It is private too.
        with report.noting(report.warnings):
            report.warnings += saved_file.inspect(BOARDS, home)
    for extra in (*menu_with_records().records, *kit_files_of(PAPER_DOOR)):
        with report.noting(report.warnings):  # Calls go on without these.
            if home.path(extra.name).exists():
                report.warnings += saved_file.inspect(extra, home)
    with report.noting(report.problems):
        _examine_access(report, PAPER_DOOR, home)
    report.warnings += second_claimants(home)
    report.warnings += [
        f"A change is half made ({change.words}). Run 'doors players' to finish it."
        for change in read_changes(home)
        if change.left
    ]
    if home.clock_is_behind:
        report.warnings.append(behind_warning(home).replace("the", "The", 1))
    if notice := return_notice(read_known_date(home)):
        report.warnings.append(notice.replace("the", "The", 1))


def _examine_locks(report: Report, home: Home, games: Sequence[Game]) -> None:
    """A game's is looked for even if its file is gone, since its holder may not be."""
    paths = {home.path(f"{game.name}.LCK") for game in games} | {
        *home.folder.glob("*.[Ll][Cc][Kk]")
    }
    for path in sorted(paths):
        if is_stuck(path, _STUCK_AFTER):
            # The sysop's tools hold their own locks for as long as a backup takes.
            findings = report.warnings if "~" in path.name else report.problems
            findings.append(
                f"{describe_holder(path)} has held {path} for {_STUCK_AFTER} seconds and more. "
                "If it is stuck, end it; deleting the file won't help."
            )


def _examine_game(report: Report, game: Game, home: Home) -> None:
    door = game.load()
    if format_list([describe(door, game.target)._replace(key=game.key)]) != format_list([game]):
        report.warnings.append(f"{game.name} has changed. Run 'doors games --scan'.")
    own = home_beside(home, door)
    with report.noting(report.problems):
        own.load_settings()
    with report.noting(report.problems):
        _examine_access(report, door, own)
    _examine_texts(report, door.name, own)
    with report.noting(report.warnings):
        report.warnings += picture_warnings(own, door.pictures)
    with report.noting(report.problems):
        warnings = door.inspect(own) if door.inspect else []
        # Doors that share files find the same faults in them.
        report.warnings += [warning for warning in warnings if warning not in report.warnings]
    for file in kit_files_of(door):
        with report.noting(report.problems):
            report.warnings += saved_file.inspect(file, own)


def _databases_of_nobody(home: Home, games: Sequence[Game]) -> list[str]:
    return [
        f"{path.name} is not backed up, since no door on the list declares it."
        for path in sorted(home.folder.glob("*"))
        if is_worth_keeping(path.name)
        and not owner_of(path.name, [*games, PAPER])
        and os.access(path, os.R_OK)
        and sqlite.is_database(path)
    ]


def _examine_texts(report: Report, name: str, home: Home) -> None:
    for suffix in _TEXT_SUFFIXES:
        with report.noting(report.warnings):
            report.warnings += home.inspect_text(name.upper() + suffix)


def _examine_access(report: Report, door: Door, home: Home) -> None:
    """Record files are replaced whole. These are used in place, so their own modes count."""
    databases = [file if isinstance(file, str) else file.name for file in door.databases]
    for name, needed, findings in (
        (f"{door.name}.LOG", os.W_OK, report.warnings),
        (f"{door.shares_with or door.name}.LCK", os.R_OK, report.problems),
        *((name, os.W_OK, report.problems) for name in databases),
    ):
        if (path := home.path(name)).exists() and not os.access(path, needed):
            findings.append(f"{path} is closed to this user. Give it to the door's user.")


def _try_writing(folder: Path) -> None:
    """Permission bits don't tell of a full or read-only disk, so a file is really written."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"check")
    except OSError as error:
        raise SetupError(
            f"can't write in {nearest}: {reason(error)}. Let the door's user write there, "
            "or name another folder with --data."
        ) from None
