"""The teacher's menu, and going through a set to change it."""

import codecs
from random import Random

import pytest

from common import Clock, Exit, Key, Level, SetupError
from common.testing import After, home_for
from hallow.cli import DOOR
from hallow.scene import SCENE
from quiz.rules.quiz import Question
from quiz.store.library import Library
from tests.hallow.player import words, write_sums
from tests.quiz.test_editor import LEGS, TYPED, edit, saved
from tests.support.shared import EFFORT

every_level = pytest.mark.parametrize("level", Level)
ESC = Key.ESCAPE
LIST = [Key.TAB, "e", "\r"]  # of the set in play
FIRST = [*LIST, "\r"]


def a_sum(number):
    return Question(f"Sum {number}?", f"yes {number}", ("no a", "no b", "no c"))


@pytest.fixture
def mine(data):
    write_sums(data, 3, "MINE.DAT")
    return data / "MINE.DAT"


def edit_mine(mine, *steps, **options):
    return edit(mine.parent, *steps, arguments=["/Q", str(mine)], **options)


def library(data):
    return Library(SCENE, home_for(DOOR, data, Clock()))


@pytest.mark.parametrize(
    ("count", "level"), [(10_000, Level.COLOR), (1000, Level.MONO), (1000, Level.PLAIN)]
)
def test_search_change_and_delete_within_the_byte_budget(data, count, level):
    write_sums(data, count)
    sought = count - 2
    change = ["s", f"SUM {sought}\r", "1", "\r", "2", "sure\r"]
    link = edit(data, *LIST, "n", *change, "d", "y", ESC, ESC, level=level)
    assert "Right answer: sure" in words(link.screens[-5])
    assert saved(data, "HALLOW.DAT") == [a_sum(n) for n in range(count) if n != sought]
    assert f"HALLOW: Halloween ({count - 1:,} questions)" in link.screens[-1]
    assert max(seen.cost for seen in link.seen[1:]) <= 2400
    assert f"Sum {sought}? | sure" in (data / "HALLOW.LOG").read_text(encoding="utf-8")


@every_level
def test_a_built_in_set_is_written_out_at_its_first_change(data, level):
    built_in = saved(SCENE.assets, "HALLOW.DAT")
    link = edit(data, *LIST, "n", "b", "\r", "1", "When?\r", level=level)
    assert saved(data, "HALLOW.DAT") == [built_in[0]._replace(text="When?"), *built_in[1:]]
    assert max(seen.cost for seen in link.seen[2:]) <= 2400


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        (["1", Key.HOME, Key.RIGHT, "\bDr", "\r"], a_sum(0)._replace(text="Drum 0?")),
        (["3", "\b" * 4, "\r"], a_sum(0)._replace(wrong=("no b", "no c"))),
        (["s", "4"], Question("Sum 0?", "no b", ("no a", "yes 0", "no c"))),
        (["2", "oops", ESC], a_sum(0)),
        (["2", "\b" * 5, "\r", ESC], a_sum(0)),
        (["3", "yes 0\r", "fine\r"], a_sum(0)._replace(wrong=("fine", "no b", "no c"))),
    ],
)
def test_changing_a_line(mine, keys, first):
    edit_mine(mine, *FIRST, *keys)
    assert saved(mine.parent) == [first, a_sum(1), a_sum(2)]


@every_level
def test_a_long_question_keeps_all_its_words(mine, level):
    long = "日本 and so on " * 90
    mine.write_text(f"{long}\nyes\nno\n\n\n", encoding="utf-8")
    edit_mine(mine, *FIRST, "1", "\b\bff?\r", level=level)
    assert saved(mine.parent)[0].text == f"{long[:-3]}ff?"


def test_search_ignores_accents_and_says_when_nothing_is_found(mine):
    mine.write_text("One?\nthé\nx\n\n\nTwo?\nCAFÉ\nx\n\n\n", encoding="utf-8")
    *_, found, _, none = edit_mine(mine, *LIST, "s", "cafe\r", "s", "tea\r").screens
    assert "Two?" in found
    assert "One?" not in found
    assert 'No question or answer has "tea"' in none


@pytest.mark.parametrize("keys", [["dy"], ["d", "\r", "d", " "], ["d", "n"], ["Dry your eyes\r"]])
def test_no_stray_or_pasted_key_deletes(mine, keys):
    edit_mine(mine, *FIRST, *keys, After(1))
    assert len(saved(mine.parent)) == 3


def test_other_lines_keep_their_bytes(data):
    before = codecs.BOM_UTF8 + b"  One?  \r\n a\nb\t\r\n \r\n\r\n"
    after = b"Three?\r\r\nc\rd\x1anotes"
    (data / "MINE.DAT").write_bytes(before + b"Two?\nx\ny\n\n\n" + after)
    old = Question("Two?", "x", ("y",))
    new = old._replace(right="z")
    library(data).change("MINE.DAT", 1, old, new)
    assert (data / "MINE.DAT").read_bytes() == before + b"Two?\r\nz\r\ny\r\n\r\n\r\n" + after
    library(data).change("MINE.DAT", 1, new, None)
    assert (data / "MINE.DAT").read_bytes() == before + after


