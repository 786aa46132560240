import re
from random import Random

import pytest

from common import Canvas, Key, Level
from holidays.cli import DOOR
from holidays.scenes.birthday.rules import LUCKY_COINS, PIECES, Cake, Party, bake
from holidays.scenes.birthday.screens import views
from tests.quiz.autoplay import play_through

SCREEN_BYTES = 4800
TAKEN = re.compile(r"Piece (\w) hides (.*)")


def play(data, answers, picks=None, **options):
    """A pick is keys, or a function of the link that gives them."""
    to_pick = iter(picks or ())

    def choose(link):
        pick = next(to_pick)
        return pick(link) if callable(pick) else pick

    options["choose"] = choose if picks else None
    return play_through(DOOR, data, answers, arguments=["--game", "birthday"], **options)


def finds(link):
    """In plain text: each piece that was taken, and its coins."""
    found = TAKEN.findall(link.terminal.received.decode("ascii"))
    return [(key, coins.count("($)")) for key, coins in found]


def click_on(text):
    def step(link):
        y, line = next(row for row in enumerate(link.terminal.text.split("\n")) if text in row[1])
        return f"\x1b[<0;{line.index(text) + 2};{y + 1}M"

    return step


def drawn(cake):
    canvas = Canvas(Level.COLOR)
    views.draw_cake(cake, canvas)
    return canvas


def test_the_coins_in_a_piece_tell_how_far_round_the_lucky_one_is():
    assert [Cake(0, lucky=7).coins_in(piece) for piece in range(PIECES)] == [
        2,
        1,
        0,
        0,
        0,
        1,
        2,
        10,
    ]


def test_any_piece_may_be_the_lucky_one():
    chance = Random(1)
    assert {bake(0, chance).lucky for _ in range(100)} == set(range(PIECES))


def test_a_fresh_cake_is_whole_and_the_coins_are_kept():
    party = Party(Cake(0, lucky=2)).after_taking(1).after_taking(2)
    assert party.cake.is_finished
    party = party.with_fresh_cake(Random(1))
    assert (len(party.cake.left), party.coins, party.pieces) == (PIECES, 12, 2)


def test_following_the_clues_wins_more_than_picking_blindly():
    def fits_the_clues(cake):
        return [
            piece
            for piece in cake.left
            if all(Cake(0, piece).coins_in(taken) == cake.coins_in(taken) for taken in cake.taken)
        ]

    def coins_won(candidates):
        chance = Random(1)
        party = Party(bake(0, chance))
        for _ in range(1000):
            party = party.after_taking(chance.choice(candidates(party.cake)))
            if party.cake.is_finished:
                party = party.with_fresh_cake(chance)
        return party.coins

    assert coins_won(fits_the_clues) > 1.3 * coins_won(lambda cake: cake.left)


@pytest.mark.parametrize("piece", range(PIECES))
def test_a_piece_that_is_taken_leaves_the_picture_and_cannot_be_clicked(piece):
    whole = drawn(Cake(0, lucky=0))
    cut = drawn(Cake(0, lucky=0, taken=frozenset({piece})))
    cells = [(x, y) for y in range(24) for x in range(79)]
    key = views.PIECE_KEYS[piece]
    its_own = [(x, y) for x, y in cells if whole.key_at(x, y) == key]
    changed = [(x, y) for x, y in its_own if whole.rows[y][x] != cut.rows[y][x]]
    assert len(changed) > len(its_own) / 2
    assert key not in {cut.key_at(x, y) for x, y in its_own}


def test_only_a_right_first_try_takes_a_piece_and_the_ending_is_its_coins(data):
    link = play(data, "RWRRW", level=Level.PLAIN)
    coins = sum(coins for _, coins in finds(link))
    ending = link.screens[-1].split("HAPPY BIRTHDAY!")[-1]
    assert f"You found {coins} coins in 3 pieces of cake." in ending
    assert ending.count("($)") == coins


def test_the_lucky_piece_brings_a_fresh_cake(data):
    link = play(data, "R" * 9, "abcdefgha", level=Level.PLAIN, seed=2)
    lucky = next(at for at, screen in enumerate(link.screens) if "The lucky piece! 10" in screen)
    next_pick = link.screens[lucky + 2].split("The cake is round")[-1]
    assert LUCKY_COINS in dict(finds(link)).values()
    assert "a fresh chocolate cake" in next_pick
    assert "eaten" not in next_pick


def test_a_piece_cannot_be_taken_twice(data):
    link = play(data, "RR", "aab", level=Level.PLAIN)
    assert [key for key, _ in finds(link)] == ["A", "B"]
    assert any("A  eaten" in screen for screen in link.screens)


def test_a_piece_is_picked_by_a_click_or_by_the_arrows(data):
    link = play(data, "RR", [click_on(" F "), Key.LEFT, "\r"])
    assert any(">H<" in screen for screen in link.screens)
    served = [screen for screen in link.screens if "] Go on" in screen and "] Stop" in screen]
    last_cake = "\n".join(served[-1].splitlines()[1:-2])
    assert set(re.findall(r" ([A-H]) ", last_cake)) == set("ABCDEG")


def test_with_nothing_right_there_is_still_cake(data):
    link = play(data, "W")
    assert "No cake this time." in link.screens[-3]
    assert "there is cake for everyone" in link.screens[-1]


def test_a_party_is_within_the_byte_budget(data):
    link = play(data, "RRRRRR")
    assert max(seen.cost for seen in link.seen) <= SCREEN_BYTES
