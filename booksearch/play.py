"""Book Search: each right answer earns a search of the shelves."""

from functools import partial

from booksearch.rules.catalog import Book
from booksearch.rules.hunt import Hunt
from booksearch.rules.shelves import SHELVES, Shelf
from booksearch.scene import DIFFICULT
from booksearch.screens import bookcase, desk, open_book, reading_room, titles
from booksearch.screens.art import Mood
from booksearch.store import read_catalog
from common import Level, Picture, plural
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        books, _ = read_catalog(round_.home)
        self._hunt = Hunt(
            books,
            round_.call.chance,
            length=round_.length,
            is_difficult=round_.level == DIFFICULT,
        )
        self._mood = Mood.ASKING

    def open(self) -> None:
        self.stage.show(bookcase.draw_opening, "Each right answer earns a search.")

    def aside(self, level: Level) -> Picture:
        return desk.aside(len(self._hunt.found), self._mood, level)

    def status(self) -> str:
        hunt = self._hunt
        return f"{plural(len(hunt.found), 'book')} found, {plural(hunt.points, 'point')}."

    def count(self, *, right: bool) -> None:
        if not right:
            self._mood = Mood.SORRY

    def reward(self, *, right: bool) -> None:
        self._mood = Mood.ASKING
        if not right:
            return
        book = self._pick_title()
        shelf = self._pick_shelf(book)
        if points := self._hunt.search(book, shelf):
            self._mood = Mood.GLAD
            self._show_find(book, points)
        else:
            view = partial(bookcase.draw_miss, book, shelf)
            self.stage.show(view, f"Not there! It was on {book.shelf.sign}.")

    def points(self) -> int:
        return self._hunt.points

    def show_ending(self, ending: Ending, place: int | None) -> None:
        found = self._hunt.found
        view = partial(reading_room.draw_ending, found)
        summary = reading_room.summary(len(found), self._hunt.points)
        self.stage.end(view, summary, ending, place, frames=reading_room.FRAMES, seconds=1)

    def _pick_title(self) -> Book:
        hunt = self._hunt
        view = partial(titles.draw_titles, hunt)
        key = self.stage.pick(view, "Which book will you look for?", titles.SPOTS, titles.KEYS)
        return hunt.wanted[titles.LETTERS.index(key)]

    def _pick_shelf(self, book: Book) -> Shelf:
        view = partial(bookcase.draw_search, book.title, self._hunt.clue_for(book))
        return SHELVES[self.stage.pick(view, "Where is it?", bookcase.SPOTS, bookcase.KEYS)]

    def _show_find(self, book: Book, points: int) -> None:
        opening = partial(open_book.draw_falling_open, book)
        self.stage.animate(opening, open_book.FRAMES, seconds=0.5)
        self.stage.show(partial(open_book.draw_find, book, points), self.status())
