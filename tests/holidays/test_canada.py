"""Crest Quest: its rules, its map, its shields, and whole games."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest

from common import Canvas, Key, Level
from holidays.cli import DOOR
from holidays.scenes.canada.rules.provinces import BY_CODE, BY_KEY, PROVINCES
from holidays.scenes.canada.rules.quest import Quest, set_out
from holidays.scenes.canada.screens import art, atlas, pictures, views
from holidays.scenes.canada.screens.shields import shield
from quiz.screens.drawing import paint
from quiz.screens.spots import moved
from quiz.screens.stage import TOP
from tests.quiz.autoplay import play_through
from tests.support.sweeps import crossed

BORDERS = (
    "BC-AB BC-YT BC-NT AB-SK AB-NT SK-MB SK-NT MB-ON MB-NU ON-QC QC-NB QC-NL NB-NS YT-NT NT-NU"
)
ARROWS = (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN)
FIRST = set_out(Random(1)).sought  # in a game that `play_through` seeds
ELSEWHERE = BY_CODE["PE"]


def play(data, answers, *keys, **options):
    """The keys are pressed on the map, one after another."""
    presses = iter(keys)
    arguments = ["--game", "canada"]
    return play_through(
        DOOR, data, answers, arguments=arguments, choose=lambda _: next(presses), **options
    )


def screens_with(link, words):
    return [screen for screen in link.screens if words in screen]


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


def corners_of(sprite, canvas):
    picture = [list(row) for row in paint(sprite, canvas.level)]
    width = len(picture[0])
    return [
        (x, y)
        for y in range(len(canvas.rows))
        for x in range(len(canvas.rows[y]))
        if canvas.rows[y][x] == picture[0][0]
        and [row[x : x + width] for row in canvas.rows[y : y + len(picture)]] == picture
    ]


def search_view(sought, lit, level=Level.COLOR, *, is_named=True, pictures=True):
    canvas = Canvas(level, pictures=pictures)
    views.draw_search(Quest((sought,)), canvas, lit, is_named=is_named)
    return canvas


def test_each_crest_is_sought_once_before_any_is_sought_again():
    chance = Random(2)
    quest = set_out(chance)
    for _ in range(2 * len(PROVINCES)):
        quest = quest.search(quest.sought, chance)
    assert sorted(quest.found[:13]) == sorted(quest.found[13:]) == list(PROVINCES)
    assert quest.found[12] != quest.found[13]


def test_a_missed_crest_comes_back_after_three_others():
    chance = Random(1)
    quest = set_out(chance).search(ELSEWHERE, chance)
    assert quest.flag_at == ELSEWHERE
    for _ in range(3):
        quest = quest.search(quest.sought, chance)
    assert FIRST not in quest.found
    assert quest.sought == FIRST


def test_provinces_touch_on_the_map_only_where_they_do_in_canada():
    rows = atlas.LAND.split()
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    touching = {
        frozenset((BY_KEY[one].code, BY_KEY[other].code))
        for line in lines
        for one, other in pairwise(line)
        if one != other and one in BY_KEY and other in BY_KEY
    }
    assert touching == {frozenset(border.split("-")) for border in BORDERS.split()}


@pytest.mark.parametrize("level", [Level.COLOR, Level.MONO])
def test_no_two_shields_are_nearly_alike(level):
    cells = [
        [cell for row in shield(province.code).picture(level) for cell in row]
        for province in PROVINCES
    ]
    for one, other in combinations(cells, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > len(one) / 4


@pytest.mark.parametrize("start", BY_KEY)
def test_the_arrows_reach_every_province(start):
    reached = {start}
    for _ in PROVINCES:
        reached |= {moved(atlas.SPOTS, key, arrow) for key in reached for arrow in ARROWS}
    assert reached == set(BY_KEY)


def test_the_right_arrow_crosses_the_country_in_order():
    keys = ["A"]
    for _ in range(7):
        keys.append(moved(atlas.SPOTS, keys[-1], Key.RIGHT))
    assert " ".join(BY_KEY[key].code for key in keys) == "BC AB SK MB ON QC NB PE"


@pytest.mark.parametrize("key", BY_KEY)
def test_the_flag_stands_whole_beside_the_letter_of_the_lit_province(key):
    [(x, y)] = corners_of(art.SMALL_FLAG, search_view(FIRST, key))
    column, row = atlas.LABELS[key]
    assert x <= column < x + len(art.SMALL_FLAG.split()[0])
    assert abs(TOP + row - y) <= 4


def test_a_click_on_a_province_or_its_letter_picks_it_and_the_sea_picks_nothing():
    canvas = search_view(FIRST, "E")
    for key, (x, y) in atlas.LABELS.items():
        assert canvas.rows[TOP + y][x][0] == canvas.key_at(x, TOP + y) == key
    assert canvas.key_at(2, TOP + 13) == "A"  # Vancouver Island
    assert canvas.key_at(51, TOP + 12) == "J"  # Newfoundland
    assert canvas.key_at(48, TOP + 15) == "I"
    assert canvas.key_at(28, TOP + 10) is None  # Hudson Bay


@pytest.mark.parametrize(("sought", "level"), crossed(PROVINCES, Level))
def test_only_the_regular_level_names_the_province(sought, level):
    def words_shown(**options):
        text = text_of(search_view(sought, "E", level, **options))
        beside_map = 0 if level is Level.PLAIN else atlas.WIDTH
        return " ".join(" ".join(line[beside_map:] for line in text.splitlines()).split())

    assert [each for each in PROVINCES if each.name in words_shown()] == [sought]
    expert = words_shown(is_named=False)
    assert sought.bears in expert
    assert not [each for each in PROVINCES if each.name in expert]


def test_a_right_answer_earns_a_search_and_a_wrong_one_does_not(tmp_path):
    link = play(tmp_path, "WRW", FIRST.key)
    [search] = screens_with(link, "[A-M] Look")
    assert "Question 2 of 3" in search
    assert FIRST.name in search
    assert screens_with(link, "You found the crest!")
    assert "You raised 1 flag and found 1 crest: 10 points." in link.screens[-1]


def test_the_expert_is_shown_only_the_crest(tmp_path):
    [search] = screens_with(play(tmp_path, "R", FIRST.key, hard=True), "[A-M] Look")
    assert "Whose crest is this?" in search
    assert FIRST.name not in search


def test_the_flag_goes_by_arrows_and_sets_out_from_where_it_stood(tmp_path):
    link = play(tmp_path, "RR", Key.RIGHT, Key.ENTER, Key.ENTER)
    assert len(screens_with(link, "You looked in Quebec.")) == 2


def test_a_miss_shows_where_the_crest_was(tmp_path):
    link = play(tmp_path, "R", ELSEWHERE.key)
    [lesson] = screens_with(link, "Not there.")
    assert FIRST.name in "".join(line[: atlas.WIDTH] for line in lesson.splitlines())
    assert "You raised 1 flag and found 0 crests: 5 points." in link.screens[-1]


def test_plain_text_has_a_map_and_the_shield_in_words(tmp_path):
    link = play(tmp_path, "RWR", ELSEWHERE.key, "A", level=Level.PLAIN)
    told = link.terminal.received.decode("cp437")
    assert FIRST.bears in told
    assert f"The crest is in {FIRST.name} ({FIRST.key}), {FIRST.lies}." in told
    assert told.count("<_ _>") == 2  # the leaves of the flags
    assert set(re.findall(r"[ (]([A-M])(?:[ )]|$)", "\n".join(atlas.TEXT_MAP), re.M)) == set(BY_KEY)


def test_with_pictures_off_words_take_the_place_of_the_map():
    text = text_of(search_view(FIRST, "", Level.PLAIN, pictures=False))
    assert "#" not in text
    assert all(f"\n{each.key}: {each.lies}" in text for each in PROVINCES)


@pytest.mark.parametrize("flags", [0, 1, 3, 7, 10, 11, 50])
def test_the_ending_has_a_flag_for_each_right_answer(flags):
    canvas = Canvas(Level.MONO)
    views.draw_ending(flags, canvas, frame=2)
    assert len(corners_of(art.FLAG if flags <= 10 else art.SMALL_FLAG, canvas)) == flags


def test_the_lodge_changes_with_each_answer_and_each_crest():
    quests = [set_out(Random(1))]
    for right in (False, False, True, True):
        quests.append(quests[-1].answer(right=right))
    quests.append(quests[-1].search(FIRST, Random(1)))
    assert len({str(pictures.aside(quest, Level.COLOR)) for quest in quests}) == len(quests)
