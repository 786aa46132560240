"""Whole visits on a scripted line."""

import re
from random import Random

import pytest

from common import Level
from common.errors import Exit
from common.testing import HANG_UP, After, dial, home_for
from tests.support.shared import EFFORT
from tests.support.sweeps import ansi_and_plain, sweep
from tick import store
from tick.cli import DOOR

every_level = pytest.mark.parametrize("level", Level)

# On the stacked board, 1-6 are the cash from $100 up, 7 and 8 are TIC and TAC, and 9 the dragon.
BEST_GAME = "34578"  # $250, $300 and $400, then the pair
START = [" ", "p"]


class Stacked(Random):
    def sample(self, cards, count):
        return list(cards)


def visit(data, steps, **options):
    return dial(DOOR, data, steps, **{"chance": Stacked()} | options)


@every_level
def test_from_the_title_through_the_best_game_to_the_score_list(data, level):
    link = visit(data, [*START, *BEST_GAME, "n", " ", "q"], level=level)
    title, menu, *_, ending, scores, menu_again = link.screens
    assert "David Segulin" in title
    assert "3 plays left today" in menu
    assert "You win $1950! That is number 1" in ending
    assert "Play again?" in ending
    assert re.search(r"> 1 Night Owl +\$1950 +(2031-03-1|1\d Mar)", scores)
    assert "You head the top ten, with $1950" in menu_again
    assert "$1,950" not in menu_again
    assert "The one to beat is Night Owl" in visit(data, [" "], name="Al").terminal
    assert link.code == Exit.LEFT
    assert b"$1950" in (data / "TICKTOP.ASC").read_bytes()


@every_level
def test_the_dragon_bankrupts_and_is_not_listed(data, level):
    link = visit(data, [*START, "6", "9", " ", "n"], level=level)
    assert "The dragon leaves you bankrupt" in link.screens[4]
    assert "Total $0" in link.screens[5].replace(":", "")
    assert "No winners yet" in link.screens[6]


def test_the_whole_board_is_shown_at_the_end(data):
    ending = visit(data, [*START, "7", "8"], level=Level.PLAIN).terminal.received.decode()
    assert all(card in ending for card in ("($100)", "($500)", " TIC ", "(DRAGON)"))
    assert "6 $500, 9 DRAGON" in visit(data, [*START, "7", "8"]).terminal


def test_the_total_starts_as_a_light_magenta_0(data):
    cell = visit(data, START).terminal.cell_of("$0")
    assert (cell.fg, cell.bold) == ("magenta", True)


@ansi_and_plain
def test_wrong_keys_help_and_second_thoughts_cost_nothing(data, level):
    link = visit(data, [*START, "1", "1", "0x\r", "?", "\r", "q", "n", "2"], level=level)
    assert "Square 1 is already turned" in link.screens[4]
    assert link.seen[5].cost == 0
    assert "THE SCORES" in link.screens[6]
    assert "$150! $750 to go" in link.screens[-1]


@ansi_and_plain
def test_three_plays_a_day(data, clock, level):
    link = visit(data, [*START, *"78y78y78", " ", " ", "p"], level=level, clock=clock)
    assert "today's last play" in link.screens[10]
    assert "all your plays for today" in link.screens[-1]
    clock.shift(days=1)
    assert "3 plays left" in visit(data, [" "], clock=clock).terminal


def test_no_limit_and_the_thirteenth_play(data):
    (data / "TICK.CFG").write_text("plays_per_day = 0")
    link = visit(data, [*START, *["78", "y"] * 14], level=Level.PLAIN)
    assert "Play all you like" in link.terminal
    assert (data / "TICK.LOG").read_text().count("won $1000") == 14


def test_deleting_the_files_starts_over(data):
    visit(data, [*START, "7", "8"])
    for name in ("TICK.HIG", "TICK.USE", "TICK.MON"):
        (data / name).unlink()
    menu = visit(data, [" "]).terminal
    assert "3 plays left" in menu
    assert "Nobody has got past" in menu
    assert b"Night Owl" not in (data / "TICKTOP.ASC").read_bytes()


TWO_GAMES = [*START, "7", "8", "y", "?", "\r", "9", " ", "n", " ", "i"]


