"""Kills, a full disk and a crowd. Each node is a real process, and tells of each turn it saves."""

import multiprocessing
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from threading import Event

import pytest

from common import Clock, Home, SetupError
from common.data.players.roster import ROSTER
from empire.store import games
from holidays.series import OUR_OWN
from mcrace.store.season import tournament_in
from quiz.store import DOORS as QUIZ_DOORS
from quiz.store import results
from tests.hallow.player import write_sums
from tests.proof.every_door import SCENES, every_game
from tests.proof.files import SAVED
from tests.proof.ledgers import GAME_LEDGERS, LEDGERS, NewSolversLedger
from tests.support.board import PATIENCE, Line
from tests.support.shared import EFFORT, command, environment

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
every_ledger = pytest.mark.parametrize("kind", LEDGERS)
repeated = pytest.mark.parametrize("seed", range(EFFORT))  # Some files hold only so many turns.
KILLS_EACH = 20
SAVERS_EACH = 4
CALLERS_EACH = 6 if EFFORT > 1 else 3
CALLERS = CALLERS_EACH * len(GAME_LEDGERS)


def start_node(ledger, name, turns, largest_file=None, *, awaits_kill=False):
    """Returns the process, and a count that it keeps of its saved turns."""
    forking = multiprocessing.get_context("fork")  # Starting afresh would take most of the time.
    told = forking.RawValue("i", 0)

    def play():
        if largest_file is not None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
        try:
            for _ in range(turns):
                ledger.turn(name)
                told.value += 1
        except SetupError:
            raise SystemExit(2) from None
        if awaits_kill:
            time.sleep(PATIENCE)

    node = forking.Process(target=play)
    node.start()
    return node, told


def test_every_saved_file_has_a_ledger(data, clock):
    for kind in LEDGERS.values():
        ledger = kind(data, clock)
        for _ in OUR_OWN:
            ledger.turn("Al")
        assert ledger.turns_of("Al") == len(OUR_OWN)
    assert [name for name in SAVED if not (data / name).exists()] == []


@repeated
@every_ledger
def test_kills_lose_nothing_that_was_told(data, clock, kind, seed):
    ledger, chance, saved = LEDGERS[kind](data, clock), Random(f"{kind} {seed}"), 0
    for number in range(KILLS_EACH):
        node, told = start_node(ledger, "Al", 40, awaits_kill=True)
        while node.is_alive() and not told.value and number % 5:  # Every fifth dies earlier.
            time.sleep(0.001)
        time.sleep(chance.random() / 50)
        node.kill()
        node.join()
        assert node.exitcode == -9
        before, saved = saved, ledger.turns_of("Al")
        assert saved - before - told.value in (0, 1)  # It may die between saving and telling.
    assert not list(data.glob("*.BAD")), "a file was left half written"


@every_ledger
def test_a_full_disk_is_a_clear_error_that_loses_nothing(data, clock, kind):
    """The system refuses any write past a limit, as a full disk would."""
    ledger, saved, refusals = LEDGERS[kind](data, clock), 1, 0
    ledger.turn("Al")
    for room in (0, 10, 270, 600, 1000, 4096, 30_000, 70_000):
        node, told = start_node(ledger, "Al", 6, room)
        node.join()
        assert node.exitcode in (0, 2)
        refusals += node.exitcode == 2
        before, saved = saved, ledger.turns_of("Al")
        assert saved - before == told.value
    assert refusals >= 3
    assert not [*data.glob("*.BAD"), *data.glob("*.TMP")]


@contextmanager
def nightly_job_running(data):
    """Over and over. Every run has to succeed."""
    done = Event()

    def keep_running():
        words, runs = command("doors", "maint", "--data", data), []
        while not done.is_set():
            runs.append(subprocess.run(words, env=environment(), capture_output=True, check=False))
        return runs

    with ThreadPoolExecutor() as pool:
        runs = pool.submit(keep_running)
        try:
            yield
        finally:
            done.set()
    assert {(run.returncode, run.stderr) for run in runs.result()} == {(0, b"")}


@pytest.fixture
def ledgers(data):
    # Noon there, so that no day or month ends in the middle of a test.
    (data / "DOORS.CFG").write_text(f"time_zone = Etc/GMT{Clock().now().hour - 12:+}")
    ledgers = {name: ledger(data, Clock()) for name, ledger in LEDGERS.items()}
    ledgers["wordsearch"] = NewSolversLedger(data, Clock())
    ledgers["tick"].turn("First")
    return ledgers


