"""The `doors` command: the menu, unless its first word names one of the sysop's tools."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from common import Clock, Home, SetupError, run
from common.commandline import Parser, add_call_arguments
from common.home import data_folder
from common.paths import locate
from common.runner import guarded
from doors.menu import MENU

# Each is a module with `add_arguments(parser)` and `run(options, home, clock)`.
_TOOLS = {
    "check": "Say what a door would make of this command line, and what to change.",
    "config": "Edit the settings of the kit and of every game.",
    "install": "Print what to type into a BBS.",
    "maint": "Do every game's nightly job, and back up the data.",
    "restore": "Bring back a backup that 'doors maint' made.",
    "host": "Be a small BBS: answer telnet, a modem or a serial cable.",
}


def main(arguments: Sequence[str] | None = None, *, clock: Clock | None = None) -> int:
    time, call_parser = clock or Clock(), Parser()
    add_call_arguments(call_parser)
    words = call_parser.with_name(sys.argv[1:] if arguments is None else arguments)
    first = call_parser.first_word(words)
    name = words[first] if first < len(words) else ""
    if name not in _TOOLS and (not name.isalpha() or locate(name).exists()):
        return run(MENU, words, clock=time)
    del words[first]

    def work(home: Home) -> int:
        if name not in _TOOLS:
            raise SetupError(
                f"there is no drop file or tool called '{name}'. The tools are {', '.join(_TOOLS)}."
            )
        tool = import_module(f"doors.{name}")
        parser = Parser(prog=f"doors {name}", description=_TOOLS[name])
        tool.add_arguments(parser)
        options = parser.parse_args(words)
        home.folder = data_folder(options.data, os.environ)
        code: int = tool.run(options, home, time)
        return code

    # These are run by hand or by cron, often in the wrong folder, where no log should be left.
    return guarded(MENU, "doors", words, time, work, starts_log=False)
