import signal

from common import Clock
from tests.mcrace.support import driver_named, seat
from tests.support.board import Line, termios
from tests.support.shared import command


def test_editing_survives_a_window_that_shrinks_and_grows(tmp_path):
    with Line("pty", tmp_path, encoding="utf-8") as line:
        line.launch(command("cfg.racefig")).expect("Maximum Daily Races")
        line.send("42\r")
        line.expect("changed")
        for size, seen in (((5, 30), "Make this window"), ((24, 80), "Races +42")):
            termios.tcsetwinsize(line.far, size)
            line.process.send_signal(signal.SIGWINCH)
            line.expect(seen)
        line.send("qy")
        assert line.wait() == 0
    assert "max_daily_races = 42" in (tmp_path / "MCRACE.CFG").read_text()


def test_the_editor_of_players_at_a_terminal(data, tmp_path):
    seat(data, Clock(), cash=5)
    with Line("pty", tmp_path, encoding="utf-8") as line:
        line.launch(command("doors", "players", "--edit", "--data", data))
        for words, keys in [
            ("Motor City", "fmotor\r\r"), ("Drivers", "\r"), ("Night Owl", "\r"),
            ("Cash", "\r77\r"), ("To undo", "qqqqq"),
        ]:  # fmt: skip
            line.expect(words)
            line.send(keys)
        assert line.wait() == 0
    assert driver_named(data, Clock()).cash == 77
