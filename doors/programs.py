"""Where this installation's commands are."""

import sys
import sysconfig
from pathlib import Path

from doors.games import Game, shipped_games

_SUFFIX = ".exe" if sys.platform == "win32" else ""


def command_for(name: str) -> list[str]:
    """Words that run a command from any folder, with no PATH."""
    folders = [Path(sys.executable).parent]  # a bundle's folder, or a venv's
    if not getattr(sys, "frozen", False):
        folders += [Path(sysconfig.get_path("scripts")), Path(sys.argv[0]).absolute().parent]
    for program in (folder / f"{name}{_SUFFIX}" for folder in folders):
        if program.is_file():
            return [str(program)]
    return [sys.executable, "-m", name]


def command_of(game: Game) -> list[str]:
    """Somebody else's door may have no command, or share its name with another program."""
    if any(game.name == shipped.name for shipped in shipped_games()):
        return command_for(game.name)
    return [*command_for("doors"), "--door", game.name]
