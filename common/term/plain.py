"""Painting for plain-text terminals, which can only print at the bottom and scroll.

A new canvas is printed whole. After that, a paragraph (rows with no blank row between them) that
changes is printed again, and so is a reply that happens to be the same as the last. The cursor's
row always comes last and is left open, as a prompt; typing and erasing at its end happen in place.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from common.term import reflow
from common.term.cells import HEIGHT, USUAL_SIZE, Row, Size, used_width
from common.term.teletype import Glyphs, Teletype
from common.text import columns

_LONGEST_REPLY = 3  # rows


class PlainPainter:
    def __init__(self, encoding: str, size: Size = USUAL_SIZE, *, pictures: bool = True) -> None:
        self._teletype = Teletype(encoding, size)
        self._pictures = pictures
        self._printed: list[Glyphs] = [[] for _ in range(HEIGHT)]
        self._open_row: int | None = None
        self.is_answered = False  # whether the last key that was read ended an answer
        self.rubs_out = True  # Where a backspace doesn't move the cursor, the prompt is repeated.

    @property
    def shown(self) -> list[Row]:
        """The last screenful, for the sysop to see."""
        return self._teletype.shown

    @property
    def cursor(self) -> tuple[int, int]:
        return self._teletype.cursor

    def paint(
        self,
        rows: Sequence[Row],
        cursor: tuple[int, int] | None,
        *,
        fresh: bool,
        written: Container[int] = (),
    ) -> Iterator[bytes]:
        """`written` are the rows that have been drawn on since the last time."""
        prompt_row = cursor[1] if cursor else None
        prompt_width = cursor[0] if cursor else 0  # with the spaces before the cursor
        lines = [
            self._glyphs(row, prompt_width if y == prompt_row else 0) for y, row in enumerate(rows)
        ]
        if fresh:
            self._printed = [[] for _ in range(HEIGHT)]
            self._open_row = None
        asks_again = prompt_row in written and self._asks_again(lines, prompt_row)
        due = self._paragraphs_due(lines, prompt_row, written if asks_again else ())
        if due or asks_again or prompt_row != self._open_row:
            self.is_answered = False
        if due or asks_again:
            self._open_row = None
        self._teletype.unread = 0
        for paragraph in due:
            fitted = self._fitted([lines[y] for y in paragraph])
            yield from self._teletype.print(fitted, after_gap=True)
        if prompt_row is not None:
            stands_alone = not lines[prompt_row - 1] or fresh
            yield from self._prompt(lines[prompt_row], prompt_row, stands_alone)
        self._open_row = prompt_row
        self._printed = lines

    def leave(self) -> bytes:
        return self._teletype.new_line()

    def _glyphs(self, row: Row, at_least: int) -> Glyphs:
        glyphs = [cell[0] for cell in row[: max(at_least, used_width(row))]]
        if not self._pictures:
            glyphs = [" " if reflow.is_drawing(glyph) else glyph for glyph in glyphs]
        while len(glyphs) > at_least and glyphs[-1] == " ":
            glyphs.pop()
        return glyphs

    def _asks_again(self, lines: list[Glyphs], y: int | None) -> bool:
        """Whether the prompt that was just answered has been put up afresh."""
        if not self.is_answered or y is None or y != self._open_row:
            return False
        before = self._printed[y]
        is_echo = len(lines[y]) > len(before) and lines[y][: len(before)] == before
        return not is_echo

    def _paragraphs_due(
        self, lines: list[Glyphs], prompt_row: int | None, written: Container[int]
    ) -> list[list[int]]:
        """A long paragraph that is only redrawn is no reply, unless nothing else is."""
        groups = groupby(range(HEIGHT), lambda y: bool(lines[y]))
        paragraphs = [[y for y in rows if y != prompt_row] for filled, rows in groups if filled]
        changed = [each for each in paragraphs if any(lines[y] != self._printed[y] for y in each)]
        repeated = [each for each in paragraphs if any(y and y in written for y in each)]
        replies = [each for each in repeated if len(each) <= _LONGEST_REPLY]
        return [each for each in paragraphs if each in changed or each in replies] or repeated

    def _fitted(self, rows: list[Glyphs]) -> list[Glyphs]:
        if self._pictures:
            return rows
        rows = [row for row in rows if reflow.has_words("".join(row))]
        texts = ["".join(row) for row in rows]
        fitted = reflow.fit_paragraph([*map(reflow.without_rules, texts)], self._teletype.width)
        return rows if fitted == texts else [columns(line) for line in fitted]

    def _prompt(self, line: Glyphs, y: int, stands_alone: bool) -> Iterator[bytes]:
        teletype = self._teletype
        before = self._printed[y]
        shared = min(len(line), len(before))
        erased = len(before) - shared
        if y != self._open_row or line[:shared] != before[:shared]:
            yield from teletype.print(self._wrapped(line), after_gap=stands_alone)
        elif erased and not (self.rubs_out and erased <= len(teletype.last_line)):
            yield from teletype.print(self._wrapped(line), after_gap=False)
        else:
            yield teletype.rub_out(erased) + teletype.type(line[shared:])

    def _wrapped(self, line: Glyphs) -> list[Glyphs]:
        width = self._teletype.width
        if len(line) <= width:
            return [line]
        lines = [columns(each) for each in reflow.fit_row("".join(line), width - 1)]
        if line[-1] == " ":
            lines[-1].append(" ")
        return lines
