"""What Tick tells the paper."""

from datetime import date
from random import Random

import pytest

from common import Level
from tests.tick.test_play import BEST_GAME, START, visit
from tick.rules.board import Board, Card
from tick.rules.month import Result, Tally, Winner
from tick.screens.stories import stories_of, story_of_month

DAY = date(2031, 3, 14)


def stories(squares, run=0, overtaken=None, seed=0):
    board = Board(tuple(Card), tuple(map(int, squares)))
    before = Tally("{Al}", DAY, run=run)
    after = before.after_win(board.total, is_jackpot=False) if board.won else before.after_dragon()
    return stories_of(board, Result(before, after, overtaken=overtaken), Random(seed))


@pytest.mark.parametrize(("squares", "run"), [("19", 2), ("629", 0), ("78", 0), ("78", 3)])
def test_an_ordinary_game_is_not_news(squares, run):
    assert stories(squares, run) == []


@pytest.mark.parametrize(
    ("game", "weight", "fact"),
    [
        (("9",), 1, "{Al}"),
        (("649",), 1, "$800"),
        (("19", 4), 1, "4"),
        (("78", 2), 1, "3"),
        (("78", 9), 2, "10"),
        (("78", 0, Tally("Bo", DAY)), 2, "Bo"),
        ((BEST_GAME,), 3, "$1,950"),
    ],
)
def test_each_story_has_six_wordings_that_name_the_player(game, weight, fact):
    told = set()
    for seed in range(60):
        [story] = stories(*game, seed=seed)
        assert story.weight == weight
        told.add(f"{story.headline} {story.body}".format(**story.names))
    assert len(told) == 6
    assert all("{Al}" in text for text in told)
    assert sum(fact in text for text in told) >= 5


def test_so_has_the_months_winner():
    told = [story_of_month(Winner("Al", date(2031, month, 1), 9000)) for month in range(1, 7)]
    assert len({story.headline for story in told}) == 6
    assert all("$9,000" in story.body and story.names == {"player": "Al"} for story in told)


def test_a_jackpot_reaches_the_next_caller_by_the_menus_key(data):
    visit(data, [*START, *BEST_GAME], name="Sam {0}")
    paper = " ".join(visit(data, [" ", "n"], level=Level.PLAIN).terminal.text.split())
    assert "SAM {0}" in paper.upper()
    assert "$1,950" in paper or "perfect game" in paper
