"""The host's passwords and a class's code: their lengths, their tries and their waits."""

import re
import sys

import pytest

from common import Home
from common.testing import After, ScriptedLink
from doors.host import accounts
from doors.host.classroom.code import ClassCode, new_code
from doors.host.classroom.sign_in import SignIn
from doors.host.guard import Guard
from doors.host.limits import Allowance
from doors.host.visitor import Origin

SCHOOL = "192.0.2.1"


@pytest.fixture
def home(data, clock, cheap_hashes):
    return Home(data, "doors", clock)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def guess(home, clock, reports):
    """Returns how long it had to wait."""
    guard = Guard(reports.append)

    def guess(name, address=SCHOOL):
        began = clock.seconds
        assert not guard.check(home, name, "guess", Origin("telnet", address), clock.sleep)
        return clock.seconds - began

    return guess


def test_a_password_needs_six_characters(log_in):
    visitor, link = log_in("Al\r", "y", "abcde\r", "abcdef\r", "abcdef\r")
    assert "at least 6" in link.screens[3]
    assert visitor.name == "Al"


@pytest.mark.parametrize(("wrong", "gets_in"), [(2, True), (3, False)])
def test_a_call_has_three_tries(log_in, home, wrong, gets_in):
    accounts.set_password(home, "Al", "hoot hoot", new=True)
    tries = [After(9, f"Al\r{password}\r") for password in ["guess"] * wrong + ["hoot hoot"]]
    visitor, _ = log_in(*tries, After(20))
    assert bool(visitor) is gets_in


def test_an_accent_is_the_same_however_a_terminal_composes_it(home):
    accounts.set_password(home, "Al", "caf\u00e9 owl", new=True)
    assert accounts.find(home, "Al").admits("cafe\u0301 owl")


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_only_their_owner_can_read_the_accounts_and_their_copy(home, data):
    accounts.set_password(home, "Al", "hoot hoot", new=True)
    modes = [(data / name).stat().st_mode & 0o777 for name in ("DOORS.USR", "DOORS_US.BAK")]
    assert modes == [0o600, 0o600]


def test_another_spelling_of_the_name_does_not_escape_the_wait(guess):
    assert [guess(name) for name in ("Al B", "AL B", "al  b")] == [0, 2, 4]


def test_nor_does_another_address_in_the_same_64(guess):
    addresses = ["2001:db8::1", "2001:db8::ffff:0:0:1", "2001:db8:0:1::1"]
    assert [guess("Al", address) for address in addresses] == [0, 2, 0]


def test_a_password_that_is_typed_as_a_name_is_not_logged(guess, reports):
    guess("hoot hoot")
    assert reports == [f"A wrong password from {SCHOOL} by telnet, for an unknown name."]


def test_an_allowance_comes_back_after_a_whole_hour():
    sign_ups = Allowance(2)
    sign_ups.use(SCHOOL, 0)
    assert sign_ups.has_room(SCHOOL, 0)
    sign_ups.use(SCHOOL, 10)
    assert [sign_ups.has_room(SCHOOL, now) for now in (10, 3599, 3600)] == [False, False, True]


def test_a_class_code_is_six_letters_that_spell_nothing():
    assert re.fullmatch("[B-DF-HJKMNP-TV-XZ]{6}", new_code())


@pytest.mark.parametrize(("wrong", "gets_in"), [(9, True), (10, False)])
def test_a_pupil_has_ten_tries_and_each_wrong_code_adds_a_quarter_second(
    host, clock, monkeypatch, wrong, gets_in
):
    waits = []
    monkeypatch.setattr(clock, "sleep", waits.append)
    link = ScriptedLink([*["X\r"] * wrong, "BCDFGH\r", "Ana\r"], clock)
    code = ClassCode("BCDFGH")
    visitor = host.greet(
        link, Origin("web", SCHOOL), lambda call: SignIn(call, clock, code, SCHOOL, bool)
    )
    assert bool(visitor) is gets_in
    assert [wait for wait in waits if wait] == [misses / 4 for misses in range(1, 10)]
