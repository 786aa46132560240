import gc
import socket

import pytest

from common import Home
from common.dropfile import find_caller
from common.testing import After, ScriptedLink, dial, home_for
from doors.cli import main
from doors.host import accounts
from doors.host.form import Form
from doors.host.host import Loan
from doors.host.visitor import Origin, Visitor
from doors.menu import MENU
from doors.serving.launcher import door32, screen_flag
from tests.doors.logins import SIGN_UP
from tick import store
from tick.cli import DOOR as TICK


def test_the_first_call_makes_an_account_that_only_its_password_opens(log_in, data):
    visitor, link = log_in(*SIGN_UP)
    assert visitor == Visitor("Night Owl", True, (80, 24))
    assert b"hoot" not in link.terminal.received
    assert log_in("NIGHT  OWL\r", "hoot hoot\r")[0].name == "Night Owl"
    for wrong in ("\r", "\x1b", "Hoot hoot\r"):
        assert log_in("Night Owl\r", wrong, After(60))[0] is None
    assert not any(b"hoot" in path.read_bytes() for path in data.iterdir())


@pytest.mark.parametrize("yes", ["y", "y\r", "Y\r\n", "yes\r", "Yes\r"])
def test_a_script_signs_up_in_one_burst(log_in, yes):
    assert log_in(f"Night Owl\r{yes}hoot hoot\rhoot hoot\r")[0].name == "Night Owl"


def test_hashes_are_salted(data, clock):
    home = home_for(MENU, data, clock)
    for name in ("Al", "Bo"):
        assert accounts.set_password(home, name, "same one", new=True)
    assert len({each.digest for each in accounts.ACCOUNTS.read(home)}) == 2
    assert not accounts.set_password(home, "AL", "mine now", new=True)
    assert (data / "DOORS.USR").read_bytes()[:12] == b"DRUS\x02\0\x43\x01\x02\0\0\0"


def test_wrong_tries_are_slowed_and_calling_again_does_not_help(log_in, clock):
    log_in(*SIGN_UP)
    guess = [After(9, "Night Owl\r"), After(0.1, "guess\r")]
    visitor, link = log_in(*guess * 4)
    assert visitor is None
    assert "three tries" in link.terminal
    began = clock.seconds
    assert log_in(After(0.1, "Night Owl\rhoot hoot\r"), After(60))[0]
    assert clock.seconds - began > 7


@pytest.mark.parametrize("name", ["Night Owl .", "Night Owl NLN ."])
def test_a_name_that_a_door_would_take_for_anothers_needs_their_password(log_in, name):
    log_in(*SIGN_UP)
    assert "Password:" in log_in(f"{name}\r")[1].terminal


def test_a_short_or_mistyped_password_is_asked_for_again(log_in):
    visitor, link = log_in("Al\r", "y", "abc\r", "abcdef\r", "abcdeg\r")
    assert visitor is None
    assert "at least 6" in link.screens[3]
    assert "were different" in link.screens[-1]


def test_the_time_to_log_in_is_limited(log_in, clock):
    visitor, link = log_in(*[After(9, "x")] * 99)
    assert visitor is None
    assert round(clock.seconds) == 120
    assert "time to log in is up" in link.terminal
    assert b"playing" not in link.terminal.received


def test_escape_hangs_up(log_in, clock):
    visitor, link = log_in("\x1b", After(60, "Al"))
    assert visitor is None
    assert "Good night" in link.terminal


def test_a_door_that_cannot_start_is_owned_up_to(host, clock, capsys):
    link = ScriptedLink([After(60)], clock)
    with socket.socket() as line:
        host.serve(Visitor("Al", True), Origin("telnet"), link, Loan("socket", line.fileno()))
    assert "the door has failed" in link.terminal
    host.close()
    assert "FAILED. On now: nobody" in capsys.readouterr().out


def test_a_terminal_that_does_not_answer_is_asked_in_plain_text(log_in):
    visitor, link = log_in(After(3, "n"), *SIGN_UP, answers=False)
    assert not visitor.ansi
    assert b"\x1b" not in link.terminal.received.partition(b"P O R C H")[2]
    assert link.terminal.text.split()[0] == "P"  # The question about its encoding is wiped.


