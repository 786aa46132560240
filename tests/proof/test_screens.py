"""Every door on the screens that callers really have, and as they ask for it."""

import re
from pathlib import Path

import pytest

from common import Level
from common.testing import HANG_UP, After, Terminal, dial
from tests.proof.every_door import (
    DOORS_AND_SCENES,
    GUIDE,
    at_the_menu,
    every_door,
    every_door_and_scene,
    paired,
)
from tests.proof.rounds import Player

ROOT = Path(__file__).parents[2]
PICTURES = sorted(path.name for path in ROOT.glob("*/assets/*.A[NS][SC]"))


def utf8_terminal(answer, encoding):
    return Terminal(answer, encoding="utf-8")


def choose(data, keys, **options):
    """In Tick, for every door."""
    return at_the_menu(GUIDE["tick"], data, ["*", *keys, "q"], **options)


@every_door_and_scene
def test_23_rows_hold_everything(data, guide):
    """`dial` fails if the cursor is sent below the screen."""
    assert b"\x1b[" in Player().call(guide, data, screen=(80, 23)).terminal.received


@every_door
def test_the_idle_warning_does_not_scroll_23_rows(data, guide):
    link = at_the_menu(
        guide, data, [After(100, "\x1b[C"), After(0.5, "\x1b[D")], screen=(80, 23), idle=120
    )
    untroubled = at_the_menu(guide, data / "another", [], screen=(80, 23)).screens[0]
    warned, *_, after = (screen.splitlines() for screen in link.screens)
    assert "press a key" in warned[22].lower()
    assert warned[:22] == untroubled.splitlines()[:22]
    assert warned[22] not in after


@paired(DOORS_AND_SCENES, "screen", [(40, 24), (32, 16), (64, 16), (79, 24), (80, 22)])
def test_a_smaller_screen_gets_plain_text_that_fits(data, guide, screen):
    assert_fits(data, guide, screen)


@every_door_and_scene
def test_so_does_the_smallest(data, guide):
    assert_fits(data, guide, (20, 10))


def assert_fits(data, guide, screen):
    sent = Player().call(guide, data, screen=screen).terminal.received
    assert b"\x1b" not in sent
    assert max(len(line) for line in sent.split(b"\r\n")) < screen[0]


@every_door
def test_a_window_may_shrink_and_grow(data, guide):
    steps = [lambda link: link.resize(40, 24), lambda link: link.resize(100, 30)]
    wide, narrow, wide_again = at_the_menu(guide, data, steps).screens
    assert guide.menu in " ".join(narrow.split())
    assert wide_again == wide


@every_door
def test_a_window_may_change_while_the_menu_is_still_being_sent(data, guide):
    def grow(link):
        link.resize(80, 24)

    def left_on_the_screen(seconds):
        steps = [*(After(5, key) for key in guide.way_in), After(seconds, grow), After(45, "")]
        link = dial(guide.door, data / str(seconds), steps, speed=2400, screen=(79, 24))
        return link.screens[-1]

    assert left_on_the_screen(0.1) == left_on_the_screen(5)


@pytest.mark.parametrize(
    ("guide", "keys", "words"),
    [
        (GUIDE["tick"], ["p"], "Open: 1, 2, 3"),
        (GUIDE["hallow"], ["p"], "Pumpkins: A, C"),
        (GUIDE["empire"], ["pfem"], "who is in and around it"),
        (GUIDE["empire"], ["pfee", "1\r"], "The fleet in Brest: your order?"),
    ],
    ids=["board", "street", "map", "orders"],
)
def test_a_picture_becomes_words_when_the_window_shrinks_under_it(data, guide, keys, words):
    link = at_the_menu(guide, data, [*keys, lambda link: link.resize(40, 24), After(9, "")])
    assert words in link.screens[-1]
    assert link.seen[-1].cost == 0, "it goes on printing"


def test_a_window_that_grows_shows_no_mark_of_the_probe(data):
    steps = ["i", lambda link: link.resize(80, 24)]
    assert (
        at_the_menu(GUIDE["tick"], data, steps, screen=(40, 24), encoding=None)
        .screens[-1]
        .isascii()
    )


def test_on_23_rows_a_key_uncovers_the_prompt(data):
    steps = ["p", "Not for here, this.", After(0.5, "q"), After(0.5, "")]
    link = at_the_menu(GUIDE["tick"], data, steps, screen=(80, 23))
    assert "Pasted text" in link.screens[2]
    assert "Walk away" in link.screens[3]


@paired(DOORS_AND_SCENES, "level", [Level.COLOR, Level.PLAIN])
def test_a_blind_caller_plays_by_the_words_alone(data, guide, level):
    choose(data, "p", level=level)
    for name in PICTURES:
        (data / name).write_text("A SYSOP'S PICTURE\n")
    sent = Player().call(guide, data, level=level).terminal.received
    assert sent.isascii()
    assert b"\x1b" not in sent
    assert b"PICTURE" not in sent
    assert not re.search(rb"([^\w\s.])\1\1|[\\|~]", sent), "something is drawn"


@every_door
def test_colour_is_chosen_by_a_sample_and_remembered_for_that_player(data, guide):
    def has_colour(name):
        sent = at_the_menu(guide, data, [], name=name).terminal.received
        return bool(re.search(rb"\x1b\[[0-9;]*\b3[1-6][;m]", sent))

    link = at_the_menu(guide, data, ["*", "c", "2", "q"])
    assert "each in its own colour" in link.screens[2]
    assert guide.menu in link.screens[-1]
    assert (has_colour("Night Owl"), has_colour("Somebody Else")) == (False, True)
    choose(data, "a")
    assert has_colour("Night Owl")


@every_door
def test_a_terminal_that_never_answers_can_be_told_to_use_utf_8(data, guide):
    options = {"encoding": None, "answers": False, "terminal": utf8_terminal}
    assert "[2]  ░▒▓█" in at_the_menu(guide, data, ["*", "l", "2", "q"], **options).screens[2]
    assert re.search("[▀▄█]", dial(guide.door, data, [], **options).terminal.received.decode())


@every_door
@pytest.mark.parametrize("lag", [0.7, 2])
def test_a_late_answer_to_the_probe_still_counts(data, guide, lag):
    steps = [After(5, HANG_UP)]
    late = dial(guide.door, data, steps, encoding=None, lag=lag, terminal=utf8_terminal)
    assert late.screens == dial(guide.door, data, steps, encoding="utf-8").screens


def test_a_flag_of_the_sysops_is_a_ceiling(data):
    choose(data, "c2l2", terminal=utf8_terminal)
    flags = ["--terminal", "plain", "--encoding", "ascii"]
    link = at_the_menu(
        GUIDE["tick"], data, ["*"], level=Level.PLAIN, encoding="ascii", arguments=flags
    )
    assert link.terminal.received.isascii()
    assert "olour: " not in link.screens[-1]


def test_plain_text_gets_no_escape_code_until_the_caller_asks_in_a_word(data):
    assert b"\x1b" not in choose(data, ["c", "y\r"], level=Level.PLAIN).terminal.received
    assert b"\x1b" in choose(data, ["c", "try\r", "1"], level=Level.PLAIN).terminal.received


@every_door
def test_a_size_that_the_caller_gives_is_used(data, guide):
    choose(data, "s3")
    link = at_the_menu(guide, data, [])
    assert max(map(len, link.terminal.received.split(b"\r\n"))) < 40
