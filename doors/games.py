"""The games that `doors` looks after. Each is imported only when it is wanted."""

from importlib import import_module
from typing import NamedTuple

from common import Door


class Game(NamedTuple):
    name: str
    title: str
    about: str
    files: tuple[str, ...]  # patterns for what is worth backing up

    @property
    def door(self) -> Door:
        door: Door = import_module(f"{self.name}.cli").DOOR
        return door


GAMES = (
    Game("tick", "Tick Tack Ohhhh Noooo!", "Find $1000, and not the dragon", ("TICK*",)),
    Game(
        "mcrace",
        "Motor City Dragstrip",
        "Race for this month's podium",
        ("MCRACE.*", "RACETOP.*", "TRACK.AN?"),
    ),
    # A teacher's question sets may have any name.
    Game("hallow", "Trick or Treat", "Fifteen houses, twelve monsters", ("HALL*", "H-*", "*.DAT")),
    Game("empire", "Empire 1901", "Take Europe, a season a day", ("EMP*",)),
)
