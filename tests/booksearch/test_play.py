"""Book Search, as a caller sees it."""

import subprocess
import sys
from random import Random

import pytest

from booksearch.cli import DOOR
from booksearch.rules.hunt import Hunt
from booksearch.rules.shelves import SHELVES
from booksearch.scene import HIGH_SCORES
from booksearch.screens import bookcase, titles
from common import Canvas, Key, Level, SetupError
from common.testing import FakeClock, home_for
from tests.booksearch.reader import (
    CATALOG,
    TO_A_QUESTION,
    click_on,
    find_every_book,
    right_shelf,
    sought,
    visit,
    wrong_shelf,
)
from tests.hallow.player import RIGHT, WRONG, words
from tests.quiz.autoplay import play_through
from tests.support.shared import environment

every_level = pytest.mark.parametrize("level", list(Level))
OWN_TITLES = "567.9, Bones\n200, Candles\nFIC, Dragons\nE, Hop\n"


def text_of(canvas):
    return words(" ".join("".join(cell[0] for cell in row) for row in canvas.rows))


@every_level
def test_a_perfect_game_within_the_byte_budgets(tmp_path, level):
    link = play_through(DOOR, tmp_path, "R" * 10, choose=find_every_book, level=level)
    title, menu, *game = link.seen
    assert "R. Jacob" in title.text
    assert "You found 10 books, for 650 points." in game[-1].text
    assert title.cost <= 9600
    assert menu.cost <= 2400
    assert max(seen.cost for seen in game) <= 4800


def test_the_best_score_of_all_is_recorded_and_posted(tmp_path):
    play_through(DOOR, tmp_path, "R" * 50, choose=find_every_book, hard=True, level=Level.PLAIN)
    [score] = HIGH_SCORES.read(home_for(DOOR, tmp_path, FakeClock()))
    assert (score.set_name, score.name, score.points) == ("SUMS difficult (50)", "Night Owl", 30500)
    assert (tmp_path / "BOOKS.HIG").read_bytes().startswith(b"BKHI")
    assert "Night Owl 30500" in words((tmp_path / "BOOKS10.ASC").read_text(encoding="cp437"))


@every_level
def test_a_wrong_answer_earns_no_search_and_the_ending_is_kind(tmp_path, level):
    link = play_through(DOOR, tmp_path, "W", level=level)
    assert not any("Which book" in screen for screen in link.screens)
    assert "The books will wait for you" in link.screens[-1]


@every_level
def test_the_easy_level_gives_the_call_number_and_all_twelve_signs(tmp_path, level):
    *_, four_titles, shelves = visit(tmp_path, [*TO_A_QUESTION, RIGHT, "b"], level=level).screens
    book = sought(shelves)
    assert book.call_number in four_titles
    assert f"Call number {book.call_number}" in shelves
    assert all(shelf.sign in shelves and shelf.subjects in shelves for shelf in SHELVES.values())


@every_level
def test_the_difficult_level_gives_the_title_alone(tmp_path, level):
    steps = [" ", "l", "p", "\r", RIGHT, "b", right_shelf]
    *_, four_titles, shelves, found = visit(tmp_path, steps, level=level).screens
    assert sought(shelves).call_number not in four_titles + shelves
    assert "You win 40 points." in found


@every_level
def test_a_miss_shows_where_the_book_was(tmp_path, level):
    steps = [*TO_A_QUESTION, RIGHT, "a", wrong_shelf, "\r"]
    *_, shelves, miss, question = visit(tmp_path, steps, level=level).screens
    book = sought(shelves)
    assert f"{book.call_number}, puts it on {book.shelf.sign}" in miss
    assert (f"»{book.shelf.sign}" in miss) == (level is not Level.PLAIN)
    assert "0 books found, 0 points." in question


def test_a_title_and_its_shelf_are_picked_by_mouse(tmp_path):
    (tmp_path / "BOOKS.LST").write_text(OWN_TITLES, encoding="ascii")
    steps = [*TO_A_QUESTION, RIGHT, click_on("Bones"), click_on("500 Science", rows_below=4)]
    assert "You found it!" in visit(tmp_path, steps).screens[-1]


