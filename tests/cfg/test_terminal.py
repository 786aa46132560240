import signal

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
