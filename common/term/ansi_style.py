"""The colours that a picture's escape codes choose, and the cells that glyphs make in them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from common.term.cells import BRIGHT, Cell, Color, make_cell
from common.text import columns

# A PC has a picture for each control, and for the soft hyphen.
_PC_GLYPHS = dict(zip(map(chr, range(32)), " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼", strict=True))
_PC_GLYPHS |= {"\x7f": "⌂", "\xad": "-"}
# Each of these looks as its opposite does with ink and paper exchanged.
_OPPOSITES = dict(zip("▀▄▌▐░▒▓", "▄▀▐▌▓▒░", strict=True))


class Style(NamedTuple):
    ink: int = Color.GREY
    paper: int = Color.BLACK
    bold: bool = False
    blinks: bool = False
    is_reversed: bool = False
    # Red, green and blue. Editors send one of the sixteen first, and lay these over it.
    true_ink: tuple[int, int, int] | None = None
    true_paper: tuple[int, int, int] | None = None


def numbers_in(parameters: str) -> list[int]:
    """Empty for a terminal's private ones, such as `?25`."""
    if parameters.strip("0123456789;:"):
        return []
    # A true colour may be spelled `38:2::R:G:B`.
    numbers = parameters.replace("::", ";").replace(":", ";").split(";")
    return [int(number[:4] or 0) for number in numbers]


# A picture is the same few colours and runs over and over, so results are remembered.
@lru_cache(maxsize=512)
def restyled(style: Style, parameters: str) -> Style:
    """After `ESC [ parameters m`."""
    ink, paper, bold, blinks, is_reversed, true_ink, true_paper = style
    codes = iter(numbers_in(parameters))
    for code in codes:
        if code == 0:
            ink, paper, bold, blinks, is_reversed, true_ink, true_paper = Style()
        elif code in (1, 22):
            bold = code == 1
            true_ink = None if bold else true_ink
        elif code in (5, 25):
            blinks = code == 5
            true_paper = None if blinks else true_paper
        elif code in (7, 27):
            is_reversed = code == 7
        elif code == 38:
            true_ink = _spelled_color(codes)
        elif code == 48:
            true_paper = _spelled_color(codes)
        elif 30 <= code <= 39 or 90 <= code <= 97:
            ink = min(code - 30, Color.GREY) if code < 90 else code - 90 + BRIGHT
            true_ink = None
        elif 40 <= code <= 49 or 100 <= code <= 107:
            paper = (code - 40) % 9 if code < 100 else code - 100 + BRIGHT
            true_paper = None
    return Style(ink, paper, bold, blinks, is_reversed, true_ink, true_paper)


def with_true_color(style: Style, numbers: Sequence[int]) -> Style:
    """After PabloDraw's `ESC [ 1;R;G;B t`, which has 0 in place of the 1 for paper."""
    if len(numbers) != 4 or numbers[0] > 1:
        return style
    is_ink, red, green, blue = numbers
    rgb = (red, green, blue)
    return style._replace(true_ink=rgb) if is_ink else style._replace(true_paper=rgb)


@lru_cache(maxsize=512)
def cells_of(text: str, style: Style, ice: bool) -> Sequence[Cell]:
    """With `ice`, blinking stands for bright paper."""
    if len(text) > 1:
        return [cell for char in text for cell in cells_of(char, style, ice)]
    ink, paper = _colors_of(style, ice)
    return [_cell(glyph, ink, paper) for glyph in columns(_PC_GLYPHS.get(text, text)) or [" "]]


def _spelled_color(codes: Iterator[int]) -> tuple[int, int, int] | None:
    """Takes the `5;N` or `2;R;G;B` that follows a 38 or a 48."""
    from common.term.palette import xterm_color  # Few pictures need it.

    form = next(codes, None)
    if form == 5:
        return xterm_color(next(codes, 0))
    if form == 2:
        red, green, blue, *_ = *islice(codes, 3), 0, 0, 0
        return (red, green, blue)
    return None


def _colors_of(style: Style, ice: bool) -> tuple[int, int]:
    ink = style.ink | BRIGHT if style.bold else style.ink
    paper = style.paper | BRIGHT if style.blinks and ice else style.paper
    if style.true_ink or style.true_paper:
        from common.term.palette import nearest_color

        ink = nearest_color(style.true_ink) if style.true_ink else ink
        paper = nearest_color(style.true_paper) if style.true_paper else paper
    if style.is_reversed:  # Brightness stays with the ink.
        return paper | ink & BRIGHT, ink & ~BRIGHT
    return ink, paper


def _cell(glyph: str, ink: int, paper: int) -> Cell:
    """Many terminals lack bright paper, so it is drawn with ink wherever that looks the same."""
    if paper < BRIGHT or glyph == "█":
        return make_cell(glyph, ink, paper)
    if glyph == " " or (glyph in _OPPOSITES and ink == paper):
        return make_cell("█", paper, paper)
    # Where both are bright, the colour that covers more is the one to be sure of.
    if glyph in _OPPOSITES and (ink < BRIGHT or glyph == "░"):
        return (_OPPOSITES[glyph], paper, ink)
    return (glyph, ink, paper)
