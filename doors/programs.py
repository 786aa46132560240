"""Where this installation's commands are."""

import sys
import sysconfig
from pathlib import Path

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