@pytest.mark.parametrize("screen", [(80, 24), (40, 25)])
@pytest.mark.parametrize("answers", [True, False])
@pytest.mark.parametrize(
    ("yes", "enter"), [("y", "\r\n"), ("yes", "\r\n"), ("Y", "\n"), ("Yes", "\r\0"), ("y", "\r")]
)
def test_a_client_that_sends_whole_lines_signs_up_and_logs_in(log_in, screen, answers, yes, enter):
    def send(*lines):
        first = [] if answers else [After(3, yes + enter)]
        return log_in(*first, *(line + enter for line in lines), answers=answers, screen=screen)

    for lines in (
        ["Night Owl", yes, "hoot hoot", "hoot hoot"],
        ["Night Owl", "hoot hoot"],
        [f"Night Owl{enter}hoot hoot"],
    ):
        visitor, link = send(*lines)
        assert visitor == Visitor("Night Owl", True, screen)
        link.terminal.assert_well_behaved(plain=False)


def window_size(columns, rows):
    return bytes([0xFF, 0xFA, 31, 0, columns, 0, rows, 0xFF, 0xF0])


def test_a_size_that_telnet_gives_once_outlasts_the_question_about_ansi(log_in):
    steps = [After(0.1, window_size(40, 25)), After(3, "n"), *SIGN_UP]
    visitor, link = log_in(*steps, answers=False)
    assert (visitor.ansi, screen_flag(visitor.screen)) == (False, ["--screen", "40x25"])
    assert link.screens[1].split()[0] == "Porchlight"
    assert max(map(len, link.terminal.text.splitlines())) < 40


def test_a_resize_while_logging_in_is_followed(log_in):
    steps = ["Night Owl\r", "y", lambda link: link.resize(80, 24), "hoot hoot\r", "hoot hoot\r"]
    visitor, link = log_in(*steps, screen=(40, 25))
    assert (visitor.ansi, screen_flag(visitor.screen)) == (True, [])
    assert "█" in link.screens[-1]
    assert "Choose a password" in link.screens[-1]


@pytest.mark.parametrize(
    ("screen", "flag"),
    [
        ((80, 23), ["--screen", "80x23"]),
        ((79, 50), ["--screen", "79x50"]),
        ((132, 50), ["--screen", "132x50"]),
        ((80, 25), []),
        ((0, 0), []),
    ],
)
def test_a_door_is_told_only_of_an_unusual_screen(screen, flag):
    assert screen_flag(screen) == flag


def test_the_hosts_last_word_fits_a_small_screen(host, clock):
    link = ScriptedLink([After(60)], clock)
    with socket.socket() as line:
        loan = Loan("socket", line.fileno())
        host.serve(Visitor("Al", True, (40, 25)), Origin("telnet"), link, loan)
    assert "door has failed" in link.terminal
    assert max(map(len, link.terminal.text.splitlines())) < 40


def test_the_sysop_resets_a_password(log_in, data, capsys):
    log_in(*SIGN_UP)
    assert main(["host", "--data", str(data), "--reset-password", "night owl"]) == 0
    password = capsys.readouterr().out.split("with ")[1].split(",")[0]
    assert log_in("Night Owl\r", f"{password}\r", "new secret\r", "new secret\r")[0]
    assert log_in("Night Owl\r", "new secret\r")[0]
    assert log_in("Night Owl\r", "hoot hoot\r")[0] is None
    assert main(["host", "--data", str(data), "--reset-password", "Nobody"]) == 2


def test_the_drop_file_is_real_and_never_a_sysops(tmp_path):
    path = tmp_path / "DOOR32.SYS"
    path.write_bytes(door32(Visitor("Зоя", False).as_caller(3, 2400, 45), "socket", 9))
    caller = find_caller(str(path), 3, {})
    assert (caller.name, caller.speed, caller.minutes_left, caller.security) == ("Зоя", 2400, 45, 0)


def test_nobody_signs_up_under_a_players_name_but_the_sysop_can_let_them_in(
    log_in, data, clock, capsys
):
    store.record_win(Home(data, "tick", clock), "Night Owl", 1500)  # from before the roster
    dial(TICK, data, [" "], name="Al", clock=clock)
    for name in ("night  owl", "AL"):
        visitor, link = log_in(f"{name}\r", "\x1b")
        assert visitor is None
        assert "A player here has that name" in link.screens[-1]
    assert main(["host", "--reset-password", "al", "--data", str(data)], clock=clock) == 0
    password = capsys.readouterr().out.partition("log in with ")[2].partition(",")[0]
    assert log_in("Al\r", f"{password}\r", "hoot hoot\r", "hoot hoot\r")[0].name == "Al"


def test_a_closed_login_screen_is_freed_without_waiting_for_the_collector(log_in):
    def screens():
        return sum(isinstance(each, Form) for each in gc.get_objects())

    gc.collect()
    before = screens()
    gc.disable()
    try:
        assert log_in("\x1b")[0] is None
        assert screens() == before
    finally:
        gc.enable()
