"""The `racefig` command."""

import os
import sys
from collections.abc import Sequence

from cfg.command import add_settings_arguments, configure
from cfg.sheet import Sheet
from common import Clock, Home
from common.commandline import Parser
from common.home import data_folder
from common.runner import guarded
from mcrace.cli import DOOR
from mcrace.commands import write_editable_files


def main(arguments: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments

    def work(home: Home) -> int:
        parser = Parser(prog="racefig", description=f"The settings of {DOOR.title}.")
        parser.add_version()
        add_settings_arguments(parser)
        options = parser.parse_args(words)
        home.folder = data_folder(options.data, os.environ)
        home.make_folder()
        write_editable_files(home)
        return configure("RACEFIG", [Sheet(home, DOOR.name, DOOR.title, DOOR.settings)], options)

    return guarded(DOOR, "racefig", words, Clock(), work)


if __name__ == "__main__":
    raise SystemExit(main())