@pytest.mark.slow
@repeated
def test_60_nodes_saving_as_fast_as_they_can_lose_no_update(data, ledgers, seed):
    """Two nodes share each name."""
    seats = [(each, f"N{node // 2}") for each in ledgers.values() for node in range(SAVERS_EACH)]
    turns = 5
    for name in sorted({name for _, name in seats}):
        ledgers["empire"].turn(name)
    with nightly_job_running(data):
        nodes = [start_node(ledger, name, turns)[0] for ledger, name in seats]
        for node in nodes:
            node.join()
    assert [node.exitcode for node in nodes] == [0] * len(seats)
    for ledger, name in seats:
        assert ledger.turns_of(name) == 2 * turns + (ledger is ledgers["empire"])


def play_tick(line):
    line.send(" p")
    line.expect("Pick a square")


def play_mcrace(line):
    line.send("  r")
    line.expect("to stage")


def play_hallow(line):
    line.send(" p")
    street = line.expect(r"(?s)=  Time.*Go home")[0]
    windows = re.findall(r"\|(.{5}) _ \|", street)
    line.send("ABCDEFGHIJKLMNO"[windows.index("(^v^)")])
    line.send(line.expect(r"([1-4])  yes")[1])
    line.expect("You get a treat")


def play_empire(line):
    line.send(" by")
    line.expect("You have begun")


def play_holidays(line):
    line.send("8 p")
    line.expect("is bare")
    line.send(" ")
    line.send(line.expect(r"([1-4])  yes")[1])
    line.expect("You add")


def play_booksearch(line):
    line.send(" p")
    line.expect("earns a search")
    line.send(" ")
    line.send(line.expect(r"([1-4])  yes")[1])
    shelf = line.expect(r"(?s)A\) .*?  \((\w).*Which book")[1]
    line.send("a")
    line.expect("Where is it")
    line.send(shelf)
    line.expect("Go on")


def play_wordsearch(line):
    line.send(" p")
    line.expect("Ready")
    line.send("s")
    line.expect("Ends, as")


PLAYS = {
    "tick": play_tick,
    "mcrace": play_mcrace,
    "hallow": play_hallow,
    "empire": play_empire,
    "holidays": play_holidays,
    "booksearch": play_booksearch,
    "wordsearch": play_wordsearch,
}


@pytest.mark.slow
def test_a_crowd_of_callers_plays_at_once_in_one_folder(data, ledgers, tmp_path):
    def call(node):
        game, play = players[node % len(players)]
        with Line("pipe", tmp_path / str(node)) as line:
            arguments = line.arguments(name=f"N{node}", node=node + 1, ansi=0)
            play(line.launch(command(game, *arguments, "--data", data)))
            return line.hang_up(), line.errors

    def turns_in(game):
        nodes = range(list(GAME_LEDGERS).index(game), CALLERS, len(GAME_LEDGERS))
        return {ledgers[game].turns_of(f"N{node}") for node in nodes}

    for name in ("HALLOW.DAT", "XMAS.DAT", "BOOKS.DAT"):
        write_sums(data, name=name)
    players = [(game, PLAYS[game]) for game in GAME_LEDGERS]
    with nightly_job_running(data), ThreadPoolExecutor(CALLERS) as nodes:
        assert set(nodes.map(call, range(CALLERS))) == {(3, "")}
    for game in GAME_LEDGERS.keys() - {"mcrace", "empire"}:
        assert turns_in(game) == {1}, game
    assert len(ROSTER.everyone(ledgers["roster"].home)) == CALLERS
    assert len(results.read(ledgers["results"].home)) == CALLERS_EACH * len(QUIZ_DOORS)
    with tournament_in(ledgers["mcrace"].home) as tournament:
        assert [driver.races for driver in tournament.drivers] == [1] * CALLERS_EACH
    begun = games.listed(ledgers["empire"].home, "")
    assert [desk.game.number for desk in begun] == [*range(CALLERS_EACH)]


@every_game
def test_a_door_that_waits_for_the_lock_notices_a_hang_up(data, tmp_path, guide):
    """Had it not, it would give up on the holder, and exit 2."""
    holder = Home(data, guide.name, Clock(), shares_with=guide.door.shares_with)
    guide = SCENES[0] if guide.name == "holidays" else guide  # Its menu needs no lock.
    with holder.locked(), Line("pipe", tmp_path) as line:
        arguments = [*line.arguments(ansi=0), *guide.arguments, "--data", data]
        line.launch(command(guide.name, *arguments)).send(" ")
        log = data / f"{guide.name.upper()}.LOG"
        while line.process.poll() is None and not log.exists():
            line.take(0.05)
        time.sleep(0.5)
        assert guide.menu not in line.terminal.text
        assert (line.hang_up(), line.errors) == (3, "")
