"""The ending: the owl and the bookworm, and a bookcase of all that was found."""

from collections.abc import Sequence

from booksearch.rules.catalog import Book
from booksearch.screens import art
from common import WIDTH, Canvas, Color, Drawing, plural
from quiz.screens.stage import ENDING_ROWS, TOP
from quiz.screens.views import paste

FRAMES = 2  # The owl looks up, and then cheers.

_HEIGHT = 2 * ENDING_ROWS
_FLOOR = _HEIGHT - 2
_CASE_LEFT = 25
_INSIDE = _CASE_LEFT + 1
_INSIDE_WIDTH = 51
_PLANKS = (18, 32)  # in pixels, as are the rest
_SHELF_HEIGHT = 12
_COVERS_A_SHELF = 5
_WIDEST_SPINE = 4
_ORNAMENTS = "96FE"  # of the icons, for a shelf that has no books
_CARD = ("LIBRARY CARD", "Come back as often", "as you like!")
_CARD_WIDTH = 26
_MOST_TYPED = 10
_TYPED_OWL = (" ,___,", " (O,O)", " /)_)\\", '==" "==')


def summary(found: int, points: int) -> tuple[str, str]:
    if not found:
        return "Closing time!", "The books will wait for you. Come and look again!"
    winnings = f"You found {plural(found, 'book')}, for {plural(points, 'point')}."
    return "Closing time! Your books are ready to take home.", winnings


def draw_ending(found: Sequence[Book], canvas: Canvas, frame: int) -> None:
    if canvas.plain:
        _type(found, canvas)
        return
    drawing = _room()
    art.stamp_owl(drawing, 2, _FLOOR - 16, art.Mood.GLAD if frame else art.Mood.ASKING)
    if len(found) <= len(_PLANKS) * _COVERS_A_SHELF:
        _show_covers(drawing, found)
        _furnish(drawing, len(found))
    else:
        _show_spines(drawing, len(found))
    paste(canvas, drawing)
    if len(found) <= _COVERS_A_SHELF:
        _draw_card(canvas)


def _room() -> Drawing:
    drawing = Drawing(WIDTH, _HEIGHT, art.SHADES).box(0, 0, WIDTH, _HEIGHT, "u")
    drawing.stamp(4, 1, art.WINDOW).box(0, _FLOOR, WIDTH, 2, "e")
    drawing.box(_CASE_LEFT, 4, _INSIDE_WIDTH + 2, _FLOOR - 4, "n")
    drawing.box(_CASE_LEFT - 1, 4, _INSIDE_WIDTH + 4, 1, "n")
    drawing.stamp(_CASE_LEFT + 3, 0, art.PLANT).stamp(WIDTH - 12, 0, art.PLANT)
    for plank in _PLANKS:
        drawing.box(_INSIDE, plank - _SHELF_HEIGHT, _INSIDE_WIDTH, _SHELF_HEIGHT, "k")
    return drawing


def _show_covers(drawing: Drawing, found: Sequence[Book]) -> None:
    """Each has its shelf's picture."""
    for at, book in enumerate(found):
        shelf, place = divmod(at, _COVERS_A_SHELF)
        x = _INSIDE + 1 + 10 * place
        y = _PLANKS[shelf] - _SHELF_HEIGHT
        drawing.box(x, y + 1, 9, _SHELF_HEIGHT - 1, art.COVERS[book.shelf.key])
        drawing.box(x + 1, y, 8, 1, "W").box(x + 1, y + 2, art.ICON_WIDTH, 8, "k")
        drawing.stamp(x + 1, y + 2, art.ICONS[book.shelf.key])
        drawing.write(x + 2, y + 10, "═════", Color.YELLOW)


def _furnish(drawing: Drawing, books: int) -> None:
    """Whatever room the covers leave, so that the bookcase is never bare."""
    upper, lower = _PLANKS
    right = _INSIDE + _INSIDE_WIDTH
    for place, key in [*enumerate(_ORNAMENTS)][books:]:
        drawing.stamp(_INSIDE + 2 + 10 * place, upper - 8, art.ICONS[key])
    if books < _COVERS_A_SHELF:
        drawing.stamp(right - 10, upper - 10, art.LAMP)
    if books < 2 * _COVERS_A_SHELF - 1:
        drawing.stamp(right - 17, lower - _SHELF_HEIGHT, art.WORM)


def _draw_card(canvas: Canvas) -> None:
    """It stands on the lower shelf, beside the bookworm."""
    x = _INSIDE + 4
    top = TOP + _PLANKS[-1] // 2 - len(_CARD) - 1
    canvas.fill(x, top, _CARD_WIDTH, len(_CARD) + 1, Color.GREY)
    heading, *lines = _CARD
    canvas.write(x, top, heading, Color.WHITE, Color.RED, width=_CARD_WIDTH, align="center")
    for y, line in enumerate(lines, top + 1):
        canvas.write(x, y, line, Color.BLUE, Color.GREY, width=_CARD_WIDTH, align="center")


def _show_spines(drawing: Drawing, books: int) -> None:
    a_shelf = (books + 1) // 2
    wide = min(_WIDEST_SPINE, _INSIDE_WIDTH // a_shelf)
    left = _INSIDE + (_INSIDE_WIDTH - wide * a_shelf) // 2
    for at in range(books):
        shelf, place = divmod(at, a_shelf)
        x = left + wide * place
        high = _SHELF_HEIGHT - 2 * (1 + at % 2)
        drawing.box(x, _PLANKS[shelf] - high, wide, high, art.BINDINGS[at % len(art.BINDINGS)])
        for y in (_PLANKS[shelf] - high, _PLANKS[shelf] - 2):
            drawing.write(x, y, "═" * wide, Color.YELLOW)
        drawing.write(x, _PLANKS[shelf] - 6, "▐▌".center(wide), Color.YELLOW)


def _type(found: Sequence[Book], canvas: Canvas) -> None:
    lines = []
    if canvas.pictures:
        lines = [*_TYPED_OWL, ""]
        lines[2] += "  " + "|" * len(found)  # a spine for each
        lines[3] += "=" * (len(found) + 2)
    lines += [f"{book.call_number:12}  {book.title}" for book in found[:_MOST_TYPED]]
    if len(found) > _MOST_TYPED:
        lines.append(f"and {len(found) - _MOST_TYPED} more")
    for y, line in enumerate(lines, TOP):
        canvas.write(0, y, line)
