"""The `hallow` command. Each hook imports what it needs, so that the title comes up quickly."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from common import Door, Home, SetupError, run
from hallow.play import play
from hallow.screens.look import EMBLEM, TITLE
from hallow.settings import SETTINGS
from hallow.store import VERSION_FILE
from hallow.store.scores import HIGH_SCORES

if TYPE_CHECKING:
    from common import Players


def _add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("questions")
    one_of = group.add_mutually_exclusive_group().add_argument
    one_of("--questions", metavar="NAME", help="play this question set; /Q NAME is the same")
    one_of("--check", metavar="FILE", help="look for faults in a question file, and exit")
    one_of(
        "--import",
        dest="source",
        metavar="FILE",
        help="add the questions of an Aiken, GIFT, CSV or XLSX file to a set, and exit",
    )
    add = group.add_argument
    add("--json", action="store_true", help="with --check: print the questions as they were read")
    add("--to", metavar="NAME", help="with --import: the set to add to, or to make")
    add("--replace", action="store_true", help="with --import: drop the set's old questions")


def _command(home: Home) -> int | None:
    options = home.options
    if options.json and options.check is None:
        raise SetupError("--json goes with --check FILE.")
    if (options.source is None) != (options.to is None) or (options.replace and not options.to):
        raise SetupError("an import is written 'hallow --import FILE --to NAME [--replace]'.")
    if options.check is None and options.source is None:
        return None
    from hallow.commands.teacher import run_command  # No call should pay for the importers.

    return run_command(home)


def _maintain(home: Home) -> Sequence[str]:
    from hallow.commands.upkeep import maintain

    return maintain(home)


def _inspect(home: Home) -> Sequence[str]:
    from hallow.commands.upkeep import inspect

    return inspect(home)


def _owns(path: Path) -> bool:
    from hallow.store.sets import holds_questions

    name = path.name.upper()
    is_art_or_note = name.startswith("H-") and name.endswith((".ANS", ".ASC", ".ENC"))
    return is_art_or_note or name.startswith(("HALLOW.", "HALLTOP.")) or holds_questions(path)


def _upgrade(home: Home) -> None:
    if not home.path(VERSION_FILE).exists():
        from hallow.store.upgrade import upgrade

        upgrade(home)


def _players(home: Home) -> "Players":
    from hallow.commands.players import HallowPlayers

    return HallowPlayers(home)


DOOR = Door(
    name="hallow",
    title=TITLE,
    blurb="Fifteen houses, twelve monsters",
    description="A quiz on a Halloween street. Knock, answer the monster, and fill your bag.",
    emblem=EMBLEM,
    files=("HALL*.*", "H-*.*", "*.DAT"),  # A teacher's sets may have any name.
    pictures={"HALLOW.*": (79, 22), "H-*.ASC": (26, 7), "H-*.*": (30, 19)},
    owns=_owns,
    upgrade=_upgrade,
    play=play,
    settings=SETTINGS,
    records=(HIGH_SCORES,),
    maintain=_maintain,
    players=_players,
    add_arguments=_add_arguments,
    switches={"/Q": "--questions"},
    command=_command,
    inspect=_inspect,
    epilog="'hallow' alone plays at this keyboard, and 'hallow /Q HALLOW-E' asks easier questions.",
)


def main() -> int:
    return run(DOOR)
