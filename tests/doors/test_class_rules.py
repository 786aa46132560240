"""What a class may play, for how long, and which answers are its own."""

import asyncio
import io
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
from openpyxl import load_workbook
from websockets.datastructures import Headers
from websockets.http11 import Request

from common import SetupError
from common.testing import After, home_for
from doors.host.classroom.lesson import plan_lesson
from doors.host.classroom.room import Classroom
from doors.host.classroom.seats import Pupil, Seats
from doors.host.network.calls import Network
from hallow.cli import DOOR as HALLOW
from quiz.store import results
from tests.doors.test_class_parts import attend
from tests.quiz.classroom import LEGS, answer


def games_for(host, door):
    vars(host.options).update(door=door, questions=None)
    return [game.name for game in plan_lesson(host.home).games]


def test_a_class_plays_the_quiz_games_or_the_one_that_is_named(host):
    assert games_for(host, "doors") == ["hallow", "holidays", "booksearch"]
    assert games_for(host, "holidays") == ["holidays"]
    with pytest.raises(SetupError, match="only the quiz games"):
        games_for(host, "tick")


@pytest.mark.parametrize(("seconds", "is_still_on"), [(1790, True), (1810, False)])
def test_a_pupil_is_signed_out_after_30_minutes_without_a_key(data, seconds, is_still_on):
    link = attend(data, After(seconds, "q"))
    assert ("Your answers are with your teacher" in link.terminal) == is_still_on


def test_a_pupil_who_has_left_holds_no_name():
    seats = Seats()
    first = Pupil(lambda: True)
    assert seats.take("Sam", first)
    seats.leave(first)
    assert seats.take("Sam", Pupil(lambda: True))


def test_the_teachers_page_and_spreadsheet_hold_only_this_lesson(host, data, clock, monkeypatch):
    vars(host.options).update(door="doors", questions=None, is_class=True, nodes=100)
    printed = []
    monkeypatch.setattr(host, "show", printed.append)
    room = Classroom(Network(host, 99), SimpleNamespace(getsockname=lambda: ("127.0.0.1", 8023)))
    room.announce()
    key = re.search(r"key=\w+", " ".join(printed))[0]
    minute = timedelta(minutes=1)
    for pupil, when in (("Amara", clock.now() - minute), ("Zebedee", clock.now() + minute)):
        results.keep(home_for(HALLOW, data, clock), [answer(pupil, LEGS, "8")._replace(when=when)])

    def fetch(path):
        teacher = SimpleNamespace(is_at_this_machine=True)
        return asyncio.run(room.answer(Request(path, Headers()), teacher, path, key)).body

    page = fetch("/teacher")
    assert (b"Amara" in page, b"Zebedee" in page) == (False, True)
    pupils = load_workbook(io.BytesIO(fetch("/results.xlsx"))).worksheets[0]
    assert [row[0] for row in pupils.values][1:] == ["Zebedee"]
