"""A book that has been found, falling open in front of the shelves."""

from booksearch.rules.catalog import Book
from booksearch.screens import art, bookcase
from common import WIDTH, Canvas, Color, Drawing, Level, Picture, plural, wrap
from quiz.screens.stage import TOP

_PAGE_WIDTHS = (6, 16, 26)  # as it opens
FRAMES = len(_PAGE_WIDTHS)
_PAGE_WIDTH = _PAGE_WIDTHS[-1]
_TEXT_WIDTH = _PAGE_WIDTH - 4
_ROW = TOP + 4
_HEIGHT = 30  # in pixels
_MARGIN = 3  # of cover and shadow, on each side
_CHEER = "You found it!"
_TYPED_BOOK = (
    r"  __...--~~-._ _.-~~--...__",
    r" //  ~ ~ ~ ~  |  ~ ~ ~ ~  \\",
    r"//__...--~~-._|_.-~~--...__\\",
)


def draw_falling_open(book: Book, canvas: Canvas, frame: int) -> None:
    bookcase.draw_room(canvas, book.title, _CHEER)
    picture = _pages(book, _PAGE_WIDTHS[frame], canvas.level)
    canvas.paste((WIDTH - len(picture[0])) // 2, _ROW, picture)


def draw_find(book: Book, points: int, canvas: Canvas) -> None:
    prize = f"You win {plural(points, 'point')}."
    if canvas.plain:
        lines = [f"{_CHEER} {prize}", book.title, f"{book.call_number} is on {book.shelf.sign}."]
        for y, line in enumerate([*(_TYPED_BOOK if canvas.pictures else ()), *lines], TOP):
            canvas.write(0, y, line)
        return
    draw_falling_open(book, canvas, FRAMES - 1)
    page = [
        *((line, Color.BLACK) for line in wrap(book.title, _TEXT_WIDTH)),
        ("──── ■ ────", Color.BROWN),
        (book.call_number, Color.BLUE),
        (book.shelf.sign, Color.BLUE),
        ("", Color.BLACK),
        (prize, Color.RED),
    ]
    top = _ROW + (_HEIGHT // 2 - len(page)) // 2
    for y, (line, ink) in enumerate(page, top):
        canvas.write(WIDTH // 2 + 3, y, line, ink, Color.GREY, width=_TEXT_WIDTH, align="center")


def _pages(book: Book, page_width: int, level: Level) -> Picture:
    fold = page_width + _MARGIN
    width = 2 * fold + 1
    drawing = Drawing(width, _HEIGHT)
    drawing.box(1, 3, width - 2, _HEIGHT - 4, art.COVERS[book.shelf.key])
    for from_fold in range(1, page_width + 1):
        sag = _sag(from_fold, page_width)
        for x in (fold - from_fold, fold + from_fold):
            drawing.box(x, 1 + sag, 1, _HEIGHT - 6, "w").stamp(x, _HEIGHT - 5 + sag, "W")
    drawing.box(fold, 4, 1, _HEIGHT - 6, "K").stamp(fold - 1, _HEIGHT - 2, "RRR R.R")
    if page_width == _PAGE_WIDTH:
        drawing.box(_MARGIN + 3, 4, 20, 20, "k")
        drawing.stamp(_MARGIN + 6, 6, art.doubled(art.ICONS[book.shelf.key]))
    return drawing.picture(level)


def _sag(from_fold: int, page_width: int) -> int:
    """In pixels. A page rises out of the fold, and sinks again towards its edge."""
    if from_fold < 2:
        return 2
    return 0 if 4 <= from_fold < 0.7 * page_width else 1
