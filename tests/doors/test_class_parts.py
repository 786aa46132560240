"""A class without its host: signing in, the pupil's door, and what the teacher is told."""

from datetime import timedelta
from functools import partial
from ipaddress import IPv4Address

import pytest

from common import Level
from common.testing import After, ScriptedLink, dial, home_for
from doors.host.classroom.code import ClassCode
from doors.host.classroom.door import LESSON_DOOR
from doors.host.classroom.lesson import plan_lesson
from doors.host.classroom.machine import network_addresses
from doors.host.classroom.notice import whereabouts
from doors.host.classroom.seats import Pupil, Seats
from doors.host.classroom.sign_in import TRIES, SignIn
from doors.host.classroom.teachers_page import Heading, teachers_page
from doors.host.visitor import Origin
from hallow.cli import DOOR as HALLOW
from quiz.rules.results import SetQuestion
from quiz.store import results
from quiz.store.password import lock_set, set_password
from tests.hallow.player import THINK, write_sums
from tests.quiz.classroom import LEGS, WHEN, answer, hold_lesson

CODE = "BCDFGH"


@pytest.fixture
def sign_in(host, clock):
    code = ClassCode(CODE)
    seats = Seats()

    def attempt(*steps, source="192.0.2.1", stays=True, **line):
        link = ScriptedLink(steps, clock, **line)
        take_seat = partial(seats.take, pupil=Pupil(lambda: stays))
        visitor = host.greet(
            link, Origin("web", source), lambda call: SignIn(call, clock, code, source, take_seat)
        )
        return visitor and visitor.name, link

    return attempt


@pytest.mark.parametrize("typed", ["BCDFGH", " bcd  fgh ", "Bcd-Fgh.", "ｂｃｄｆｇｈ"])
def test_the_code_may_be_typed_in_any_way(sign_in, typed):
    name, link = sign_in("\r", f"{typed}\r", "  Ana   Lu \r", encoding="utf-8")
    assert name == "Ana Lu"
    link.terminal.assert_well_behaved(plain=False)


def test_a_small_screen_signs_in_too(sign_in):
    assert sign_in(f"{CODE}\r", "Ana\r", screen=(40, 24))[0] == "Ana"


def test_without_the_code_no_name_is_asked(sign_in):
    name, link = sign_in(*["BCDFGÉ\r"] * TRIES, f"{CODE}\r", "Ana\r", encoding="utf-8")
    assert name is None
    assert b"Your name" not in link.terminal.received
    assert "Ask your teacher" in link.terminal


def test_wrong_codes_slow_their_address_and_shut_nobody_out():
    code = ClassCode(CODE)
    for _ in range(1000):
        assert not code.attempt("XXXXXX", "room", 0)
    assert code.seconds_to_wait("room", 1) == 4
    assert code.seconds_to_wait("elsewhere", 1) == 0
    assert code.attempt(CODE, "room", 5)
    assert code.seconds_to_wait("room", 3600) == 0


def test_after_wrong_codes_a_right_one_waits_too(sign_in):
    sign_in("X\r", "X\r")
    name, link = sign_in(f"{CODE}\r", "Ana\r")
    assert name == "Ana"
    assert b"One moment" in link.terminal.received


@pytest.mark.parametrize("name", ["Teacher", "Sys Op", "[FAR]Al", "Al (2)", "!!!"])
def test_a_pupil_may_not_pass_for_somebody_else(sign_in, name):
    given, link = sign_in(f"{CODE}\r", f"{name}\r", "Al\r")
    assert given == "Al"
    assert "type your own name" in link.screens[2]


def test_a_second_sam_adds_an_initial_but_one_who_has_gone_comes_back(sign_in):
    assert sign_in(f"{CODE}\r", "Sam\r", stays=False)[0] == "Sam"
    assert sign_in(f"{CODE}\r", "Sam\r")[0] == "Sam"
    name, link = sign_in(f"{CODE}\r", "SAM .\r", "Sam B\r")
    assert name == "Sam B"
    assert "Add an initial" in link.screens[2]


