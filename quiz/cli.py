"""A scene's door. Each hook imports what it needs, so that the title comes up quickly.

All the quiz's doors reach the same sets, password and results. The kit has no files but a door's,
so one door is their keeper: the others take its lock, and backups and `doors players` count the
shared files as its own. `as_keeper` makes that door.
"""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from common import Call, Door, Greeting, Home, Standings
from quiz import KEEPER, VERSION_FILE
from quiz.settings import SETTINGS

if TYPE_CHECKING:
    from common import Players
    from quiz.play.game import Begin
    from quiz.scene import Scene

Scenes = Callable[[], Iterator["Scene"]]  # One at a time: a call need not load them all.

_TEACHERS_OPTIONS = (
    *("check", "source", "results", "clear_results", "print"),
    *("json", "to", "replace", "columns", "first_row", "trim", "dry_run", "pupil", "yes"),
)


def quiz_door(scene: "Scene", begin: "Begin") -> Door:
    """Add the rest, such as a blurb and more files to back up, with `_replace`."""
    from quiz.play import play

    door = series_door(scene.name, scene.title, partial(play, scene, begin), lambda: iter([scene]))
    return door._replace(records=(scene.scoreboard.file,), greeting=partial(_greeting, scene))


def series_door(name: str, title: str, play: Callable[[Call, Home], None], scenes: Scenes) -> Door:
    """For several scenes. Add their `records` too. The teacher's commands go by the first."""
    return Door(
        name=name,
        title=title,
        play=play,
        settings=SETTINGS,
        maintain=partial(_maintain, scenes),
        add_arguments=add_arguments,
        switches={"/Q": "--questions"},
        command=partial(_command, scenes),
        inspect=partial(_inspect, scenes),
        upgrade=partial(_upgrade, scenes),
        local_bar=False,  # It is for a sysop, and this screen is a child's.
        players=partial(_players, scenes),
        standings=partial(_standings, scenes),
        shares_with=KEEPER,
    )


def as_keeper(door: Door, scene: "Scene") -> Door:
    """Add the shared files to those of the door that `KEEPER` names."""
    from quiz.store import PASSWORD_FILE  # The other doors don't need these for their titles.
    from quiz.store.database import DATABASE

    return door._replace(
        shares_with="",
        databases=(DATABASE,),
        files=(*door.files, "*.DAT", PASSWORD_FILE),  # A teacher's sets may have any name.
        players=partial(_keepers_players, scene),
    )


def is_shared_file(path: Path) -> bool:
    """For the keeper's `owns`."""
    from quiz.store import PASSWORD_FILE
    from quiz.store.sets import holds_questions

    return path.name.upper() == PASSWORD_FILE or holds_questions(path)


def add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("questions")
    one_of = group.add_mutually_exclusive_group().add_argument
    one_of("--questions", metavar="NAME", help="play this question set; /Q NAME is the same")
    one_of("--check", metavar="FILE", help="look for faults in a question file")
    one_of("--import", dest="source", metavar="FILE", help="add a sheet's or a quiz's questions")
    one_of("--print", nargs=2, metavar=("SET", "OUT.html"), help="make a worksheet and its key")
    one_of("--results", metavar="FILE", help="write the pupils' answers to a .csv or .xlsx file")
    one_of("--clear-results", action="store_true", help="delete the pupils' answers")
    add = group.add_argument
    add("--json", action="store_true", help="with --check: print the questions as they were read")
    add("--to", metavar="NAME", help="with --import: the set to add to, or to make")
    add("--replace", action="store_true", help="with --import: set the old questions aside")
    add("--dry-run", action="store_true", help="with --import: show the result, and save nothing")
    add(
        "--columns",
        metavar="LIST",
        help="with --import: what each column of a sheet holds, such as question,right,wrong,wrong",
    )
    add("--trim", action="store_true", help="with --import: cut longer lists of choices to four")
    add(
        "--first-row",
        type=_row_number,
        metavar="N",
        help="with --import: where a sheet's questions begin",
    )
    add("--pupil", metavar="NAME", help="with --clear-results: only this pupil's")
    add("--yes", action="store_true", help="with --clear-results: don't ask")


def _row_number(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"'{text}' is not a number from 1 up")
    return int(text)


def _command(scenes: Scenes, home: Home) -> int | None:
    if all(getattr(home.options, option) in (None, False) for option in _TEACHERS_OPTIONS):
        return None
    from quiz.commands.teacher import run_command

    return run_command(next(scenes()), home)


def _maintain(scenes: Scenes, home: Home) -> Sequence[str]:
    from quiz.commands.upkeep import maintain

    return maintain(list(scenes()), home)


def _inspect(scenes: Scenes, home: Home) -> Sequence[str]:
    from quiz.commands.upkeep import inspect

    return inspect(next(scenes()), home)


def _upgrade(scenes: Scenes, home: Home) -> None:
    if not home.path(VERSION_FILE).exists():
        from quiz.store.library import Library
        from quiz.store.upgrade import upgrade

        upgrade(Library(next(scenes()), home))


def _greeting(scene: "Scene", home: Home, name: str) -> Greeting:
    from quiz.commands.summary import greeting

    return greeting(scene, home, name)


def _standings(scenes: Scenes, home: Home) -> Sequence[Standings]:
    from quiz.commands.summary import standings

    return standings(list(scenes()), home)


def _players(scenes: Scenes, home: Home) -> "Players":
    from quiz.commands.players import QuizPlayers

    return QuizPlayers(list(scenes()), home)


def _keepers_players(scene: "Scene", home: Home) -> "Players":
    from quiz.commands.players import KeepersPlayers

    return KeepersPlayers([scene], home)
