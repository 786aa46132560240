"""A game's log, the patience of its lock, and replacing its database."""

import pytest

from common import Home, SetupError
from common.data import saved_file
from common.data.home import hooks_of
from tests.common.test_records import FILE


@pytest.fixture
def home(data, clock):
    return Home(data, "game", clock)


@pytest.mark.parametrize(("size", "is_set_aside"), [(262_144, False), (262_145, True)])
def test_a_log_becomes_the_old_one_past_256_kib(home, data, size, is_set_aside):
    (data / "GAME.LOG").write_bytes(b"x" * size)
    home.log("hello")
    assert (data / "GAME.OLD").exists() is is_set_aside


def test_one_entry_cannot_push_the_rest_out_of_the_log(home, data):
    home.log("x" * 300_000)
    assert (data / "GAME.LOG").stat().st_size < 10_000


def test_a_reader_takes_the_lock_too_and_gives_up_on_one_holder_after_ten_seconds(
    home, data, clock, monkeypatch
):
    """The wait is counted in looks, four a second. Here they follow each other at once."""
    monkeypatch.setattr("common.data.lock.waiting.LOOK_EVERY", 0)
    looks = []
    hooks_of(home).while_waiting = lambda: looks.append("look")
    with Home(data, "game", clock).locked(), pytest.raises(SetupError, match="for 10 seconds"):
        FILE.read(home)
    assert len(looks) == 40


def test_a_database_that_is_replaced_loses_the_old_ones_journals(home, data):
    for name in ("GAME.DB", "GAME.DB-journal", "GAME.DB-wal", "GAME.DB-shm"):
        (data / name).write_bytes(b"old")
    saved_file.replace(home, "GAME.DB", b"new")
    assert {path.name: path.read_bytes() for path in data.glob("GAME.DB*")} == {"GAME.DB": b"new"}