def attend(data, *steps, questions="SUMS", **options):
    write_sums(data, name="SUMS.DAT")
    games = [f"--game={name}" for name in ("hallow", "holidays", "booksearch")]
    steps = [step if isinstance(step, After) else After(THINK, step) for step in steps]
    return dial(LESSON_DOOR, data, steps, arguments=[f"--lesson={questions}", *games], **options)


@pytest.mark.parametrize("level", Level)
def test_a_pupils_menu_has_the_quiz_games_and_nothing_else(data, level):
    link = attend(data, *"47nw=#!", "q", level=level)
    for screen in link.screens:
        assert "Which game?" in screen
    for title in ("[1] Trick or Treat", "[2] The Holidays", "[3] Book Search"):
        assert title in link.screens[0]
    assert "Goodbye, Night Owl" in link.terminal


@pytest.mark.parametrize("way_in", ["1 ", "28 ", "3 "])
def test_every_game_is_held_to_the_set_with_no_way_to_the_teachers_menu(data, clock, way_in):
    home = home_for(HALLOW, data, clock)
    set_password(home, "chalk dust")
    lock_set(home, "HALLOW-E.DAT")
    link = attend(data, *way_in, "c", "q", "\t", "")
    for screen in link.screens[len(way_in) :]:
        assert "SUMS (12 questions)" in screen
        assert "hoose questions" not in screen


def test_with_no_set_chosen_a_game_asks_its_own_and_offers_no_other(data):
    link = attend(data, "3", " ", "c", "", questions="")
    assert "BOOKS:" in link.screens[-1]
    assert "hoose questions" not in link.screens[-1]


def test_a_pupil_may_stop_to_listen(data):
    assert "Goodbye" in attend(data, After(20 * 60, "q")).terminal


def test_the_set_is_the_flags_or_else_the_locked_one(host, data, clock):
    def planned(questions):
        vars(host.options).update(door="doors", questions=questions)
        return plan_lesson(host.home).questions

    write_sums(data, name="SUMS.DAT")
    assert planned(None) == "each game's own"
    home = home_for(HALLOW, data, clock)
    set_password(home, "chalk dust")
    lock_set(home, "SUMS.DAT")
    assert planned(None) == "SUMS (12 questions)"
    assert planned("xmas-e").startswith("XMAS-E (")


def test_pupils_are_given_the_machines_address_and_the_teacher_its_own():
    where = whereabouts("0.0.0.0", 8023, lambda: ["192.0.2.7", "192.0.2.8"])
    assert where.for_pupils == ["http://192.0.2.7:8023/", "http://192.0.2.8:8023/"]
    assert where.for_teacher == "http://127.0.0.1:8023/"
    assert "no network" in whereabouts("0.0.0.0", 8023, list).reach
    assert "Only this computer" in whereabouts("127.0.0.1", 8023, list).reach
    assert whereabouts("2001:db8::7", 80, list).for_teacher == "http://[2001:db8::7]:80/"


def test_no_address_for_pupils_is_one_that_only_this_machine_can_reach():
    assert not any(IPv4Address(each).is_loopback for each in network_addresses())


def test_a_lesson_leaves_out_earlier_answers(data, clock):
    home = home_for(HALLOW, data, clock)
    hold_lesson(home)
    assert len(results.read(home, since=WHEN.astimezone() + timedelta(seconds=0.5))) == 6
    assert results.read(home, since=WHEN + timedelta(seconds=1)) == []


def test_the_teachers_page_keeps_what_was_typed_as_text():
    odd = SetQuestion("S", "<script>", "<b>")
    answers = [answer("<img>", odd, "<u>"), answer("<img>", LEGS, "8")]
    heading = Heading("http://192.0.2.7/", CODE, "<s>", "key")
    page = teachers_page(heading, {"<IMG>": True, "Bo": False}, answers).body.decode()
    assert page.count('class="pupil"') == 2
    assert "1 of 2 right" in page
    assert not any(markup in page for markup in ("<script>", "<b>", "<img>", "<u>", "<s>"))
