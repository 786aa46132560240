"""Painting for ANSI terminals: only the cells that changed, in as few bytes as is simple.

Every escape code that the kit sends is in this file. Apart from the mouse's, which a caller has
to ask for, and UTF-8's bright colours, they are the ones that DOS's ANSI.SYS knew.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from common.term.cells import BLANK, BRIGHT, HEIGHT, Cell, Color, Level, Row, blank_rows, used_width
from common.term.encoding import encode_glyph

RESET = b"\x1b[0m"
CLEAR = b"\x1b[2J\x1b[H"  # 2J alone homes the cursor on only some terminals.
ERASE_LINE = b"\x1b[K"
WHERE_IS_CURSOR = b"\x1b[6n"
NEW_LINE = b"\r\n"
MOUSE_ON, MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
BELL = b"\a"
SCREEN_FULL = b"\0"  # Never sent. A painter yields it where an unread line would scroll away.

# One column in UTF-8, three in CP437, and no byte that is a control in either.
ENCODING_PROBE = CLEAR + "\u2820".encode()
COLUMN_AFTER_UTF8_PROBE = 2

_MONO_INKS: dict[int, bytes] = {Color.WHITE: b"\x1b[0;1m", Color.BLACK: b"\x1b[0;7m"}
_SHORTEST_JUMP = 4  # bytes; a smaller gap is cheaper to print again
_MOST_STROKES = 1024
_PIECE = 12  # bytes, after which painting may be cut short


@lru_cache(maxsize=1024)
def without_color(cell: Cell) -> Cell:
    """Any paper becomes reverse video, and any bright ink bold."""
    glyph, ink, paper = cell
    if paper != Color.BLACK:
        return (glyph, Color.BLACK, Color.GREY)
    return (glyph, Color.WHITE if ink > BRIGHT else Color.GREY, Color.BLACK)


def _on_dim_paper(cell: Cell) -> Cell:
    """For a screen that lacks bright paper. Ink that would vanish takes the paper's brightness."""
    glyph, ink, paper = cell
    if not paper & BRIGHT:
        return cell
    dim = paper % BRIGHT
    if ink == paper:  # It was hidden, and stays so.
        return (glyph, dim, dim)
    return (glyph, paper if ink == dim else ink, dim)


@lru_cache(maxsize=1024)
def _color_change(old_ink: int, old_paper: int, ink: int, paper: int, encoding: str) -> bytes:
    codes = []
    if old_ink & BRIGHT and not ink & BRIGHT:  # Only a reset turns bold off.
        codes = [0]
        old_ink = Color.GREY
        old_paper = Color.BLACK
    if ink & BRIGHT and not old_ink & BRIGHT:
        codes.append(1)
    if ink % BRIGHT != old_ink % BRIGHT:
        codes.append(30 + ink % BRIGHT)
    if ink & BRIGHT and ink != old_ink and encoding == "utf-8":
        codes.append(90 + ink % BRIGHT)  # On many modern terminals bold is not brighter.
    if paper != old_paper:
        codes.append(40 + paper % BRIGHT)
    if paper != old_paper and paper & BRIGHT:
        codes.append(100 + paper % BRIGHT)
    return b"\x1b[%sm" % ";".join(map(str, codes)).encode()


