"""Redraw docs/pictures from real, seeded calls. Needs ansilove.

Run it from the checkout: .venv/bin/python build/screenshots.py
"""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

from common import Clock, Door, Level
from common.call import Call, Terms
from common.console import Command, Status
from common.dropfile import Caller
from common.errors import CallEnded
from common.link import LineDown, Link
from common.runner import home_of
from common.term.art import write_ans
from common.term.cells import Row
from common.term.keys import Click
from doors.games import GAMES
from doors.menu import MENU

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SHOTS = {
    "menu": ("doors", ""),
    "tick-title": ("tick", ""),
    "tick-board": ("tick", " p162"),
    "hallow-title": ("hallow", ""),
    "mcrace-title": ("mcrace", ""),
    "mcrace-garage": ("mcrace", " \r"),
    "mcrace-strip": ("mcrace", " \rr"),
}


class Typist(Link):
    """Presses the next key whenever the door waits, and hangs up after the last."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys, self._quiet = list(keys), 0.0

    def read(self, timeout: float) -> bytes:
        Clock().sleep(timeout)
        self._quiet += timeout
        if self._quiet < 0.6:
            return b""
        if not self._keys:
            raise LineDown
        self._quiet = 0.0
        return self._keys.pop(0).encode()

    def write(self, data: bytes) -> int:
        self._quiet = 0.0
        return len(data)

    def close(self) -> None:
        pass


class Mirror:
    """Stands where the sysop's screen would, and so sees what the caller does."""

    def mirror(self, rows: Sequence[Row], cursor: tuple[int, int], status: Status) -> None:
        self.rows = rows

    def poll(self, timeout: float) -> list[str | Click | Command]:
        return []


def shoot(door: Door, keys: Sequence[str], picture: Path) -> None:
    typist, terms = (
        Typist(keys),
        Terms(Caller("Night Owl"), Level.COLOR, "cp437", None, None, False),
    )
    mirror = Mirror()
    with tempfile.TemporaryDirectory() as data:
        call = Call(terms, typist, mirror, Clock(), Random(4))
        try:
            door.play(call, home_of(door, Path(data), Clock()))
        except CallEnded:
            screen = Path(data, "screen.ans")
            screen.write_bytes(write_ans(mirror.rows))
            subprocess.run(["ansilove", "-q", "-o", picture, screen], check=True)


if __name__ == "__main__":
    doors = {game.name: game.door for game in GAMES} | {MENU.name: MENU}
    for name, (game, keys) in SHOTS.items():
        shoot(doors[game], keys, PICTURES / f"{name}.png")
