"""A door's whole life: command line, drop file, link, call, exit code."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random

from common.call import Call, conduct
from common.clock import Clock
from common.commandline import (
    Parser,
    add_call_arguments,
    add_data_argument,
    complain,
    data_argument_in,
    say,
)
from common.console import Console
from common.door import Door, Handover
from common.errors import CallEnded, Exit, SetupError
from common.home import Home, data_folder, write_missing_settings
from common.launch import PLAYING_LOCALLY, Plan, make_plan, make_terms, wants_console
from common.link import open_link
from common.paths import find_in
from common.records import copy_name
from common.settings import Settings, parse_value
from common.signals import noting_signals

_ENDINGS = {
    Exit.LEFT: "left",
    Exit.FAULT: "met the fault above",
    Exit.CARRIER: "hung up",
    Exit.TIME: "ran out of time",
    Exit.IDLE: "was idle too long",
    Exit.SYSOP: "was sent back by the sysop",
}


def run(
    door: Door,
    arguments: Sequence[str] | None = None,
    *,
    clock: Clock | None = None,
    chance: Random | None = None,
) -> int:
    """Be the door's command. Returns its exit code; only --help and --version exit themselves."""
    words = sys.argv[1:] if arguments is None else arguments
    time = clock or Clock()

    def work(home: Home) -> int:
        home.options, handover = _parse(door, words)
        home.folder = data_folder(home.options.data, os.environ)
        if door.command and (code := door.command(home)) is not None:
            return code
        if getattr(home.options, "maint", False):
            return _maintain(door, home, door.name)
        return _answer(door, home, handover, time, chance or Random())

    return guarded(door, door.name, words, time, work)


def run_maintenance(
    door: Door, command: str, arguments: Sequence[str] | None = None, *, clock: Clock | None = None
) -> int:
    """Be a command of its own for the door's nightly job, as `--maint` is."""
    words = sys.argv[1:] if arguments is None else arguments

    def work(home: Home) -> int:
        parser = Parser(prog=command, description=f"The nightly job of {door.title}.")
        parser.add_version()
        add_data_argument(parser)
        home.folder = data_folder(parser.parse_args(words).data, os.environ)
        return _maintain(door, home, command)

    return guarded(door, command, words, clock or Clock(), work)


def guarded(
    door: Door,
    command: str,
    arguments: Sequence[str],
    clock: Clock,
    work: Callable[[Home], int],
    *,
    starts_log: bool = True,
) -> int:
    """Turn whatever goes wrong into one line, an entry in the log, and an exit code."""
    try:
        home = home_of(door, data_folder(data_argument_in(arguments), os.environ), clock)
    except SetupError as error:  # There is nowhere to log it.
        complain(command, str(error))
        return Exit.SETUP
    try:
        return work(home)
    except SetupError as error:
        if starts_log or find_in(home.folder, f"{door.name}.LOG"):
            with suppress(SetupError):
                home.make_folder()
            home.log_error(f"set-up error: {error}")
        complain(command, str(error))
        return Exit.SETUP
    except Exception:
        _log_fault(home)
        _point_to_log(door, home)
        return Exit.FAULT


def home_of(door: Door, folder: Path, clock: Clock) -> Home:
    """With the game's own flags at their defaults, and its settings not yet read."""
    if len({copy_name(name).upper() for name in door.saved_files}) < len(door.saved_files):
        raise ValueError(f"{door.saved_files} must differ within their first eight characters")
    home = Home(folder, door.name, clock, door.settings, door.error_log)
    if door.add_arguments:
        parser = Parser(add_help=False)
        door.add_arguments(parser)
        home.options = parser.parse_args([])
    return home


def sibling_home(door: Door, home: Home) -> Home:
    """Another game's place in the same folder."""
    return home_of(door, home.folder, home._clock)


def has_been_played(door: Door, home: Home) -> bool:
    return any(home.path(name).exists() for name in door.saved_files)


