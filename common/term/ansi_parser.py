"""Text with escape codes into cells, as a DOS terminal would draw it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from common.term.cells import BLANK, BRIGHT, HEIGHT, Cell, Color, Row, make_cell
from common.text import columns

_DOS_WIDTH = 80
_TOKEN = re.compile(
    r"\x1b\[([0-?]*)[ -/]*([@-~])"  # a command, after its parameters
    r"|\x1b[\]P][^\a\x1b\n]*|\x1b.?"  # any other escape code, which is dropped
    r"|([\r\n\t\a\b\f])|([^\x1b\r\n\t\a\b\f]{1,80})",  # a control, or glyphs
    re.DOTALL,
)


Style = tuple[int, int, int, bool]  # ink, paper, BRIGHT or 0, and whether it is reversed
_PLAIN_STYLE: Style = (Color.GREY, Color.BLACK, 0, False)


class AnsiParser:
    """As much of a DOS terminal as art needs."""

    def __init__(self) -> None:
        self._clear()
        self._saved = (0, 0)
        self._style = _PLAIN_STYLE

    def feed(self, text: str) -> None:
        for parameters, command, control, glyphs in _TOKEN.findall(text):
            if glyphs:
                self._print(_cells_of(glyphs, self._style))
            elif control:
                self._obey_control(control)
            elif not command or parameters.strip("0123456789;"):
                continue
            elif command == "m":
                self._style = _restyled(self._style, parameters)
            else:
                self._obey(command, _numbers_in(parameters))

    def _clear(self) -> None:
        self.rows: list[Row] = [[BLANK] * _DOS_WIDTH for _ in range(HEIGHT)]
        self._x = self._y = 0

    def _print(self, cells: Sequence[Cell]) -> None:
        """From the cursor on, wrapping at the right edge."""
        while cells:
            x = self._x
            end = min(_DOS_WIDTH, x + len(cells))
            if self._y < HEIGHT:
                self.rows[self._y][x:end] = cells[: end - x]
            cells = cells[end - x :]
            self._x, self._y = (end, self._y) if end < _DOS_WIDTH else (0, self._y + 1)

    def _obey_control(self, char: str) -> None:
        if char == "\r":
            self._x = 0
        elif char == "\n":
            self._x, self._y = 0, self._y + 1
        elif char == "\t":
            self._x = min(_DOS_WIDTH - 1, self._x + 8 - self._x % 8)

    def _obey(self, command: str, numbers: Sequence[int]) -> None:
        x, y = self._x, self._y
        count = max(1, numbers[0])
        if command == "J" and numbers[0] == 2:
            self._clear()
        elif command == "K" and y < HEIGHT:
            self.rows[y][x:] = [make_cell(" ", *self._style[:2])] * (_DOS_WIDTH - x)
        elif command == "s":
            self._saved = (x, y)
        else:
            place = (max(1, [*numbers, 1][1]) - 1, count - 1)
            moves = {"A": (x, y - count), "B": (x, y + count), "C": (x + count, y),
                     "D": (x - count, y), "H": place, "f": place, "u": self._saved}  # fmt: skip
            x, y = moves.get(command, (x, y))
            self._x, self._y = min(max(0, x), _DOS_WIDTH - 1), max(0, y)


def _numbers_in(parameters: str) -> list[int]:
    return [int(number[:4] or 0) for number in parameters.split(";")]


# A picture is the same few colours and runs over and over, so these two remember their results.
@lru_cache(maxsize=512)
def _restyled(style: Style, parameters: str) -> Style:
    ink, paper, bright, is_reversed = style
    for code in _numbers_in(parameters):
        if code == 0:
            ink, paper, bright, is_reversed = _PLAIN_STYLE
        elif code in (1, 22):
            bright = BRIGHT if code == 1 else 0
        elif code in (7, 27):
            is_reversed = code == 7
        elif code in (38, 48):
            break  # The numbers that follow spell a colour that we don't have.
        elif 30 <= code <= 39:
            ink = min(code - 30, Color.GREY)
        elif 90 <= code <= 97:
            ink = code - 90 + BRIGHT
        elif 40 <= code <= 47 or code == 49:
            paper = (code - 40) % 9
    return ink, paper, bright, is_reversed


@lru_cache(maxsize=512)
def _cells_of(text: str, style: Style) -> Sequence[Cell]:
    if len(text) > 1:
        return [cell for char in text for cell in _cells_of(char, style)]
    ink, paper, bright, is_reversed = style
    if is_reversed:
        ink, paper = paper, ink
    return [make_cell(glyph, ink | bright, paper) for glyph in columns(text) or [" "]]
