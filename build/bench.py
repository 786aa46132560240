"""`make bench`: each cost beside its target. Times are ratios within this one run.

    bench.py GAMES PYTHON

GAMES is a folder of real games as JSON, and PYTHON has the `diplomacy` package. Exits 1 on a miss.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench_bridge import share_of_rate, with_bridge, without_bridge
from bench_host import CALLERS, WAITING, load
from bench_import import WRITERS, importing_cost
from bench_judge import compare
from bench_saves import JOBS
from bench_start import BARE, Start, crowded_menu, door, idle_share, start
from crowd import DOORS, crowd
from tour import SLOW_LINE, TITLE, TOURS, every_tour

from doors.games import shipped_games

RUNS = 41
FULL_RATE = 0.98  # DOSBox's clock and the host's are not quite one
LINEAR = 12.5  # for ten times the size: ten, and a quarter for noise and the CPU's caches


class Row(NamedTuple):
    what: str
    figure: float
    limit: float
    form: str = "{:.1f}x"
    at_least: bool = False

    @property
    def holds(self) -> bool:
        return self.figure >= self.limit if self.at_least else self.figure <= self.limit

    def __str__(self) -> str:
        target = f"{'at least' if self.at_least else 'at most'} {self.form.format(self.limit)}"
        verdict = "" if self.holds else "MISSED"
        return f"{self.what:62}{self.form.format(self.figure):>8}   {target:17}{verdict}".rstrip()


def launching() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {name: door(name, Path(folder)) for name in TOURS}
        commands["holidays --game"] = door("holidays", Path(folder), "--game", "birthday")
        commands["doors, with 30"] = crowded_menu(
            Path(folder, "crowded"), 30 - len(shipped_games())
        )
        # In turn, so that a busy moment on the machine falls on all alike.
        turns = [[*map(start, [BARE, *commands.values()])] for _ in range(RUNS)]
        bare, *doors = (
            Start(median(run.seconds for run in runs), max(run.peak_kib for run in runs))
            for runs in zip(*turns, strict=True)
        )
        for (name, command), ours in zip(commands.items(), doors, strict=True):
            yield Row(f"{name}: launch to title, in bare starts", ours.seconds / bare.seconds, 6)
            yield Row(f"{name}: peak memory, in bare ones", ours.peak_kib / bare.peak_kib, 2)
            yield Row(f"{name}: CPU while waiting", idle_share(command), 0.005, "{:.2%}")


def drawing() -> Iterator[Row]:
    for name, screens in every_tour(SLOW_LINE):
        for stop in TOURS[name]:
            costs = [shown.cost for shown in screens if shown.stop is stop]
            yield Row(f"{name}: bytes, {stop.name}", max(costs), stop.budget, "{:,}")
    for name, screens in every_tour():
        largest = max(shown.cost for shown in screens)
        yield Row(f"{name}: bytes, the most with scenery", largest, TITLE, "{:,}")


def saving() -> Iterator[Row]:
    for label, size, prepare in JOBS:
        with tempfile.TemporaryDirectory() as big, tempfile.TemporaryDirectory() as small:
            whole = prepare(Path(big), size)
            tenth = prepare(Path(small), size // 10)
            turns = [(whole(), tenth(), start(BARE).seconds) for _ in range(RUNS)]
        taken, for_a_tenth, bare = map(median, zip(*turns, strict=True))
        yield Row(f"{label.format(size)}, in bare starts", taken / bare, 3)
        yield Row(f"    the same, against {size // 10:,}", taken / for_a_tenth, LINEAR)


def importing() -> Iterator[Row]:
    for suffix in WRITERS:
        cost = importing_cost(suffix, 10_000)
        label = f"hallow: importing 10,000 rows of {suffix} ({cost.seconds:.1f} s), against 1,000"
        yield Row(label, cost.against_a_tenth, LINEAR)
        yield Row("    peak memory", cost.peak_kib / 1024, 200, "{:.0f} MiB")


def crowding() -> Iterator[Row]:
    """In a fair queue the 95th percentile is 1.9 medians."""
    waits = crowd("tick")
    label = f"tick: {DOORS} saves at once, median ({waits.median:.1f} s), in lone saves"
    yield Row(label, waits.median / waits.alone, 3 * DOORS, "{:.0f}x")
    label = f"    95th percentile ({waits.percentile_95:.1f} s), in medians"
    yield Row(label, waits.percentile_95 / waits.median, 2.5)


def hosting() -> Iterator[Row]:
    loaded = load()
    label = f"host: a key's answer, with {CALLERS} on and {WAITING:,} waiting"
    yield Row(f"{label}, median", loaded.median * 1000, 50, "{:.1f} ms")
    label = f"    95th percentile (the median alone is {loaded.alone * 1000:.1f} ms)"
    yield Row(label, loaded.percentile_95 * 1000, 50, "{:.1f} ms")
    yield Row("    the host's peak memory", loaded.peak_kib / 1024, 150, "{:.0f} MiB")


def bridging() -> Iterator[Row]:
    if not (shutil.which("dosbox") and shutil.which("nasm")):
        print("The DOS bridge was not measured: it needs dosbox and nasm.")
        return
    for speed, fossil in ((2400, False), (115200, False), (115200, True)):
        label = f"bridge: share of {speed:,} bps carried, by {'FOSSIL' if fossil else 'UART'}"
        yield Row(label, share_of_rate(speed, fossil=fossil), FULL_RATE, "{:.1%}", at_least=True)
    bare = without_bridge()
    bridged, idling = with_bridge()
    added = (bridged.usual - bare.usual) * 1000
    yield Row("bridge: added to a key's answer", added, 20, "{:.0f} ms")
    added = (bridged.after_pause - bare.usual) * 1000
    yield Row("    after a pause, at worst", added, 80, "{:.0f} ms")
    label = f"bridge: CPU while waiting, with DOSBox's {idling.dosbox:.1%}"
    yield Row(label, sum(idling), 0.05, "{:.1%}")


def judging(games: Path, peer_python: str) -> Iterator[Row]:
    if not any(games.glob("*.json")):
        print(f"The judge was not measured: there are no games in {games}.")
        return
    whole, alone, season = compare(games, peer_python)
    yield Row("empire --judge: as fast as the package, whole command", whole, 10, at_least=True)
    yield Row("    the judging alone", alone, 10, at_least=True)
    yield Row("empire: six hard players, in 500 of the package's phases", season, 1, "{:.2f}x")


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    missed = 0
    judge = judging(Path(sys.argv[1]), sys.argv[2])
    sections = [launching(), drawing(), saving(), importing(), crowding(), hosting(), bridging()]
    for section in [*sections, judge]:
        for row in section:
            print(row, flush=True)
            missed += not row.holds
        print()
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
