"""Empire as real processes."""

import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime

from empire.rules.europe import POWERS
from tests.empire.helpers import reports_of
from tests.support.board import Line
from tests.support.shared import command, environment


def set_days_ago(club, days):
    """Real processes use the real clock."""
    club.clock.shift(days=-days, seconds=(datetime.now(UTC) - club.clock.now()).total_seconds())


def test_two_nodes_race_for_the_last_seat(club, tmp_path):
    set_days_ago(club, -1)
    club.gather(POWERS[:6])
    with ExitStack() as stack:
        lines = [stack.enter_context(Line("pipe", tmp_path)) for _ in range(2)]
        for line, name in zip(lines, ("Una", "Val"), strict=True):
            line.launch(command("empire", "--stdio", "--name", name, "--data", club.folder))
            line.send(" s0\r")
        for line in lines:
            line.expect("Join this game")
        for line in lines:
            line.send("y")
        told = sorted(line.expect("You have joined|seats are taken")[0] for line in lines)
        assert told == ["You have joined", "seats are taken"]
        assert [line.hang_up() for line in lines] == [3, 3]
    assert len(club.game.members) == 7


def test_a_node_is_killed_in_mid_save_and_then_three_race_to_judge(club):
    set_days_ago(club, 10)
    club.start()
    club.order("Fay", "A PAR - BUR")
    dying = """if True:
        import os, sqlite3, sys
        database = sqlite3.connect(sys.argv[1])
        database.execute("PRAGMA cache_size = 1")  # so that the file itself is half written
        database.execute("DELETE FROM orders")
        database.execute("UPDATE games SET position = zeroblob(500000)")
        os.kill(os.getpid(), 9)"""
    subprocess.run([sys.executable, "-c", dying, club.folder / "EMPIRE.DB"], check=False)
    assert (club.folder / "EMPIRE.DB-journal").exists()
    words = command("empire", "--maint", "--data", club.folder)
    nodes = [subprocess.Popen(words, env=environment(), stdout=subprocess.PIPE) for _ in range(3)]
    said = b"".join(node.communicate()[0] for node in nodes)
    assert [node.returncode for node in nodes] == [0, 0, 0]
    assert said.count(b"judged") == 1
    [report] = reports_of(club.home, club.id)
    assert "BUR" in report.outcome.position.units


def test_the_judge_answers_each_line_before_it_reads_the_next():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command("empire", "--judge", "-"), env=environment(), **pipes) as judge:
        judge.stdin.write(b'{"phases": []}\n')
        judge.stdin.flush()
        assert judge.stdout.readline() == b'{"phases":[]}\n'
    assert judge.returncode == 0


def test_nothing_heavy_is_imported_before_the_title():
    words = [sys.executable, "-c", "import sys, empire.cli; print(*sys.modules)"]
    loaded = subprocess.check_output(words, env=environment(), text=True).split()
    assert {"sqlite3", "json", "dataclasses", "empire.rules"} & set(loaded) == set()
