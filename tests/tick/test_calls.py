"""Tick as a real process, from its title to the score list."""

import os
import shutil
import subprocess
import time

import pytest

from tests.support.board import LINKS, Line, command, environment


def play_to_the_score_list(line):
    line.expect("Press any key")
    line.send(" ")
    line.expect("nstructions")
    line.send("p")
    line.expect("Pick a square")
    line.send("123456789  ")  # Keys left over when the game ends are harmless.
    line.expect("Play again")
    line.send("n")
    line.expect("Dragon dodger")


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
    if not (shutil.which("socat") and shutil.which("minicom")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs socat and minicom")
    ends = [tmp_path / "bbs", tmp_path / "caller"]
    with (
        subprocess.Popen(["socat", *(f"pty,raw,echo=0,link={end}" for end in ends)]) as cable,
        Line("pty", tmp_path, encoding="utf-8", rows=25) as minicom,
        Line("pipe", tmp_path) as bbs,
    ):
        try:
            while cable.poll() is None and not all(end.exists() for end in ends):
                time.sleep(0.01)
            words = ["minicom", "-o", "-c", "on", "-D", ends[1]]
            minicom.launch(words, env=environment(HOME=str(tmp_path))).expect("Welcome to minicom")
            bbs.launch(command("tick", *bbs.arguments(speed=115200), "--port", ends[0]))
            play_to_the_score_list(minicom)
        finally:
            cable.terminate()
        assert bbs.wait() == 3
