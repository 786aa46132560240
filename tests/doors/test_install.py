"""Each host's entries are expanded and launched as that host would."""

import configparser
import json
import re
import subprocess

import pytest

from common import Clock, Home
from common.data.players.roster import ROSTER
from doors.cli import main
from tests.support.board import Line
from tests.support.dropfiles import door32
from tests.support.games import GAMES
from tests.support.shared import environment

COMMANDS = ["doors", *(game.name for game in GAMES)]


@pytest.fixture
def install(tmp_path, capsys, tmp_path_factory):
    def run(bbs, *flags, data="Bob's 100% doors"):
        scripts = tmp_path_factory.mktemp("s s")
        assert main(["install", bbs, "--data", data, "--to", str(scripts), *flags]) == 0
        return capsys.readouterr().out, scripts, tmp_path / data

    return run


def values(label, text):
    return re.findall(rf"^ +{label}: +(.*)$", text, re.MULTILINE)


def launch_all(commands, nightly, data, tmp_path, cwd="/"):
    """A host starts a door in a folder of its own choosing, with a bare PATH."""
    bare = environment(PATH="/bin:/usr/bin")
    for name, words in zip(COMMANDS, commands, strict=True):
        with Line("pty", tmp_path) as line:
            line.launch(words, env=bare, cwd=cwd).expect("Press any key|Terminal")
            if name == "tick":
                line.send(" p")
                line.expect("Pick a square")
            assert line.hang_up() == 3
        assert "Night Owl" in (data / f"{name.upper()}.LOG").read_text()
    subprocess.run(nightly, env=bare, cwd=cwd, check=True, capture_output=True)
    assert (data / "BACKUPS").is_dir()
    [player] = ROSTER.everyone(Home(data, "doors", Clock()))
    assert player.account.user_id == "7"


def cron_job(text):
    [line] = re.findall(r"5 0 \* \* \* (.*)", text)
    assert "%" not in line  # Cron would end the command there.
    return ["/bin/sh", "-c", line]


def test_synchronet(install, tmp_path):
    text, scripts, data = install("synchronet", "--write")
    ini = configparser.ConfigParser(interpolation=None)
    ini.read_string("[root]\n" + (scripts / "install-xtrn.ini").read_text())
    lines = [ini[section]["cmd"] for section in ini.sections()[1:]]
    assert lines == values("Command Line", text)
    assert set(values("Start-up Directory", text)) == {str(scripts)}
    assert all(len(line) <= 63 for line in lines)
    assert all(len(section.partition(":")[2]) <= 8 for section in ini.sections())
    drop = str(door32(tmp_path / "node1", file="DOOR32.SYS", end="\n"))
    *doors, nightly = [line.replace("%f", drop).split(" ") for line in lines]
    launch_all(doors, nightly, data, tmp_path, cwd=scripts)


@pytest.mark.parametrize(
    ("bbs", "label", "shell", "macro", "ending", "longest"),
    [("mystic", "Data", "/bin/sh", "%P", "", 160),
     ("wwiv", "Filename", "/bin/bash", "%E", "door32.sys", 78)],
)  # fmt: skip
def test_hosts_that_use_a_shell(install, tmp_path, bbs, label, shell, macro, ending, longest):
    text, _, data = install(bbs)
    node = door32(tmp_path / "temp 1", kind=2, handle=0).parent
    assert all(len(line) <= longest and line.count("%") <= 2 for line in values(label, text))
    lines = [line.replace("%#", "7") for line in values(label, text)]
    doors = [[shell, "-c", line.replace(macro, f"{node}/{ending}")] for line in lines]
    launch_all(
        [[shell, "-c", f"exec {words[2]}"] for words in doors], cron_job(text), data, tmp_path
    )


def test_a_line_that_fits_needs_no_script(install, monkeypatch):
    monkeypatch.setattr("doors.programs.command_for", lambda name: [f"/my doors/{name}"])
    text, scripts, _ = install("mystic", data="/var/doors")
    assert (
        values("Data", text)[1]
        == "'/my doors/tick' --data /var/doors --user-id %# \"%Pdoor32.sys\""
    )
    assert not list(scripts.iterdir())


def test_enigma(install, tmp_path):
    text, _, data = install("enigma")
    *menus, event = [json.loads(entry) for entry in re.findall(r"porchlight\w+: (.*)", text)]
    drop = str(door32(tmp_path / "node1", kind=2, handle=-1, minutes=546))
    configs = [menu["config"] for menu in menus]
    doors = [
        [each["cmd"], *(word.replace("{dropFilePath}", drop) for word in each["args"])]
        for each in configs
    ]
    launch_all(doors, [event["action"].removeprefix("@execute:"), *event["args"]], data, tmp_path)


def test_a_script_whose_own_path_is_too_long_is_refused(capsys):
    assert main(["install", "wwiv", "--data", "x" * 90]) == 2
    assert "--to" in capsys.readouterr().err


@pytest.mark.parametrize("bbs", ["synchronet", "mystic", "enigma", "wwiv"])
@pytest.mark.parametrize("flag", ["--data", "--to"])
def test_a_folder_that_would_split_a_line_is_refused(capsys, tmp_path, bbs, flag):
    assert main(["install", bbs, flag, "a\n* * * * * reboot"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert "line break" in printed.err


@pytest.mark.parametrize("bbs", ["synchronet", "mystic", "wwiv"])
def test_a_refusal_leaves_nothing_behind(capsys, tmp_path, bbs):
    assert main(["install", bbs, "--data", "portes-été"]) == 2
    printed = capsys.readouterr()
    assert "can't hold 'é'. Name a short, plain folder for them with --to" in printed.err
    assert (printed.out, list(tmp_path.iterdir())) == ("", [])


def test_a_folder_whose_name_is_not_text_is_refused(capsys):
    assert main(["install", "enigma", "--data", "caf\udce9"]) == 2
    assert "not text" in capsys.readouterr().err


def as_mystic(line, node):
    line = re.sub("(?i)/dos", "", line, count=1)
    return ["/bin/sh", "-c", "exec " + line.replace("%#", "7").replace("%P", f"{node}/")]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["dosdoors", "DOS games/Dos", "dos/été|100%"])
def test_mystic_finds_no_dos_switch_in_a_path_or_in_a_scripts(install, tmp_path, name):
    text, _, data = install("mystic", "--to", "dosbin", data=name)
    node = door32(tmp_path / "temp1", kind=2, handle=0).parent
    assert all(line.isascii() and "|" not in line for line in values("Data", text))
    doors = [as_mystic(line, node) for line in values("Data", text)]
    launch_all(doors, cron_job(text), data, tmp_path)


def test_enigma_finds_no_macro_in_a_path(install, tmp_path):
    text, _, data = install("enigma", data="{node}")
    *menus, event = [json.loads(entry) for entry in re.findall(r"porchlight\w+: (.*)", text)]
    macros = {"dropFilePath": door32(tmp_path / "node1", kind=2, handle=-1), "node": 1}
    doors = [
        [menu["config"]["cmd"], *(word.format_map(macros) for word in menu["config"]["args"])]
        for menu in menus
    ]
    launch_all(doors, [event["action"].removeprefix("@execute:"), *event["args"]], data, tmp_path)
