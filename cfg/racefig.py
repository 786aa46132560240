"""The `racefig` command."""

from collections.abc import Sequence

from cfg.command import add_settings_arguments, configure
from cfg.sheet import Sheet
from common import Home
from common.door.arguments import Parser
from common.door.run import run_tool
from mcrace.cli import DOOR
from mcrace.commands.upkeep import write_editable_files


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="racefig", description=f"The settings of {DOOR.title}.")
    parser.add_version()
    add_settings_arguments(parser)
    return run_tool(DOOR, parser, _configure, arguments)


def _configure(home: Home) -> int:
    home.make_folder()
    write_editable_files(home)
    sheet = Sheet(home, DOOR.name, DOOR.title, DOOR.settings)
    return configure("RACEFIG", {"": sheet}, home.options)


if __name__ == "__main__":
    raise SystemExit(main())
