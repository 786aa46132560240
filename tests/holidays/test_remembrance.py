"""The Soldiers Return: its rules, its map, and what a caller sees."""

import re
from random import Random

import pytest

from common import Canvas, Color, Key, Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.remembrance.rules.countries import COUNTRIES, ON_THE_EDGE
from holidays.scenes.remembrance.rules.homecoming import Homecoming, Memorial
from holidays.scenes.remembrance.screens import europe, maps, pictures, views, words
from tests.hallow.player import RIGHT, THINK, write_sums
from tests.quiz.autoplay import play_through, prompt_of

GAME = ["--game", "remembrance"]
BY_NAME = {country.name: country for country in COUNTRIES}
CLOSE = europe.CLOSE.split()
each_country = pytest.mark.parametrize("country", COUNTRIES, ids=lambda country: country.name)


def play(data, answers, **options):
    return play_through(DOOR, data, answers, arguments=GAME, **options)


def showing(link, text):
    return [screen for screen in link.screens if text in screen]


def choices_on(screen):
    return dict(re.findall(r"\b([A-D])  (\w+(?: Kingdom)?)", screen))


def key_by_capital(link):
    choices = choices_on(link.terminal.text)
    return next(key for key, name in choices.items() if BY_NAME[name].capital in link.terminal)


def at_the_map(data, steps):
    """A difficult game of one question, which is answered rightly before `steps`."""
    write_sums(data, name="SUMS.DAT")
    (data / "HOLIDAYS.CFG").write_text("questions = 1\ntimed = OFF\n", encoding="ascii")
    steps = [After(THINK, step) for step in [*" lp\r", RIGHT, *steps, HANG_UP]]
    return dial(DOOR, data, steps, chance=Random(1), arguments=[*GAME, "--questions", "SUMS"])


def touching(rows):
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return {frozenset(line[at : at + 2]) for line in lines for at in range(len(line) - 1)}


def lit_pixels(picture, ink):
    return sum({"█": 2, "▀": 1, "▄": 1}[c[0]] for row in picture for c in row if c[1] == ink)


def test_poppies_and_crosses_take_turns_and_cost_no_soldier():
    state = Homecoming(Random(1))
    for right in (True, False, False, True, False):
        state.answer(right=right)
    assert state.memorials == [Memorial.POPPY, Memorial.CROSS, Memorial.POPPY]
    assert state.home == state.points == 2


def test_every_country_comes_before_any_comes_again():
    state = Homecoming(Random(1))
    for _ in range(2):
        assert {state.set_out().country for _ in COUNTRIES} == set(COUNTRIES)


def test_there_are_four_choices_and_no_clue_rules_one_out():
    state = Homecoming(Random(2))
    journeys = [state.set_out() for _ in range(200)]
    for journey in journeys:
        clues = " ".join(words.describe(journey.country))
        assert len(set(journey.choices)) == 4
        assert not [choice for choice in journey.choices if choice.name in clues]
    assert {journey.choices.index(journey.country) for journey in journeys} == {0, 1, 2, 3}


@each_country
def test_the_map_and_the_words_agree_on_neighbours(country):
    names = {other.letter: other.name for other in COUNTRIES} | ON_THE_EDGE
    pairs = touching(CLOSE)
    others = {letter: name for letter, name in names.items() if letter != country.letter}
    drawn = {name for letter, name in others.items() if {letter, country.letter} in pairs}
    assert drawn == set(country.borders) & set(names.values())


@each_country
def test_a_lit_country_is_whole_and_large_enough_to_see(country):
    size = europe.CLOSE.count(country.letter)
    assert size >= 9
    for level, ink in ((Level.COLOR, Color.YELLOW), (Level.MONO, Color.WHITE)):
        assert lit_pixels(maps.close_map(country, level, with_names=False), ink) == size
        assert lit_pixels(maps.locator(country, level), ink)


def test_countries_that_touch_differ_in_colour():
    pairs = touching(CLOSE) | touching(europe.WHOLE.split())
    for letters in europe.TINTS.values():
        assert not [pair for pair in pairs if len(pair) == 2 and pair <= set(letters)]


