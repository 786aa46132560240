"""Egg Hunt: its rules, and what a caller sees of them."""

import re
from random import Random

import pytest

from common import Canvas, Key, Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.easter.rules import DOORS, Hunt
from holidays.scenes.easter.screens import pictures, views
from holidays.scenes.easter.screens.pictures import Mood
from tests.hallow.player import RIGHT, write_sums
from tests.quiz.autoplay import play_through, prompt_of

GAME = ["--game", "easter"]
EGG_DOORS = sorted(Hunt(Random(1)).hidden)
EMPTY_DOORS = [door for door in DOORS if door not in EGG_DOORS]
TO_FIRST_PICK = ["p", "\r", " ", RIGHT]


def play(data, answers, **options):
    return play_through(DOOR, data, answers, arguments=GAME, **options)


def visit(data, keys):
    write_sums(data, name="SUMS.DAT")
    steps = [key if isinstance(key, After) else After(2, key) for key in [" ", *keys]]
    arguments = [*GAME, "--questions", "SUMS"]
    return dial(DOOR, data, [*steps, After(2, HANG_UP)], chance=Random(1), arguments=arguments)


def letters_on_doors(screen):
    return sorted(re.findall("[A-Z]", "".join(screen.splitlines()[1:22])))


class Reader:
    """A plain-text player who knows only what has been printed, and may follow the swaps."""

    def __init__(self, *, follows):
        self.follows = follows
        self.lists_read = 0
        self.eggs = set()

    def __call__(self, link):
        lists = re.findall(r"but these: (.+)\.", link.terminal.received.decode("cp437"))
        if len(lists) > self.lists_read:
            self.lists_read = len(lists)
            self.eggs = set(DOORS) - set(lists[-1].split(", "))
        swap = re.search(r"swaps (\w) and (\w)", prompt_of(link))
        if swap and self.follows:
            self.eggs ^= set(swap.groups())
        door = min(self.eggs)
        self.eggs.remove(door)
        return door


def test_fifteen_eggs_are_hidden_behind_twenty_doors():
    hunts = [Hunt(Random(seed)) for seed in range(5)]
    assert all(len(hunt.hidden) == 15 and len(hunt.closed) == 20 for hunt in hunts)
    assert len({frozenset(hunt.hidden) for hunt in hunts}) == 5


def test_a_door_gives_up_its_egg_only_once():
    hunt = Hunt(Random(1))
    egg = hunt.open(EGG_DOORS[0])
    assert hunt.open(EGG_DOORS[0]) is None
    assert hunt.open(EMPTY_DOORS[0]) is None
    assert hunt.collection == [egg]
    assert len(hunt.closed) == 18


def test_a_swap_moves_one_egg_and_never_to_an_open_door():
    hunt = Hunt(Random(1))
    hunt.open(EMPTY_DOORS[0])
    for _ in range(50):
        before = set(hunt.hidden)
        assert hunt.swap() == sorted(before ^ set(hunt.hidden))
        assert len(hunt.hidden) == 15
        assert EMPTY_DOORS[0] not in hunt.hidden


def test_nothing_is_swapped_once_every_shut_door_has_an_egg():
    hunt = Hunt(Random(1))
    for door in EMPTY_DOORS:
        hunt.open(door)
    assert hunt.swap() == []
    assert sorted(hunt.hidden) == EGG_DOORS


def test_the_eggs_are_shown_briefly_and_then_the_doors_close(data):
    link = visit(data, ["p", "\r", After(5, ""), After(1.5, "")])
    shut, shown, shut_again, question = link.screens[-4:]
    assert letters_on_doors(shut) == letters_on_doors(shut_again) == list(DOORS)
    assert letters_on_doors(shown) == EMPTY_DOORS
    assert "Question 1 of 10" in question


def test_a_right_answer_opens_one_door_and_its_egg_is_collected(data):
    door = EGG_DOORS[3]
    *_, found, question = visit(data, [*TO_FIRST_PICK, door.lower(), "\r"]).screens
    assert "An egg! That makes 1 in your basket." in found
    assert set(DOORS) - set(letters_on_doors(found)) == {door}
    assert "1 egg in your basket, 14 still hidden." in question


