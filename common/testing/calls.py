"""Calls with a scripted caller and a fake clock: no process, and no sleeping."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from common.call.call import Call, display_of
from common.call.console import Console
from common.call.terms import Terms
from common.clock import Clock
from common.data.home import Home, hooks_of
from common.door.arguments import parse_door_arguments
from common.door.dates import date_keeper
from common.door.declaration import Door, check_file_names
from common.door.homes import home_from_options
from common.door.plan import with_user_id
from common.door.take_call import play_door, recall_terminal
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.term.cells import Level
from common.testing.clock import FakeClock
from common.testing.scripted_link import ScriptedLink


def home_for(door: Door, folder: Path, clock: Clock, arguments: Sequence[str] = ()) -> Home:
    """The Home that the door would get, for setting up its files or looking at them."""
    check_file_names(door)
    options, handover = parse_door_arguments(door, ["--data", str(folder), *arguments])
    home = home_from_options(door, options, clock, handover)
    home.make_folder()
    home.load_settings()
    hooks_of(home).before_lock = date_keeper(door, home)
    return home


def dial(
    door: Door,
    folder: Path,
    steps: Sequence[object],
    *,
    name: str = "Night Owl",
    level: Level = Level.COLOR,
    clock: FakeClock | None = None,
    chance: Random | None = None,
    arguments: Sequence[str] = (),
    is_sysop: bool = False,
    encoding: str | None = "cp437",
    speed: int | None = None,
    seconds: float | None = 7200,
    idle: float | None = 300,
    **link_options: Any,
) -> ScriptedLink:
    """Call a door, whose files are in `folder`, and return the record of the call.

    Whenever the door falls quiet the caller takes a step, and after the last one hangs up. A step
    is text to type, a `Key`, `HANG_UP`, an `After`, or a function of the `ScriptedLink` that may
    return keys. `arguments` are the door's own flags or `--user-id`, `speed` is in bits a second,
    and `seconds` and `idle` are the call's limits. `lag` delays the keys by that many seconds,
    and `screen` is the terminal's columns and rows.

    The door's own exceptions are let through. Sending what a real terminal can't take is an
    AssertionError.
    """
    clock = clock or FakeClock()
    home = home_for(door, folder, clock, arguments)
    link = ScriptedLink(
        steps, clock, encoding=encoding or "cp437", wire_speed=speed, **link_options
    )
    terms = Terms(
        with_user_id(Caller(name, speed=speed), home.options),
        level,
        encoding,
        seconds,
        idle,
        is_sysop,
        level_is_fixed=home.options.terminal is not None,
        encoding_is_fixed=home.options.encoding != "auto",
    )

    def play(call: Call) -> None:
        recall_terminal(call, home)
        play_door(door, call, home)

    return record_call(play, terms, link, chance=chance)


def record_call(
    play: Callable[[Call], object],
    terms: Terms,
    link: ScriptedLink,
    console: Console | None = None,
    chance: Random | None = None,
) -> ScriptedLink:
    call = Call(terms, link, console, link.clock, chance or Random(1))
    try:
        with call:
            play(call)
        link.code = Exit.LEFT
    except CallEnded as ended:
        link.code = ended.code
    has_asked_for_ansi = display_of(call).wishes.level is not None
    link.terminal.assert_well_behaved(plain=terms.level is Level.PLAIN and not has_asked_for_ansi)
    return link
