"""A board that ran 0.1.0 goes on under this version, with no step by its sysop. See played.py."""

import json
import re
import subprocess
import sys
from datetime import date
from random import Random

import pytest

from common import Level
from common.data.home import write_missing_settings
from common.testing import HANG_UP, After, FakeClock, dial, home_for
from doors.cli import main
from doors.host import accounts
from doors.menu import MENU
from empire.cli import DOOR as EMPIRE
from empire.store import games
from hallow.cli import DOOR as HALLOW
from mcrace.cli import DOOR as MCRACE
from quiz.store import sets
from tests.doors.hosting import connected, converse, hosting
from tests.empire.helpers import squeezed
from tests.mcrace.support import saved
from tests.proof import played
from tests.proof.public_face import HERE
from tests.support.board import Line, needs, port_of
from tests.support.dropfiles import door32
from tests.support.shared import ROOT, command, environment
from tick import store as tick_store
from tick.cli import DOOR as TICK

SETS = {
    "FRENCH": [("Où va l’élève?", "À l’école", ("Au café", "À la forêt"))],
    "SPANISH": [("¿Qué día es mañana?", "Sábado", ("Miércoles",))],
    "PETS": [
        ("Which barks?", "Dog", ("Cat",)),
        ("Which purrs?", "Cat", ("Eel",)),
        ("Legs on a spider?", "8", ("6", "4", "2")),
    ],
}


@pytest.fixture
def board(tmp_path):
    return tmp_path / "board"


@pytest.fixture
def data(board):
    folder = played.unpack(board)
    yield folder
    assert not list(folder.glob("*.BAD")), "a file was taken for damaged"


@pytest.fixture
def clock():
    clock = FakeClock()
    clock.shift(seconds=(played.LAST_DAY - clock.now()).total_seconds())
    return clock


@pytest.fixture
def doors(data, clock):
    return lambda *words: main([*words, "--data", str(data)], clock=clock)


@pytest.fixture
def call(data, clock):
    """Returns all that the caller read."""

    def visit(door, name, steps, **options):
        timed = [After(3, step) for step in [*steps, HANG_UP]]
        link = dial(door, data, timed, name=name, clock=clock, **{"level": Level.PLAIN} | options)
        return squeezed(" ".join(link.screens))

    return visit


def nights(count, doors, clock):
    for _ in range(count):
        clock.shift(days=1)
        assert doors("maint") == 0


def questions(data, clock):
    home = home_for(HALLOW, data, clock)
    return {name: sets.load(home, data / f"{name}.DAT").questions for name in SETS}


def cash(data, clock):
    return {driver.name: driver.cash for driver in saved(data, clock).drivers}


def test_the_menu_knows_the_old_callers_and_offers_the_new_games(call):
    menu = call(MENU, "Fay", [])
    for line in ("3 plays left", "17 races left", "Book Search", "Word Search"):
        assert line in menu


def test_tick_has_the_sysops_title_the_scores_and_the_plays_that_were_left(call, data, clock):
    assert "║ Tick at The Owl Roost ║" in call(TICK, "Fay", [], level=Level.COLOR)
    read = call(TICK, "FAY", [" ", "s", " ", "p"])
    assert "3 plays left today" in read
    assert re.search(r"Gus \$1950 .*Fay \$1500 .*René \$1400 .*Fay \$1100 ", read)
    assert tick_store.plays_left(home_for(TICK, data, clock), "Fay") == 2


def test_the_drivers_hear_what_was_waiting_and_race_on_to_the_months_end(call, doors, data, clock):
    assert cash(data, clock) == {"Fay": 34_200, "René": 22_400, "Gus": 7_400}
    assert "Fay challenged your car while you were away, and lost" in call(MCRACE, "René", " ")
    assert "Fay challenged your car while you were away, and beat it" in call(MCRACE, "Gus", " ")
    assert re.search("Señor Rápido|Old Smoky", call(MCRACE, "Fay", " \rr  ", chance=Random(2)))
    assert saved(data, clock).drivers[0].races == 11
    clock.shift(days=17)
    nights(1, doors, clock)
    podium = saved(data, clock).podium
    assert [medal.name for medal in podium] == ["Fay", "René", "Gus"]
    assert {medal.month for medal in podium} == {date(2025, 3, 1)}


def test_empires_mail_is_read_and_its_old_orders_are_judged_with_new_ones(call, doors, data, clock):
    read = call(EMPIRE, "Fay", [" ", "s0\r", "l", "r", "\r"])
    assert "Belgium is yours." in read
    assert "Paix à tous!" in read
    call(EMPIRE, "Eve", [" ", "s0\r", "e", "nth-nwy\r"])
    nights(1, doors, clock)
    centres = games.numbered(home_for(EMPIRE, data, clock), 0).position.centres
    won = [centres[place] for place in ("BEL", "POR", "SWE", "NWY")]
    assert won == ["FRANCE", "FRANCE", "RUSSIA", "ENGLAND"]


def test_the_teachers_sets_keep_every_letter(call, data, clock):
    assert questions(data, clock) == SETS
    read = call(HALLOW, "René", [" ", "s"], arguments=["--questions", "PETS"])
    assert "René 10 10 0:57" in read
    assert questions(data, clock) == SETS
    assert "Miércoles" in (data / "SPANISH.DAT").read_text(encoding="utf-8")
    assert (data / "SPANISH.ORG").read_bytes() == (played.PLAYED / "doors/SPANISH.DAT").read_bytes()
    # Three lines of art also read as a question, and the log must not say that the art is changed.
    assert "TICK.ANS is left as it is" in (data / "HALLOW.LOG").read_text(encoding="utf-8")


