"""The `empire` command. Each hook imports what it needs, so that the title comes up quickly."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from common import Door, Exit, Greeting, Home, SetupError, Standings, run
from empire.play import play
from empire.screens.look import EMBLEM, TITLE
from empire.settings import SETTINGS
from empire.store.database import DATABASE

if TYPE_CHECKING:
    from common import Players


def _add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("without a caller")
    one = group.add_mutually_exclusive_group().add_argument
    one("--judge", metavar="FILE", help="judge the JSON positions in FILE (- for standard input)")
    one("--reset", action="store_true", help="delete every game and score; asks, and keeps a copy")
    one("--export", metavar="N", type=_game_number, help="print game N as JSON that --judge takes")
    group.add_argument("--html", action="store_true", help="with --export: as a web page instead")


def _game_number(text: str) -> int:
    from empire.rules.lobby import NUMBERS

    if text not in map(str, NUMBERS):
        raise ArgumentTypeError(f"'{text}' is not a game's number, from 0 to {NUMBERS[-1]}")
    return int(text)


def _command(home: Home) -> int | None:
    options = home.options
    if options.html and options.export is None:
        raise SetupError("--html goes with --export, as in: empire --export 3 --html")
    if options.judge is None and options.export is None and not options.reset:
        return None
    if options.maint:
        raise SetupError("--maint can't go with --judge, --export or --reset. Run one at a time.")
    if options.reset:
        from empire.commands.reset import reset

        reset(home)
    elif options.export is not None:
        from empire.commands.export import export

        export(home, options.export, as_page=options.html)
    else:
        from empire.commands.judge import judge_file

        judge_file(options.judge)
    return Exit.LEFT


def _maintain(home: Home) -> Sequence[str]:
    from random import Random

    from empire.commands.upkeep import maintain

    return maintain(home, Random())


def _last_day(home: Home) -> date | None:
    from empire.store.games import last_day

    return last_day(home)


def _players(home: Home) -> "Players":
    from empire.commands.players import EmpirePlayers

    return EmpirePlayers(home)


def _greeting(home: Home, name: str) -> Greeting:
    from empire.commands.summary import greeting

    return greeting(home, name)


def _standings(home: Home) -> Sequence[Standings]:
    from empire.commands.summary import standings

    return standings(home)


DOOR = Door(
    name="empire",
    title=TITLE,
    blurb="Take Europe, a season a day",
    description="Seven players, secret orders and no dice, one season a day. "
    "Its Practice Game lets you play the computers at once.",
    emblem=EMBLEM,
    files=("EMPTOP.*",),
    pictures={"EMPIRE.*": (79, 22)},
    play=play,
    settings=SETTINGS,
    databases=(DATABASE,),
    add_arguments=_add_arguments,
    command=_command,
    maintain=_maintain,
    players=_players,
    greeting=_greeting,
    standings=_standings,
    last_day=_last_day,
    tool_flags=("--judge", "--export", "--html", "--reset"),
)


def main() -> int:
    return run(DOOR)
