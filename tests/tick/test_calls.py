"""Tick as a real process, from its title to the score list."""

import os

import pytest

from tests.support.board import LINKS, Line, null_modem
from tests.support.shared import command
from tests.support.tick import play_to_the_score_list


@pytest.mark.parametrize("kind", LINKS)
def test_on_every_link(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        play_to_the_score_list(line.launch(command("tick", *line.arguments(speed=115200))))
        line.send(" q")
        assert line.wait() == 0
        line.terminal.assert_well_behaved(plain=False)
        assert "Come back tomorrow" in line.terminal
        assert line.errors == ""


@pytest.mark.parametrize("kind", ["pty", "pipe"])
def test_as_searchlight_launches_it(tmp_path, kind):
    with Line(kind, tmp_path) as line:
        play_to_the_score_list(line.launch(command("tick", "N", 5, "JANE_PUBLIC")))
        line.send(" ")
        line.expect("JANE PUBLIC(.|\n)*4 plays left")
        line.terminal.assert_well_behaved(plain=True)


@pytest.mark.parametrize(
    ("words", "name"),
    [(["--local"], "--local"), (["--help"], "--help"), (["Al", "--data", "x"], "Al --data x"),
     ([os.fsdecode(b"REN\x90")], "RENÉ")],
)  # fmt: skip
def test_everything_after_plays_is_the_name(tmp_path, words, name):
    with Line("pty", tmp_path) as line:
        line.launch(command("tick", "--data", "C", "C", 3, *words)).expect("Press any key")
        line.send(" ")
        line.expect(f"Noooo! +{name}")
        assert (tmp_path / "C" / "TICK.LOG").exists()


def test_locally(tmp_path):
    with Line("pty", tmp_path, encoding="utf-8") as line:
        play_to_the_score_list(line.launch(command("tick", "--local")))
        line.send(" q")
        assert line.wait() == 0


def test_a_foreign_score_file_is_exit_2_and_is_left_alone(tmp_path):
    (tmp_path / "TICK.HIG").write_bytes(b"the scores of 1990")
    with Line("pipe", tmp_path) as line:
        assert line.launch(command("tick", "N", 3, "AL")).wait() == 2
        assert "needs the sysop's attention" in line.terminal
        assert "TICK.HIG is not a file of Porchlight's" in line.errors
    assert (tmp_path / "TICK.HIG").read_bytes() == b"the scores of 1990"


def test_from_minicom_over_a_null_modem(tmp_path):
    with Line("pipe", tmp_path) as bbs:
        with null_modem(tmp_path) as (device, minicom):
            bbs.launch(command("tick", *bbs.arguments(speed=115200), "--port", device))
            play_to_the_score_list(minicom)
        assert bbs.wait() == 3
