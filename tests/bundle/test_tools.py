"""The sysop's tools, from a bundle. Those that carry calls are in test_ways_in.py."""

import json
import re
import shutil
import subprocess

import pytest

from tests.bundle.running import LAUNCH, WINDOWS, WINE, hang_up_at, output, script
from tests.doors.hosting import converse
from tests.proof import played
from tests.proof.every_door import busy_board
from tests.support.dropfiles import door32
from tests.support.games import GAMES


def test_check(tmp_path, run):
    report = json.loads(run("doors", "check", door32(tmp_path).name, "--json"))
    assert (report["format"], report["name"]) == ("DOOR32.SYS", "Night Owl")


def test_a_setting_that_needs_the_table_of_time_zones(run):
    run("doors", "config", "--set", "doors.time_zone=America/Detroit", "wordsearch.level=hard")
    assert "America/Detroit" in run("doors", "config", "--show")


def test_racefig(tmp_path, desk, program):
    desk.launch(program("racefig"), **LAUNCH).expect("Maximum Daily Races")
    desk.send("\x1b[B")
    desk.expect("> Maximum Daily Wagers")
    desk.send("42\rqy")
    assert desk.wait() == 0
    assert "max_daily_wagers = 42" in (tmp_path / "MCRACE.CFG").read_text()


@pytest.mark.parametrize(
    ("words", "seen"), [(["config"], "Idle limit"), (["players", "--edit"], "Players")]
)
def test_the_other_editors_open(tmp_path, desk, program, words, seen):
    busy_board(tmp_path)
    converse(desk.launch(program("doors", *words), **LAUNCH), (seen, "q"))
    assert desk.wait() == 0


def test_the_list_of_games_can_be_changed(program):
    listing = output(program("doors", "games", "--scan", "--disable", "empire"))
    assert re.search(r"(?s)tick .* enabled.*empire .* disabled", listing)


def test_a_player_is_renamed(program):
    words = program("tick", "--stdio", "--name", "Al", "--terminal", "plain")
    assert hang_up_at("Pick a square", words, " p") == 3
    output(program("doors", "players", "rename", "al", "Alan"))
    assert re.search(r"Alan .* tick", output(program("doors", "players")))


def test_scores(tmp_path, run):
    busy_board(tmp_path)
    scores = json.loads(run("doors", "scores", "--json"))
    assert len(scores["doors"]) == len(GAMES)
    assert "René" in json.dumps(scores, ensure_ascii=False)


def test_a_game_of_empire_is_exported_and_judged_again(tmp_path, run):
    busy_board(tmp_path)
    assert "<svg" in run("empire", "--export", 1, "--html")
    (tmp_path / "game.json").write_text(run("empire", "--export", 1))
    assert "A SPA" in run("empire", "--judge", "game.json")
    (tmp_path / "hard.json").write_text(
        '{"phases": [{"name": "S1901M", "orders": {"FRANCE": "hard"}}]}'
    )
    (spring,) = json.loads(run("empire", "--judge", "hard.json"))["phases"]
    assert len(spring["orders"]["FRANCE"]) == 3


def test_the_sample_scripts_and_pitmast(tmp_path, bundle, run):
    door32(tmp_path, ansi=0)
    words = [*script(bundle, "playrace"), "door32.sys"]
    assert hang_up_at("Welcome", words, " ", DOORS_DATA="scores") == 3
    assert "serviced 0 of 1" in output(script(bundle, "nightly"), DOORS_DATA="scores")
    assert "serviced 0 of 1" in run("pitmast", "--data", "scores")


def test_it_takes_the_place_of_a_bundle_of_0_1_0(tmp_path, bundle):
    """With that one's batch files and data folder moved across, as the manual says."""
    ours = shutil.copytree(bundle, tmp_path / "ours", ignore=shutil.ignore_patterns("docs"))
    subprocess.run(["chmod", "-R", "u+w", ours], check=True)
    data = played.unpack(tmp_path / "old").rename(ours / "data")
    shutil.copytree(tmp_path / "old" / "samples", ours, dirs_exist_ok=True)
    door32(tmp_path, name="Gus", ansi=0)
    assert hang_up_at("John Parlin", [*script(ours, "playrace"), "door32.sys"], "") == 3
    assert "backed up to" in output(script(ours, "nightly"))
    assert "Fay" in (data / "MCRACE.HSC").read_text("cp437")
    (data / "SPANISH.DAT").unlink()
    output(
        [*WINE, ours / ("doors" + ".exe" * WINDOWS), "restore", "2025-03-14"],
        DOORS_DATA="ours/data",
    )
    assert "Miércoles" in (data / "SPANISH.DAT").read_text(encoding="utf-8")


def test_install_names_the_bundles_own_programs(program):
    text = output(program("doors", "install", "enigma"))
    assert len(re.findall(r'"cmd": "[^"]*my doors', text)) == len(GAMES) + 1


@pytest.mark.parametrize(
    "host", ["synchronet", "mystic", "wwiv", *([] if WINDOWS else ["systemd"])]
)
def test_install_for_the_other_hosts(tmp_path_factory, run, host):
    short = tmp_path_factory.mktemp("s")
    printed = run("doors", "install", host, "--to", short)
    assert "my doors" in printed + "".join(path.read_text() for path in short.iterdir())