def test_a_change_that_would_spoil_the_file_is_refused(data):
    text = b"Ask:\nWho?\nWhy?\n\n\nOne?\na\nb\n\n\n"
    (data / "MINE.DAT").write_bytes(text)
    old = Question("One?", "a", ("b",))
    with pytest.raises(SetupError, match="nothing was changed"):
        library(data).change("MINE.DAT", 1, old, Question("One", "a", ("Is this the question?",)))
    assert (data / "MINE.DAT").read_bytes() == text


def in_notepad(path, change):
    def step(link):
        path.write_text(change(path.read_text(encoding="ascii")), encoding="ascii")

    return step


def test_a_question_that_has_moved_meanwhile_is_followed(mine):
    insert = in_notepad(mine, lambda text: LEGS.replace("\r", "\n") + text)
    link = edit_mine(mine, *FIRST, "2", insert, "sure\r")
    assert saved(mine.parent) == [TYPED[0], a_sum(0)._replace(right="sure"), a_sum(1), a_sum(2)]
    assert "Question 2" in link.screens[-1]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text.replace("yes 0", "aye"), "somebody else has just changed"),
        (lambda text: f"\n{text}", "the line is blank"),
    ],
)
def test_one_that_was_changed_meanwhile_is_left_alone(mine, change, complaint):
    expected = change(mine.read_text(encoding="ascii"))
    link = edit_mine(mine, *FIRST, "d", in_notepad(mine, change), "y", " ", ESC, ESC)
    assert any(complaint in words(screen) for screen in link.screens)
    assert mine.read_text(encoding="ascii") == expected


@pytest.mark.parametrize("name", ["MINE.DAT", "HALLOW.DAT"])
def test_with_its_last_question_a_set_is_put_aside(data, name):
    write_sums(data, 1, name)
    link = edit_mine(data / name, *FIRST, "d", "y", " ", ESC)
    assert not (data / name).exists()
    assert saved(data, name.replace("DAT", "OLD")) == [a_sum(0)]
    assert f"({len(saved(SCENE.assets, 'HALLOW.DAT'))} questions)" in link.screens[-1]


def test_no_set_that_was_removed_or_replaced_is_overwritten(mine):
    data = mine.parent
    assert library(data).save("MINE.DAT", TYPED, replace=True).kept_as == "MINE.OLD"
    edit_mine(mine, *LIST, "r", "y")
    assert not mine.exists()
    assert len(saved(data, "MINE.OLD")) == 3
    assert saved(data, "MINE.V01") == TYPED


def test_a_set_outside_the_folder_is_changed_in_a_copy(data, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    write_sums(elsewhere, 3, "FAR.DAT")
    steps = [*FIRST, "d", "y", ESC, "c", "near\r", " ", "\r", "d", "y"]
    link = edit(data, *steps, arguments=["/Q", str(elsewhere / "FAR.DAT")])
    assert "make a copy" in link.screens[5]
    assert len(saved(elsewhere, "FAR.DAT")) == 3
    assert saved(data, "NEAR.DAT") == [a_sum(0), a_sum(1)]


def test_adding_to_a_set_whose_name_the_form_would_refuse(data):
    write_sums(data, 1, "my set.dat")
    edit_mine(data / "my set.dat", *LIST, "a", LEGS, "\r", "\r")
    assert saved(data, "my set.dat") == [a_sum(0), TYPED[0]]


def test_a_new_set_needs_a_new_name(mine):
    link = edit_mine(mine, Key.TAB, "n", "mine\r", "a/b\r", "fresh\r", LEGS, "\r", "\r")
    assert "There is a MINE.DAT already" in link.screens[5]
    assert "can't be the name" in link.screens[6]
    assert saved(mine.parent, "FRESH.DAT") == TYPED[:1]


@every_level
def test_settings_are_saved_among_the_teachers_own_comments(data, level):
    (data / "HALLOW.CFG").write_bytes(b"; room 4\r\ntimed = on ; for now\r\n")
    link = edit(data, Key.TAB, "s", "1", "99\r", "20\r", "3", ESC, ESC, level=level)
    assert "20 questions, no clock" in link.screens[-1]
    expected = b"; room 4\r\ntimed = OFF ; for now\r\nquestions = 20\r\n"
    assert (data / "HALLOW.CFG").read_bytes() == expected
    assert "Each quiz program has its own settings" in link.screens[-3]
    assert not (data / "BOOKSEARCH.CFG").exists()


@every_level
def test_random_keys_never_spoil_a_set(mine, level):
    chance = Random(level)
    keys = chance.choices(
        [*"12345acdensry?é\b\r\r\r\t", ESC, Key.UP, Key.LEFT, Key.DOWN], k=100 * EFFORT
    )
    link = edit_mine(mine, *FIRST, *(After(chance.random() * 2, key) for key in keys), level=level)
    assert link.code in (Exit.LEFT, Exit.CARRIER)
    assert library(mine.parent).survey()[1] == []
