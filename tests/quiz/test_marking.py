"""What follows from a miss, in the game and in the teacher's results."""

from random import Random

from quiz.rules.quiz import Question, Quiz
from quiz.rules.results import SetQuestion, by_pupil, by_question
from tests.quiz.classroom import LEGS, answer

SUMS = [Question(f"{number}?", "yes", ("no",)) for number in range(20)]


def miss(quiz):
    asked = quiz.ask()
    quiz.answer(asked, 1 - asked.right_choice)
    return asked.question


def test_a_missed_question_returns_after_two_to_ten_others():
    waits = set()
    for seed in range(100):
        quiz = Quiz(SUMS, Random(seed))
        missed = miss(quiz)
        waits.add([quiz.ask().question for _ in SUMS].index(missed))
    assert waits == set(range(2, 11))


def test_a_question_that_is_missed_twice_is_listed_once():
    quiz = Quiz(SUMS[:1], Random(1))
    miss(quiz)
    miss(quiz)
    assert quiz.missed == SUMS[:1]


def test_hardest_is_the_smallest_share_right_and_then_the_most_misses():
    given = {"0 of 9": "n" * 9, "0 of 1": "n", "1 of 30": "y" + "n" * 29}
    answers = [answer("Al", SetQuestion("S", "only a repeat", "y"), "n", repeat=True)]
    for text, choices in given.items():
        answers += [answer("Al", SetQuestion("S", text, "y"), choice) for choice in choices]
    assert [each.subject.text for each in by_question(answers)] == [*given, "only a repeat"]


def test_a_wrong_repeat_is_no_miss():
    [al] = by_pupil([answer("Al", LEGS, "6"), answer("Al", LEGS, "4", repeat=True)])
    assert al.wrong_choices == [("6", 1)]
