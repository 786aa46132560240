"""What keeps a stranger from closing the board, or from guessing at a password."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from common import Home
from common.testing import After, ScriptedLink, dial, home_for
from doors.host import accounts
from doors.host.addresses import read_address, source_of
from doors.host.bans import Bans
from doors.host.classroom.seats import Pupil, Seats
from doors.host.host import Loan
from doors.host.limits import Tries
from doors.host.names import objection_to
from doors.host.network.lobby import Lobby
from doors.host.network.telnet import Negotiation
from doors.host.visitor import Origin, Visitor
from doors.menu import MENU
from tests.doors.logins import SIGN_UP
from tick.cli import DOOR as TICK

SCHOOL = "192.0.2.1"
ELSEWHERE = "192.0.2.99"


def guess(tries, source, name, now):
    """Returns when the guess was judged."""
    with tries.in_line(source, name) as this:
        while seconds := tries.seconds_to_wait(this, now):
            now += seconds
        tries.note_wrong(this, now)
    return now


def wait_for(tries, source, name, now):
    with tries.in_line(source, name) as this:
        return tries.seconds_to_wait(this, now)


def test_a_wrong_password_delays_only_that_name_from_that_address():
    tries = Tries()
    now = 0
    for due in (0, 2, 6, 14, 22):
        now = guess(tries, SCHOOL, "al", now)
        assert now == due
    assert wait_for(tries, ELSEWHERE, "al", now) == 0
    assert wait_for(tries, SCHOOL, "bo", now) == 0


def test_an_address_that_tries_many_names_is_slowed_for_an_hour():
    tries = Tries()
    now = 0
    for number in range(70):
        now = guess(tries, SCHOOL, f"caller {number}", now)
    assert now == 10 * 30
    assert wait_for(tries, ELSEWHERE, "caller 1", now) == 0
    assert guess(tries, SCHOOL, "al", 3600) == guess(tries, SCHOOL, "bo", 3600) == 3600


def test_tries_take_turns_and_one_that_gives_up_holds_nobody_back():
    tries = Tries()
    with tries.in_line(SCHOOL, "al") as first:
        later = tries.in_line(SCHOOL, "al")
        owner = later.__enter__()
        assert tries.seconds_to_wait(first, 0) == 0
        assert tries.seconds_to_wait(owner, 99) > 0
    with tries.in_line(SCHOOL, "al") as next_guess:
        assert tries.seconds_to_wait(next_guess, 99) > 0
        assert tries.seconds_to_wait(owner, 99) == 0


def test_the_owner_gets_in_at_once_while_a_stranger_guesses(log_in, data):
    log_in(*SIGN_UP)
    log_in(*[After(9, "Night Owl\r"), After(0.1, "guess\r")] * 3, address=ELSEWHERE)
    visitor, link = log_in("Night Owl\rhoot hoot\r", After(60))
    assert visitor
    assert b"One moment" not in link.terminal.received
    assert f"wrong password from {ELSEWHERE} by telnet" in (data / "DOORS.LOG").read_text()


def test_waiting_for_anothers_guesses_is_not_taken_from_the_time_to_log_in(host, log_in):
    log_in(*SIGN_UP)
    log_in(*[After(9, "Night Owl\r"), After(0.1, "guess\r")] * 3)
    host.options.login_seconds = 5
    visitor, link = log_in("Night Owl\rhoot hoot\r", After(60))
    assert visitor
    assert b"One moment" in link.terminal.received


def test_sign_ups_are_limited_by_address_for_an_hour(log_in, clock):
    for name in ("Al", "Bo", "Cy"):
        assert log_in(f"{name}\r", *SIGN_UP[1:])[0]
    visitor, link = log_in("Di\r", "\x1b")
    assert visitor is None
    assert "Too many have signed up" in link.screens[-1]
    assert log_in("Al\r", "hoot hoot\r")[0]
    assert log_in("Di\r", *SIGN_UP[1:], address=ELSEWHERE)[0]
    clock.sleep(3600)
    assert log_in("Ed\r", *SIGN_UP[1:])[0]


def test_the_sysop_closes_sign_ups_and_opens_them_again(log_in, doors):
    log_in(*SIGN_UP)
    assert doors("host", "--sign-ups", "closed") == 0
    visitor, link = log_in("Al\r", "\x1b")
    assert visitor is None
    assert "sign-ups are closed" in link.screens[-1]
    assert "New here" not in link.screens[-1]
    assert log_in("Night Owl\r", "hoot hoot\r")[0]
    assert doors("host", "--sign-ups", "open") == 0
    assert log_in("Al\r", *SIGN_UP[1:])[0]


@pytest.fixture
def objection(data, clock):
    for name in ("Night Owl", "Mary", "Bob"):
        dial(TICK, data, [" "], name=name, clock=clock)
    (data / "DOORS.CFG").write_text("reserved_names = The Captain, Mum")
    (data / "MCRACE.DRV").write_text("Granny Gears\n")
    return lambda name: objection_to(name, home_for(MENU, data, clock))


def test_reserved_names_and_look_alikes_are_refused(objection):
    refused = {
        "reserved": ["SYSOP", "sys0p", "-=SysOp=-", "Sys Op", "\u0405ysop", "ADMIN", "New", "MUM",
                     "the captain", "Rick Rachet", "Granny Gears", "(computer) ."],
        "too like": ["Night Owl\ufe0f", "Night 0wl", "Night OwI", "N\u0456ght Owl", "NIGHT 0WL",
                     "rnary", "\u0412\u041e\u0412", "\uff2dary", "Night Owl\u3164"],
        "a letter": ["\u3164", "\u2800\u2800", "\ufe0f", "...", "\u115f\u1160"],
        "other boards": ["[ABC]Al", "\uff3bABC\uff3dAl"],
        "brackets": ["Al (2)", "Al (\u0417)"],
    }  # fmt: skip
    for cause, names in refused.items():
        assert [name for name in names if cause not in objection(name)] == []


def test_ordinary_names_are_not(objection):
    names = ["Night Owl 2", "Marie", "Rob", "Зоя", "李明", "José", "-=Owl=-", "Newt", "Al (UK)"]
    assert [name for name in names if objection(name)] == []


def test_the_login_says_why_and_an_old_account_of_such_a_name_still_opens(log_in, data, clock):
    assert "reserved" in log_in("Sysop\r", "\x1b")[1].screens[-1]
    accounts.set_password(home_for(MENU, data, clock), "Sysop", "hoot hoot", new=True)
    assert log_in("Sysop\r", "hoot hoot\r")[0]


@pytest.mark.parametrize("cheap_hashes", [None], ids=["at the real cost"])
def test_an_old_hash_is_strengthened_by_its_own_password_alone(log_in, data, clock):
    home = home_for(MENU, data, clock)
    salt = bytes(32)
    digest = hashlib.scrypt(b"hoot hoot", salt=salt, n=2**15, r=8, p=1, maxmem=2**26, dklen=32)
    old = accounts.Account("Al", salt, digest, 15, False, 1)
    with accounts.ACCOUNTS.change(home) as everyone:
        everyone.append(old)
    assert log_in("Al\r", "guess\r")[0] is None
    assert accounts.find(home, "Al") == old
    assert log_in("Al\r", "hoot hoot\r", After(60))[0]
    new = accounts.find(home, "Al")
    assert (new.cost, new.passes) == (15, 3)
    assert new.admits("hoot hoot")


def test_whoever_logs_in_after_the_last_node_has_gone_is_told(host, clock):
    for _ in range(4):
        host.nodes.take(Visitor("Al", True), Origin("telnet"), clock.now())
    link = ScriptedLink([After(60)], clock)
    host.serve(Visitor("Bo", True), Origin("telnet"), link, Loan("socket", 0))
    assert "All lines are busy" in link.terminal


class Crowd:
    def __init__(self, clock):
        self.lobby = Lobby(5, 3, clock, lambda kind, words: None)
        self.dropped = []
        self._clock = clock

    def call(self, name, address):
        self._clock.sleep(1)
        return self.lobby.enter(address, lambda: self.dropped.append(name))


def test_a_crowded_address_loses_its_silent_connections_first(clock):
    crowd = Crowd(clock)
    crowd.call("typing", SCHOOL).hear(1)
    for number in range(4):
        crowd.call(number, SCHOOL)
    assert crowd.dropped == [0, 1]


def test_a_newcomer_has_time_to_speak(clock):
    crowd = Crowd(clock)
    for name in ("oldest", "old"):
        crowd.call(name, SCHOOL).hear(1)
    for name in ("new", "newer"):
        crowd.call(name, SCHOOL)
    assert crowd.dropped == ["oldest"]


def test_a_full_lobby_makes_room_at_the_most_crowded_address(clock):
    crowd = Crowd(clock)
    for name, address in enumerate(["192.0.2.5", SCHOOL, SCHOOL, SCHOOL, "192.0.2.6", ELSEWHERE]):
        crowd.call(name, address)
    assert crowd.dropped == [1]


def test_one_that_has_long_been_quiet_goes_before_a_class_that_is_typing(clock):
    crowd = Crowd(clock)
    crowd.call("dozing", ELSEWHERE).hear(1)
    clock.sleep(60)
    for name, address in enumerate([SCHOOL, SCHOOL, SCHOOL, "192.0.2.5", "192.0.2.6"]):
        crowd.call(name, address).hear(1)
    assert crowd.dropped == ["dozing"]


def test_only_a_caller_who_has_logged_in_may_send_much(clock):
    crowd = Crowd(clock)
    stranger, caller = crowd.call("stranger", SCHOOL), crowd.call("caller", SCHOOL)
    caller.leave()
    for place in (stranger, caller):
        place.hear(4097)
    assert crowd.dropped == ["stranger"]
    assert crowd.lobby.places() == []


def test_one_household_is_one_address():
    assert source_of("2001:db8::1") == source_of("2001:db8::2:3") != source_of("2001:db8:0:1::1")
    assert str(read_address("::ffff:192.0.2.1")) == SCHOOL


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_bans_as_a_sysop_might_write_them(data, clock, encoding):
    text = "# pests\r\n 192.0.2.1 ; rude\r\n\r\nexample.org\r\n198.51.100.7/24\r\n2001:DB8::/32"
    (data / "DOORS.BAN").write_bytes(text.encode(encoding))
    reports = []
    bans = Bans(Home(data, "doors", clock), reports.append)
    assert bans.refresh()
    assert not bans.refresh()
    assert all(each in bans for each in (SCHOOL, "198.51.100.200", "2001:db8::9"))
    assert ELSEWHERE not in bans
    assert len(reports) == 1
    assert "line 4" in reports[0]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--ban", "example.org"], "is not an address"), (["--unban", SCHOOL], "has no line"),
     (["--who"], "no host is running"), (["--kick", "1"], "no host is running"),
     (["--json"], "goes with --who")],
)  # fmt: skip
def test_a_control_that_cannot_be_obeyed(doors, capsys, flags, cause):
    assert doors("host", *flags) == 2
    assert cause in capsys.readouterr().err


def answers(negotiation, data):
    for byte in data:
        negotiation.feed(bytes([byte]))
    return negotiation.take_output()


def test_telnet_options_are_answered_and_answers_are_not():
    negotiation = Negotiation()
    assert answers(negotiation, b"hello") == b""
    negotiation.offer()
    assert b"\xff\xfb\x01" in negotiation.take_output()
    assert answers(negotiation, b"\xff\xfd\x01\xff\xfd\x01\xff\xfc\x1f\xff\xfe\x00") == b""
    assert answers(negotiation, b"\xff\xfb\x18\xff\xfd\x06") == b"\xff\xfe\x18\xff\xfc\x06"
    assert answers(negotiation, b"\xff\xfc\x18\xff\xfe\x06") == b""
    assert answers(negotiation, b"\xff\xfb\x03\xff\xfb\x1f") == b"\xff\xfd\x03\xff\xfd\x1f"
    assert answers(negotiation, b"\xff\xfe\x01\xff\xfe\x01") == b"\xff\xfc\x01"


def test_what_stops_a_sign_up_is_looked_for_again_at_its_end(log_in, doors, data, clock):
    home = home_for(MENU, data, clock)

    def the_real_one_signs_up(link):
        accounts.set_password(home, "Night Owl", "hoot hoot", new=True)

    for name, meanwhile, cause in [
        ("Night 0wl", the_real_one_signs_up, "too like"),
        ("Al", lambda link: doors("host", "--sign-ups", "closed"), "closed"),
    ]:
        visitor, link = log_in(f"{name}\r", "y", "abcdef\r", meanwhile, "abcdef\r", "\x1b")
        assert visitor is None
        assert cause in link.screens[-1]
    assert [account.name for account in accounts.everyone(home)] == ["Night Owl"]


def test_a_one_time_password_serves_once(log_in, data, clock):
    home = home_for(MENU, data, clock)
    once = accounts.reset_password(home, "Al")

    def the_owner_uses_it(link):
        assert log_in("Al\r", f"{once}\r", "owner's\r", "owner's\r")[0]

    visitor, link = log_in("Al\r", f"{once}\r", the_owner_uses_it, "thief's\r", "thief's\r", "\x1b")
    assert visitor is None
    assert "has been used" in link.screens[-1]
    assert accounts.find(home, "Al").admits("owner's")


def test_tries_that_come_all_at_once_are_limited_too_and_one_may_give_up(host, data):
    def attempt(number):
        def give_up(seconds):
            if seconds or number == 0:
                raise ConnectionError

        with suppress(ConnectionError):
            host.guard.check(host.own_home(), f"Al {number}", "x", Origin("SSH", SCHOOL), give_up)

    def wrong():
        return (data / "DOORS.LOG").read_text().count("wrong password")

    attempt(0)
    attempt(1)
    assert wrong() == 1
    with ThreadPoolExecutor(100) as callers:
        list(callers.map(attempt, range(2, 102)))
    assert wrong() == 60


def test_pupils_whose_names_look_alike_are_not_on_together():
    seats = Seats()
    names = ["Ann", "Ann\ufe0f", "\u0410nn", "ANN", "Anne"]
    assert [name for name in names if seats.take(name, Pupil(lambda: True))] == ["Ann", "Anne"]
