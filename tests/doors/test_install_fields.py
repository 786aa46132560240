"""What is printed for each host, on either system, is what that host's fields keep whole."""

import json
import os
import re
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from common import SetupError
from doors.cli import main
from doors.tools.install.hosts import HOSTS, Request
from doors.tools.install.scripts import Entry, Scripts

UNIX = PurePosixPath("/bbs/bin")
WINDOWS = PureWindowsPath(r"C:\bbs\bin")


def printed(bbs, folder=UNIX, *, program="/p/tick", data="/d", names=("tick",), title="Tick"):
    """The text, and the files that go with it."""
    scripts = Scripts(folder)
    doors = [Entry(name, title, [program, "--data", data]) for name in names]
    job = Entry("maint", "The nightly job", [program, "maint", "--data", data])
    return "\n".join(HOSTS[bbs](Request(doors, job, with_ini=True), scripts)), scripts.texts


def values(label, text):
    return re.findall(rf"^ +{label}: +(.*)$", text, re.MULTILINE)


def test_wwiv_gets_78_characters_and_no_more():
    fits = "/" + "d" * 42
    text, files = printed("wwiv", data=fits)
    assert "//CE," in text
    assert ([len(line) for line in values("Filename", text)], files) == ([78], {})
    text, files = printed("wwiv", data=fits + "d")
    assert values("Filename", text) == ["/bbs/bin/run-tick.sh --user-id file '%E'"]
    assert f"--data {fits}d " in files["run-tick.sh"]


@pytest.mark.parametrize(
    ("bbs", "label", "chars"),
    [("wwiv", "Filename", "é%|<>*?\";'"), ("mystic", "Data", "é%|"),
     ("synchronet", "Command Line", "é%|<>;\" \\")],
)  # fmt: skip
def test_a_character_that_a_host_would_spoil_goes_in_a_script(bbs, label, chars):
    for char in chars:
        text, files = printed(bbs, data=f"/a{char}b")
        assert "run-tick.sh" in values(label, text)[0]
        assert char in files["run-tick.sh"]


@pytest.mark.parametrize(
    ("bbs", "folder", "cause"),
    [
        ("mystic", PurePosixPath("/100%"), "can't hold '%'"),
        ("mystic", PureWindowsPath(r"C:\R&D"), "can't hold '&'"),
        ("wwiv", PurePosixPath("/" + "x" * 70), "only 78 characters"),
        ("wwiv", PureWindowsPath(r"C:\My Doors"), "needs quotes"),
        ("synchronet", PurePosixPath("/" + "x" * 99), "only 99 characters"),
        ("synchronet", PureWindowsPath(r"C:\My Doors"), "without quotes"),
    ],
)
def test_a_folder_whose_scripts_could_not_be_run_is_refused(bbs, folder, cause):
    with pytest.raises(SetupError, match=f"{cause}.*--to"):
        printed(bbs, folder, data=str(folder / "é"))


def test_long_names_get_short_scripts_that_no_other_door_changes():
    folder = PurePosixPath("/" + "x" * 55)
    names = ["b" * 31 + "1", "b" * 31 + "2"]
    text, files = printed("wwiv", folder, data="/é", names=names)
    first, second = values("Filename", text)
    assert first != second
    assert max(len(first), len(second)) <= 78
    assert "--user-id file" in files[PurePosixPath(second.split()[0]).name]
    assert values("Filename", printed("wwiv", folder, data="/é", names=names[1:])[0]) == [second]


@pytest.mark.parametrize("folder", [UNIX, WINDOWS])
def test_the_longest_name_fits_synchronet(folder):
    text, _ = printed("synchronet", folder, data="a b", names=["b" * 32])
    assert len(values("Command Line", text)[0]) <= 63
    assert values("Internal Code", text)[0] == "B" * 8


@pytest.mark.parametrize(
    ("title", "kept"),
    [("Café |04Noir @HANGUP@\\", "Cafe 04Noir HANGUP"), ("Гости", "tick"), ("Who?", "Who?"),
     ("a" * 30 + "z" * 30, "a" * 26 + ".." + "z" * 12)],
)  # fmt: skip
def test_a_title_is_what_a_list_of_doors_can_hold(title, kept):
    for bbs in ("synchronet", "mystic", "wwiv"):
        assert f"\n  {kept}\n" in printed(bbs, title=title)[0]
    assert f"\nname = {kept}\n" in printed("synchronet", title=title)[1]["install-xtrn.ini"]


@pytest.mark.parametrize("folder", [UNIX, WINDOWS])
def test_synchronet_is_told_not_to_echo_on_windows(folder):
    text, files = printed("synchronet", folder)
    assert ("Standard, No Echo" in text) == (folder == WINDOWS)
    assert ("XTRN_NOECHO" in files["install-xtrn.ini"]) == (folder == WINDOWS)


def test_synchronet_may_start_in_a_folder_with_spaces_if_no_script_is_there():
    text, _ = printed("synchronet", PureWindowsPath(r"C:\My Doors"), program=r"C:\p\tick.exe")
    assert values("Command Line", text)[0] == r"C:\p\tick.exe --data /d --user-id file %f"


def test_wwiv_on_windows_never_begins_with_a_quote():
    text, files = printed("wwiv", WINDOWS, program=r"C:\a b\tick.exe", data="\\\\nas\\5% off\\")
    assert values("Filename", text) == [r'C:\bbs\bin\run-tick.bat --user-id file "%E"']
    assert files["run-tick.bat"] == r'@"C:\a b\tick.exe" --data "\\nas\5%% off\\" %*' + "\n"


def test_the_task_scheduler_gets_one_quoted_command():
    text, files = printed("mystic", PureWindowsPath(r"C:\a b"), data=r"C:\R&D")
    assert text.endswith(r'/tr "\"C:\a b\run-maint.bat\""')
    assert r'maint --data "C:\R&D"' in files["run-maint.bat"]


@pytest.mark.parametrize(
    ("program", "action"),
    [("/p/doors", "@execute:/p/doors"), ("/a:b/doors", "/a:b/doors"), (r"C:\d.exe", r"C:\d.exe")],
)
def test_enigmas_scheduler_gets_no_colon_to_split_at(program, action):
    [event] = values("porchlightMaint", printed("enigma", program=program)[0])
    assert json.loads(event)["action"] == action


@pytest.mark.skipif(os.name != "nt", reason="Windows's code pages")
def test_a_path_that_no_batch_file_can_spell_is_refused(capsys):
    assert main(["install", "mystic", "--data", "\N{PENGUIN}", "--to", "bin"]) == 2
    assert "batch files" in capsys.readouterr().err