def test_an_empty_door_gives_nothing_and_cannot_be_picked_again(data):
    door = EMPTY_DOORS[0]
    link = visit(data, [*TO_FIRST_PICK, door, "\r", RIGHT, door])
    assert f"No egg behind door {door}." in link.screens[-4]
    assert "0 eggs in your basket, 15 still hidden." in link.screens[-3]
    assert "Which door?" in link.screens[-1]


def test_a_door_by_the_arrows(data):
    found = visit(data, [*TO_FIRST_PICK, Key.DOWN, Key.RIGHT, "\r"]).screens[-1]
    assert set(DOORS) - set(letters_on_doors(found)) == {"G"}


@pytest.mark.parametrize("door", "AMU")
def test_a_door_by_the_mouse(data, door):
    x, y = pictures.middle_of(door)
    found = visit(data, ["m", *TO_FIRST_PICK, f"\x1b[<0;{x + 1};{y + 1}M"]).screens[-1]
    assert set(DOORS) - set(letters_on_doors(found)) == {door}


@pytest.mark.parametrize("level", list(Level))
def test_wrong_answers_open_no_door_and_the_ending_is_kind(data, level):
    link = play(data, "WW", level=level)
    assert not any("] Open" in screen for screen in link.screens)
    assert "a chick has hatched to cheer you on!" in link.screens[-1]


def test_eggs_stay_put_for_a_caller_who_had_only_a_glimpse(data):
    doors = iter(EGG_DOORS)
    link = play(data, "RRWRR", choose=lambda link: next(doors))
    assert "You found 4 eggs, and 4 rabbits dance for you!" in link.screens[-1]


def test_in_plain_text_following_the_swaps_finds_every_egg_and_then_fresh_ones(data):
    link = play(data, "R" * 17, level=Level.PLAIN, choose=Reader(follows=True))
    assert link.terminal.received.count(b"Here come 15 more.") == 1
    assert "You found 17 eggs, and 17 rabbits dance for you!" in link.screens[-1]
    assert link.screens[-1].count("(^.^)") == 17
    assert b"\x1b" not in link.terminal.received


def test_in_plain_text_scrolling_back_to_the_first_look_is_not_enough(data):
    link = play(data, "R" * 10, level=Level.PLAIN, choose=Reader(follows=False))
    assert int(re.search(r"You found (\d+)", link.screens[-1])[1]) < 10


def test_no_more_are_hidden_after_the_last_question(data):
    link = play(data, "R" * 15, level=Level.PLAIN, choose=Reader(follows=True))
    assert "You found 15 eggs" in link.screens[-1]
    assert b"15 more" not in link.terminal.received


@pytest.mark.parametrize("view", [pictures.aside, pictures.low_aside])
def test_the_aside_shows_the_collection_grow_and_changes_at_every_miss(view):
    growing = [view(range(eggs), Mood.GLAD, 0) for eggs in range(11)]
    misses = [view([], Mood.SORRY, answers) for answers in (1, 2)]
    assert len({repr(drawing.picture(Level.COLOR)) for drawing in growing + misses}) == 13


@pytest.mark.parametrize("rabbits", [1, 10, 50])
def test_the_rabbits_dance(rabbits):
    steps = set()
    for frame in range(4):
        canvas = Canvas(Level.COLOR)
        views.draw_ending(rabbits, canvas, frame)
        steps.add(repr(canvas.rows))
    assert len(steps) == 3  # a kick to each side, and standing between


def test_with_pictures_off_the_doors_are_told_in_words(data):
    link = visit(data, ["*", "p", "\r", "p", "\r", "\r", RIGHT])
    assert f"every door but these: {', '.join(EMPTY_DOORS)}." in link.screens[-3]
    assert f"still shut: {' '.join(DOORS)}" in link.screens[-1]
    assert "The rabbit swaps" in link.screens[-1]
    assert "[ A ]" not in link.screens[-1]


def test_a_right_answer_has_its_rabbit_though_time_runs_out_at_the_doors(data):
    ending = visit(data, [*TO_FIRST_PICK, After(200, "!"), After(120, "")]).screens[-1]
    assert "Time is up." in ending
    assert "You found 0 eggs, and 1 rabbit dances for you!" in ending
