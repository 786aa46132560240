"""The dragstrip as a real process."""

import pytest

from tests.support.board import Line, termios
from tests.support.dropfiles import dorinfo
from tests.support.shared import command


def test_a_race_from_a_dorinfo_folder(tmp_path):
    """The race is not seeded. After a mishap the prompt differs, and a sponsor may have a page."""
    dorinfo(tmp_path / "RA")
    with Line("pty", tmp_path) as line:
        line.launch(command("mcrace", "ra\\"))
        for seen, keys in (("Press any key", " "), ("Welcome", " "), ("it Row", "r"),
                           ("to stage", " "), ("GO!", " "), ("races left", "qqq")):  # fmt: skip
            line.expect(seen)
            line.send(keys)
        assert line.wait() == 0
        line.terminal.assert_well_behaved(plain=False)
    assert "NIGHT OWL" in (tmp_path / "MCRACE.SCR").read_text()


@pytest.mark.parametrize("setting", ["ON", "OFF"])
def test_a_high_speed_modem_gets_flow_control_for_the_call_only(tmp_path, setting):
    def flow_control():
        return bool(termios.tcgetattr(line.far)[2] & termios.CRTSCTS)

    (tmp_path / "MCRACE.CFG").write_text(f"high_speed_modem = {setting}")
    with Line("serial", tmp_path) as line:
        line.launch(command("mcrace", *line.arguments(speed=115200))).expect("Press any key")
        assert flow_control() == (setting == "ON")
        line.send("  q")
        assert (line.wait(), flow_control()) == (0, False)


def test_the_status_bar_can_be_off(tmp_path):
    (tmp_path / "MCRACE.CFG").write_text("status_bar = OFF")
    with Line("pty", tmp_path, encoding="utf-8", rows=25) as line:
        line.launch(command("mcrace", "--local")).expect("Press any key")
        line.send(" ")
        line.expect("Welcome")
        assert "no limit" not in line.terminal
