"""Each door, and the few keys that it takes to get in and out."""

import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from common import Door
from common.testing import HANG_UP, After, dial
from doors.menu import MENU
from holidays.series import OUR_OWN
from tests.support.games import GAMES

RELEASES = Path(__file__).with_name("releases")


class Guide(NamedTuple):
    door: Door
    title: str  # words of the first screen
    way_in: str  # keys from there to the main menu
    menu: str  # words of that menu
    way_out: str
    scene: str = ""  # for --game

    @property
    def arguments(self):
        return ["--game", self.scene] if self.scene else []

    @property
    def name(self):
        return self.door.name


_DOORS = {game.name: game.load() for game in GAMES}
GUIDES = (
    Guide(_DOORS["tick"], "Press any key", " ", "nstructions", "q"),
    Guide(_DOORS["mcrace"], "Press any key", "  ", "it Row", "q"),
    Guide(_DOORS["hallow"], "Press any key", " ", "hoose questions", "x"),
    Guide(_DOORS["empire"], "Press any key", " ", "ank Players", "q"),
    Guide(_DOORS["holidays"], "Any day", "", "Any day", "q"),
    Guide(_DOORS["booksearch"], "Press any key", " ", "hoose questions", "x"),
    Guide(_DOORS["wordsearch"], "Press any key", " ", "nstructions", "q"),
    Guide(MENU, "Empire 1901", "", "Empire 1901", "q"),
)
SCENES = [GUIDES[2]._replace(door=_DOORS["holidays"], scene=each.name) for each in OUR_OWN]
every_door = pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.name)
every_game = pytest.mark.parametrize("guide", GUIDES[:-1], ids=lambda guide: guide.name)
every_door_and_scene = pytest.mark.parametrize(
    "guide", [*GUIDES, *SCENES], ids=lambda guide: guide.scene or guide.name
)


def busy_board(folder):
    """The data that the newest release kept: full lists, long names and a game in play."""
    unlocked = shutil.ignore_patterns("QUIZ.PWD")  # It would keep callers from the teacher's pages.
    shutil.copytree(max(RELEASES.iterdir()), folder, ignore=unlocked, dirs_exist_ok=True)
    return folder


def old_board(folder):
    """The same from 0.1.0, which kept no roster and no date."""
    shutil.copytree(RELEASES / "0.1.0", folder, dirs_exist_ok=True)
    return folder


def at_the_menu(guide, data, steps, **options):
    """Each step has three seconds. `screens[0]` is the main menu, and the last is what is left."""
    steps = [*guide.way_in, *steps, HANG_UP]
    timed = [step if isinstance(step, After) else After(3, step) for step in steps]
    link = dial(guide.door, data, timed, **options)
    del link.seen[: len(guide.way_in)]
    return link
