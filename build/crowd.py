"""Many real doors saving in one folder, on two cores beside four busy processes. Linux only.

    crowd.py [DOORS]

For Tick, Dragstrip and Empire in turn, 250 doors start at once. When all are at the menu, every
caller presses the key that saves. It exits 1 if anyone is thrown out, or any save is lost.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from threading import Barrier
from typing import NamedTuple

from common import Clock, Exit, Home
from common.data.players.roster import ROSTER
from empire.store import games
from mcrace.store.season import as_saved
from tick.store import USAGE

DOORS = 250
_BUSY = 4


class Script(NamedTuple):
    way_in: bytes
    menu: bytes
    keys: bytes
    saved: bytes  # words of the screen that follows the save
    savers: Callable[[Home], list[str]]


SCRIPTS = {
    "tick": Script(
        b" ", b"nstructions", b"p", b"Pick a square",
        lambda home: [row.name for row in USAGE.read(home) if row.plays == 1],
    ),
    "mcrace": Script(
        b"  ", b"it Row", b"r", b"to stage",
        lambda home: [driver.name for driver in as_saved(home).drivers if driver.races == 1],
    ),
    "empire": Script(
        b" ", b"ank Players", b"by", b"You have begun",
        lambda home: [desk.game.members[0].name for desk in games.listed(home, "")],
    ),
}  # fmt: skip


class Waits(NamedTuple):
    """Seconds from the key to the screen that follows the save."""

    median: float
    percentile_95: float
    alone: float  # for one caller, beside the same busy processes


def crowd(game: str, count: int = DOORS) -> Waits:
    with _short_of_cpu():
        alone = median(_waits(game, 1)[0] for _ in range(5))
        waits = _waits(game, count)
    return Waits(median(waits), quantiles(waits, n=20)[-1], alone)


def _waits(game: str, count: int) -> list[float]:
    names = [f"Caller {number}" for number in range(count)]
    at_the_menu = Barrier(count)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(count) as callers:
        # Noon there, so that no day ends meanwhile.
        zone = f"Etc/GMT{Clock().now().hour - 12:+}"
        Path(folder, "DOORS.CFG").write_text(f"time_zone = {zone}\nidle_seconds = 3600")
        waits = list(callers.map(lambda name: _call(game, folder, name, at_the_menu), names))
        home = Home(Path(folder), game, Clock())
        enrolled = [player.name for player in ROSTER.everyone(home)]
        if not sorted(names) == sorted(enrolled) == sorted(SCRIPTS[game].savers(home)):
            raise SystemExit(f"{game}: a save was lost")
    return waits


def _call(game: str, folder: str, name: str, at_the_menu: Barrier) -> float:
    script = SCRIPTS[game]
    words = [sys.executable, "-Pm", game, "--stdio", "--terminal", "plain"]
    words += ["--name", name, "--data", folder]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as door:
        try:
            _press(door, script.way_in, script.menu)
        finally:
            at_the_menu.wait()
        began = time.perf_counter()
        _press(door, script.keys, script.saved)
        seconds = time.perf_counter() - began
        door.communicate()
    if door.returncode != Exit.CARRIER:
        raise SystemExit(f"{game}: {name}'s door ended with {door.returncode}")
    return seconds


def _press(door: subprocess.Popen[bytes], keys: bytes, until: bytes) -> None:
    assert door.stdin and door.stdout
    door.stdin.write(keys)
    output = b""
    while until not in output:
        if not (more := door.stdout.read(65536)):
            raise SystemExit(f"a caller was thrown out, with exit {door.wait()}")
        output += more


@contextmanager
def _short_of_cpu() -> Iterator[None]:
    with ExitStack() as undo:
        if sys.platform == "linux":
            cores = os.sched_getaffinity(0)
            undo.callback(os.sched_setaffinity, 0, cores)
            os.sched_setaffinity(0, sorted(cores)[:2])
        for _ in range(_BUSY):
            busy = undo.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            undo.callback(busy.kill)
        yield


if __name__ == "__main__":
    doors = int(sys.argv[1]) if sys.argv[1:] else DOORS
    for name in SCRIPTS:
        waits = crowd(name, doors)
        print(
            f"{name}: {doors} doors saved. Median {waits.median:.2f} s, 95th percentile "
            f"{waits.percentile_95:.2f} s, one caller alone {waits.alone:.3f} s.",
            flush=True,
        )
