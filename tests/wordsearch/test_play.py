"""Whole visits on a scripted line."""

import re
from functools import partial

import pytest

from common import Exit, Key, Level
from common.testing import HANG_UP, After, dial, home_for, playing
from tests.support.sweeps import crossed
from tests.wordsearch.player import name_of, read_screen, solve, typed
from wordsearch import store
from wordsearch.cli import DOOR

every_level = pytest.mark.parametrize("level", Level)
DAILY = " ps"
HARD_THEME = " lta"
EASY_THEME = " lltb"


def by_typing(terminal, ends):
    yield f"{typed(ends)}\r"


def by_typing_backwards(terminal, ends):
    for square in reversed(ends):
        yield f"{name_of(square).upper()}\r"


def by_mouse(terminal, ends):
    y, letters = next(row for row in enumerate(terminal.text.split("\n")) if " a  b  c" in row[1])
    for column, row in reversed(ends):
        yield f"\x1b[<0;{letters.index(' a  b') + 2 + 3 * column};{y + 2 + row}M"


def by_double_clicks(terminal, ends):
    for click in by_mouse(terminal, ends):
        yield click * 2


def by_arrows(terminal, ends):
    lines = terminal.text.split("\n")
    top, letters = next(row for row in enumerate(lines) if " a  b  c" in row[1])
    y, line = next(row for row in enumerate(lines) if "[" in row[1])
    column = (line.index("[") - letters.index(" a  b")) // 3
    row = y - top - 1
    for to_column, to_row in ends:
        yield "\x1b[C" * ((to_column - column) % 12) + "\x1b[A" * ((row - to_row) % 12) + "\r"
        column = to_column
        row = to_row


def solving(data, way_in=DAILY, mark=by_typing, then=(), **options):
    def script(terminal):
        yield from way_in
        for ends in solve(terminal.text):
            yield from mark(terminal, ends)
        yield from then

    return dial(DOOR, data, playing(script), **options)


def saved(data, clock):
    return store.goes(home_for(DOOR, data, clock))


@every_level
def test_from_the_title_through_the_puzzle_of_the_day_to_the_best_times(data, level):
    link = solving(data, then="  q", level=level)
    *_, ending, times, menu = link.screens
    assert "R. Jacob" in link.screens[0]
    assert "You found 12 words" in ending
    assert "That is the best time today!" in ending
    assert re.search(r"> +1  Night Owl +0:\d\d\.\d  Ocean +2031-03-14", times)
    assert "Today's best is Night Owl" in menu
    assert link.code == Exit.LEFT
    assert max(seen.cost for seen in link.seen) <= 4800
    assert link.seen[1].cost <= 2400
    for bulletin in ("WORDDAY.ASC", "WORDTOP.ANS"):
        assert b"Night Owl" in (data / bulletin).read_bytes()


@pytest.mark.parametrize("mark", [by_typing_backwards, by_mouse, by_double_clicks, by_arrows])
def test_a_word_is_marked_by_its_ends_in_either_order(data, mark):
    way_in = [*" w", "badger, otter, heron, stoat\r", "\r"]
    assert "You found 4 words" in solving(data, way_in, mark=mark).terminal


@pytest.mark.parametrize(("level", "keys"), crossed(Level, [HARD_THEME, EASY_THEME]))
def test_a_theme_is_solved_and_not_listed(data, clock, level, keys):
    link = solving(data, keys, level=level)
    assert "Case closed" in link.terminal
    assert max(seen.cost for seen in link.seen) <= 4800
    assert saved(data, clock) == []


def test_every_caller_gets_the_same_puzzle_until_tomorrow(data, clock):
    def grid(name):
        return read_screen(dial(DOOR, data, DAILY, name=name, clock=clock).terminal.text)

    today = grid("Al")
    assert grid("Bo") == today
    clock.shift(days=1)
    assert grid("Al") != today


@pytest.mark.parametrize("leaving", [[After(0.01, HANG_UP)], ["q", "y"]])
def test_a_first_go_is_spent_by_one_look(data, clock, leaving):
    dial(DOOR, data, [*DAILY, *leaving], speed=2400)
    link = solving(data, then=" ", name="NIGHT OWL")
    assert "for practice" in link.screens[2]
    assert "No times yet" in link.terminal


def test_backing_out_before_the_grid_spends_nothing(data, clock):
    dial(DOOR, data, " pq")
    assert saved(data, clock) == []


def test_a_second_go_does_not_replace_the_time(data, clock):
    solving(data, mark=by_typing_backwards)
    first = saved(data, clock)
    solving(data)
    assert saved(data, clock) == first


@every_level
def test_a_time_is_kept_though_the_line_drops_with_the_last_key(data, clock, level):
    *others, last = solve(dial(DOOR, data, DAILY, name="Scout").terminal.text)
    steps = [*DAILY, *(f"{typed(ends)}\r" for ends in others), f"{typed(last)}\r"]
    link = dial(DOOR, data, [*steps, After(0.001, HANG_UP)], level=level, speed=2400)
    assert link.code == Exit.CARRIER
    assert [go.is_finished for go in saved(data, clock)] == [False, True]


