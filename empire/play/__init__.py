"""One caller's visit."""

from pathlib import Path

from common import Assets, Call, Home
from empire.screens.title import show_title


def play(call: Call, home: Home) -> None:
    assets = Assets(home, Path(__file__).parents[1] / "assets")
    show_title(call, assets)
    from empire.play.lobby import Lobby  # Only now: it brings in SQLite, the judge and the map.

    Lobby(call, home, assets).run()
