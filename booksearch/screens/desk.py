"""Beside each question: the owl at its desk, and a pile of the books found so far."""

from booksearch.screens import art
from booksearch.screens.spines import spines
from common import Color, Drawing, Level, Picture
from quiz.screens.stage import ASIDE_WIDTH, ROWS

_HEIGHT = 2 * ROWS
_DESK_TOP = _HEIGHT - 2  # The owl sits low, since a long question covers all that is above it.
_CASE_WIDTH = 18  # inside its posts
_SHELF_ROWS = (1, 6)
_PILE_LEFT = 21
_MOST_THICK = 20  # books. More are drawn thin, in two piles.
_STAGGER = (1, 0, 1, 2, 1, 0, 2)


def aside(found: int, mood: art.Mood, level: Level) -> Picture:
    drawing = Drawing(ASIDE_WIDTH, _HEIGHT, art.SHADES).box(0, 0, ASIDE_WIDTH, _HEIGHT, "u")
    drawing.box(0, 0, _CASE_WIDTH + 2, 22, "n").box(0, 22, _CASE_WIDTH + 2, 1, "k")
    drawing.box(0, _DESK_TOP, ASIDE_WIDTH, 2, "e")
    art.stamp_owl(drawing, 0, _DESK_TOP - 16, mood)
    drawing.stamp(22, 2, art.CLOCK)
    if not found:
        drawing.stamp(_PILE_LEFT, _DESK_TOP - 10, art.LAMP)
    for at in range(found):
        if found <= _MOST_THICK:
            _lay_thick(drawing, at, level)
        else:
            _lay_thin(drawing, at)
    rows = [list(row) for row in drawing.picture(level)]
    for top in _SHELF_ROWS:
        for y, books in enumerate(spines(_CASE_WIDTH, top, level), top):
            rows[y][1 : 1 + _CASE_WIDTH] = books
    return rows


def _lay_thick(drawing: Drawing, layer: int, level: Level) -> None:
    x = _PILE_LEFT + _STAGGER[layer % len(_STAGGER)]
    y = _DESK_TOP - 2 * (layer + 1)
    if level is Level.MONO:
        drawing.write(x, y, "█═════▌", Color.GREY)
    else:
        drawing.box(x, y, 7, 2, art.BINDINGS[layer % len(art.BINDINGS)])
        drawing.write(x, y, "║ ─── ║", Color.YELLOW)


def _lay_thin(drawing: Drawing, at: int) -> None:
    layer, pile = divmod(at, 2)
    cover = art.BINDINGS[(layer + pile) % len(art.BINDINGS)]
    drawing.stamp(_PILE_LEFT + 5 * pile, _DESK_TOP - 1 - layer, cover * 4)
