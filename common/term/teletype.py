"""The bytes that print lines on a terminal which only scrolls, and what it shows as a result."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from common.term.ansi import NEW_LINE, SCREEN_FULL
from common.term.cells import BLANK, HEIGHT, WIDTH, Color, Size, blank_rows, holds_a_canvas
from common.term.encoding import encode_glyph

Glyphs = list[str]

_RUB_OUT = b"\b \b"
_MORE = list("[More]")


class Teletype:
    def __init__(self, encoding: str, size: Size) -> None:
        self.width = min(WIDTH, size[0] - 1)
        self.is_small = not holds_a_canvas(size)
        self.last_line: Glyphs = []
        self.unread = 0  # lines
        self.shown = blank_rows()
        self.cursor = (0, 0)
        self._encoding = encoding
        self._height = min(HEIGHT, size[1])
        self._after_gap = False

    def print(self, lines: Sequence[Glyphs], *, after_gap: bool) -> Iterator[bytes]:
        """The last line is left open."""
        if after_gap and lines and not self._after_gap:
            yield self._end_line() + self.new_line()
            self._after_gap = True
            if self.unread:  # A gap above the first unread line may scroll away.
                self.unread += 1
        for line in lines:
            yield self._end_line()
            if self.is_small and self.unread >= self._height - 1:
                yield self.type(_MORE)
                yield SCREEN_FULL
                yield self.new_line()
                self.unread = 0
            self.unread += 1
            self._after_gap = False
            yield self.type(line)

    def type(self, glyphs: Glyphs) -> bytes:
        data = b""
        for at, glyph in enumerate(glyphs):
            room = self._room_for(glyphs, at)
            if glyph and len(self.last_line) + room > self.width:
                data += self.new_line()
            self.last_line.append(glyph)
            data += encode_glyph(glyph, self._encoding)
        self._mirror()
        return data

    def rub_out(self, count: int) -> bytes:
        del self.last_line[len(self.last_line) - count :]
        self._mirror()
        return _RUB_OUT * count

    def new_line(self) -> bytes:
        self._mirror()
        y = self.cursor[1] + 1
        if y == self._height:
            self.shown = [*self.shown[1:], [BLANK] * WIDTH]
            y -= 1
        self.cursor = (0, y)
        self.last_line = []
        return NEW_LINE

    def _room_for(self, glyphs: Glyphs, at: int) -> int:
        """The columns that must be free for that glyph: a word that is added stays whole."""
        if self.last_line[-1:] == [" "] and glyphs[at] != " ":
            word = len(list(takewhile(lambda glyph: glyph != " ", glyphs[at:])))
            if word <= self.width:
                return word
        return 2 if glyphs[at + 1 : at + 2] == [""] else 1

    def _end_line(self) -> bytes:
        return self.new_line() if self.last_line else b""

    def _mirror(self) -> None:
        line = self.last_line
        self.cursor = (len(line), self.cursor[1])
        padded = line + [" "] * (WIDTH - len(line))
        self.shown[self.cursor[1]] = [(glyph, Color.GREY, Color.BLACK) for glyph in padded]
