"""The `doors` command line."""

import os
from collections.abc import Sequence

from common.clock import Clock
from common.commandline import Parser, add_call_arguments, complain, say
from common.errors import Exit, SetupError
from doors import check


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="doors", description="The sysop's tools for Porchlight's games.")
    parser.add_version()
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    about = "say what a door would make of this command line, and what to change"
    checker = commands.add_parser("check", help=about, description=about)
    add_call_arguments(checker)
    checker.add_argument("--json", action="store_true", help="print one JSON object")
    try:
        options = parser.parse_args(arguments)
    except SetupError as error:
        complain("doors", str(error))
        return Exit.SETUP
    report = check.examine(options, os.environ, Clock())
    say(report.as_json() if options.json else report.as_text())
    if report.problems:
        complain("doors", report.problems[0])
    return Exit.SETUP if report.problems else Exit.LEFT