class Pen:
    """The colours that the terminal is set to, and the bytes that draw a cell from there."""

    def __init__(self, level: Level, encoding: str) -> None:
        self._mono = level is Level.MONO
        self._encoding = encoding
        self._ink: int = Color.GREY
        self._paper: int = Color.BLACK
        self._strokes: dict[tuple[Cell, int, int], tuple[bytes, int, int]] = {}

    def reset(self) -> bytes:
        self._ink, self._paper = Color.GREY, Color.BLACK
        return RESET

    def suits(self, cell: Cell) -> bool:
        return self._needed(cell) == (self._ink, self._paper)

    def draw(self, cell: Cell) -> bytes:
        """A picture is the same few strokes over and over, so they are remembered."""
        stroke = (cell, self._ink, self._paper)
        if known := self._strokes.get(stroke):
            data, self._ink, self._paper = known
            return data
        if len(self._strokes) >= _MOST_STROKES:
            self._strokes.clear()
        data = self.change_for(cell) + encode_glyph(cell[0], self._encoding)
        self._strokes[stroke] = (data, self._ink, self._paper)
        return data

    def change_for(self, cell: Cell) -> bytes:
        ink, paper = self._needed(cell)
        if (ink, paper) == (self._ink, self._paper):
            return b""
        if self._mono:
            change = _MONO_INKS.get(ink, RESET)
        else:
            change = _color_change(self._ink, self._paper, ink, paper, self._encoding)
        self._ink, self._paper = ink, paper
        return change

    def _needed(self, cell: Cell) -> tuple[int, int]:
        glyph, ink, paper = cell
        if self._mono:  # Ink and paper can't be set apart.
            ignores_ink = cell == BLANK and self._paper == Color.BLACK
            return (self._ink if ignores_ink else ink), paper
        if paper & BRIGHT and self._encoding != "utf-8":
            glyph, ink, paper = _on_dim_paper(cell)
        # Terminal fonts leave gaps around a full block, where the paper would show.
        hides_paper = glyph == "█" and self._encoding == "cp437"
        return (self._ink if glyph == " " else ink), (self._paper if hides_paper else paper)


class AnsiPainter:
    """`shown` is true after every piece yielded, so painting may stop at any of them.

    It has dim paper for bright, since the sysop's screen has no other.
    """

    def __init__(self, level: Level, encoding: str) -> None:
        self._level = level
        self._pen = Pen(level, encoding)
        self._painted = blank_rows()
        self.shown = blank_rows()
        self.cursor = (0, 0)

    def paint(
        self, rows: Sequence[Row], cursor: tuple[int, int] | None, *, fresh: bool
    ) -> Iterator[bytes]:
        if fresh:
            size = len(rows[0]), max(HEIGHT, len(rows))
            self._painted = blank_rows(*size)
            self.shown = blank_rows(*size)
            self.cursor = (0, 0)
            yield self._pen.reset() + CLEAR
        for y, row in enumerate(rows):
            wanted = list(map(without_color, row)) if self._level is Level.MONO else row
            if wanted != self._painted[y] and row is not self.shown[y]:
                yield from self._paint_row(y, wanted)
        if cursor:
            yield self._move(*cursor)

    def leave(self) -> bytes:
        """Plain colours, and a fresh line below the picture, for whatever the BBS prints next."""
        last = max((y for y, row in enumerate(self.shown) if used_width(row)), default=0)
        return self._pen.reset() + self._move(0, last) + NEW_LINE

    def _paint_row(self, y: int, row: Row) -> Iterator[bytes]:
        painted = self._painted[y]
        shown = self.shown[y]
        end = used_width(row)
        erase = used_width(shown) - end > len(ERASE_LINE)
        piece = b""
        for x in range(end if erase else len(row)):
            cell = row[x]
            if cell == painted[x] or not cell[0]:
                continue
            if self.cursor != (x, y):
                piece += self._move(x, y)
            painted[x] = cell
            shown[x] = cell if cell[2] < BRIGHT else _on_dim_paper(cell)
            self.cursor = (x + 1, y)
            if x + 1 < len(row) and not row[x + 1][0]:  # a wide glyph
                painted[x + 1] = row[x + 1]
                shown[x + 1] = _on_dim_paper(row[x + 1])
                self.cursor = (x + 2, y)
            piece += self._pen.draw(cell)
            if len(piece) >= _PIECE:
                yield piece
                piece = b""
        if erase:
            painted[end:] = shown[end:] = row[end:]
            piece += self._move(end, y) + self._pen.change_for(BLANK) + ERASE_LINE
        yield piece

    def _move(self, x: int, y: int) -> bytes:
        from_x, from_y = self.cursor
        self.cursor = (x, y)
        if y == from_y and x >= from_x:
            between = self._painted[y][from_x:x]
            if len(between) < _SHORTEST_JUMP and all(map(self._can_print_again, between)):
                return b"".join(map(self._pen.draw, between))
            return b"\x1b[%dC" % (x - from_x)
        if (x, y) == (0, from_y + 1):
            return NEW_LINE
        return b"\x1b[%d;%dH" % (y + 1, x + 1)

    def _can_print_again(self, cell: Cell) -> bool:
        return (cell[0] in "█▀▄" or cell[0].isascii()) and bool(cell[0]) and self._pen.suits(cell)
