"""Pictures: .ANS and .ASC files are read into cells, so that nothing in them reaches a caller."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from common.term.ansi import NEW_LINE, Pen
from common.term.cells import (
    BLANK,
    BRIGHT,
    HEIGHT,
    WIDTH,
    Cell,
    Color,
    Level,
    Picture,
    Row,
    make_cell,
    used_width,
)
from common.term.encoding import encode_glyph
from common.text import columns, decode

_DOS_WIDTH = 80
_PIXEL_COLORS = dict(zip("krgnbmcwKRGYBMCW", Color, strict=True)) | {".": Color.BLACK}
_SAUCE_SIZE, _SAUCE_COMMENT_SIZE = 128, 64
_TOKEN = re.compile(
    r"\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]P][^\a\x1b\n]*|\x1b.?|([^\x1b]+)", re.DOTALL
)


def read_picture(data: bytes) -> Picture:
    """The top left 79 x 24 of what a DOS terminal would draw."""
    easel = _Easel()
    for token in _TOKEN.finditer(_text_of(data)):
        parameters, command, text = token.groups()
        if text:
            easel.type(text)
        elif command and not parameters.strip("0123456789;"):
            easel.obey(command, [int(number[:4] or 0) for number in parameters.split(";")])
    rows = [row[: used_width(row[:WIDTH])] for row in easel.rows]
    while rows and not rows[-1]:
        rows.pop()
    return rows


def write_ans(picture: Picture) -> bytes:
    """Colours and line ends only, so that it can be shown anywhere on a screen."""
    pen = Pen(Level.COLOR, "cp437")
    data = pen.reset()
    for row in picture:
        data += b"".join(map(pen.draw, row[: used_width(row)])) + pen.change_for(BLANK) + NEW_LINE
    return data + pen.reset()


def write_asc(picture: Picture) -> bytes:
    lines = (b"".join(encode_glyph(cell[0], "cp437") for cell in row) for row in picture)
    return b"".join(line.rstrip() + NEW_LINE for line in lines)


def in_shades(picture: Picture) -> Picture:
    """For a monochrome terminal: blocks are shaded by how light their colours were."""
    return [[_shade(cell) for cell in row] for row in picture]


def color_of(letter: str) -> Color:
    """The sixteen Colors in turn are krgnbmcw and KRGYBMCW. A dot is black too."""
    return _PIXEL_COLORS[letter]


def from_pixels(rows: Iterable[Iterable[str]], level: Level) -> Picture:
    """A letter for each pixel, as in `color_of`, and two rows of pixels to a row of cells.

    A cell has room for only one bright colour.
    """
    pixels = [[_PIXEL_COLORS[letter] for letter in row] for row in rows]
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    picture = [list(map(_two_pixels, tops, bottoms)) for tops, bottoms in pairs]
    return in_shades(picture) if level is Level.MONO else picture


def _two_pixels(top: int, bottom: int) -> Cell:
    if top == bottom:
        return ("█", top, Color.BLACK) if top else BLANK
    return make_cell("▀", top, bottom) if top > bottom else make_cell("▄", bottom, top)


_LIGHTNESS = (0, 1, 2, 2, 1, 1, 2, 3, 1, 3, 3, 4, 2, 3, 4, 4)  # by Color


@lru_cache(maxsize=256)
def _shade(cell: Cell) -> Cell:
    glyph, ink, paper = cell
    halves = {"█": (ink, ink), " ": (paper, paper), "▀": (ink, paper), "▄": (paper, ink)}
    if glyph not in halves:
        return (glyph, ink or Color.GREY, Color.BLACK)
    top, bottom = (_LIGHTNESS[color] for color in halves[glyph])
    lightest = max(top, bottom)
    lighter_half = "▀" if top > bottom else "▄"
    is_edge = abs(top - bottom) > 1 or (top, bottom).count(0) == 1
    glyph = lighter_half if is_edge else " ░▒██"[lightest]
    return make_cell(glyph, Color.WHITE if lightest == 4 else Color.GREY, Color.BLACK)


def _text_of(data: bytes) -> str:
    if data[-_SAUCE_SIZE:].startswith(b"SAUCE00"):
        comments = data[-24]
        data = data[: -_SAUCE_SIZE - (5 + comments * _SAUCE_COMMENT_SIZE if comments else 0)]
    text = decode(data)
    # A few CP437 blocks in a row can be good UTF-8 by chance, for letters that no art uses.
    if not text.isascii() and all(char < "\x80" or "\u0590" <= char < "\u0800" for char in text):
        with suppress(UnicodeError):
            return text.encode().decode("cp437")
    return text


@lru_cache(maxsize=256)
def _cells_of(char: str, ink: int, paper: int) -> Sequence[Cell]:
    return [make_cell(glyph, ink, paper) for glyph in columns(char) or [" "]]


class _Easel:
    """As much of a DOS terminal as art needs."""

    def __init__(self) -> None:
        self._clear()
        self._saved = (0, 0)
        self._set_colors([0])

    def _clear(self) -> None:
        self.rows: list[Row] = [[BLANK] * _DOS_WIDTH for _ in range(HEIGHT)]
        self._x = self._y = 0

    def type(self, text: str) -> None:
        ink, paper = (self._paper, self._ink) if self._reversed else (self._ink, self._paper)
        x, y, ink = self._x, self._y, ink | self._bright
        for char in text:
            if char == "\r":
                x = 0
            elif char == "\n":
                x, y = 0, y + 1
            elif char == "\t":
                x = min(_DOS_WIDTH - 1, x + 8 - x % 8)
            elif char not in "\a\b\f":
                for cell in _cells_of(char, ink, paper):
                    if y < HEIGHT:
                        self.rows[y][x] = cell
                    x, y = (x + 1, y) if x + 1 < _DOS_WIDTH else (0, y + 1)
        self._x, self._y = x, y

    def obey(self, command: str, numbers: Sequence[int]) -> None:
        x, y, count = self._x, self._y, max(1, numbers[0])
        if command == "m":
            self._set_colors(numbers)
        elif command == "J" and numbers[0] == 2:
            self._clear()
        elif command == "K" and y < HEIGHT:
            self.rows[y][x:] = [make_cell(" ", self._ink, self._paper)] * (_DOS_WIDTH - x)
        elif command == "s":
            self._saved = (x, y)
        else:
            place = (max(1, [*numbers, 1][1]) - 1, count - 1)
            moves = {"A": (x, y - count), "B": (x, y + count), "C": (x + count, y),
                     "D": (x - count, y), "H": place, "f": place, "u": self._saved}  # fmt: skip
            x, y = moves.get(command, (x, y))
            self._x, self._y = min(max(0, x), _DOS_WIDTH - 1), max(0, y)

    def _set_colors(self, codes: Sequence[int]) -> None:
        for code in codes:
            if code == 0:
                self._ink, self._paper = int(Color.GREY), int(Color.BLACK)
                self._bright, self._reversed = 0, False
            elif code in (1, 22):
                self._bright = BRIGHT if code == 1 else 0
            elif code in (7, 27):
                self._reversed = code == 7
            elif code in (38, 48):
                return  # The numbers that follow spell a colour that we don't have.
            elif 30 <= code <= 39:
                self._ink = min(code - 30, Color.GREY)
            elif 90 <= code <= 97:
                self._ink = code - 90 + BRIGHT
            elif 40 <= code <= 47 or code == 49:
                self._paper = (code - 40) % 9
