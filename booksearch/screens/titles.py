"""The four titles to choose among, as covers standing on the owl's desk."""

from functools import cache

from booksearch.rules.catalog import LONGEST_CALL_NUMBER
from booksearch.rules.hunt import Hunt
from booksearch.screens import art
from booksearch.screens.spines import spines
from common import WIDTH, Canvas, Color, Drawing, Level, Picture, color_of, plural
from quiz.screens.sign import wrap_within
from quiz.screens.stage import ROWS, TOP

LETTERS = "ABCD"
KEYS = {"A-D": "Pick"}

_COVERS = "rgmc"  # by place, so that a colour tells nothing of a shelf
_WIDE = 18
_HIGH = 10
_COVER_ROW = 10
_LEFTS = {letter: 1 + at * (_WIDE + 2) for at, letter in enumerate(LETTERS)}
SPOTS = {letter: (x + _WIDE // 2, _COVER_ROW) for letter, x in _LEFTS.items()}
_PLATE_WIDTH = 14
_TITLE_ROWS = 6
_FRAME = (" ─────■■■■───── ", " ", " ─────■■■■───── ")  # its top, its sides and its foot
_LIT_FRAME = ("█▀▀▀▀▀▀▀▀▀▀▀▀▀▀█", "█", "█▄▄▄▄▄▄▄▄▄▄▄▄▄▄█")
_BUBBLE_LEFT = 25
_BUBBLE_WIDTH = 28


def draw_titles(hunt: Hunt, canvas: Canvas, lit: str) -> None:
    praise = "Right! You get a search."
    offer = f"Find a book: {plural(hunt.next_worth, 'point')}."
    if canvas.plain:
        canvas.write(0, TOP, f"{praise} {offer}")
        for y, (letter, book) in enumerate(zip(LETTERS, hunt.wanted, strict=True), TOP + 2):
            clue = hunt.clue_for(book)
            canvas.write(2, y, f"{letter}) {book.title}" + (f"  ({clue})" if clue else ""))
        return
    canvas.paste(0, TOP, _desk(canvas.level))
    canvas.paste(58, TOP + 2, spines(20, 3, canvas.level, wall=Color.BLUE))
    for y, words, ink in ((TOP + 2, praise, Color.BLACK), (TOP + 3, offer, Color.BLUE)):
        canvas.write(_BUBBLE_LEFT, y, words, ink, Color.GREY, width=_BUBBLE_WIDTH, align="center")
    for letter, book in zip(LETTERS, hunt.wanted, strict=True):
        _letter_cover(canvas, letter, book.title, hunt.clue_for(book), is_lit=letter == lit)
        canvas.hot_spot(_LEFTS[letter], _COVER_ROW, _WIDE, _HIGH + 2, letter)


@cache
def _desk(level: Level) -> Picture:
    drawing = Drawing(WIDTH, 2 * ROWS, art.SHADES).box(0, 0, WIDTH, 2 * ROWS, "u")
    art.stamp_owl(drawing, 0, 2, art.Mood.GLAD)
    drawing.box(_BUBBLE_LEFT, 3, _BUBBLE_WIDTH, 6, "w")
    drawing.box(_BUBBLE_LEFT - 1, 4, _BUBBLE_WIDTH + 2, 4, "w")
    drawing.stamp(_BUBBLE_LEFT - 3, 8, "...ww ..www www..")
    drawing.box(57, 12, 22, 1, "n").stamp(60, 13, "nn n.").stamp(74, 13, "nn .n")
    top = 2 * (_COVER_ROW - TOP)
    foot = top + 2 * _HIGH
    drawing.box(0, foot, WIDTH, 2, "n").box(0, foot + 2, WIDTH, 2, "d")
    for x, cover in zip(_LEFTS.values(), _COVERS, strict=True):
        drawing.box(x, top, _WIDE - 1, 2 * _HIGH, cover)
        drawing.box(x, top + 1, 1, 2 * _HIGH - 1, cover.upper()).stamp(x, top, "u")
        drawing.box(x + _WIDE - 1, top + 1, 1, 2 * _HIGH - 2, "W")
    return drawing.picture(level)


def _letter_cover(canvas: Canvas, letter: str, title: str, clue: str, *, is_lit: bool) -> None:
    x = _LEFTS[letter] + 2
    cover = color_of(_COVERS[LETTERS.index(letter)])
    paper = Color.BLACK if canvas.level is Level.MONO else cover
    ink = Color.BLACK if paper in (Color.GREEN, Color.CYAN) else Color.WHITE
    lines = wrap_within(title, _PLATE_WIDTH - 1, _TITLE_ROWS)
    above = (_TITLE_ROWS - len(lines)) // 2
    plate = ([""] * above + lines + [""] * _TITLE_ROWS)[:_TITLE_ROWS]
    for y, line in enumerate(plate, _COVER_ROW + 1):
        canvas.write(x, y, line, ink, paper, width=_PLATE_WIDTH, align="center")
    _frame_title(canvas, x - 1, _LIT_FRAME if is_lit else _FRAME, paper)
    if clue:
        y = _COVER_ROW + _HIGH - 2
        width = LONGEST_CALL_NUMBER
        canvas.write(x + 1, y, clue, Color.BLACK, Color.GREY, width=width, align="center")
    tag = f"»» {letter} ««" if is_lit else letter
    colors = (Color.BLACK, Color.GREY) if is_lit else (Color.YELLOW, Color.BLACK)
    canvas.write(x + 2, _COVER_ROW + _HIGH + 1, tag, *colors, width=9, align="center")


def _frame_title(canvas: Canvas, x: int, frame: tuple[str, str, str], paper: Color) -> None:
    top, side, foot = frame
    foot_row = _COVER_ROW + _TITLE_ROWS + 1
    canvas.write(x, _COVER_ROW, top, Color.YELLOW, paper)
    canvas.write(x, foot_row, foot, Color.YELLOW, paper)
    for y in range(_COVER_ROW + 1, foot_row):
        for column in (x, x + _PLATE_WIDTH + 1):
            canvas.write(column, y, side, Color.YELLOW, paper)
