"""`make bench`: what a call costs, as ratios to a bare interpreter measured in the same run.

Linux only, since it reads /proc.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

RUNS = 15
IDLE_SECONDS = 10
DOORS = ("tick", "mcrace")
TITLE_DRAWN = b"Press any key"


class Start(NamedTuple):
    seconds: float
    peak_kib: int


def launch(words: Sequence[str]) -> subprocess.Popen[bytes]:
    # An installed door has its bytecode cached.
    environ = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    door = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environ)
    assert door.stdout
    output = b""
    while TITLE_DRAWN not in output:
        if not (more := os.read(door.stdout.fileno(), 65536)):
            raise SystemExit(f"{' '.join(words)} ended before its title")
        output += more
    return door


def measure_start(words: Sequence[str]) -> Start:
    began = time.perf_counter()
    with launch(words) as door:
        seconds = time.perf_counter() - began
        status = Path(f"/proc/{door.pid}/status").read_text()
        door.communicate()
    return Start(seconds, int(status.partition("VmHWM:")[2].split()[0]))


def idle_share(words: Sequence[str]) -> float:
    with launch(words) as door:
        clock = Path(f"/proc/{door.pid}/schedstat")
        time.sleep(0.5)
        before = int(clock.read_text().split()[0])
        time.sleep(IDLE_SECONDS)
        used = int(clock.read_text().split()[0]) - before
        door.communicate()
    return used / 1e9 / IDLE_SECONDS


def main() -> None:
    bare = [sys.executable, "-uc", f"print({TITLE_DRAWN!r}); import sys; sys.stdin.read()"]
    print(f"{'door':8}{'start':>8}{'memory':>8}{'idle CPU':>10}   (medians of {RUNS})")
    for name in DOORS:
        with tempfile.TemporaryDirectory() as data:
            words = [str(Path(sys.executable).with_name(name)), "--stdio", "--name", "Bench"]
            words += ["--encoding", "cp437", "--data", data]
            pairs = [(measure_start(words), measure_start(bare)) for _ in range(RUNS)]
            start = statistics.median(door.seconds / base.seconds for door, base in pairs)
            memory = statistics.median(door.peak_kib / base.peak_kib for door, base in pairs)
            print(f"{name:8}{start:7.1f}x{memory:7.1f}x{idle_share(words):10.2%}")


if __name__ == "__main__":
    main()
