"""Painting for plain-text terminals, which can only print at the bottom and scroll.

A new canvas is printed whole. After that, a paragraph (rows with no blank row between them) that
changes is printed again. The cursor's row always comes last and is left open, as a prompt; typing
and erasing at its end happen in place.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from common.term.ansi import NEW_LINE
from common.term.cells import HEIGHT, WIDTH, Color, Row, blank_rows, used_width
from common.term.encoding import encode_glyph

_RUB_OUT = b"\b \b"

Glyphs = list[str]


class PlainPainter:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._printed: list[Glyphs] = [[] for _ in range(HEIGHT)]
        self._open_row: int | None = None
        self._open: Glyphs = []
        self._after_blank = False
        self.shown = blank_rows()  # the last screenful, for the sysop to see
        self.cursor = (0, 0)

    def paint(
        self, rows: Sequence[Row], cursor: tuple[int, int] | None, *, fresh: bool
    ) -> Iterator[bytes]:
        lines = [_glyphs(row, cursor[0] if cursor and cursor[1] == y else 0)
                 for y, row in enumerate(rows)]  # fmt: skip
        prompt_row = cursor[1] if cursor else None
        if fresh:
            self._printed = [[] for _ in range(HEIGHT)]
            self._open_row = None
        for filled, group in groupby(range(HEIGHT), lambda y: bool(lines[y])):
            paragraph = [y for y in group if y != prompt_row]
            if filled and any(lines[y] != self._printed[y] for y in paragraph):
                yield self._blank_line()
                for y in paragraph:
                    yield self._print(lines[y], y)
        if prompt_row is not None:
            stands_alone = not lines[prompt_row - 1] or fresh
            yield self._prompt(lines[prompt_row], prompt_row, stands_alone)
        self._printed = lines

    def leave(self) -> bytes:
        return self._new_line()

    def _prompt(self, line: Glyphs, y: int, stands_alone: bool) -> bytes:
        shared = min(len(line), len(self._open))
        if y != self._open_row or line[:shared] != self._open[:shared]:
            return (self._blank_line() if stands_alone else b"") + self._print(line, y)
        edit = _RUB_OUT * (len(self._open) - shared) + self._encode(line[shared:])
        self._set_open(line)
        return edit

    def _print(self, line: Glyphs, y: int) -> bytes:
        start = self._new_line() if self._open else b""
        self._open_row = y
        self._after_blank = False
        self._set_open(line)
        return start + self._encode(line)

    def _blank_line(self) -> bytes:
        data = self._new_line() if self._open else b""
        if not self._after_blank:
            data += self._new_line()
        self._after_blank = True
        return data

    def _new_line(self) -> bytes:
        y = self.cursor[1] + 1
        if y == HEIGHT:
            self.shown = [*self.shown[1:], self.shown[0]]
            y -= 1
        self.cursor = (0, y)
        self._open_row = None
        self._set_open([])
        return NEW_LINE

    def _set_open(self, line: Glyphs) -> None:
        self._open = line
        self.cursor = (len(line), self.cursor[1])
        padded = line + [" "] * (WIDTH - len(line))
        self.shown[self.cursor[1]] = [(glyph, Color.GREY, Color.BLACK) for glyph in padded]

    def _encode(self, line: Glyphs) -> bytes:
        return b"".join(encode_glyph(glyph, self._encoding) for glyph in line)


def _glyphs(row: Row, at_least: int) -> Glyphs:
    glyphs = [cell[0] for cell in row[: max(at_least, used_width(row))]]
    while len(glyphs) > at_least and glyphs[-1] == " ":
        glyphs.pop()
    return glyphs
