"""One call, from the drop file to the exit code. docs/a-call.md follows it through the kit."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import TYPE_CHECKING

from common.call.call import Call, admit_with, caller_of, look_at_line
from common.call.signals import noting_signals
from common.data.home import Home, hooks_of, write_missing_settings
from common.data.players import BANNED, LARGEST_ROSTER, ROSTER_FILE, TERMINAL
from common.door.declaration import Door, Handover, databases_of
from common.door.failures import log_fault, naming_lacks, point_to_log
from common.door.output import complain
from common.door.plan import PLAYING_LOCALLY, Plan, make_plan, make_terms, wants_console
from common.dropfile.names import player_key
from common.errors import CallEnded, Exit, SetupError
from common.link import open_link

if TYPE_CHECKING:
    from random import Random

    from common.call.console import Console
    from common.data.database import Database

_VERSION_AT = slice(60, 64)  # user_version, in the header of an SQLite file
ENDINGS = {
    Exit.LEFT: "left",
    Exit.FAULT: "met the fault above",
    Exit.CARRIER: "hung up",
    Exit.TIME: "ran out of time",
    Exit.IDLE: "was idle too long",
    Exit.SYSOP: "was sent back by the sysop",
}


def take_call(door: Door, home: Home, handover: Handover | None, chance: "Random | None") -> Exit:
    with ExitStack() as stack:
        signals = stack.enter_context(noting_signals())
        home.make_folder()
        home.load_settings()
        plan = make_plan(home, os.environ, handover)
        terms = make_terms(plan, home, home.settings, handover)
        console_wanted = wants_console(plan.route, home.options)

        speed = plan.caller.locked_speed or plan.caller.speed
        link = stack.enter_context(closing(open_link(plan.route, speed)))
        if plan.route.why == PLAYING_LOCALLY:
            complain(door.name, PLAYING_LOCALLY)
        console = _open_console(door, home, plan, stack) if console_wanted else None
        call = Call(terms, link, console, home.clock, chance, signals)

        who = call.name if call.node is None else f"{call.name} (node {call.node})"
        home.log(f"{who} came in on {plan.route.kind}")
        for warning in plan.caller.warnings:
            home.log(warning)
        recall_terminal(call, home)
        try:
            with call:
                play_door(door, call, home)
            code = Exit.LEFT
        except CallEnded as ended:
            code = ended.code
        except SetupError:
            raise
        except Exception as error:
            log_fault(home, error)
            code = Exit.FAULT
        home.log(f"{who} {ENDINGS[code]}")
    if code is Exit.FAULT and plan.route.kind != "stdio":  # There, the caller would read it.
        point_to_log(door, home)
    return code


def play_door(door: Door, call: Call, home: Home) -> None:
    """The game itself, with its files made ready before and copied after."""
    hooks_of(home).while_waiting = lambda: look_at_line(call)
    with naming_lacks():
        make_files_ready(door, home)
        write_missing_settings(home, door.name, door.settings)
        with _admitting(door, call, home):
            door.play(call, home)
        keep_good_copies(door, home)


@contextmanager
def _admitting(door: Door, call: Call, home: Home) -> Iterator[None]:
    """The date and the roster may need saving, and even a backup, so the title goes first.

    They are seen to as soon as the game waits, takes its lock or asks who is playing.
    """
    is_due = True

    def admit_once() -> None:
        nonlocal is_due
        if is_due:
            from common.door.admission import admit

            is_due = False  # First, since it waits and locks too.
            try:
                admit(door, call, home)
            except BaseException:
                is_due = True
                raise

    admit_with(call, admit_once)
    hooks_of(home).before_lock = admit_once
    try:
        if _anyone_is_banned(home):  # They are owed a word, and not a title.
            admit_once()
        yield
        admit_once()
    finally:
        admit_with(call, lambda: None)


def _anyone_is_banned(home: Home) -> bool:
    return f"\t{BANNED}".encode() in (home.read(ROSTER_FILE, LARGEST_ROSTER) or b"")


def recall_terminal(call: Call, home: Home) -> None:
    """What the caller once chose holds from the first byte. Few have, so the look is cheap."""
    with suppress(SetupError):  # Admission will meet it again, and tell the caller.
        roster = home.read(ROSTER_FILE, LARGEST_ROSTER) or b""
        after_name = roster.split(f"\t{player_key(caller_of(call).name)}\t".encode())[1:]
        if any(f"\t{TERMINAL}".encode() in rest.partition(b"\n")[0] for rest in after_name):
            from common.door.admission import apply_wishes, player_of

            apply_wishes(call, player_of(caller_of(call), home)[1])


def make_files_ready(door: Door, home: Home) -> None:
    """A bad file, or an upgrade that fails, should stop a call before a game and not during one."""
    if door.upgrade:
        door.upgrade(home)
    for database in databases_of(door):
        # SQLite is slow to load, so one that needs no upgrade waits until it is used.
        if database.version > 1 and not _is_up_to_date(database, home):
            database.transact(home, lambda connection: None)
    if door.records:
        with home.locked():  # Once, since a series has many.
            for file in door.records:
                file.read(home)


def _is_up_to_date(database: "Database", home: Home) -> bool:
    """By the version in SQLite's header. A file that is yet to be made will be."""
    try:
        with home.path(database.name).open("rb") as file:
            return int.from_bytes(file.read(_VERSION_AT.stop)[_VERSION_AT]) == database.version
    except OSError as error:
        return isinstance(error, FileNotFoundError)


def keep_good_copies(door: Door, home: Home) -> None:
    """A record file's is written with each change, but a database is too large for that."""
    for database in databases_of(door):
        database.keep_good_copy(home)


def _open_console(door: Door, home: Home, plan: Plan, stack: ExitStack) -> "Console | None":
    try:
        with naming_lacks():
            from common.call.console.screen import SysopScreen
            from common.call.console.terminal import open_terminal
        show_bar = home.settings[door.status_bar] if door.status_bar else True
        if plan.route.kind == "local" and not door.local_bar:
            show_bar = False
        return SysopScreen(stack.enter_context(open_terminal()), show_bar=show_bar)
    except SetupError as error:
        if home.options.console or plan.route.kind == "local":
            raise
        home.log(f"no sysop's screen: {error}")  # Nobody asked for it, so the call goes on.
        return None
