"""The screen's size, from each place that a real host gives it. POSIX only."""

from tests.proof.every_door import GUIDES, paired
from tests.support.board import Line, termios
from tests.support.dropfiles import bbsdev
from tests.support.shared import command


def naws(columns, rows):
    return bytes([255, 250, 31, 0, columns, 0, rows, 255, 240])


def page_to(line, pattern):
    """What a menu says goes by the date, and on some days it may need a second page."""
    if line.expect(rf"{pattern}|\[More\]\Z")[0] == "[More]":
        line.send("\r")
        line.expect(pattern)


def reach_the_menu(line, guide):
    line.send(guide.way_in)
    page_to(line, r"\[\*\] Terminal")


def assert_fits_40_columns(line, guide):
    reach_the_menu(line, guide)
    line.send(guide.way_out)
    assert line.wait() == 0
    line.terminal.assert_well_behaved(plain=True)


def from_the_pty(folder, guide):
    with Line("pty", folder, columns=40) as line:
        line.launch(command(guide.name, *line.arguments())).expect(r"Press any key|\[Q\]uit")
        assert_fits_40_columns(line, guide)


def from_the_drop_file(folder, guide):
    with Line("pipe", folder, columns=40) as line:
        line.launch(command(guide.name, bbsdev(folder, _6=40, _7=24)))
        assert_fits_40_columns(line, guide)


def from_the_flag(folder, guide):
    with Line("socket", folder, columns=40) as line:
        line.launch(command(guide.name, *line.arguments(), "--screen", "40x24"))
        assert_fits_40_columns(line, guide)


@paired(GUIDES, "call_with_size", [from_the_pty, from_the_drop_file, from_the_flag])
def test_a_narrow_screen_is_known_from_the_start(tmp_path, guide, call_with_size):
    call_with_size(tmp_path, guide)


@paired(GUIDES, "kind", ["pty", "socket"])
def test_a_resize_is_followed(tmp_path, guide, kind):
    with Line(kind, tmp_path) as line:
        line.launch(command(guide.name, *line.arguments())).expect(guide.title)
        reach_the_menu(line, guide)
        if kind == "pty":
            termios.tcsetwinsize(line.far, (20, 50))
        else:
            line.send(naws(50, 20))
        page_to(line, r"\A(.{0,49}\n)+.{0,37}\[\*\] Terminal")
        line.send("*")
        line.expect("50 by 20")
