"""The `empire` command. Each hook imports what it needs, so that the title comes up quickly."""

from argparse import ArgumentParser
from collections.abc import Sequence
from random import Random

from common import Door, Home, SetupError, run
from empire.play import play
from empire.screens.look import TITLE
from empire.settings import SETTINGS


def _add_arguments(parser: ArgumentParser) -> None:
    one = parser.add_argument_group("without a caller").add_mutually_exclusive_group().add_argument
    one("--judge", metavar="FILE", help="judge the JSON positions in FILE (- for standard input)")
    one("--reset", action="store_true", help="delete every game and score; asks, and keeps a copy")


def _command(home: Home) -> int | None:
    options = home.options
    if options.judge is None and not options.reset:
        return None
    if options.maint:
        raise SetupError("--maint can't be given with --judge or --reset. Run one at a time.")
    if options.reset:
        from empire.commands.reset import reset

        reset(home)
    else:
        from empire.commands.judge import judge_file

        judge_file(options.judge, Random())
    return 0


def _maintain(home: Home) -> Sequence[str]:
    from empire.commands.days import maintain

    return maintain(home, Random())


def _inspect(home: Home) -> Sequence[str]:
    from empire.store.copies import inspect

    return inspect(home)


DOOR = Door(
    name="empire",
    title=TITLE,
    play=play,
    settings=SETTINGS,
    databases=("EMPIRE.DB",),
    add_arguments=_add_arguments,
    command=_command,
    maintain=_maintain,
    inspect=_inspect,
)


def main() -> int:
    return run(DOOR)
