"""Whole visits on a scripted line."""

import re
from random import Random

import pytest

from common import Assets, Level
from common.errors import Exit
from common.testing import HANG_UP, After, home_for
from hallow.cli import DOOR
from hallow.scene import HIGH_SCORES, SCENE
from hallow.screens.monsters import CAST
from tests.hallow.player import (
    DARK,
    LIT,
    PUMPKINS,
    RIGHT,
    START,
    WRONG,
    answering,
    built_in_right,
    visit,
    words,
    write_sums,
)
from tests.support.shared import EFFORT

every_level = pytest.mark.parametrize("level", Level)
DOOR_ONE = [*START, PUMPKINS[0]]
DOWN = "\x1b[B"


@pytest.fixture
def sums(data):
    write_sums(data)
    return data


def listed(data, clock):
    return HIGH_SCORES.read(home_for(DOOR, data, clock))


def click_on(text):
    def step(link):
        y, line = next(row for row in enumerate(link.terminal.text.split("\n")) if text in row[1])
        return f"\x1b[<2;{line.index(text) + 1};{y + 1}M"  # the right button

    return step


@every_level
def test_a_perfect_night_within_the_byte_budgets(data, level):
    steps = [*START, *answering(PUMPKINS, built_in_right), "\r", " ", "x"]
    link = visit(data, steps, level=level)
    title, menu, *night, ending, top_ten, menu_again = link.seen
    assert "R. Jacob" in title.text
    assert "Press any key" in title.text
    assert "You answered 10 questions correctly" in ending.text
    assert "You got 10 treats" in ending.text
    assert "> 1 Night Owl 10 10 0:5" in words(top_ten.text)
    assert "The one to beat is Night Owl, with 10 treats" in menu_again.text
    assert link.code == Exit.LEFT
    assert b"Night Owl" in (data / "HALLTOP.ASC").read_bytes()
    assert title.cost <= 9600
    assert max(menu.cost, top_ten.cost) <= 2400
    assert max(seen.cost for seen in [*night, ending]) <= 4800


def test_right_answers_light_lanterns_even_where_they_win_only_apples(sums):
    night = [*answering(LIT, RIGHT), *answering(PUMPKINS[:8], WRONG, RIGHT)]
    *screens, ending, missed = visit(sums, [*START, *night, "\r"], level=Level.PLAIN).screens
    assert "no pumpkin here, so you get a wormy apple" in screens[4]
    assert "You answered 2 questions correctly.\nYou got 0 treats" in ending
    assert ending.count("(^.^)") == 2
    assert "Sum" in missed.partition("To remember")[2]


@every_level
def test_a_wrong_answer_must_be_put_right_and_earns_an_apple(sums, level):
    *_, told, still, gift = visit(sums, [*DOOR_ONE, WRONG, WRONG, RIGHT], level=level).screens
    assert "The answer is: yes" in told
    assert "You get" not in still
    assert "You get a wormy apple" in gift


def test_the_bar_moves_cheaply_and_enter_picks(sums):
    link = visit(sums, [*DOOR_ONE, lambda link: DOWN * (int(RIGHT(link)) + 3), "\r", " "])
    assert "You get a treat" in link.screens[-2]
    assert 0 < visit(sums, [*DOOR_ONE, DOWN]).seen[-1].cost < 250


def test_by_mouse_once_the_caller_turns_it_on(sums):
    steps = [" ", "m", click_on("lay"), click_on(f" {PUMPKINS[0]} "), click_on("yes")]
    link = visit(sums, steps)
    assert "You get a treat" in link.screens[-1]
    assert "ouse in a terminal: off" in link.screens[1]
    assert "ouse in a terminal: on" in link.screens[2]
    assert b"?1000h" in link.terminal.received
    assert b"?1000h" not in visit(sums, DOOR_ONE).terminal.received


def test_a_web_pages_clicks_work_unasked(sums):
    assert "Knock" in visit(sums, [" ", click_on("lay")]).screens[-1]


@pytest.mark.parametrize("delay", [0, 0.9])
def test_a_habitual_enter_answers_nothing(sums, delay):
    enter = After(delay, "\r\n")
    *_, asked, _, gift = visit(sums, [*DOOR_ONE, enter, RIGHT, enter]).screens
    assert "[1-4] Answer" in asked
    assert "Not quite" not in asked
    assert "You get a treat" in gift


@every_level
def test_dark_houses_old_houses_wrong_keys_and_help(sums, level):
    steps = [*START, DARK[0], DARK[0], "z7\r", "?", "\r", "q", "n", PUMPKINS[0]]
    screens = visit(sums, steps, level=level).screens
    assert f"Nobody is home at {DARK[0]}" in screens[3]
    assert f"You have been to {DARK[0]} already" in screens[4]
    assert "GOING HOME" in screens[6]
    assert "Question 1 of 10" in screens[-1]
    # 14 seconds of keys and 5 at the dark house, and 2 more where the clock can tick.
    assert re.search("Time 4:(3[89]|4[01])", screens[-1])