def test_a_title_and_its_shelf_are_picked_by_arrows(tmp_path):
    fiction = "".join(f"FIC, Tale {number}\n" for number in range(4))
    (tmp_path / "BOOKS.LST").write_text(fiction, encoding="ascii")
    to_fiction = [Key.DOWN, Key.DOWN, Key.RIGHT, Key.RIGHT]
    link = visit(tmp_path, [*TO_A_QUESTION, RIGHT, Key.RIGHT, "\r", *to_fiction, "\r"])
    assert "»» B ««" in link.screens[5]
    assert "»FICTION" in link.screens[-2]
    assert link.seen[-2].cost < 1000
    assert "You found it!" in link.screens[-1]


def test_a_double_click_on_a_title_does_not_spend_the_search(tmp_path):
    def twice(link):
        return 2 * click_on("■■■■")(link)

    assert "Where is it?" in visit(tmp_path, [*TO_A_QUESTION, RIGHT, twice]).screens[-1]


def test_stopping_in_a_search_keeps_what_was_found(tmp_path):
    steps = [*TO_A_QUESTION, RIGHT, "a", right_shelf, "\r", RIGHT, "a", "q", "y"]
    ending = visit(tmp_path, steps).screens[-1]
    assert "You stopped early." in ending
    assert "You found 1 book, for 20 points." in ending


def test_time_can_run_out_in_a_search(tmp_path):
    steps = [*TO_A_QUESTION, RIGHT, "a", *"z" * 8]
    assert "Time is up." in visit(tmp_path, steps, seconds=40).screens[-1]


def test_the_picture_beside_a_question_changes_with_a_miss_and_with_a_find(tmp_path):
    steps = [*TO_A_QUESTION, WRONG, RIGHT, RIGHT, "a", right_shelf, "\r"]
    screens = visit(tmp_path, steps).screens
    feet = {tuple(line[:30] for line in screens[at].split("\n")[13:22]) for at in (3, 4, -1)}
    assert len(feet) == 3


def test_with_pictures_off_the_shelves_are_a_list():
    canvas = Canvas(Level.PLAIN, pictures=False)
    bookcase.draw_search("Bones", "567.9", canvas, "")
    assert "4) 400 Language: words and grammar 5) 500 Science: nature and math" in text_of(canvas)
    assert "#" not in text_of(canvas)


def test_every_built_in_title_is_whole_on_its_cover():
    for first in range(0, len(CATALOG), 4):
        hunt = Hunt(CATALOG[first : first + 4], Random(1), length=10, is_difficult=False)
        canvas = Canvas(Level.COLOR)
        titles.draw_titles(hunt, canvas, "A")
        for book, (middle, _) in zip(hunt.wanted, titles.SPOTS.values(), strict=True):
            cover = [
                "".join(cell[0] for cell in row[middle - 7 : middle + 7]) for row in canvas.rows
            ]
            assert book.title in words(" ".join(cover))


def test_a_bad_list_of_titles_is_named_to_the_sysop(tmp_path):
    (tmp_path / "BOOKS.LST").write_text(OWN_TITLES + "Teeth\n", encoding="ascii")
    with pytest.raises(SetupError, match=r"BOOKS\.LST: line 5 needs a call number"):
        DOOR.inspect(home_for(DOOR, tmp_path, FakeClock()))
    with pytest.raises(SetupError, match="line 5"):
        visit(tmp_path, TO_A_QUESTION)


def test_no_more_is_loaded_before_the_title_than_for_trick_or_treat():
    def loaded(package):
        code = f"import sys, {package}.cli; print(*sys.modules)"
        words = [sys.executable, "-c", code]
        printed = subprocess.run(
            words, input=b"", capture_output=True, check=True, env=environment()
        )
        return {name.replace(package, "game") for name in printed.stdout.decode().split()}

    only_for_the_keeper = {"common.data.database", "quiz.store", "quiz.store.database"}
    assert loaded("booksearch") == loaded("hallow") - only_for_the_keeper


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_teachers_titles_keep_their_accents_however_they_are_saved(tmp_path, encoding):
    titles = "".join(f"641.5, Le café et la crème brûlée, déjà {n}\r\n" for n in range(4))
    (tmp_path / "BOOKS.LST").write_bytes(titles.encode(encoding))
    assert "café" in visit(tmp_path, [*TO_A_QUESTION, RIGHT]).screens[-1]