def test_the_settings_hold_and_check_finds_nothing_to_change(doors, board, capsys):
    assert doors("config", "--show") == 0
    changed = {"doors.backups_kept=3", "doors.idle_seconds=600", "tick.plays_per_day=5"}
    changed |= {"mcrace.max_daily_races=20", "empire.move_days=2", "hallow.timed=OFF"}
    assert changed < set(capsys.readouterr().out.split())
    assert doors("check", str(door32(board, name="Fay"))) == 0
    assert "Nothing that stops a door" in capsys.readouterr().out


def test_an_old_backup_is_restored_and_that_can_be_undone(doors, data, clock, capsys):
    assert doors("maint") == 0
    (data / "FRENCH.DAT").unlink()
    assert doors("restore", "2025-03-12") == 0
    undo = capsys.readouterr().out.split()[-1]
    empire = home_for(EMPIRE, data, clock)
    assert str(games.numbered(empire, 0).position.season) == "Spring 1901"
    assert [driver.races for driver in saved(data, clock).drivers] == [6, 4, 2]
    assert questions(data, clock) == SETS
    assert accounts.find(home_for(MENU, data, clock), "Fay").admits("hoot hoot")
    assert doors("restore", undo) == 0
    assert str(games.numbered(empire, 0).position.season) == "Fall 1901"
    assert cash(data, clock)["Fay"] == 34_200


def test_an_old_account_opens_at_the_host_and_has_its_games(data, clock, tmp_path):
    with (
        hosting(tmp_path, "--telnet", 0, "--door", "tick", "--data", data) as host,
        connected(tmp_path, int(port_of(host))) as caller,
    ):
        converse(caller, ("Your name", "fay\r"), ("Password", "hoot hoot\r"))
        converse(caller, ("The Owl Roost", " "), ("one to beat", "s"), (r"2 Fay +\$1500", ""))
    assert [account.passes for account in accounts.everyone(home_for(MENU, data, clock))] == [3, 1]


@pytest.fixture
def installed(board, data):
    """The commands where 0.1.0 had them, each on the entry point that it had."""
    scripts = json.loads((HERE / "commands-0.1.0.json").read_text())["entry points"]
    (board / "venv" / "bin").mkdir(parents=True)
    for name, target in scripts["console_scripts"].items():
        module, function = target.split(":")
        start = f"from {module} import {function}; raise SystemExit({function}())"
        for path in (board / "venv" / "bin" / name, board / "samples" / name):
            path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{start}" "$@"\n')
            path.chmod(0o755)


def reaches(words, title, **options):
    with Line("pipe", None) as line:
        return line.launch(words, **options).end_input_at(title) == 3


@pytest.mark.parametrize("host", ["synchronet", "mystic", "enigma", "wwiv"])
def test_each_entry_that_it_printed_runs(installed, board, data, host):
    *entries, job = played.entries(board, host, door32(board / "node1", name="Fay", ansi=0))
    start_in = data if host == "synchronet" else board
    titles = ["Word Search", "David Segulin", "John Parlin", "Jacob", "Seven powers"]
    for words, title in zip(entries, titles, strict=True):
        assert reaches(words, title, cwd=start_in)
    assert "Fay" in (data / "DOORS.WHO").read_text(encoding="utf-8")
    subprocess.run(job, cwd=start_in, env=environment(), check=True, capture_output=True)
    assert "serviced" in (data / "MCRACE.LOG").read_text(encoding="utf-8").splitlines()[-1]


def test_its_sample_scripts_run(installed, board, data):
    env = environment(DOORS_DATA=str(data))
    assert reaches([board / "samples/playrace.sh", door32(board, ansi=0)], "John Parlin", env=env)
    done = subprocess.run([board / "samples/nightly.sh"], env=env, check=True, capture_output=True)
    assert b"backed up to" in done.stdout


def test_the_manuals_way_back_gives_a_folder_that_0_1_0_takes(doors, data, clock, tmp_path):
    needs("git", "tar", "sed")
    source = subprocess.run(["git", "-C", ROOT, "archive", "4a12738"], capture_output=True)
    if source.returncode:
        pytest.skip("needs a clone with the history")
    (tmp_path / "old").mkdir()
    subprocess.run(["tar", "-xC", tmp_path / "old"], input=source.stdout, check=True)

    def old_nightly_job():
        words = command("doors", "maint", "--data", data)
        env = environment(PYTHONPATH=str(tmp_path / "old"))
        return subprocess.run(words, env=env, capture_output=True, text=True)

    for name in ("DOORS", "TICK", "MCRACE", "HALLOW", "EMPIRE"):
        (data / f"{name}.CFG").unlink()
    for door in (TICK, MCRACE, HALLOW, EMPIRE):
        write_missing_settings(home_for(door, data, clock), door.name, door.settings)
    assert doors("maint") == 0
    assert old_nightly_job().returncode == 2
    page = (ROOT / "docs" / "upgrading.md").read_text(encoding="utf-8")
    steps = re.findall(r"(?m)^    ((?:cp|sed) .*)", page)
    subprocess.run(["sh", "-ec", "\n".join(steps)], cwd=data, check=True)
    for name in ("MCRACE.DAT", "EMPIRE.DB", "DOORS.USR"):
        assert (data / name).read_bytes() == (played.PLAYED / "doors" / name).read_bytes()
    done = old_nightly_job()
    assert (done.returncode, done.stderr) == (0, "")
    assert "game 0: judged Fall 1901" in done.stdout
