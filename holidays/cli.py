"""The `holidays` command. Each hook imports what it needs, so that the title comes up quickly."""

from argparse import ArgumentParser
from collections.abc import Iterator
from typing import TYPE_CHECKING

from common import Greeting, Home, run
from holidays.play import play
from holidays.screens.look import EMBLEM
from holidays.series import NAME, OUR_OWN, SERIES, TITLE, countdown
from quiz.cli import add_arguments, series_door

if TYPE_CHECKING:
    from quiz.scene import Scene


def _scenes() -> Iterator["Scene"]:
    from holidays.loading import scene_of

    return map(scene_of, OUR_OWN)


def _greeting(home: Home, name: str) -> Greeting:
    return Greeting(countdown(home.today()))


def _add_arguments(parser: ArgumentParser) -> None:
    names = [holiday.name for holiday in SERIES]
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=names,
        metavar="NAME",
        help=f"play this one, with no menu: {', '.join(names)}",
    )
    add_arguments(parser)


DOOR = series_door(NAME, TITLE, play, _scenes)._replace(
    blurb="Nine quiz games, for all the year",
    description="A quiz game for each holiday. Trim a tree, hunt for eggs, or catch a leprechaun.",
    emblem=EMBLEM,
    records=[holiday.scores for holiday in OUR_OWN],
    files=[
        pattern
        for holiday in OUR_OWN
        for pattern in (
            f"{holiday.stem}.A??",
            f"{holiday.stem}.HLP",
            f"{holiday.bulletin}.A??",
            f"{holiday.bulletin}.HTM",
        )
    ],
    pictures={f"{holiday.stem}.*": (79, 22) for holiday in OUR_OWN},
    greeting=_greeting,
    add_arguments=_add_arguments,
    epilog="'holidays' alone plays at this keyboard, and 'holidays --game easter /Q EASTER-E' "
    "starts Egg Hunt with easier questions.",
)


def main() -> int:
    return run(DOOR)
