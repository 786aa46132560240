"""For bench.py: a door as a process. Linux only, since it reads /proc."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_SETTLING_SECONDS = 3  # for what follows a title, in many doors at once
_IDLE_SECONDS = 5
_MENUS_END = {"doors": b" left)", "holidays": b"Terminal"}
_DROP_FILE = ["0", "-1", "115200", "Bench", "1", "Jane Public", "Night Owl", "50", "60", "1", "1"]


class Command(NamedTuple):
    words: Sequence[str]
    last_words: bytes  # of its first screen


class Start(NamedTuple):
    seconds: float
    peak_kib: int
    seconds_to_go: float  # from the hang-up


BARE = Command([sys.executable, "-uc", "print('up'); import sys; sys.stdin.read()"], b"up")
# What no door can do without.
_STANDARD = (
    "argparse, datetime, pathlib, select, signal, struct, termios, typing, unicodedata, zlib"
)
FLOOR = Command([sys.executable, "-uc", f"import {_STANDARD}; {BARE.words[-1]}"], b"up")


def door(name: str, folder: Path, *flags: str) -> Command:
    """The installed command, on stdio. The encoding is given, so no terminal is waited for."""
    (folder / "DOOR32.SYS").write_text("".join(f"{line}\r\n" for line in _DROP_FILE))
    words = [str(Path(sys.executable).with_name(name)), str(folder), "--data", str(folder)]
    last_words = _MENUS_END[name] if name in _MENUS_END and not flags else b"any key"
    return Command([*words, "--encoding", "cp437", *flags], last_words)


def crowded_menu(folder: Path, others: int) -> Command:
    """The menu, after that many more doors have been installed and scanned."""
    site = folder / "site"
    about = site / "others-1.dist-info"
    about.mkdir(parents=True)
    names = [f"other{number}" for number in range(others)]
    doors = [f"{name} = Door('{name}', 'The {name} door', print, blurb='A game')" for name in names]
    (site / "others.py").write_text("\n".join(["from common import Door", *doors]))
    entries = [f"{name} = others:{name}" for name in names]
    (about / "entry_points.txt").write_text("\n".join(["[porchlight.doors]", *entries]))
    (about / "METADATA").write_text("Name: others\nVersion: 1\n")
    menu = door("doors", folder)
    scan = [menu.words[0], "games", "--scan", "--data", str(folder)]
    listing = subprocess.check_output(scan, env=os.environ | {"PYTHONPATH": str(site)}, text=True)
    if not all(name in listing for name in names):
        raise SystemExit(f"the scan missed some doors:\n{listing}")
    return menu


def start(command: Command) -> Start:
    began = time.perf_counter()
    with _launch(command) as process:
        seconds = time.perf_counter() - began
        status = Path(f"/proc/{process.pid}/status").read_text()
        hung_up = time.perf_counter()
        process.communicate()
    peak_kib = int(status.partition("VmHWM:")[2].split()[0])
    return Start(seconds, peak_kib, time.perf_counter() - hung_up)


def idle_share(command: Command) -> float:
    with _launch(command) as process:
        time.sleep(_SETTLING_SECONDS)
        share = cpu_share(process.pid)
        process.communicate()
    return share


def cpu_share(pid: int) -> float:
    """Of one core, over the next few seconds, by all its threads."""

    def nanoseconds() -> int:
        clocks = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(clock.read_text().split()[0]) for clock in clocks)

    before = nanoseconds()
    time.sleep(_IDLE_SECONDS)
    return (nanoseconds() - before) / 1e9 / _IDLE_SECONDS


def _launch(command: Command) -> subprocess.Popen[bytes]:
    process = subprocess.Popen(command.words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout
    output = b""
    while command.last_words not in output:
        if not (more := os.read(process.stdout.fileno(), 65536)):
            raise SystemExit(f"{' '.join(command.words)} ended before its title")
        output += more
    return process
