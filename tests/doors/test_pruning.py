"""Which backups count as the newest, and what the nightly job does when things are amiss."""

import pytest

from common import Home
from common.data import backups
from common.door.dates import accept_date, keep_date
from common.testing import home_for
from doors.backups import pruning
from tick import store
from tick.cli import DOOR as TICK


@pytest.fixture
def home(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    home = Home(data, "doors", clock)
    keep_date(home, [])
    return home


@pytest.fixture
def tick(home, data, clock):
    tick = home_for(TICK, data, clock)
    store.charge_play(tick, "Al")
    return tick


def make(data, *names):
    for name in names:
        (data / "BACKUPS" / name).mkdir(parents=True)
        (data / "BACKUPS" / name / "TICK.CFG").write_text("plays_per_day = 3")


def test_a_days_tenth_backup_is_newer_than_its_ninth(home, data):
    names = ["2031-03-13", "2031-03-13-9", "2031-03-13-10", "2031-03-14"]
    make(data, *names)
    assert backups.names(home) == names


def test_backups_that_are_dated_ahead_push_no_true_one_out(home, data):
    make(data, "2031-03-12", "2031-03-13", "2031-03-14", "2032-01-01", "2032-01-02")
    assert pruning.prune(home, 2) == ["2031-03-12"]


def test_once_the_date_is_accepted_backups_from_past_tomorrow_are_redated(home, data):
    make(data, "2031-03-15", "2031-03-16")
    assert pruning.redate(home) == []
    accept_date(home)
    pruning.redate(home)
    assert backups.names(home) == ["2031-03-14-1", "2031-03-15"]


def test_play_is_backed_up_before_an_accepted_date_redates_it(tick, doors, data, clock):
    before = (data / "TICK.USE").read_bytes()
    clock.shift(days=-40)
    assert doors("maint", "--accept-date") == 0
    assert (data / "TICK.USE").read_bytes() != before
    assert before in [path.read_bytes() for path in data.glob("BACKUPS/*/TICK.USE")]


def test_a_game_that_is_turned_off_is_backed_up_and_has_no_job_done(tick, doors, data):
    doors("games", "--disable", "tick")
    assert doors("maint") == 0
    assert (data / "BACKUPS" / "2031-03-14" / "TICK.USE").exists()
    assert not (data / "TICKTOP.ASC").exists()


def test_a_fault_outranks_a_set_up_error_in_the_exit_code(tick, doors, data, monkeypatch):
    monkeypatch.setattr("tick.cli.DOOR", TICK._replace(maintain=lambda home: 1 / 0))
    (data / "WORDSRCH.HIG").write_bytes(b"someone else's file")
    assert doors("maint") == 1
