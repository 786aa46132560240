"""Text with escape codes into runs of cells, each where ansilove would draw it.

Artists judge their work by ansilove, so its ways are ours where a terminal's differ: CR does
nothing, a tab is always eight columns, erasing a line erases nothing, and the other controls are
glyphs. We part from it where it would print the remains of a code that it doesn't know.
"""

import re
from collections.abc import Sequence

from common.term.ansi_style import Style, cells_of, numbers_in, restyled, with_true_color
from common.term.cells import Cell

_TOKEN = re.compile(
    r"\x1b\[[MN][ -~\r\n]*\x0e"  # music, which is dropped
    r"|\x1b\[([0-?]*)[ -/]*([@-~])"  # a command, after its parameters
    r"|\x1b[\]P][^\a\x1b\n]*\a?|\x1b(?:[#%()]?[0-~])?"  # any other escape code, which is dropped
    r"|([\n\t])|([^\x1b\r\n\t]{1,80})"  # a control, or glyphs
)
_TAB = 8
_DRAWS_NOTHING = "hlnpc!"  # modes, and questions to the terminal

Run = tuple[int, int, Sequence[Cell], Style]  # x, y, cells side by side, and the style they had


class AnsiParser:
    """Lines wrap at `columns`. With `ice`, blinking stands for bright paper."""

    def __init__(self, columns: int, *, ice: bool) -> None:
        self.runs: list[Run] = []  # in the order drawn
        self.wiped: list[Run] = []  # those that were drawn before the screen was last cleared
        self.ignored: set[str] = set()  # the letters of commands that a terminal would have obeyed
        self._columns = columns
        self._ice = ice
        self._x = self._y = 0
        self._saved = (0, 0)
        self._style = Style()

    def feed(self, text: str) -> None:
        """A whole picture."""
        if "\n" not in text:  # An old Mac's lines end in CR.
            text = text.replace("\r", "\n")
        for parameters, command, control, glyphs in _TOKEN.findall(text):
            if glyphs:
                self._print(cells_of(glyphs, self._style, self._ice))
            elif control == "\n":
                self._move_to(0, self._y + 1)
            elif control:
                self._move_to(self._x + _TAB, self._y)
            elif command == "m":
                self._style = restyled(self._style, parameters)
            elif command and (numbers := numbers_in(parameters)):
                self._obey(command, numbers)

    def _print(self, cells: Sequence[Cell]) -> None:
        """A cursor that was put beyond the right edge doesn't wrap, and draws nothing."""
        while 0 < (room := self._columns - self._x) <= len(cells):
            self.runs.append((self._x, self._y, cells[:room], self._style))
            self._move_to(0, self._y + 1)
            cells = cells[room:]
        if cells and room > 0:
            self.runs.append((self._x, self._y, cells, self._style))
            self._x += len(cells)

    def _move_to(self, x: int, y: int) -> None:
        wraps = x == self._columns
        self._x = 0 if wraps else x
        self._y = y + 1 if wraps else y

    def _obey(self, command: str, numbers: Sequence[int]) -> None:
        x, y = self._x, self._y
        count = max(1, numbers[0])
        if command == "C":
            self._move_to(min(x + count, self._columns), y)
        elif command == "D":
            self._move_to(max(0, x - count), y)
        elif command == "A":
            self._move_to(x, max(0, y - count))
        elif command == "B":
            self._move_to(x, y + count)
        elif command in "Hf":
            self._move_to(max(1, [*numbers, 1][1]) - 1, count - 1)
        elif command == "s":
            self._saved = (x, y)
        elif command == "u":
            self._move_to(*self._saved)
        elif command == "t":
            self._style = with_true_color(self._style, numbers)
        elif command == "J" and numbers[0] == 2:
            self.wiped += self.runs
            self.runs = []
            self._move_to(0, 0)
        elif command in "JK":  # On black they seldom have anything to erase.
            self.ignored.update(command if self._style.paper else "")
        elif command not in _DRAWS_NOTHING:
            self.ignored.add(command)