def enter(door: Door, call: Call, home: Home) -> None:
    for file in door.records:  # A bad file should stop the call before a game, not after.
        file.read(home)
    write_missing_settings(home, door.name, door.settings)
    door.play(call, home)


def _parse(door: Door, arguments: Sequence[str]) -> tuple[Namespace, Handover | None]:
    parser = Parser(prog=door.name, description=door.title, epilog=door.epilog)
    parser.add_version()
    add_call_arguments(parser)
    if door.maintain:
        parser.add_argument("--maint", action="store_true", help="do the nightly job, and exit")
    if door.add_arguments:
        door.add_arguments(parser)
    arguments = [door.switches.get(word.upper(), word) for word in parser.with_name(arguments)]
    words_begin = parser.first_word(arguments)
    handover = door.read_handover(arguments[words_begin:]) if door.read_handover else None
    return parser.parse_args(arguments[:words_begin] if handover else arguments), handover


def _maintain(door: Door, home: Home, command: str) -> Exit:
    if not has_been_played(door, home):
        # Cron's folder is not the BBS's. Nothing is made there, not even a log.
        complain(command, f"none of this game's files is in {home.folder}. Check --data.")
        return Exit.SETUP
    home.load_settings()
    for line in door.maintain(home) if door.maintain else ():
        home.log(line)
        say(f"{command}: {line}")
    return Exit.LEFT


def _answer(
    door: Door, home: Home, handover: Handover | None, clock: Clock, chance: Random
) -> Exit:
    options = home.options
    with ExitStack() as stack:
        signals = stack.enter_context(noting_signals())
        home.make_folder()
        home.load_settings()
        for setting, text in handover.settings.items() if handover else ():
            home.settings |= Settings({setting: parse_value(setting, text, "the command line")})
        plan = make_plan(options, os.environ, handover)
        terms = make_terms(plan, options, home, handover)
        console_wanted = wants_console(plan.route, options)
        speed = plan.caller.locked_speed or plan.caller.speed
        link = stack.enter_context(closing(open_link(plan.route, speed)))
        if plan.route.why == PLAYING_LOCALLY:
            complain(door.name, PLAYING_LOCALLY)
        console = _open_console(door, home, plan, stack) if console_wanted else None
        code = _visit(door, home, Call(terms, link, console, clock, chance, signals), plan)
    if code is Exit.FAULT and plan.route.kind != "stdio":  # There, the caller would read it.
        _point_to_log(door, home)
    return code


def _open_console(door: Door, home: Home, plan: Plan, stack: ExitStack) -> Console | None:
    from common.console.screen import SysopScreen
    from common.console.terminal import open_terminal

    try:
        show_bar = home.settings[door.status_bar] if door.status_bar else True
        return SysopScreen(stack.enter_context(open_terminal()), show_bar=show_bar)
    except SetupError as error:
        if home.options.console or plan.route.kind == "local":
            raise
        home.log(f"no sysop's screen: {error}")  # Nobody asked for it, so the call goes on.
        return None


def _visit(door: Door, home: Home, call: Call, plan: Plan) -> Exit:
    who = call.name if call.node is None else f"{call.name} (node {call.node})"
    home.log(f"{who} came in on {plan.route.kind}")
    if plan.route.why == PLAYING_LOCALLY:
        call.notify(PLAYING_LOCALLY)
    code = Exit.LEFT
    try:
        conduct(call, lambda call: enter(door, call, home))
    except CallEnded as ended:
        code = ended.code
    except SetupError:
        raise
    except Exception:
        _log_fault(home)
        code = Exit.FAULT
    home.log(f"{who} {_ENDINGS[code]}")
    return code


def _log_fault(home: Home) -> None:
    import traceback

    home.log_error(f"fault:\n{traceback.format_exc()}")


def _point_to_log(door: Door, home: Home) -> None:
    complain(
        door.name, f"a fault of ours; the details are in {home.folder / door.name.upper()}.LOG"
    )
