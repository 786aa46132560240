"""Which prompt a key belongs to, and what a typed byte means."""

import pytest

from common import Level, menu, prompt, yes_no
from common.testing import After
from tests.support.scripted import converse

pytestmark = pytest.mark.parametrize("level", [Level.COLOR, Level.PLAIN])


def ask_twice(steps, level, **options):
    """A hot key, and then a line of text."""
    answers = []

    def play(call):
        answers.append(yes_no(call, call.canvas(), "New here?"))
        answers.append(prompt(call, call.canvas(), "Name:", limit=20))

    converse(play, steps, level=level, **options)
    return answers


@pytest.mark.parametrize(
    "steps",
    [
        ["y\r\n", "Al\r\n"],
        ["y\r\0", "Al\r\0"],
        ["y\n", "Al\n"],
        ["Yes\r\n", "Al\r\n"],
        ["y", After(0.3, "\r"), "Al\r"],
        ["y\r", After(0.1, "\n"), "Al\r"],
        ["yAl\r"],
        ["y\r\nAl\r\n"],
    ],
)
def test_an_enter_that_comes_with_a_hot_key_is_part_of_it(level, steps):
    assert ask_twice(steps, level) == [True, "Al"]


@pytest.mark.parametrize("steps", [["y", After(1, "\r")], ["y\r\r"]])
def test_a_later_enter_is_an_answer(level, steps):
    assert ask_twice(steps, level) == [True, ""]


@pytest.mark.parametrize("speed", [None, 300])
def test_the_rest_of_a_paste_is_not_spent_on_the_next_menu(level, speed):
    answers = []

    def play(call):
        answers.append(prompt(call, call.canvas(), "Name:", limit=20))
        answers.append(yes_no(call, call.canvas(), "Delete it all?"))

    converse(play, ["Al\r\nyours truly\r\n", After(30, "n")], level=level, speed=speed)
    assert answers == ["Al", False]


def test_on_a_relayed_port_a_paste_trickles_in_and_yet_a_lone_key_is_quick(level, clock):
    answers = []

    def play(call):
        answers.append(yes_no(call, call.canvas(), "Delete it all?"))
        answers.append(clock.monotonic())

    paste = [After(0.004, letter) for letter in "ours truly, Al"]
    steps = [After(5, "y"), *paste, After(5, "n"), After(1)]
    converse(play, steps, clock=clock, level=level, speed=38400, channel="serial")
    assert answers == [False, pytest.approx(10.056, abs=0.015)]


@pytest.mark.parametrize(
    ("typed", "encoding", "text"),
    [
        ("café".encode(), "cp437", "café"),
        ("café".encode("cp437"), "cp437", "café"),
        ("café".encode(), "ascii", "café"),
        ("Łódź €5".encode(), "cp437", "Łódź €5"),
        ("Ñandú".encode("cp437"), "cp437", "Ñandú"),
        (b"\xc1LX\x14", "cp437", "AL"),
    ],
)
def test_a_keyboard_need_not_match_the_screen(level, typed, encoding, text):
    assert ask_twice(["y", typed, "\r"], level, encoding=encoding) == [True, text]


@pytest.mark.parametrize(
    ("choices", "answer"),
    [
        ({"C": "Continue", "N": "New game"}, "C"),
        ({"C": "Continue", "Q": "Questions"}, "C"),
        ({"C": "Continue", "N": "No"}, "N"),
        ({"C": "Continue", "N": "New game", "Q": "Back"}, "Q"),
    ],
)
def test_esc_only_ever_goes_back(level, choices, answer):
    answers = []

    def play(call):
        answers.append(menu(call, call.canvas(), "", choices))

    converse(play, ["\x1b", "c"], level=level)
    assert answers == [answer]
