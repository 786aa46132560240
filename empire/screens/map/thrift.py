"""Spelling a row of cells so that it costs few bytes.

A solid cell can be a space on that paper or a block in that ink, and a half block can be turned
round. Each change of colour is an escape code, so the cheapest spelling of a cell depends on the
rest of its row. This keeps, cell by cell, the cheapest way to arrive with each ink and paper.
"""

from functools import cache, lru_cache

from common import Cell, Color

_Pen = tuple[int, int]  # ink and paper
_TURNED = {"▀": "▄", "▄": "▀", "▌": "▐", "▐": "▌"}
_DEAREST_CHANGE = 10  # bytes, so a way that is so far behind can never catch up


@lru_cache(maxsize=256)
def cheapest_spelling(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    ways: dict[_Pen, tuple[int, tuple[Cell, ...]]] = {(Color.GREY, Color.BLACK): (0, ())}
    for cell in row:
        onward: dict[_Pen, tuple[int, tuple[Cell, ...]]] = {}
        limit = min(cost for cost, _ in ways.values()) + _DEAREST_CHANGE
        for pen, (cost, cells) in ways.items():
            if cost >= limit:
                continue
            for spelling, after, change in _strokes(cell, pen):
                if after not in onward or cost + change < onward[after][0]:
                    onward[after] = cost + change, (*cells, spelling)
        ways = onward
    return min(ways.values(), key=lambda way: way[0])[1]


@cache
def _strokes(cell: Cell, pen: _Pen) -> list[tuple[Cell, _Pen, int]]:
    """Each spelling, with the pen that it leaves and the bytes that change to it."""
    glyph, ink, paper = cell
    spellings = [cell]
    if glyph == " ":
        spellings.append(("█", paper, paper))
    elif glyph in _TURNED and ink <= Color.GREY:
        spellings.append((_TURNED[glyph], paper, ink))
    strokes = []
    for spelling in spellings:
        glyph, ink, paper = spelling
        after = pen[0] if glyph == " " else ink, pen[1] if glyph == "█" else paper
        strokes.append((spelling, after, _bytes_to_change(pen, after)))
    return strokes


def _bytes_to_change(pen: _Pen, to: _Pen) -> int:
    if pen == to:
        return 0
    ink, paper = pen
    codes = 0
    if (ink > Color.GREY) != (to[0] > Color.GREY):
        codes += 2
        if ink > Color.GREY:  # Only a reset leaves a bright ink.
            ink, paper = Color.GREY, Color.BLACK
    if Color(ink).dim != Color(to[0]).dim:
        codes += 3
    if paper != to[1]:
        codes += 3
    return 2 + codes
