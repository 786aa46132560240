"""What a class sees: the settings, the sign, the monster's moods and the correction."""

from random import Random

import pytest

from common import Assets, Level
from common.testing import After, home_for
from hallow.cli import DOOR
from hallow.rules import Monster
from hallow.scene import HIGH_SCORES, SCENE
from hallow.screens.faces import Mood
from hallow.screens.monsters import CAST
from hallow.screens.portrait import portrait
from hallow.screens.street import StreetScreen
from quiz.screens.big_text import big_text
from tests.hallow.player import HOUSES, PUMPKINS, RIGHT, START, WRONG, visit, write_sums
from tests.support.shared import EFFORT

every_level = pytest.mark.parametrize("level", Level)
DOOR_ONE = [*START, PUMPKINS[0]]
FIRST = CAST[next(house.monster for house in HOUSES if house.has_pumpkin)]
LONG = min(50, 21 * EFFORT)  # questions. With 21 the lanterns turn small.
DOWN = "\x1b[B"


def configure(data, text):
    write_sums(data)
    (data / "HALLOW.CFG").write_text(text, encoding="ascii")


def write_one(data, question):
    (data / "HALLOW.DAT").write_text(f"{question}\nyes\nno a\nno b\nno c\n", encoding="utf-8")


@pytest.fixture
def a_pumpkin(monkeypatch):
    """A step: the letter of a house with a pumpkin, on whichever street is being shown."""
    nights = []
    pick = StreetScreen.pick
    monkeypatch.setattr(
        StreetScreen, "pick", lambda screen, night: nights.append(night) or pick(screen, night)
    )
    return lambda link: next(
        house.letter
        for house in nights[-1].houses
        if house.has_pumpkin and house.letter not in nights[-1].visited
    )


@pytest.mark.parametrize(
    ("length", "level"),
    [(1, Level.COLOR), (11, Level.MONO), (LONG, Level.COLOR), (50, Level.PLAIN)],
)
def test_a_perfect_night_of_any_length(data, clock, a_pumpkin, length, level):
    configure(data, f"questions = {length}\nminutes = 90")
    link = visit(data, [*START, *[a_pumpkin, RIGHT, " "] * length], level=level, clock=clock)
    *night, ending = link.screens
    assert any(f"Question {length} of {length}" in screen for screen in night)
    assert sum("Round the corner" in screen for screen in night) >= (length - 1) // 10
    assert length > 10 or not any("corner" in screen for screen in night)
    assert f"You got {length} treat" in ending
    assert "A perfect night!" in ending
    assert length != 50 or "and 40 more underneath" in ending
    assert level is not Level.PLAIN or ending.count("(^.^)") == length
    assert max(seen.cost for seen in link.seen) <= 4800
    [score] = HIGH_SCORES.read(home_for(DOOR, data, clock))
    assert (score.set_name, score.points, score.moves) == (f"HALLOW ({length})", length, length)


@pytest.mark.parametrize("minutes", [1, min(90, 6 * EFFORT)])
def test_the_minutes_setting(data, minutes):
    configure(data, f"minutes = {minutes}")
    steps = [*START, After(minutes * 60 - 5), After(10)]
    *_, before, _, after = visit(data, steps, idle=None).screens
    assert "Time 0:0" in before
    assert "Time is up!" in after


def test_a_short_question_is_in_large_type_and_in_ordinary_type_too(data):
    write_one(data, "6 x 7 = ?")
    screen = visit(data, DOOR_ONE).screens[-1]
    assert "6 x 7 = ?" in screen
    assert all(row.strip() in screen for row in big_text("6 x 7 = ?", 46, 9).rows)


def test_no_two_characters_look_alike_in_large_type():
    drawn = [big_text(f"H{char}H", 77, 11) for char in map(chr, range(256)) if char.strip()]
    looks = ["".join(big.rows) for big in drawn if big]
    assert len(looks) == len(set(looks)) > 80


@pytest.mark.parametrize("text", ["café?", "2² = ?", "日本?", "a" * 30, "one two " * 9, ""])
def test_large_type_neither_guesses_nor_cuts(text):
    assert big_text(text, 77, 11) is None


@every_level
def test_every_monster_has_three_faces(data, clock, level):
    assets = Assets(home_for(DOOR, data, clock), SCENE.assets)
    for monster in Monster:
        pictures = [portrait(assets, monster, mood, level) for mood in Mood]
        middles = {str([row[5:21] for row in picture]) for picture in pictures}
        assert len(middles) == 3, monster


def test_the_monster_changes_before_the_correction_is_made(data):
    write_sums(data)
    *_, asked, missed = visit(data, [*DOOR_ONE, WRONG]).screens
    assert FIRST.sigh in missed
    monsters = [[line[:30] for line in screen.split("\n")[:21]] for screen in (asked, missed)]
    assert monsters[0] != monsters[1]


@pytest.mark.parametrize(("level", "kind"), [(Level.COLOR, "ANS"), (Level.PLAIN, "ASC")])
def test_a_sysops_own_monster_is_shown_whole_and_keeps_its_face(data, level, kind):
    write_one(data, "Which of these would need the banner?")
    rows = 19 if kind == "ANS" else 7
    art = "".join(f"      my ( () ) {row:02}\r\n" for row in range(rows))
    (data / f"{FIRST.picture}.{kind}").write_text(art, encoding="ascii", newline="")
    *_, asked, glad = visit(data, [*DOOR_ONE, RIGHT], level=level).screens
    assert all(f"my ( () ) {row:02}" in screen for row in range(rows) for screen in (asked, glad))
    assert "*" in glad
    assert "*" not in asked


def test_after_a_miss_there_is_no_bar_and_only_the_right_answer_is_green(data):
    write_sums(data)
    looks = {}

    def look(link):
        looks.update({text: link.terminal.cell_of(text) for text in ("Not quite", "no a", "yes")})

    visit(data, [*DOOR_ONE, WRONG, look])
    assert [cell.fg for cell in looks.values()] == ["red", "red", "green"]
    assert looks["no a"].bg in ("black", "default")


def test_enter_alone_never_skips_the_correction(data):
    write_sums(data)
    steps = [*DOOR_ONE, WRONG, After(0.2, "\r"), "\r", "\r", DOWN, "\r"]
    *_, still, _, gift = visit(data, steps).screens
    assert "to go on" in still
    assert "wormy apple" in gift


def test_a_street_round_the_corner_is_within_budget(data, a_pumpkin):
    configure(data, "questions = 50\ntimed = off")
    steps = [*START, *[a_pumpkin, RIGHT, " "] * 10]
    link = visit(data, steps, chance=Random(7), speed=9600)
    assert "street 2 of 5" in link.screens[-1]
    assert link.seen[-1].cost <= 4800
