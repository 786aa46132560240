"""A restore's precautions."""

import sys

import pytest

from common import SetupError
from common.data import disk
from common.testing import home_for
from tests.mcrace.support import driver_named, seat
from tick import store
from tick.cli import DOOR as TICK


@pytest.fixture
def backed_up(doors, data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    store.record_win(home_for(TICK, data, clock), "Al", 1500)
    seat(data, clock, cash=9000, races=1)
    (data / "TICK.HIG").chmod(0o600)
    assert doors("maint") == 0


def test_nothing_is_restored_unless_it_could_be_undone(backed_up, doors, data, clock, monkeypatch):
    def write_new(path, *rest, real=disk.write_new):
        if path.name == "TICK.HIG" and "BACKUPS" in path.parts:
            raise SetupError("it can't be copied")
        real(path, *rest)

    tick = home_for(TICK, data, clock)
    store.record_win(tick, "Bo", 1950)
    monkeypatch.setattr(disk, "write_new", write_new)
    assert doors("restore", "2031-03-14") == 2
    assert len(store.scores(tick)) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_a_private_file_that_was_lost_comes_back_private(backed_up, doors, data):
    (data / "TICK.HIG").unlink()
    assert doors("restore", "2031-03-14") == 0
    modes = [(data / name).stat().st_mode & 0o777 for name in ("TICK.HIG", "TICK_HIG.BAK")]
    assert modes == [0o600, 0o600]


def test_one_that_is_cut_short_does_not_start_dragstrips_month_over(
    backed_up, doors, data, clock, monkeypatch
):
    def rename(source, target, real=disk.rename):
        real(source, target)
        if target == (data / "MCRACE.DAT").resolve():
            raise KeyboardInterrupt

    for name in ("MCRACE.DAT", "MCRACE.DTE"):
        (data / name).unlink()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(disk, "rename", rename)
        doors("restore", "2031-03-14")
    assert driver_named(data, clock).cash == 9000
