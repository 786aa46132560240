"""Turning whatever goes wrong into one line, an entry in the log, and an exit code."""

import os
from collections.abc import Sequence
from contextlib import suppress

from common.clock import Clock
from common.data.folder import data_folder
from common.data.home import Home
from common.door.arguments import data_argument_in
from common.door.declaration import Door
from common.door.output import complain
from common.errors import Exit, SetupError
from common.paths import find_in


def report_failure(
    error: Exception, door: Door, command: str, home: Home, *, starts_log: bool = True
) -> Exit:
    if not isinstance(error, SetupError):
        log_fault(home, error)
        point_to_log(door, home)
        return Exit.FAULT
    if starts_log or find_in(home.folder, f"{door.name}.LOG"):
        with suppress(SetupError):
            home.make_folder()
        home.log_error(f"set-up error: {error}")
    complain(command, str(error))
    return Exit.SETUP


def report_bad_arguments(
    error: Exception,
    door: Door,
    command: str,
    arguments: Sequence[str],
    clock: Clock,
    *,
    starts_log: bool = True,
) -> Exit:
    """There is no Home yet, but a BBS hides standard error, so the log is looked for anyway."""
    try:
        folder = data_folder(data_argument_in(arguments), os.environ)
    except SetupError as no_folder:
        complain(command, str(no_folder))
        return Exit.SETUP
    home = Home(folder, door.name, clock, error_log=door.error_log)
    return report_failure(error, door, command, home, starts_log=starts_log)


def log_fault(home: Home, error: BaseException) -> None:
    import traceback

    home.log_error(f"fault:\n{''.join(traceback.format_exception(error))}")


def explain(error: BaseException, home: Home) -> str:
    """For a tool that goes on to the other doors. `home` is the kit's."""
    if isinstance(error, SetupError):
        return str(error)
    log_fault(home, error)
    return "it has a fault. See DOORS.LOG."


def point_to_log(door: Door, home: Home) -> None:
    complain(
        door.name, f"a fault of ours; the details are in {home.folder / door.name.upper()}.LOG"
    )