@pytest.mark.parametrize("level", Level)
def test_a_right_answer_brings_a_soldier_home_and_a_wrong_one_a_poppy_or_cross(tmp_path, level):
    link = play(tmp_path, "RWWR", level=level)
    assert showing(link, "A soldier is safely home.")
    assert showing(link, "A poppy grows for a soldier who was lost.")
    assert showing(link, "A cross stands for a soldier who was lost.")
    assert showing(link, "Home: 1   Remembered: 2")
    assert "2 soldiers came home." in link.screens[-1]
    assert max(seen.cost for seen in link.seen) <= 4800


def test_the_aside_changes_with_each_answer():
    state = Homecoming(Random(1))
    drawn = [pictures.aside(state, Level.COLOR)]
    for answer in "RWRRWRRRWR":
        state.answer(right=answer == "R")
        drawn.append(pictures.aside(state, Level.COLOR))
        assert drawn[-1] != drawn[-2]


def test_the_regular_level_names_the_country_and_asks_nothing(tmp_path):
    link = play(tmp_path, "R")
    name, capital = re.search(r"([A-Z ]+)   Capital: (\w+)", showing(link, "safely")[0]).groups()
    assert BY_NAME[name.strip().title()].capital == capital
    assert not showing(link, "Which country")


def test_the_difficult_level_can_be_won_in_plain_text(tmp_path):
    link = play(tmp_path, "RWR", hard=True, level=Level.PLAIN, choose=key_by_capital)
    assert "2 soldiers came home. You named 2 countries." in link.screens[-1]
    assert b"\x1b" not in link.terminal.received
    assert re.search(r"Night Owl +4\b", (tmp_path / "REMEMB10.ASC").read_text("cp437"))


def test_a_missed_country_is_put_right_and_the_soldier_still_comes_home(tmp_path):
    def miss_at_first(link):
        right = key_by_capital(link)
        return right if "Pick it." in prompt_of(link) else "AB"[right == "A"]

    link = play(tmp_path, "R", hard=True, level=Level.PLAIN, choose=miss_at_first)
    assert showing(link, "Pick it.")
    assert "1 soldier came home. We remember" in link.screens[-1]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_country_is_named_by_the_arrows_or_the_mouse(tmp_path, by_mouse):
    outcomes = []
    for at, (x, y) in enumerate(views.CHOICE_SPOTS.values()):
        folder = tmp_path / str(at)
        folder.mkdir()
        click = f"\x1b[<0;{x + 8};{y + 1}M"
        link = at_the_map(folder, [click] if by_mouse else [*[Key.DOWN] * at, Key.ENTER])
        if "Well named." in link.screens[-1]:
            picked = choices_on(showing(link, "Which country")[0])["ABCD"[at]]
            outcomes.append(picked.upper() in link.screens[-1])
        else:
            assert f"> {'ABCD'[at]}" in link.screens[-1]
    assert outcomes == [True]


def test_stopping_at_the_map_keeps_the_soldier(tmp_path):
    assert "1 soldier came home." in at_the_map(tmp_path, "qy").screens[-1]


def test_with_pictures_off_the_country_is_described():
    journey = Homecoming(Random(1)).set_out()
    canvas = Canvas(Level.PLAIN, pictures=False)
    views.draw_naming(journey, canvas, "A")
    text = "".join(cell[0] for row in canvas.rows for cell in row)
    assert f"Its capital is {journey.country.capital}." in text


def test_the_ending_is_kind_when_nobody_came_home(tmp_path):
    ending = play(tmp_path, "W").screens[-1]
    assert "Thank you for taking time to remember." in ending
    assert "0 soldiers" not in ending


def test_the_fullest_field_suits_a_slow_line(tmp_path):
    link = play(tmp_path, "RW" * 11)
    assert "11 soldiers came home." in link.screens[-1]
    assert max(seen.cost for seen in link.seen) <= 4800
