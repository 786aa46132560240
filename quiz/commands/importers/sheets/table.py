"""A sheet's cells, whichever kind of file they came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quiz.commands.importers.styled import BLANK, Text
from quiz.store.textfile import Unreadable

MOST_COLUMNS = 64  # Those beyond are not read.
_MOST_ROWS = 100_000
_MOST_CELLS = 1_000_000


class Row(NamedTuple):
    number: int  # as the teacher's own program counts it
    cells: Sequence[Text]
    fault: str = ""  # why it can't be used, if it can't

    def cell(self, column: int) -> Text:
        return self.cells[column] if column < len(self.cells) else BLANK

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if not cell.is_blank]


class RowsSoFar:
    """A sheet's, as they are read. One that is too large is refused before it fills the memory."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.rows: list[Row] = []
        self._cells = 0
        for row in rows:
            self.add(row)

    def add(self, row: Row) -> None:
        self.rows.append(row)
        self._cells += len(row.cells)
        if len(self.rows) > _MOST_ROWS or self._cells > _MOST_CELLS:
            raise Unreadable(
                f"a sheet may have at most {_MOST_ROWS:,} rows and {_MOST_CELLS:,} cells. Split it "
                "into smaller files."
            )


class Sheet(NamedTuple):
    title: str
    rows: Sequence[Row]  # with no empty ones
    separator: str = ""  # only of a text file
    is_hidden: bool = False
    has_loose_pictures: bool = False  # which belong to no row

    def rows_from(self, number: int) -> list[Row]:
        return [row for row in self.rows if row.number >= number]

    @property
    def width(self) -> int:
        return filled_columns(self.rows)[-1] + 1

    @property
    def unit(self) -> str:
        return "line" if self.separator else "row"


def full_rows(rows: Sequence[Row]) -> list[Row]:
    """Without titles and notes, which have fewer cells than a question."""
    fewest = 3 if most(len(row.filled) > 2 for row in rows if len(row.filled) > 1) else 2
    return [row for row in rows if len(row.filled) >= fewest]


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def most(tests: Iterable[object]) -> bool:
    """Whether more than half are true."""
    results = [bool(test) for test in tests]
    return 2 * sum(results) > len(results)
