"""The twelve shelves, in a bookcase under a slip that says what is wanted."""

from booksearch.rules.catalog import Book
from booksearch.rules.shelves import SHELVES, Shelf
from booksearch.screens import art
from booksearch.screens.spines import spines
from common import WIDTH, Canvas, Color, Drawing, Level, Span
from quiz.screens.drawing import paint
from quiz.screens.stage import TOP
from quiz.screens.views import paste

KEYS = {"0-9": "Shelf", "F": "Fiction", "E": "Easy"}

_WIDE = 18  # a shelf, inside its posts
_HIGH = 6  # its plank, its subjects and its books
_BOOKS_WIDTH = _WIDE - art.ICON_WIDTH - 1
_LEFTS = (1, 20, 41, 60)
_CASE_TOP = TOP + 2
_CASE_HEIGHT = 3 * _HIGH + 1
_CORNERS = {
    key: (_LEFTS[at % len(_LEFTS)], _CASE_TOP + at // len(_LEFTS) * _HIGH)
    for at, key in enumerate(SHELVES)
}
SPOTS = {key: (x + _WIDE // 2, y + _HIGH // 2) for key, (x, y) in _CORNERS.items()}

_WOOD = (" ", Color.GREY, Color.BROWN)
_SHADED_WOOD = ("░", Color.GREY, Color.BLACK)
_SLIP_LEFT = 10
_SLIP_WIDTH = WIDTH - 2 * _SLIP_LEFT
_TYPED_BOOKS = ("[]|||[][]||/ []|||", "|[]|[]|||[]\\ |[]||", "||[][]|/ ||[]|[]||")


def draw_opening(canvas: Canvas) -> None:
    heading = "Welcome to the library!"
    advice = "Read the signs: they tell what each shelf holds."
    if canvas.plain:
        _type_slip(canvas, heading, advice)
        _type_shelves(canvas)
    else:
        draw_room(canvas, heading, advice)


def draw_search(title: str, clue: str, canvas: Canvas, lit: str) -> None:
    advice = f"Call number {clue}" if clue else "The title is your only clue."
    if canvas.plain:
        _type_slip(canvas, f"Find: {title}", advice)
        _type_shelves(canvas)
        return
    draw_room(canvas, f"Find: {title}", advice)
    for key, (x, y) in _CORNERS.items():
        canvas.hot_spot(x - 1, y, _WIDE + 2, _HIGH, key)
    if lit:
        _point_out(canvas, SHELVES[lit], Color.CYAN)
        _stand_before_books(canvas, SHELVES[lit], art.MAGNIFIER)


def draw_miss(book: Book, tried: Shelf, canvas: Canvas) -> None:
    home = book.shelf
    lesson = f"Its call number, {book.call_number}, puts it on {home.sign}."
    if canvas.plain:
        _type_slip(canvas, f"{book.title} is not on {tried.sign}.", lesson)
        return
    draw_room(canvas, book.title, lesson)
    x, y = _CORNERS[tried.key]
    canvas.write(x, y + 1, "x  Not here  x", Color.WHITE, Color.RED, width=_WIDE, align="center")
    _point_out(canvas, home, Color.GREEN)
    _stand_before_books(canvas, home, art.WORM_WITH_BOOK)


def draw_room(canvas: Canvas, heading: str, advice: str) -> None:
    wall = Drawing(WIDTH, 4, art.SHADES).box(0, 0, WIDTH, 4, "u")
    wall.stamp(2, 0, art.PLANT).stamp(WIDTH - 9, 0, art.PLANT)
    paste(canvas, wall)
    for y, words, ink in ((TOP, heading, Color.BLACK), (TOP + 1, advice, Color.BLUE)):
        canvas.write(_SLIP_LEFT, y, words, ink, Color.GREY, width=_SLIP_WIDTH, align="center")
    wood = _SHADED_WOOD if canvas.level is Level.MONO else _WOOD
    canvas.paste(0, _CASE_TOP, [[wood] * WIDTH] * _CASE_HEIGHT)
    for at, shelf in enumerate(SHELVES.values()):
        _draw_shelf(canvas, shelf, variety=3 * at)


def _draw_shelf(canvas: Canvas, shelf: Shelf, variety: int) -> None:
    x, y = _CORNERS[shelf.key]
    if canvas.level is Level.MONO:  # Any paper would be reverse video, as the lit shelf's is.
        canvas.write(x, y, shelf.sign, Color.WHITE)
    else:
        canvas.write(x, y, shelf.sign, Color.WHITE, Color.BROWN)
        canvas.write(x, y, _key_lit(shelf), paper=Color.BLUE)
    canvas.fill(x, y + 1, _WIDE, _HIGH - 1)
    canvas.write(x, y + 1, shelf.subjects, Color.GREY)
    canvas.paste(x, y + 2, paint(art.ICONS[shelf.key], canvas.level))
    canvas.paste(x + _WIDE - _BOOKS_WIDTH, y + 2, spines(_BOOKS_WIDTH, variety, canvas.level))


def _key_lit(shelf: Shelf) -> list[Span]:
    """The number on a sign, or all of one that has none."""
    label = shelf.sign.split()[0] if shelf.key.isdigit() else shelf.sign
    return [(label[0], Color.YELLOW), (label[1:], Color.WHITE)]


def _point_out(canvas: Canvas, shelf: Shelf, paper: Color) -> None:
    x, y = _CORNERS[shelf.key]
    canvas.write(x - 1, y, f"»{shelf.sign:{_WIDE}}«", Color.BLACK, paper)
    for post in (x - 1, x + _WIDE):
        canvas.fill(post, y + 1, 1, _HIGH - 1, paper)


def _stand_before_books(canvas: Canvas, shelf: Shelf, sprite: str) -> None:
    x, y = _CORNERS[shelf.key]
    picture = paint(sprite, canvas.level)
    canvas.paste(x + _WIDE - len(picture[0]), y + 2, picture)


def _type_slip(canvas: Canvas, heading: str, advice: str) -> None:
    canvas.write(0, TOP, heading)
    canvas.write(0, TOP + 1, advice)


def _type_shelves(canvas: Canvas) -> None:
    shelves = list(SHELVES.values())
    if not canvas.pictures:
        lines = [f"{shelf.key}) {shelf.sign}: {shelf.subjects}" for shelf in shelves]
    else:
        plank = _between_posts(["=" * _WIDE] * len(_LEFTS))
        lines = [plank]
        for first in range(0, len(shelves), len(_LEFTS)):
            row = shelves[first : first + len(_LEFTS)]
            books = [_TYPED_BOOKS[(first + at) % len(_TYPED_BOOKS)] for at in range(len(row))]
            lines.append(_between_posts([shelf.sign for shelf in row]))
            lines.append(_between_posts([shelf.subjects for shelf in row]))
            lines += [_between_posts(books), plank]
    for y, line in enumerate(lines, _CASE_TOP + 1):
        canvas.write(0, y, line)


def _between_posts(parts: list[str]) -> str:
    return "#" + "#".join(part.ljust(_WIDE) for part in parts) + "#"
