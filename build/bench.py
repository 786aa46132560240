"""`make bench`: each cost beside its target. It exits 1 on a miss. See docs/speed.md."""

import shutil
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench_bridge import share_of_rate, with_bridge, without_bridge
from bench_host import CALLERS, WAITING, load
from bench_import import WRITERS, importing_cost
from bench_judge import compare, longest_unbroken_thought
from bench_saves import JOBS
from bench_screens import MODEM, fullest_lists, holiday_round, stop_for_tires
from bench_start import BARE, FLOOR, crowded_menu, door, idle_share, start
from crowd import DOORS, crowd
from empire_map_bytes import SCREENS, boards_of, costs
from tour import SCENE, SLOW_LINE, TITLE, TOURS, TURN, WORKING, Shown, every_tour

from doors.games import shipped_games
from holidays.series import OUR_OWN, SERIES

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
        return f"{self.what:66}{self.form.format(self.figure):>8}   {target:17}{verdict}".rstrip()


def launching() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {name: door(name, Path(folder)) for name in TOURS}
        commands["doors, with 30"] = crowded_menu(
            Path(folder, "crowded"), 30 - len(shipped_games())
        )
        for holiday in SERIES:
            commands[holiday.name] = door("holidays", Path(folder), "--game", holiday.name)
        # In turn, so that a busy moment on the machine falls on all alike.
        turns = [[*map(start, [BARE, FLOOR, *commands.values()])] for _ in range(RUNS)]
        with ThreadPoolExecutor(len(commands)) as all_at_once:
            idling = max(all_at_once.map(idle_share, commands.values()))
    bare, floor, *doors = zip(*turns, strict=True)
    bare_seconds = median(run.seconds for run in bare)
    for name, runs in [*zip(commands, doors, strict=True), ("the standard modules", floor)]:
        seconds = median(run.seconds for run in runs)
        yield Row(f"{name}: launch, in bare starts", seconds / bare_seconds, 6)
    every_run = [run for runs in doors for run in runs]
    memory = max(run.peak_kib for run in every_run) / max(run.peak_kib for run in bare)
    yield Row("any door: peak memory, in bare ones", memory, 2)
    yield Row("any door: CPU while waiting", idling, 0.005, "{:.2%}")
    slowest = max(run.seconds_to_go for run in every_run)
    yield Row("any door: from a hang-up to its exit, at worst", slowest, 1, "{:.2f} s")


def drawing() -> Iterator[Row]:
    quick_tours = dict(every_tour())
    for name, screens in every_tour(SLOW_LINE):
        yield from _bytes(name, screens, quick_tours[name])
    for holiday in OUR_OWN:
        yield from _bytes(holiday.name, *map(partial(holiday_round, holiday), (SLOW_LINE, None)))
    yield from _bytes("mcrace, at its fullest", fullest_lists(MODEM), fullest_lists(None))
    yield Row(f"mcrace: a stop for tires at {MODEM} bps", stop_for_tires(), 8, "{:.1f} s")


def _bytes(name: str, on_slow: Sequence[Shown], on_quick: Sequence[Shown]) -> Iterator[Row]:
    """The largest of each kind of screen on a slow line, and of all on a quick one."""
    budgets = {"title": TITLE, "scene": SCENE, "working screen": WORKING, "a turn": TURN}
    for kind, budget in budgets.items():
        if screens := [shown for shown in on_slow if shown.stop.budget == budget]:
            largest = max(screens, key=lambda shown: shown.cost)
            yield Row(f"{name}: bytes, {kind} ({largest.stop.name})", largest.cost, budget, "{:,}")
    yield Row(f"{name}: bytes, quick line", max(shown.cost for shown in on_quick), TITLE, "{:,}")


def mapping(games: Path) -> Iterator[Row]:
    if not (boards := [list(boards_of(file)) for file in sorted(games.glob("*.json"))]):
        print(f"Empire's map was not measured: there are no games in {games}.")
        return
    for screen in (SCREENS[0], SCREENS[-1]):  # The others lie between.
        columns, rows, is_quick = screen
        largest = max(max(costs(boards, screen, is_close=close)[0]) for close in (False, True))
        label = f"empire: bytes, the map of any real season, at {columns} x {rows}"
        yield Row(label, largest, TITLE if is_quick else SCENE, "{:,}")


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
    label = "empire: a hard player's longest time between looks at the line"
    yield Row(label, longest_unbroken_thought(), 1, "{:.2f} s")
    if not (any(games.glob("*.json")) and shutil.which(peer_python)):
        print(f"The judge was not measured: it needs games in {games}, and {peer_python}.")
        return
    whole, alone, season = compare(games, peer_python)
    yield Row("empire --judge: as fast as the package, whole command", whole, 10, at_least=True)
    yield Row("    the judging alone", alone, 10, at_least=True)
    yield Row("empire: six hard players, in 500 of the package's phases", season, 1, "{:.2f}x")


def main() -> int:
    sections: dict[str, Callable[[], Iterator[Row]]] = {
        "launch": launching,
        "screens": drawing,
        "map": lambda: mapping(options.games),
        "saves": saving,
        "import": importing,
        "crowd": crowding,
        "host": hosting,
        "bridge": bridging,
        "judge": lambda: judging(options.games, options.peer),
    }
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"{', '.join(sections)} (default: all)")
    add("--games", type=Path, default="../shared/data/empire/games", help="real games, as JSON")
    add("--peer", default=".scratch/peer/bin/python", help="a Python with `diplomacy` installed")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {min(unknown)}. There are {', '.join(sections)}.")
    missed = 0
    for name in options.sections or sections:
        print(f"== {name}")
        for row in sections[name]():
            print(row, flush=True)
            missed += not row.holds
        print()
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
