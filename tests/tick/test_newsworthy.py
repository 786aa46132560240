"""The least that makes a story."""

import pytest

from tests.tick.test_news import stories


@pytest.mark.parametrize(
    ("squares", "wins_before", "weights"),
    [
        ("639", 0, []),  # eaten with $750 in hand
        ("649", 0, [1]),  # and with $800
        ("19", 2, []),
        ("19", 3, [1]),
        ("78", 3, []),
        ("78", 4, [2]),
    ],
)
def test_800_lost_a_streak_of_three_lost_and_a_fifth_win_are_news(squares, wins_before, weights):
    assert [story.weight for story in stories(squares, wins_before)] == weights
