"""Spelling, making a puzzle, and times."""

import unicodedata
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.shared import EFFORT
from tests.support.sweeps import crossed
from tests.wordsearch.player import places_of
from wordsearch.rules.levels import DIFFICULTIES, EASY, HARD, MEDIUM
from wordsearch.rules.making import make
from wordsearch.rules.puzzle import run_between, squares_named
from wordsearch.rules.rude import RUDE_WORDS
from wordsearch.rules.themes import THEMES, list_from, puzzle_of
from wordsearch.rules.times import Go, on_the_clock, ranked, worth_keeping
from wordsearch.rules.words import WordList, entries_in
from wordsearch.settings import LEVEL

DAY = date(2031, 3, 14)
every_difficulty = pytest.mark.parametrize("difficulty", DIFFICULTIES.values(), ids=DIFFICULTIES)


class OnlyRandom(Random):
    """Every other method of Random draws on this one, and may change between Pythons."""

    def getrandbits(self, count):
        raise AssertionError("only random() is the same everywhere")


def made(texts, difficulty=MEDIUM, seed=1):
    entries = [e for at, text in enumerate(texts, 1) for e in entries_in(text, f"line {at}")]
    puzzle, refusals = make(WordList("Test", entries), difficulty, OnlyRandom(seed))
    if puzzle:
        assert_sound(puzzle)
    assert len(puzzle.hidden if puzzle else ()) + len(refusals) == len(entries)
    return puzzle, [refusal.describe() for refusal in refusals]


def assert_sound(puzzle):
    for word, run in puzzle.hidden:
        assert [set(ends) for ends in places_of(word.spelling, puzzle.grid)] == [{run[0], run[-1]}]


def spellings(puzzle):
    return ["".join(hidden.word.spelling) for hidden in puzzle.hidden]


def directions(puzzle):
    return {(run[1][0] - run[0][0], run[1][1] - run[0][1]) for _, run in puzzle.hidden}


def rude_runs(grid):
    places = (ends for rude in RUDE_WORDS for ends in places_of(rude, grid))
    names = (" ".join(f"{'ABCDEFGHIJKLMNOP'[x]}{y + 1}" for x, y in ends) for ends in places)
    return [set(run_between(*squares_named(name))) for name in names]


@pytest.mark.parametrize(("theme", "difficulty"), crossed(THEMES, DIFFICULTIES.values()))
def test_a_theme_fits_whole_and_runs_every_way_of_its_level(theme, difficulty):
    chance = OnlyRandom(theme)
    puzzle, refusals = make(list_from(theme, difficulty, chance), difficulty, chance)
    assert refusals == []
    assert_sound(puzzle)
    assert (puzzle.size, len(puzzle.hidden)) == (difficulty.size, difficulty.theme_words)
    assert directions(puzzle) == set(difficulty.directions)


def test_no_word_of_a_theme_is_too_long_or_holds_another_or_a_rude_one():
    for text in THEMES.values():
        words = text.upper().split()
        assert len(set(words)) == 24
        for word in words:
            assert len(word) <= EASY.size
            others = [*RUDE_WORDS, *(other for other in words if other != word)]
            assert [other for other in others if other in word or other in word[::-1]] == []


def test_the_setting_offers_each_level():
    assert list(LEVEL.choices) == list(DIFFICULTIES)


def test_the_puzzles_of_the_day_are_pinned():
    puzzles = [puzzle_of(DAY + timedelta(days)) for days in range(len(THEMES))]
    assert {puzzle.title for puzzle in puzzles} == set(THEMES)
    letters = "".join(letter for puzzle in puzzles for row in puzzle.grid for letter in row)
    assert sha256(letters.encode()).hexdigest()[:16] == "3923b53dee685732"


@settings(max_examples=15 * EFFORT)
@given(st.lists(st.text("ast", min_size=1, max_size=6), min_size=1, max_size=8), st.integers())
def test_words_of_few_letters_are_each_there_once_and_nothing_else_is_rude(texts, seed):
    puzzle, _ = made(texts, EASY, seed)
    for rude in rude_runs(puzzle.grid) if puzzle else ():
        assert any(rude <= set(hidden.run) for hidden in puzzle.hidden)