@sweep(pressed=range(len(TWO_GAMES) + 1), level=[Level.COLOR, Level.PLAIN], delay=[0.1, 1.3, 30])
def test_a_hang_up_anywhere_refunds_nothing_and_loses_nothing(data, clock, pressed, level, delay):
    steps = [*TWO_GAMES[:pressed], After(delay, HANG_UP)]
    link = visit(data, steps, clock=clock, level=level, speed=2400)
    assert link.code == Exit.CARRIER
    assert clock.seconds - link.hung_up_at < 1
    home = home_for(DOOR, data, clock)
    assert store.plays_left(home, "Night Owl") == 3 - (pressed >= 2) - (pressed >= 5)
    assert len(store.scores(home)) == (pressed >= 4)


@pytest.mark.parametrize("level", [Level.COLOR, Level.MONO])
def test_byte_budgets(data, level):
    """Turning is measured up to the pause that follows a game's last square."""
    (data / "TICK.CFG").write_text("plays_per_day = 0")
    for seed in range(2 * EFFORT):
        steps = [*START, *(After(0.9, square) for square in "123456789"), After(0.9)]
        steps[2] = "1"
        title, menu, board, *turns = visit(data, steps, chance=Random(seed), level=level).seen
        last = next(at for at, turn in enumerate(turns) if "Pick a square" not in turn.text)
        assert title.cost <= 9600
        assert max(menu.cost, board.cost) <= 9600
        assert 100 < max(turn.cost for turn in turns[: last + 1]) <= 800  # with the host's new face
        assert all(turn.cost <= 480 for turn in turns[:last])
    *_, dragon, ending = visit(data, [*START, "9", " "], level=level, speed=2400).seen
    assert dragon.cost <= 4800
    assert ending.cost <= 2400


@sweep(level=Level, encoding=["cp437", "ascii", "utf-8"])
def test_ten_of_the_longest_names_fit(data, clock, level, encoding):
    home = home_for(DOOR, data, clock)
    for number in range(10):
        store.record_win(home, "Wé日"[number % 3] * 63 + str(number), 1950)
    link = visit(data, [" ", "s"], name="日" * 64, level=level, encoding=encoding, speed=2400)
    assert len(re.findall(r"\$1950 +(2031|1\d Mar)", link.terminal.text)) == 10
    if encoding != "utf-8":  # where a block takes three bytes
        assert max(seen.cost for seen in link.seen[1:]) <= 2400


@ansi_and_plain
def test_the_help_is_one_page(data, level):
    instructions = visit(data, [" ", "i"], level=level).screens[-1]
    assert "midnight" in instructions
    assert "Done" in instructions


@every_level
def test_the_sysops_own_art_and_help_replace_ours(data, level):
    (data / "tick.ans").write_bytes(b"\x1b[6n\x1b[31mColour title\n" + b"x" * 999 + b"\x1aSAUCE")
    (data / "TICK.ASC").write_bytes(b"\x1b[2JPlain title\n\x01\xff" + b"\n." * 99)
    (data / "TICK.HLP").write_text("House rules\x1b[2J")
    title, _, instructions = visit(data, [" ", "i"], level=level).screens
    assert ("Plain title" if level is Level.PLAIN else "Colour title") in title
    assert "Press any key" in title
    assert "House rules" in instructions


@sweep(level=Level, seed=range(3))
def test_random_keys_never_break_a_screen(data, level, seed):
    chance = Random(seed)
    keys = chance.choices([*"123456789pyn?is \r", "\x1b[B", "\x1b[A", "é"], k=120)
    link = visit(data, [After(chance.random(), key) for key in keys], chance=chance, level=level)
    assert link.code in (Exit.LEFT, Exit.CARRIER)


@pytest.mark.parametrize(("delay", "speed"), [(0.5, None), (2, None), (8, 2400)])
def test_an_enter_before_the_question_spends_no_play(data, clock, delay, speed):
    link = visit(data, [*START, "7", "8", After(delay, "\r"), After(30)], clock=clock, speed=speed)
    assert any("Play again?" in screen for screen in link.screens)
    assert store.plays_left(home_for(DOOR, data, clock), "Night Owl") == 2


@pytest.mark.parametrize(
    ("key", "shown"), [("y", "1 play left"), ("n", "TOP TEN"), ("q", "TOP TEN")]
)
def test_an_answer_may_be_typed_ahead(data, key, shown):
    assert shown in visit(data, [*START, "7", "8", After(0.5, key)]).screens[-1]


def test_a_caller_who_only_hung_up_has_no_place_in_the_month(data):
    visit(data, [*START, "1"])
    assert "Nobody has finished a game" in visit(data, [" ", "s"]).terminal
