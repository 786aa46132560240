import re
from random import Random

import pytest

from common import Canvas, Key, Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.thanksgiving.rules import JUNK, TRADITIONAL, Dinner, Wish, lay_table
from holidays.scenes.thanksgiving.screens import views
from tests.hallow.player import RIGHT, write_sums
from tests.quiz.autoplay import play_through

DISHES = {dish.name: dish for dish in (*TRADITIONAL, *JUNK)}
SCREEN_BYTES = 4800


def play(data, answers, picks, **options):
    """A pick is keys, or a function of the link that gives them."""
    to_pick = iter(picks)

    def choose(link):
        pick = next(to_pick)
        return pick(link) if callable(pick) else pick

    arguments = ["--game", "thanksgiving"]
    return play_through(DOOR, data, answers, arguments=arguments, choose=choose, **options)


def dinner_of(*names):
    dinner = Dinner(tuple(Wish))
    for name in names:
        dinner = dinner.with_dish(DISHES[name])
    return dinner


def click_above(name):
    def step(link):
        y, line = next(row for row in enumerate(link.terminal.text.split("\n")) if name in row[1])
        return f"\x1b[<0;{line.index(name) + 1};{y - 1}M"

    return step


def table_rows(dinner):
    canvas = Canvas(Level.COLOR)
    views.draw_table(dinner, None, canvas)
    return canvas.rows


@pytest.mark.parametrize("cupboard", [TRADITIONAL, JUNK])
def test_either_cupboard_can_grant_every_wish(cupboard):
    assert {wish for dish in cupboard for wish in dish.grants} == set(Wish)


def test_a_wished_for_dish_wins_two_smiles_and_any_other_one():
    dinner = Dinner((Wish.DRINK,))
    assert dinner.with_dish(DISHES["Soda pop"]).smiles == 2
    assert dinner.with_dish(DISHES["Pizza"]).smiles == 1


def test_every_wish_is_made_before_any_is_made_again():
    dinner = lay_table(Random(3))
    wishes = []
    for _ in Wish:
        wishes.append(dinner.wish)
        dinner = dinner.with_dish(DISHES["Bread"])
    assert sorted(wishes) == sorted(Wish)


def test_the_oldest_dish_makes_room_on_a_full_table():
    dinner = dinner_of("Pizza", *["Bread"] * 9, "Fries")
    assert [dish.name for dish in dinner.table.values()] == ["Fries", *["Bread"] * 9]
    assert dinner.junk == 2


def test_each_of_ten_dishes_changes_the_picture_of_the_table():
    tables = [str(table_rows(dinner_of(*["Pizza"] * count))) for count in range(11)]
    assert len(set(tables)) == len(tables)


def test_no_two_dishes_look_alike():
    assert len({str(table_rows(dinner_of(name))) for name in DISHES}) == len(DISHES)


@pytest.mark.parametrize(
    ("names", "remark"),
    [
        ([], "thankful that you came"),
        (["Roast turkey", "Bread"], "A real Thanksgiving dinner"),
        (["Roast turkey", "Bread", "Fries"], "sneaks a little"),
        (["Roast turkey", "Fries"], "Half old and half new"),
        (["Pizza", "Bread", "Fries"], "What a party"),
        (["Pizza", "Fries"], "dentist"),
        (["Pizza"] * 3, "Pizza again?"),
    ],
)
def test_the_remark_depends_on_what_was_served(names, remark):
    assert remark in views.summary(dinner_of(*names))[0]


def test_only_a_right_first_try_adds_a_dish_and_it_may_be_traditional_or_junk(data):
    ending = play(data, "RWR", "ag", level=Level.PLAIN).screens[-1].split("Night Owl")[-1]
    assert [name for name in DISHES if name in ending] == ["Roast turkey", "Pizza"]
    assert "2 dishes: 1 traditional, 1 junk" in ending


def test_the_wish_that_is_shown_is_the_one_that_counts(data):
    def grant(link):
        wish = Wish(re.findall(r"I wish for something (.*)!", link.terminal.text)[-1])
        return next(key for key, dish in views.DISHES.items() if wish in dish.grants)

    link = play(data, "RRR", [grant] * 3, level=Level.PLAIN)
    assert any("Just what Brother wished for!" in screen for screen in link.screens)
    assert "You won 6 smiles." in link.screens[-1]


def test_a_dish_is_picked_by_a_click_or_by_the_arrows(data):
    link = play(data, "RRW", [click_above("Fries"), Key.DOWN, Key.RIGHT, "\r"])
    assert any(">D Bread" in screen for screen in link.screens)
    assert "1 traditional, 1 junk" in link.screens[-1]


def test_stopping_keeps_the_dishes_so_far(data):
    write_sums(data, name="SUMS.DAT")
    keys = [" ", "p", "\r", RIGHT, "h", "q", "y", HANG_UP]
    arguments = ["--game", "thanksgiving", "--questions", "SUMS"]
    link = dial(DOOR, data, [After(3, key) for key in keys], arguments=arguments)
    assert "You stopped early." in link.screens[-1]
    assert "1 dish: 0 traditional, 1 junk" in link.screens[-1]


def test_a_table_with_nothing_on_it_is_still_a_kind_ending(data):
    link = play(data, "W", [])
    assert "Grandma is still hungry" in link.screens[-3]
    assert "everyone is thankful that you came" in link.screens[-1]


def test_a_table_full_of_the_costliest_dish_is_within_the_byte_budget(data):
    link = play(data, "R" * 11, "A" * 11)
    assert max(seen.cost for seen in link.seen) <= SCREEN_BYTES
