from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from tick.rules import scores as rules
from tick.rules.board import Board, Card, deal
from tick.rules.scores import Score

DAY = date(2031, 3, 14)


@cache
def outcomes(drawn=frozenset()):
    """The chance of each final total, over every order in which the rest can come."""
    rest = [card for card in Card if card not in drawn]
    board = Board((*drawn, *rest), tuple(range(1, len(drawn) + 1)))
    chances = Counter()
    for square in board.open_squares:
        after = board.turn(square)
        ends = {after.total: 1} if after.over else outcomes(drawn | {board.card(square)})
        for total, chance in ends.items():
            chances[total] += Fraction(chance, len(rest))
    return chances


def test_the_odds_over_all_deals():
    assert sum(outcomes().values()) == 1
    assert 1 - outcomes()[0] == Fraction(1303, 2520)
    assert max(outcomes()) == 1950
    assert outcomes()[1950] == Fraction(13, 1260)


def test_a_deal_holds_each_card_once_and_may_put_the_dragon_anywhere():
    chance = Random(1)
    deals = [deal(chance).cards for _ in range(200)]
    assert all(Counter(cards) == Counter(list(Card)) for cards in deals)
    assert {cards.index(Card.DRAGON) for cards in deals} == set(range(9))


def test_the_game_ends_at_once_at_exactly_1000():
    board = Board(tuple(Card)).turn(6).turn(5)
    assert not board.over
    assert (board.turn(1).total, board.turn(1).won) == (1000, True)
    for played, square in ((board, 5), (board, 0), (board.turn(1), 2)):
        with pytest.raises(ValueError, match="can't be turned"):
            played.turn(square)


def test_a_new_score_goes_above_an_equal_one():
    assert rules.place_for([Score("Al", 1950, DAY)] * 10, 1950) == 0
    assert rules.place_for([Score("Al", 1950, DAY)] * 9, 1000) == 9
    assert rules.place_for([Score("Al", 1050, DAY)] * 10, 1000) is None


def test_each_name_is_one_player_whatever_its_case():
    names = ["Al", "Mad Max", "Mad Hatter", "A B C", "René", "Rene", "x" * 63 + "a", "x" * 63 + "b"]
    usage = []
    for name in [*names, "MAD  MAX", "RENE\u0301"]:
        usage = rules.charge(usage, name, DAY)
    assert [rules.plays_left(usage, name, DAY, 3) for name in names] == [2, 1, 2, 2, 1, 2, 2, 2]


def test_a_new_day_restores_plays_and_a_clock_set_back_does_not():
    usage = rules.charge([], "Al", DAY)
    assert rules.plays_left(usage, "Al", DAY + timedelta(1), 1) == 1
    assert rules.plays_left(usage, "Al", DAY - timedelta(1), 1) == 0
    assert rules.plays_left(rules.charge(usage, "Bo", DAY + timedelta(1)), "Al", DAY, 1) == 0
    assert rules.plays_left(usage, "Al", DAY, 0) is None
