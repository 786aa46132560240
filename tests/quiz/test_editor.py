"""The teacher's hidden Q."""

import os

import pytest

from common import Clock, Home, Key, Level
from common.errors import Exit
from common.testing import After
from hallow.scene import SCENE
from quiz.rules.quiz import Question
from quiz.store import sets
from tests.hallow.player import visit
from tests.support.sweeps import crossed

FORM = "Type a question"
LEGS, BATS = "Legs?\r8\r6\r4\r2\r", "Bats are\rmammals\rbirds\r\r"
TYPED = [Question("Legs?", "8", ("6", "4", "2")), Question("Bats are", "mammals", ("birds",))]


def edit(data, *steps, **options):
    return visit(data, [" ", "q", *steps], is_sysop=True, **options)


def saved(data, name="MINE.DAT"):
    return sets.load(Home(data, "hallow", Clock()), data / name).questions


@pytest.mark.parametrize("level", Level)
def test_as_the_manual_has_it(data, level):
    link = edit(data, LEGS, BATS, "\r", "\r", " ", level=level)
    built_in = saved(SCENE.assets, "HALLOW.DAT")
    assert "[Q]" not in link.screens[1]
    assert saved(data, "HALLOW.DAT") == built_in + TYPED
    assert f"({len(built_in) + 2} questions)" in link.screens[-1]
    assert max(seen.cost for seen in link.seen[1:]) <= 2400


def test_another_file_is_made_and_then_added_to(data):
    edit(data, LEGS, "\r", "mine\r")
    edit(data, BATS, "\r", "Mine.dat\r")
    assert (data / "MINE.DAT").read_bytes() == (LEGS + BATS + "\r").replace("\r", "\r\n").encode()


CHANGES = [
    ("\r\r\r\r\r", TYPED[:1]),
    ("\b!\reight\r\r\b\r", [Question("Legs!", "eight", ("6",))]),
    ("Eyes?\r2\r3\r\r", [Question("Eyes?", "2", ("3",))]),
    ("\b" * 5 + "\r", []),
]


@pytest.mark.parametrize(("case", "back"), crossed(CHANGES, ["^", "^\r"]))
def test_going_back_to_keep_change_retype_or_drop(data, case, back):
    change, first = case
    edit(data, LEGS, BATS, back, back, back, change, "\r\r\r\r", "\r", "mine\r")
    assert saved(data) == [*first, TYPED[1]]


def test_a_question_that_could_not_be_asked_is_offered_again(data):
    link = edit(data, "Legs?\r\r8\r\r", "\r\r6\r\r", "\r", "mine\r")
    assert "it has no wrong answer" in link.screens[3]
    assert saved(data) == [Question("Legs?", "8", ("6",))]


def test_a_name_that_is_refused_loses_nothing(data):
    (data / "USERS.DAT").write_bytes(b"\0\1\2 not questions")
    link = edit(data, LEGS, "\r", "../x\r", "mcrace\r", "users\r", "\x1b", "n", "mine\r")
    assert all("Not saved" in screen for screen in link.screens[5:8])
    assert (data / "USERS.DAT").read_bytes() == b"\0\1\2 not questions"
    assert saved(data) == TYPED[:1]


def test_a_hang_up_loses_no_finished_question(data):
    assert edit(data, LEGS, BATS, "Half a qu").code == Exit.CARRIER
    assert saved(data, "UNSAVED.DAT") == TYPED


@pytest.mark.parametrize("steps", [["\r"], [LEGS, "\r", "\x1b", "y"]])
def test_nothing_typed_or_all_thrown_away_writes_nothing(data, steps):
    assert "hoose questions" in edit(data, *steps).screens[-1]
    assert not [name for name in os.listdir(data) if name.endswith(".DAT")]


def test_a_caller_who_is_not_the_sysop_cannot_reach_it(data):
    link = visit(data, [" ", "q", "Q", "\x1b"])
    assert [seen.cost for seen in link.seen[2:]] == [0, 0]
    assert link.code == Exit.LEFT


def test_a_long_question_is_not_cut(data):
    long = "A very long story. " * 60 + "Why?"
    edit(data, f"{long}\ryes\rno\r\r", "\r", "mine\r")
    assert saved(data)[0].text == long


@pytest.mark.parametrize("level", Level)
def test_a_question_may_begin_with_q_or_be_pasted_after_a_tab(data, level):
    edit(data, "Q", "uebec is in\rCanada\rPeru\r\r", "\r", "mine\r", level=level)
    edit(data, f"\t{LEGS}", "\r", "mine\r", level=level)
    assert saved(data) == [Question("Quebec is in", "Canada", ("Peru",)), TYPED[0]]


ROUTES = [
    "",  # from the title
    " c",
    " i",
    " s",
    " pqy",  # going home, and then the ending and the top ten
    " q\teq",  # and the teacher's own screens
]


@pytest.mark.parametrize(("route", "pace"), crossed(ROUTES, [0.03, 60, 0.6]))
def test_no_run_of_qs_falls_into_the_form(data, route, pace):
    link = visit(data, [*route, *(After(pace, key) for key in "qqQqqqqq")], is_sysop=True)
    assert not any(FORM in screen for screen in link.screens[len(route) + 1 :])
    assert "X leaves the game" in link.screens[-1]


def test_nor_do_mashed_keys(data):
    link = visit(data, [" ", *(After(0.1, key) for key in "awq"), After(1)], is_sysop=True)
    assert not any(FORM in screen for screen in link.screens)


@pytest.mark.parametrize(
    "before", [["c", Key.ESCAPE], ["c", "q", Key.DOWN], ["q", "\r"], ["s", "z"]]
)
def test_a_q_that_is_meant_still_opens_it(data, before):
    assert FORM in visit(data, [" ", *before, "q"], is_sysop=True).screens[-1]


@pytest.mark.parametrize(
    "keys", [[Key.ESCAPE], ["q"] * 6, ["asdf", Key.ESCAPE], ["uit\r", Key.ESCAPE]]
)
def test_a_pupil_who_lands_in_it_leaves_at_once(data, keys):
    link = edit(data, *keys)
    assert "Back to the game" in link.screens[2]
    assert "hoose questions" in link.screens[-1]
    assert not list(data.glob("*.DAT"))


def test_what_a_hang_up_left_is_offered_only_to_the_teacher(data):
    edit(data, LEGS)
    assert "UNSAVED" not in visit(data, [" ", "c"], is_sysop=True).screens[-1]
    assert "UNSAVED (1 question)" in edit(data, Key.TAB, "e").screens[-1]