@every_level
def test_five_minutes_end_the_night_even_in_the_middle_of_a_question(sums, clock, level):
    steps = [*DOOR_ONE, RIGHT, " ", PUMPKINS[1], After(290), After(2.5, "1\r")]
    *_, before, _, ending = visit(sums, steps, level=level, clock=clock, idle=None).screens
    assert "Time is up" not in before
    assert ("Hurry!" if level is Level.PLAIN else "Time 0:0") in before
    assert "Time is up!" in ending
    assert "You got 1 treat." in ending
    assert [(score.points, score.seconds) for score in listed(sums, clock)] == [(1, 300)]


def test_the_untimed_setting(sums):
    (sums / "HALLOW.CFG").write_text("timed = off", encoding="ascii")
    link = visit(sums, [*DOOR_ONE, After(900, RIGHT)], idle=None)
    assert "You get a treat" in link.screens[-1]
    assert not any("Time" in screen for screen in link.screens)


def test_the_clock_stands_still_while_a_slow_line_draws(sums):
    street = visit(sums, [" ", After(9, "p"), After(20)], speed=2400).screens[-1]
    assert "Knock" in street
    assert "Time 4:5" in street


def test_a_short_call_shortens_the_night(sums):
    link = visit(sums, [*START, After(151)], seconds=170)
    assert "Time is up!" in link.screens[-1]


@pytest.mark.parametrize("delay", [0.1, 3])
def test_a_hang_up_anywhere_keeps_the_treats_once(tmp_path, clock, delay):
    keys = [*DOOR_ONE, RIGHT, " ", "q", "y", "\r"]
    for pressed in range(len(keys) + 1):
        data = tmp_path / str(pressed)
        data.mkdir()
        write_sums(data)
        link = visit(data, [*keys[:pressed], After(delay, HANG_UP)], clock=clock, level=Level.PLAIN)
        assert link.code == Exit.CARRIER
        assert clock.seconds - link.hung_up_at < 1
        assert len(listed(data, clock)) == (pressed >= 4)


def test_the_menu_offers_the_sets_that_it_finds(data, clock):
    for number in range(9):
        write_sums(data, 3, f"week{number}.dat")
    write_sums(data, 3, "SFDOORS.DAT")
    (data / "BROKEN.DAT").write_bytes(b"secret\n")
    steps = [" ", "c", "m", "2\r", "p", PUMPKINS[0], RIGHT]
    link = visit(data, steps, clock=clock)
    assert "HALLOW-E" in link.screens[2]
    assert "WEEK8 (3 questions)" in link.screens[4]
    assert not any(word in "".join(link.screens) for word in ("BROKEN", "SFDOORS", "can't"))
    assert listed(data, clock)[0].set_name == "WEEK8"
    assert "secret" in visit(data, [" ", "c", "w"], is_sysop=True).screens[-1]


@pytest.mark.parametrize("level", [Level.COLOR, Level.PLAIN])
@pytest.mark.parametrize("length", [12, 60, 200])
def test_long_text_is_all_shown_and_the_question_can_be_answered(data, level, length):
    text, right = "word " * length + "END?", "yes " + "long " * (length // 2) + "LAST"
    (data / "HALLOW.DAT").write_text(f"{text}\n{right}\nno a\n{'x' * length}\n\n", encoding="ascii")
    paging = ["\r", "\r"] if length == 200 else []
    link = visit(data, [*DOOR_ONE, *paging, WRONG, RIGHT], level=level)
    assert all(word in "".join(link.screens[3:-2]) for word in ("END?", "LAST"))
    assert "to go on" in link.screens[-2]
    assert "wormy apple" in link.screens[-1]


@every_level
def test_twelve_different_monsters_that_fit_their_doorway(data, clock, level):
    assets = Assets(home_for(DOOR, data, clock), SCENE.assets)
    pictures = [assets.picture(character.picture, level) for character in CAST.values()]
    assert len(set(map(str, pictures))) == 12
    width, height = (26, 7) if level is Level.PLAIN else (30, 19)
    assert all(len(rows) <= height and max(map(len, rows)) <= width for rows in pictures)


def test_no_street_is_over_budget(sums):
    costs = [visit(sums, START, chance=Random(seed)).seen[-1].cost for seed in range(4 * EFFORT)]
    assert max(costs) <= 4800


@every_level
def test_random_keys_never_break_a_screen(data, level):
    chance = Random(level)
    keys = chance.choices([*"1234abcdefghijklmnop?q^y \r", DOWN, "é"], k=50 * EFFORT)
    steps = [*START, *(After(chance.random(), key) for key in keys)]
    link = visit(data, steps, chance=chance, level=level, name="日" * 64, is_sysop=True)
    assert link.code in (Exit.LEFT, Exit.CARRIER)
