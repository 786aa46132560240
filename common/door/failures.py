"""Turning whatever goes wrong into one line, an entry in the log, and an exit code."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from common.clock import Clock
from common.data.folder import data_folder
from common.data.home import Home, unlogged_error
from common.door.arguments import data_argument_in
from common.door.declaration import Door
from common.door.output import complain
from common.errors import Exit, SetupError
from common.paths import find_in


def report_failure(
    error: Exception,
    door: Door,
    command: str,
    home: Home,
    *,
    starts_log: bool = True,
    caller_may_read: bool = False,
) -> Exit:
    error = _lack_behind(error) or error
    if not isinstance(error, SetupError):
        log_fault(home, error)
        point_to_log(door, home, caller_may_read=caller_may_read)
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


@contextmanager
def naming_lacks() -> Iterator[None]:
    """A standard module that this Python lacks is a set-up error, and no fault of the door's."""
    try:
        yield
    except ImportError as error:
        if lack := _lack_behind(error):
            raise lack from None
        raise


def log_fault(home: Home, error: BaseException) -> None:
    import traceback

    home.log_error(f"fault:\n{''.join(traceback.format_exception(error))}")


def explain(error: BaseException, home: Home) -> str:
    """For a tool that goes on to the other doors. `home` is the kit's."""
    error = _lack_behind(error) or error
    if isinstance(error, SetupError):
        return str(error)
    log_fault(home, error)
    if unlogged_error(home):  # This may be shown on a screen, where a traceback has no room.
        return f"it has a fault, and DOORS.LOG can't be written: {_in_brief(error)}."
    return "it has a fault. See DOORS.LOG."


def point_to_log(door: Door, home: Home, *, caller_may_read: bool = False) -> None:
    """After `log_fault`. What the log could not take goes to standard error in its place."""
    log = home.folder / f"{door.name.upper()}.LOG"
    details = unlogged_error(home)
    if not details:
        complain(door.name, f"a fault of ours; the details are in {log}")
    elif caller_may_read:
        complain(door.name, f"a fault of ours; its details are lost, since {log} can't be written")
    else:
        complain(door.name, f"a fault of ours; {log} can't be written, so the details follow")
        for line in details.splitlines():
            complain(door.name, line)


def _in_brief(error: BaseException) -> str:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    return (
        f"{error!r} in {frames[-1].filename}, line {frames[-1].lineno}" if frames else repr(error)
    )


def _lack_behind(error: BaseException) -> SetupError | None:
    from common.data.machine import lack_behind  # Not before a title.

    return lack_behind(error)
