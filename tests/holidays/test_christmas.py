from itertools import pairwise

import pytest

from common import Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.christmas.rules import PIECES, Tree, Trimming
from holidays.scenes.christmas.screens import art, pictures, views
from tests.hallow.player import RIGHT, THINK, write_sums
from tests.quiz.autoplay import play_through

GAME = ["--game", "christmas"]


def play(data, answers, **options):
    return play_through(DOOR, data, answers, arguments=GAME, **options)


def call(data, steps):
    write_sums(data, name="SUMS.DAT")
    steps = [step if isinstance(step, After) else After(THINK, step) for step in steps]
    return dial(DOOR, data, [*steps, After(THINK, HANG_UP)], arguments=[*GAME, "/Q", "SUMS"])


def first_with(words, link):
    return next(screen for screen in link.screens if words in screen)


def presents_in(screen):
    return sum(screen.count(box) for _, box in art.PLAIN_PRESENTS)


def test_each_right_answer_adds_decorations_in_a_game_of_any_length():
    for length in range(1, 51):
        trees = [Tree(length, right) for right in range(length + 1)]
        assert trees[0].pieces == []
        for before, after in pairwise(trees):
            assert after.newest
            assert after.pieces == before.pieces + after.newest


def test_only_a_perfect_game_is_crowned_by_the_star():
    for length in range(1, 51):
        assert Tree(length, length).pieces == PIECES
        assert Trimming.STAR not in [piece.trimming for piece in Tree(length, length - 1).pieces]


def test_a_miss_takes_nothing_off_the_tree():
    tree = Tree(10, right=4)
    assert tree.after(right=False).pieces == tree.pieces


@pytest.mark.parametrize("level", [Level.COLOR, Level.MONO])
@pytest.mark.parametrize("length", [10, 50])
def test_the_tree_beside_the_question_changes_with_each_right_answer(length, level):
    drawn = [pictures.aside(Tree(length, right), level) for right in range(length + 1)]
    assert all(before != after for before, after in pairwise(drawn))


def test_each_miss_moves_the_cat():
    drawn = [pictures.aside(Tree(10, 0, missed), Level.COLOR) for missed in range(3)]
    assert drawn[0] != drawn[1] != drawn[2]


def test_the_news_fits_beside_the_keys():
    trees = [Tree(length, right) for length in range(1, 51) for right in range(1, length + 1)]
    assert max(len(views.news(tree)) for tree in trees) <= 44


def test_a_perfect_game_names_each_trimming_and_stays_within_its_bytes(tmp_path):
    link = play(tmp_path, "R" * 10)
    seen = "\n".join(link.screens)
    for trimming in list(Trimming)[:-1]:
        assert f"You add {trimming.value}." in seen
    assert "The star goes on top!" in seen
    assert "Santa has left you 10 presents!" in link.screens[-1]
    assert max(each.cost for each in link.seen) <= 4800


def test_there_is_a_present_for_each_right_answer_after_ten_questions(tmp_path):
    link = play(tmp_path, "RRWRRWRRWR", level=Level.PLAIN)
    ending = link.screens[-1]
    assert "Question 10 of 10" in "".join(link.screens)
    assert presents_in(ending) == 7
    assert "Santa has left you 7 presents!" in ending
    assert "*" not in ending


def test_plain_text_shows_the_tree_filling(tmp_path):
    link = play(tmp_path, "R" * 10, level=Level.PLAIN)
    assert "/~~~~~\\" not in first_with("The tree is bare", link)
    assert "/~~~~~\\" in first_with("You add gold garlands", link)
    assert "/+ o J @ J o +\\" in link.screens[-1]


def test_a_corrected_answer_earns_nothing_and_the_ending_is_kind(tmp_path):
    link = play(tmp_path, "WW", level=Level.PLAIN)
    assert "The cat ran off with that decoration!" in "".join(link.screens)
    assert "You add" not in "".join(link.screens)
    assert presents_in(link.screens[-1]) == 0
    assert "saving you a place by the fire" in link.screens[-1]


def test_each_present_shows_in_the_picture_up_to_fifty():
    drawn = [pictures.with_presents(Tree(50, right), Level.COLOR) for right in range(51)]
    beside_tree = [[row[:25] + row[54:] for row in picture] for picture in drawn]
    floors = [picture[-1] for picture in drawn]
    assert all(before != after for before, after in pairwise(zip(beside_tree, floors, strict=True)))


def test_a_click_goes_on_and_stopping_early_keeps_the_presents(tmp_path):
    link = call(tmp_path, [" ", "p", "\x1b[<0;40;10M", RIGHT, "q", "y"])
    assert "You stopped early." in link.screens[-1]
    assert "Santa has left you 1 present!" in link.screens[-1]
