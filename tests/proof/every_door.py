"""Each door, and the few keys that it takes to get in and out.

The doors come from the list of shipped games. So a new game fails here, and then in each table
that is looked up by a door's name, until every proof has what it needs.
"""

import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from common import Door
from common.testing import HANG_UP, After, dial
from doors.host.classroom.door import LESSON_DOOR
from doors.menu import MENU
from holidays.series import OUR_OWN
from tests.support.games import GAMES
from tests.support.sweeps import combinations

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
        if self.door is LESSON_DOOR:
            return ["--lesson=SUMS.DAT", "--game=booksearch"]
        return ["--game", self.scene] if self.scene else []

    @property
    def label(self):
        return "lesson" if self.door is LESSON_DOOR else self.scene or self.name

    @property
    def name(self):
        return self.door.name


_WAYS = {
    "tick": ("Press any key", " ", "nstructions", "q"),
    "mcrace": ("Press any key", "  ", "it Row", "q"),
    "hallow": ("Press any key", " ", "hoose questions", "x"),
    "empire": ("Press any key", " ", "ank Players", "q"),
    "holidays": ("Any day", "", "Any day", "q"),
    "booksearch": ("Press any key", " ", "hoose questions", "x"),
    "wordsearch": ("Press any key", " ", "nstructions", "q"),
}
GAME_GUIDES = [Guide(game.load(), *_WAYS[game.name]) for game in GAMES]
GUIDES = [*GAME_GUIDES, Guide(MENU, "Empire 1901", "", "Empire 1901", "q")]
GUIDE = {guide.name: guide for guide in GUIDES}
SCENES = [
    GUIDE["hallow"]._replace(door=GUIDE["holidays"].door, scene=each.name) for each in OUR_OWN
]
LESSON = Guide(LESSON_DOOR, "Which game", "", "Which game", "q")  # the menu that a class gets


def each_of(guides):
    return pytest.mark.parametrize("guide", guides, ids=lambda guide: guide.label)


def paired(guides, name, cases):
    """Parametrises `guide` and `name`, for what the kit does alike in each door."""
    numbered = combinations(guides, range(len(cases)))
    return pytest.mark.parametrize(
        ("guide", name),
        [pytest.param(guide, cases[at], id=f"{guide.label}-{at}") for guide, at in numbered],
    )


DOORS_AND_SCENES = [*GUIDES, *SCENES, LESSON]
every_door = each_of(GUIDES)
every_game = each_of(GAME_GUIDES)
every_door_and_scene = each_of(DOORS_AND_SCENES)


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