def test_a_slow_line_costs_no_time(data, clock):
    solving(data, name="Quick")
    solving(data, name="Slow", speed=1200)
    quick, slow = saved(data, clock)
    assert slow.is_finished
    assert slow.milliseconds <= quick.milliseconds


def test_a_go_that_runs_past_midnight_counts_for_its_own_day(data, clock):
    def slowly(terminal, ends):
        clock.shift(hours=1.5)
        yield from by_typing(terminal, ends)

    assert "Best times of 2031-03-14" in solving(data, mark=slowly, then=" ", clock=clock).terminal
    assert "Your timed go is waiting" in dial(DOOR, data, " ", clock=clock).terminal


def test_a_hint_costs_thirty_seconds_once(data, clock):
    link = solving(data, [*DAILY, "!", "!"])
    first = solve(link.screens[3])[0][0]
    assert f"begins at {name_of(first).upper()}. That adds 30 seconds." in link.screens[4]
    assert re.search(r"in 1:0\d\.\d, with 1 hint\.", link.terminal.text)


def test_the_settings(data):
    (data / f"{DOOR.name.upper()}.CFG").write_text("hints = OFF\nown_words = OFF\nlevel = easy")
    link = dial(DOOR, data, [*DAILY, "!"])
    assert "easy, 10 by 10" in link.screens[1]
    assert "your own" not in link.screens[1]
    assert "Hints are turned off" in link.terminal


@every_level
def test_a_wrong_mark_is_explained(data, level):
    replies = {
        "a1 c2": "not in a straight line",
        "a1 m13": "from A1 to L12",
        "a1 a2": "not on the list",
        "a0 a3": "from A1 to L12",
        "crab": "a letter and a number",
    }

    def script(terminal):
        yield from DAILY
        for line, reply in replies.items():
            yield f"{line}\r"
            assert reply in "\n".join(terminal.text.splitlines()[-3:])
            explained.append(line)

    explained = []
    dial(DOOR, data, playing(script), level=level)
    assert explained == list(replies)


def test_esc_lets_go_of_an_end_before_it_gives_up(data):
    link = dial(DOOR, data, [*DAILY, Key.ENTER, Key.ESCAPE, Key.ESCAPE, "y"])
    assert "One end is A1" in link.screens[4]
    assert "Give up" not in link.screens[5]
    assert "Give up today's timed go?" in link.screens[6]
    assert "Here is where they were" in link.terminal


def test_plain_text_gives_the_answers_in_words(data):
    link = dial(DOOR, data, [*DAILY, "q\r", "y"], level=Level.PLAIN)
    start, end = (name_of(square).upper() for square in solve(link.screens[3])[0])
    assert f": {start} to {end}." in link.terminal


@every_level
def test_a_pasted_list_with_a_word_that_is_left_out(data, level):
    link = solving(data, [*" w", "badger, otter\r\rr2d2\rheron\r", "\r", "\r"], level=level)
    assert "line 3: 'r2d2' is left out" in link.screens[4]
    assert "You found 3 words" in link.terminal


def test_a_file_with_more_words_than_the_notepad_has_lines(data, tmp_path):
    words = [f"{first}{second}z" for first in "bcdfg" for second in "lmnr"]
    (tmp_path / "pets.txt").write_text("\n".join(words))

    def script(terminal):
        yield " "
        while "Case closed" not in terminal:
            yield from by_typing(terminal, solve(terminal.text)[0])

    link = dial(DOOR, data, playing(script), arguments=["--make", "pets.txt"])
    assert "Word Search: Pets" in link.screens[1]
    assert "You found 20 words" in link.terminal


@pytest.mark.parametrize(
    ("level", "words"), crossed(Level, ["熊猫, 长颈鹿, 学校", "кошка, собака"])
)
def test_another_alphabet_on_the_screen(data, level, words):
    way_in = [*" lw", f"{words}\r", "\r", "y"]
    assert "Case closed" in solving(data, way_in, level=level, encoding="utf-8").terminal


def test_a_terminal_that_lacks_the_letters_is_told_what_to_do(data, tmp_path):
    (tmp_path / "greek.txt").write_text("ψυχή\nζωή", "utf-8")
    link = dial(DOOR, data, " n", arguments=["--make", "greek.txt"], encoding="ascii")
    assert "? ? ?" in link.screens[1]
    assert "Your terminal can't show this puzzle's letters" in link.terminal


def test_a_grid_that_is_wider_than_the_screen_is_not_begun(data):
    link = dial(DOOR, data, " lta", screen=(18, 60))
    assert "wider than your screen" in " ".join(link.terminal.text.split())


def test_the_puzzle_becomes_text_when_the_window_shrinks(data):
    link = dial(DOOR, data, [*DAILY, lambda link: link.resize(40, 24)])
    assert solve(link.terminal.text) == solve(link.screens[3])


def test_the_eleventh_is_told_their_place(data, clock):
    home = home_for(DOOR, data, clock)
    finish = partial(store.finish, home, day=home.today())
    for number in range(10):
        finish(f"Rival {number}", milliseconds=number)
    link = solving(data, then=" ")
    assert "That is number 11 today" in link.screens[-3]
    assert "You are number 11" in link.terminal
    assert link.seen[-2].cost <= 2400
