"""`doors config`: RACEFIG's editor, over every settings file."""

from argparse import Namespace

from cfg.command import add_settings_arguments as add_arguments
from cfg.command import configure
from cfg.sheet import Sheet
from common import Clock, Home
from common.kit_settings import KIT_NAME, KIT_SETTINGS
from common.runner import sibling_home
from doors.games import GAMES

__all__ = ["add_arguments", "run"]


def run(options: Namespace, home: Home, clock: Clock) -> int:
    home.make_folder()
    sheets = [Sheet(home, KIT_NAME.lower(), "All doors", KIT_SETTINGS)]
    for door in (game.door for game in GAMES):
        sheets.append(Sheet(sibling_home(door, home), door.name, door.title, door.settings))
    return configure("Porchlight", sheets, options)
