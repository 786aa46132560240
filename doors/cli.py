"""The `doors` command: the menu, unless its first word names one of the sysop's tools."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from common import Clock, SetupError, run
from common.data.folder import data_folder
from common.door.arguments import (
    Parser,
    add_call_arguments,
    add_later_arguments,
    data_argument_in,
)
from common.door.failures import report_bad_arguments
from common.door.homes import home_in
from common.door.run import run_tool
from common.dropfile import drop_files_in
from common.paths import locate
from doors.games import enabled_game
from doors.menu import MENU
from doors.tools import TOOLS

# Before these were tools, a batch file could give a drop file's folder by the same name.
_LATER_TOOLS = ("games", "players", "bridge", "scores", "boards", "relay")


def main(arguments: Sequence[str] | None = None, *, clock: Clock | None = None) -> int:
    clock = clock or Clock()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and words[0].startswith("--lesson="):  # from `doors host --class`
        from doors.host.classroom.door import LESSON_DOOR

        return run(LESSON_DOOR, words, clock=clock)
    call_parser = Parser()
    add_call_arguments(call_parser)
    add_later_arguments(call_parser)
    call_parser.add_argument("--door")
    words = call_parser.with_name(words)
    first = call_parser.first_word(words)
    name = words[first] if first < len(words) else ""
    if name not in TOOLS and any(word.partition("=")[0] == "--door" for word in words):
        return _run_one_game(words, clock)
    if _is_path(name):
        return run(MENU, words, clock=clock)
    del words[first]
    # These are run by hand or by cron, often in the wrong folder, where no log should be left.
    if name not in TOOLS:
        error = SetupError(
            f"there is no drop file or tool called '{name}'. The tools are {', '.join(TOOLS)}."
        )
        return report_bad_arguments(error, MENU, "doors", words, clock, starts_log=False)
    tool = import_module(f"doors.tools.{name}")
    parser = Parser(prog=f"doors {name}", description=TOOLS[name])
    tool.add_arguments(parser)
    is_door = name == "relay"  # A BBS runs that one, and hides its standard error.
    return run_tool(MENU, parser, tool.run, words, clock, starts_log=is_door)


def _is_path(word: str) -> bool:
    if word in _LATER_TOOLS and os.path.isdir(locate(word)):
        with suppress(OSError):
            return bool(drop_files_in(locate(word)))
    return word not in TOOLS and (not word.isalpha() or locate(word).exists())


def _run_one_game(words: list[str], clock: Clock) -> int:
    """So that a door needs no command of its own. The rest of the line is that door's."""
    at = [word.partition("=")[0] for word in words].index("--door")
    _, equals, name = words[at].partition("=")
    rest = words[:at] + words[at + 1 :]
    if not equals and at < len(rest):
        name = rest.pop(at)
    try:
        home = home_in(data_folder(data_argument_in(rest), os.environ), MENU, clock)
        door = enabled_game(home, name).load()
    except Exception as error:
        return report_bad_arguments(error, MENU, "doors", rest, clock)
    return run(door, rest, clock=clock)
