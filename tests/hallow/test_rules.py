from collections import Counter
from datetime import date
from random import Random

import pytest

from hallow import rules
from hallow.rules import Gift, Monster
from quiz.rules.quiz import Question, Quiz, seconds_allowed
from quiz.rules.scores import Score, enter, top_ten
from tests.hallow.player import DARK, HOUSES, LIT, PUMPKINS

SUMS = [Question(f"{n}?", "yes", ("a", "b", "c")) for n in range(60)]


def test_every_street_has_twelve_different_monsters_and_ten_pumpkins():
    streets = [rules.nightfall(Random(seed), 10).houses for seed in range(50)]
    assert len(set(streets)) == 50
    for houses in streets:
        assert "".join(house.letter for house in houses) == "ABCDEFGHIJKLMNO"
        assert Counter(house.monster for house in houses) == dict.fromkeys(Monster, 1) | {None: 3}
        assert [bool(house.monster) for house in houses if house.has_pumpkin] == [True] * 10


@pytest.mark.parametrize(
    ("letter", "right", "treats"),
    [(PUMPKINS[0], True, 1), (PUMPKINS[0], False, 0), (LIT[0], True, 0), (LIT[0], False, 0)],
)
def test_a_treat_takes_a_pumpkin_and_a_right_answer(letter, right, treats):
    night = rules.Night(HOUSES, 10).knock(letter).answer(right=right)
    assert (night.treats, night.apples, night.right) == (treats, 1 - treats, right)


def test_a_dark_house_costs_a_visit_and_some_seconds_but_no_question():
    night = rules.Night(HOUSES, 10).knock(DARK[0])
    assert (len(night.visited), night.seconds_wasted, night.bag) == (1, 5, ())
    with pytest.raises(ValueError, match="can't be visited"):
        night.knock(DARK[0])


def test_the_tenth_answer_ends_the_night():
    night = rules.Night(HOUSES, 10)
    for letter in [*LIT, *PUMPKINS[:8]]:
        assert not night.finished
        night = night.knock(letter).answer(right=True)
    assert (night.finished, night.right, night.bag.count(Gift.WORMY_APPLE)) == (True, 10, 2)


@pytest.mark.parametrize("length", range(1, 51))
@pytest.mark.parametrize("is_careless", [False, True])
def test_any_length_of_night_can_be_perfect_and_strands_nobody(length, is_careless):
    chance = Random(length)
    night = rules.nightfall(chance, length)
    while not night.finished:
        if night.needs_a_new_street:
            night = night.round_the_corner(chance)
        left = [house for house in night.houses if house.letter not in night.visited]
        best_last = sorted(left, key=lambda house: (house.has_pumpkin, bool(house.monster)))
        house = best_last[0 if is_careless else -1]
        night = night.knock(house.letter)
        night = night.answer(right=True) if house.monster else night
    dark = 3 * night.streets if is_careless else 0
    assert (night.right, night.street) == (length, night.streets)
    assert (night.visits, night.seconds_wasted) == (length + dark, 5 * dark)
    assert is_careless or night.treats == length


def test_the_bbs_time_wins_if_it_is_shorter():
    assert [seconds_allowed(5, left) for left in (None, 3600, 320, 240, 30)] == [300] * 3 + [
        220,
        15,
    ]


def test_questions_and_choices_are_shuffled_and_none_comes_twice():
    quiz = Quiz(SUMS, Random(1))
    asked = [quiz.ask() for _ in SUMS]
    order = [each.question for each in asked]
    assert order != SUMS
    assert sorted(order) == sorted(SUMS)
    assert {each.right_choice for each in asked} == {0, 1, 2, 3}
    assert all(each.choices[each.right_choice] == "yes" for each in asked)


def test_a_missed_question_may_return_but_never_at_once():
    returns = set()
    for seed in range(60):
        quiz = Quiz(SUMS, Random(seed))
        first = quiz.ask()
        assert not quiz.answer(first, (first.right_choice + 1) % 4)
        later = [quiz.ask().question for _ in range(9)]
        assert later[0] != first.question
        assert quiz.missed == [first.question]
        returns.add(first.question in later)
    assert returns == {True, False}


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_small_set_is_reused(count):
    quiz = Quiz(SUMS[:count], Random(count))
    order = [quiz.ask().question for _ in range(30)]
    assert set(order) == set(SUMS[:count])
    assert count == 1 or all(order[at] != order[at + 1] for at in range(29))


def test_an_answer_given_twice_is_shown_once():
    asked = Quiz([Question("?", "yes", ("yes", "Yes"))], Random(1)).ask()
    assert sorted(asked.choices) == ["Yes", "yes"]


def score(name, treats, visits=10, seconds=100, set_name="HALLOW"):
    return Score(set_name, name, treats, visits, seconds, date(2031, 10, 31))


def test_scores_rank_by_treats_then_visits_then_time_then_age():
    ranked = [score("a", 10, 12, 200), score("b", 9, 10, 99), score("c", 9), score("d", 9)]
    ranked.append(score("e", 9, 11, 5))
    listed = []
    for at in (4, 2, 0, 3, 1):
        listed, _ = enter(listed, ranked[at])
    assert listed == ranked


def test_each_set_has_its_own_ten():
    listed = [score(str(number), 10) for number in range(10)]
    assert enter(listed, score("late", 10)) == (listed, None)
    assert enter([], score("empty-handed", 0)) == ([], None)
    listed, place = enter(listed, score("easy", 1, set_name="HALLOW-E"))
    assert place == 0
    listed, place = enter(listed, score("quick", 10, seconds=50))
    assert (place, len(top_ten(listed, "HALLOW")), len(listed)) == (0, 10, 11)