@pytest.mark.parametrize("seed", range(5))
def test_filler_of_rude_letters_spells_nothing_rude_even_with_accents(seed):
    puzzle, _ = made(["this", "fun", "cap", "kïts", "sät"], HARD, seed)
    bare = [[unicodedata.normalize("NFD", letter)[0] for letter in row] for row in puzzle.grid]
    assert rude_runs(bare) == []


def test_a_listed_word_may_hold_a_rude_one():
    assert spellings(made(["class", "grape"])[0]) == ["CLASS", "GRAPE"]


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["ice cream", "o'clock", "x-ray"], ["ICECREAM", "OCLOCK", "XRAY"]),
        (["café", "e\u0301te\u0301"], ["CAFÉ", "ÉTÉ"]),
        (["Straße", "GROẞ"], ["STRASSE", "GROSS"]),
        (["kedi", "ışık"], ["KEDİ", "IŞIK"]),
        (["ήλιος", "νερό"], ["ΉΛΙΟΣ", "ΝΕΡΌ"]),
        (["ёжик", "чай"], ["ЁЖИК", "ЧАЙ"]),
        (["किताब", "पानी"], ["किताब", "पानी"]),
        (["熊猫", "长颈鹿", "学校"], ["熊猫", "长颈鹿", "学校"]),
        (["ab"], ["AB"]),
        (["1. cat", "2) dog", "• owl"], ["CAT", "DOG", "OWL"]),
        (["1 cat", "2 dog"], ["CAT", "DOG"]),
        (["J. Smith", "cat", "dog"], ["JSMITH", "CAT", "DOG"]),
    ],
)
def test_any_alphabet_with_filler_of_its_own_script(texts, words):
    puzzle, refusals = made(texts)
    assert (spellings(puzzle), refusals) == (words, [])
    assert len({unicodedata.name(letter[0]).split()[0] for letter in puzzle.alphabet}) == 1


def test_a_mark_shares_its_letters_square():
    assert made(["किताब"])[0].hidden[0].word.spelling == ("कि", "ता", "ब")


def test_hebrew_reads_leftwards():
    assert directions(made(["שלום", "ספר", "חתול"], EASY)[0]) == {(-1, 0), (0, 1)}


def test_a_palindrome_and_a_word_inside_another_are_each_in_one_place():
    puzzle, refusals = made(["level", "sun", "sunflower"], EASY)
    assert refusals == []
    assert puzzle.hidden[1].run == puzzle.hidden[2].run[:3]


def test_a_word_and_its_reverse_share_a_place_only_where_words_run_backwards():
    stop, pots = made(["stop", "pots"], HARD)[0].hidden
    assert stop.run == pots.run[::-1]
    assert "backwards, which only the hard level allows" in made(["stop", "pots"])[1][0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rainbow", "it repeats RAINBOW, on line 1"),
        ("rain", "more than once, inside RAINCOAT and RAINBOW"),
        ("r2d2", "'2' is not a letter"),
        ("3 bears", "'3' is not a letter"),
        ("a", "2 letters or more"),
        ("photosynthesis", "14 letters, and the medium grid is 12 wide. Try a harder level"),
    ],
)
def test_a_word_that_is_left_out_is_named_with_its_line_and_the_cause(text, cause):
    [refusal] = made(["rainbow", "raincoat", text])[1]
    assert refusal.startswith(f"line 3: '{text}' is left out: ")
    assert cause in refusal


def test_words_that_there_is_no_room_for_are_named():
    _, refusals = made(f"{THEMES['Space']} {THEMES['Music']}".split(), EASY)
    assert len(refusals) > 20
    assert all("no room" in refusal for refusal in refusals)


@pytest.mark.parametrize(
    "text", ["b3 f12", "B3-F12", "b3f12", "3b 12f", " b3 to f12 ", "b 3, f 12"]
)
def test_squares_are_named_as_people_type_them(text):
    assert squares_named(text) == [(1, 2), (5, 11)]


def test_each_player_is_listed_once_and_a_tie_goes_to_the_earlier():
    old = DAY - timedelta(9)
    goes = [Go("Al", old, True, 50), Go("Bo", old), Go("Bo", DAY, True, 70)]
    goes += [Go("AL", DAY, True, 70), Go("Cy", DAY)]
    assert ranked(goes) == [goes[0], goes[2]]
    assert ranked(goes, DAY) == [goes[2], goes[3]]
    assert worth_keeping(goes, DAY) == [goes[0], *goes[2:]]
    assert on_the_clock(127_499) == "2:07.4"
