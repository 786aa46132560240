"""The Leprechaun's Gold: its rules, and what a caller sees of them."""

import re
from itertools import pairwise
from random import Random

import pytest

from common import Canvas, Color, Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.leprechaun import rules
from holidays.scenes.leprechaun.rules import Chase, Place
from holidays.scenes.leprechaun.screens import art, pictures, views
from tests.hallow.player import RIGHT, write_sums
from tests.quiz.autoplay import play_through

GAME = ["--game", "leprechaun"]


def play(data, answers, **options):
    return play_through(DOOR, data, answers, arguments=GAME, **options)


def visit(data, keys, **options):
    steps = [After(4, key) for key in [*keys, HANG_UP]]
    return dial(DOOR, data, steps, chance=Random(1), **{"arguments": GAME} | options)


def after(answers):
    chase = rules.begin(Random(1))
    for answer in answers:
        chase = rules.after_answer(chase, right=answer == "R")
    return chase


def drawn(view):
    canvas = Canvas(Level.COLOR)
    view(canvas)
    return repr(canvas.rows)


def test_each_right_answer_adds_a_pot_to_the_hoard():
    assert [after("R" * count).pots for count in range(4)] == [0, 1, 2, 3]


def test_a_wrong_answer_loses_all_the_gold_and_no_shamrocks():
    chase = after("RRRW")
    assert (chase.pots, chase.lost, chase.shamrocks) == (0, 3, 3)
    assert after("RRRWW").lost == 0


def test_the_biggest_hoard_is_remembered():
    assert after("RRRWRR").biggest_hoard == 3
    assert after("RWRR").biggest_hoard == 2


def test_he_hides_somewhere_else_beside_each_question(data):
    questions = [screen for screen in play(data, "RWRRWRRR").screens if "He's behind" in screen]
    places = [re.search(r"behind the (.+?)\.", screen)[1] for screen in questions]
    assert len(places) == 8
    assert all(one != next_one for one, next_one in pairwise(places))


@pytest.mark.parametrize("level", [Level.COLOR, Level.MONO])
@pytest.mark.parametrize("view", [pictures.aside, pictures.low_aside])
def test_each_hiding_place_has_its_own_picture(view, level):
    pictures = {repr(view(Chase(place), is_escaping=False).picture(level)) for place in Place}
    assert len(pictures) == len(Place)


def test_he_pops_up_at_every_place_and_ends_at_his_own():
    chase = Chase(Place.FIR)
    frames = [
        drawn(lambda canvas, at=at: views.draw_popping(chase, 4, canvas, at)) for at in range(4)
    ]
    assert len(set(frames)) == len(Place)
    assert frames[-1] == drawn(lambda canvas: views.draw_opening(chase, canvas))


def test_he_stays_in_sight_under_a_long_question(data):
    question = visit(data, [" ", "p", "\r"], arguments=[*GAME, "--questions", "STPAT-E"])
    screen = question.terminal.screen
    assert screen.buffer[5][0].bg == "blue"  # The sign reaches the left edge.
    foot = [screen.buffer[y][x] for y in range(13, 22) for x in range(30)]
    assert any(cell.data == "▓" and cell.bg == "red" for cell in foot)  # his face


@pytest.mark.parametrize("level", list(Level))
def test_he_presents_pots_and_runs_off_with_them_all(data, level):
    link = play(data, "RRWWR", level=level)
    prompts = [screen.splitlines()[-1].strip() for screen in link.screens]
    news = [prompt.split("  ")[0] for prompt in prompts if "[Q] Stop" in prompt]
    assert news[1:] == [
        "A pot of gold for you! That makes 1.",
        "A pot of gold for you! That makes 2.",
        "He runs off with 2 pots of gold!",
        "He gets away! You had no gold to lose.",
        "A pot of gold for you! That makes 1.",
    ]
    assert "You win 3 shamrocks, and keep 1 pot of gold. Biggest hoard: 2." in link.screens[-1]


def test_plain_text_draws_a_shamrock_for_each_right_answer(data):
    link = play(data, "RRWRRRRRRRRRR", level=Level.PLAIN)
    assert link.terminal.received.count(b"(>-+-<)") == 12
    assert b"\x1b" not in link.terminal.received


@pytest.mark.parametrize("count", [4, 7, 10])
def test_the_picture_has_a_shamrock_for_each_right_answer(count):
    picture = pictures.farewell(Chase(Place.OAK, shamrocks=count), 0).picture(Level.COLOR)
    leaves = 0
    for row in picture[:14]:
        for glyph, ink, _ in row[17:]:
            if ink == Color.LIGHT_GREEN:
                leaves += 2 if glyph == "█" else 1
    assert leaves == count * art.SHAMROCK.count("G")


def test_the_ending_is_kind_to_a_player_with_none_right(data):
    ending = play(data, "WW").screens[-1]
    assert "Come and chase him again!" in ending
    assert "top ten" not in ending


def test_the_top_ten_keeps_a_hoard_that_was_lost(data):
    play(data, "RRRW")
    menu = visit(data, [" "], arguments=[*GAME, "--questions", "SUMS"]).screens[-1]
    assert "Night Owl, with 3 pots." in menu


def test_stopping_early_keeps_the_gold(data):
    write_sums(data, name="SUMS.DAT")
    keys = [" ", "p", "\r", RIGHT, "q", "y"]
    ending = visit(data, keys, arguments=[*GAME, "--questions", "SUMS"]).screens[-1]
    assert "You stopped early." in ending
    assert "You win 1 shamrock, and keep 1 pot of gold." in ending


def test_with_pictures_off_it_is_told_in_words(data):
    write_sums(data, name="SUMS.DAT")
    keys = [" ", "*", "p", "\r", "p", "\r", RIGHT]
    screen = visit(data, keys, arguments=[*GAME, "--questions", "SUMS"]).screens[-1]
    assert "Right! Out he comes from behind the" in screen
    assert "$$$" not in screen
