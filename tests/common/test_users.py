"""A data folder that several of the system's users share."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from common import Home, SetupError, run
from doors.cli import main
from tests.support.dropfiles import door32
from tick import store
from tick.cli import DOOR

pytestmark = pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="needs root")

BBS = 4321


@pytest.fixture
def data():
    with tempfile.TemporaryDirectory() as name:  # pytest's own are closed to other users.
        os.chown(name, BBS, BBS)
        yield Path(name)


@contextmanager
def as_the_bbs():
    os.setresuid(BBS, BBS, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def link(path, target):
    path.unlink(missing_ok=True)
    path.symlink_to(target)
    os.lchown(path, BBS, BBS)


@pytest.mark.parametrize("name", ["TICKTOP.ASC", "TICK.LOG", "TICK.CFG", "SECRET.DAT"])
def test_root_follows_no_link_that_its_maker_could_not(tmp_path, data, clock, name):
    store.record_win(Home(data, "tick", clock), "Al", 1500)
    (tmp_path / "private").write_text("root's secret")
    link(data / name, tmp_path / "private")
    main(["maint", "--data", str(data)], clock=clock)
    assert (tmp_path / "private").read_text() == "root's secret"
    made = [path for path in data.rglob("*") if path.is_file() and not path.is_symlink()]
    assert not any(b"secret" in path.read_bytes() for path in made)


def test_root_follows_a_link_to_its_makers_own_file(tmp_path, data, clock):
    home = Home(data, "tick", clock)
    link(data / "NEW.ASC", tmp_path / "new")
    with pytest.raises(SetupError, match="root won't follow it"):
        home.write("NEW.ASC", b"news")
    os.chown(tmp_path, BBS, BBS)
    home.write("NEW.ASC", b"news")
    assert (tmp_path / "new").read_bytes() == b"news"


def test_a_groups_folder_gets_files_that_the_group_can_write(data, clock):
    data.chmod(0o770)
    home = Home(data, "game", clock)
    home.write("GAME.DB", b"")
    home.log("hello")
    assert {path.stat().st_mode & 0o060 for path in data.iterdir()} == {0o060}


def test_a_folder_that_cannot_be_entered(data, capsys):
    (data / "closed").mkdir(0o700)
    with as_the_bbs():
        assert run(DOOR, ["--maint", "--data", str(data / "closed")]) == 2
    assert "can't enter" in capsys.readouterr().err


def test_check_finds_files_that_another_user_made(data, capsys):
    words = ["check", str(door32(data)), "--data", str(data)]
    assert main(words) == 0
    (data / "TICK.LCK").touch(0o600)
    with as_the_bbs():
        assert main(words) == 2
    assert "TICK.LCK is closed to this user" in capsys.readouterr().err


def test_a_refused_link_leaves_no_half_of_a_game_in_the_backup(tmp_path, data, clock):
    store.record_win(Home(data, "tick", clock), "Al", 1500)
    (tmp_path / "private").write_text("root's secret")
    link(data / "TICK.USE", tmp_path / "private")
    assert main(["maint", "--data", str(data)], clock=clock) == 2
    [backup] = (data / "BACKUPS").iterdir()
    assert os.listdir(backup) == []
