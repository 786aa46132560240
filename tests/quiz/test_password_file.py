"""A password file that is spoilt is a lock that nothing opens."""

from common import Home
from quiz.store.password import lock_set, read_password


def test_one_that_is_too_large_to_read_still_holds_pupils(data, clock):
    (data / "QUIZ.PWD").write_bytes(b"x" * 100_000)
    assert read_password(Home(data, "hallow", clock)).holds_choice


def test_one_that_is_damaged_is_not_written_over(data, clock):
    (data / "QUIZ.PWD").write_bytes(b"scrypt 12")
    lock_set(Home(data, "hallow", clock), "SUMS.DAT")
    assert (data / "QUIZ.PWD").read_bytes() == b"scrypt 12"
