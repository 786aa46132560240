"""`doors config`: RACEFIG's editor, over every settings file."""

from cfg.command import add_settings_arguments as add_arguments
from cfg.command import configure
from cfg.sheet import Sheet
from common import Home, SetupError, complain
from common.data.kit_settings import KIT_NAME, KIT_SETTINGS
from common.door.failures import explain
from common.door.homes import home_beside
from doors.games import all_games

__all__ = ["add_arguments", "run"]


def run(home: Home) -> int:
    home.make_folder()
    kit = KIT_NAME.lower()
    sheets = {f"{kit}.": Sheet(home, kit, "All doors", KIT_SETTINGS)}
    for game in all_games(home):  # A disabled game may be set up before it is opened.
        try:
            door = game.load()
            own = home_beside(home, door)
            if door.settings and door.upgrade:
                door.upgrade(own)
        except SetupError as error:
            if game.enabled:
                complain("doors", f"{game.name} is left out: {error}")
        except Exception as error:
            complain("doors", f"{game.name} is left out: {explain(error, home)}")
        else:
            if door.settings:
                sheets[f"{door.name.lower()}."] = Sheet(own, door.name, door.title, door.settings)
    return configure("Porchlight", sheets, home.options)
