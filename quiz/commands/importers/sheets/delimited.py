"""CSV, with whichever separator the teacher's spreadsheet uses."""

import csv
import re
from collections.abc import Iterator, Sequence

import clevercsv

from quiz.commands.importers.sheets.table import MOST_COLUMNS, Row, RowsSoFar, Sheet, most
from quiz.commands.importers.styled import BLANK, Text
from quiz.store.textfile import Unreadable

_SEPARATORS = [",", ";", "\t", "|"]
_TALLEST = 200  # lines of one row
_SAMPLE = 20_000  # characters
_UNPAIRED = "its quotation marks don't pair up"


def sheet_of(lines: Sequence[str]) -> Sheet:
    if stated := re.match(r'"?sep=([^\w\s"]|\t)', lines[0], re.IGNORECASE):  # as Excel allows
        lines = ["", *lines[1:]]
        separator = stated[1]
    else:
        separator = _separator_of(lines)
    filled = RowsSoFar(row for row in _rows(lines, separator) if row.filled)
    return Sheet("", filled.rows, separator)


def _separator_of(lines: Sequence[str]) -> str:
    sample = "\n".join(lines[:100])[:_SAMPLE]
    has_tabs = most("\t" in line.strip() for line in sample.split("\n") if line.strip())
    # Nobody types a tab in a cell, but a word's meanings may have a comma on every line.
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=["\t"] if has_tabs else _SEPARATORS)
    if not dialect or not dialect.delimiter:
        raise Unreadable(
            "it is not Aiken, GIFT, Moodle XML, or a sheet with one clear separator. A lettered "
            "question needs a line such as ANSWER: B. A word list needs a tab after each word. A "
            "file of five lines a question needs a name that ends in .DAT."
        )
    return dialect.delimiter


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """A reader for each row, so that a quotation mark left open spoils only its own line."""
    start = 0
    while start < len(lines):
        rest = (
            f"{lines[at].rstrip(' ')}\n" for at in range(start, min(start + _TALLEST, len(lines)))
        )
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield Row(start + 1, _cells(next(reader)))
            start += reader.line_num
        except csv.Error:
            typed = lines[start].split(separator)
            is_sound = all(cell.count('"') % 2 == 0 for cell in typed)  # as in: "Hi" means what?
            yield Row(start + 1, _cells([*map(_unquoted, typed)]), "" if is_sound else _UNPAIRED)
            start += 1


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"(.*)"', cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell


def _cells(typed: Sequence[str]) -> list[Text]:
    return [Text(words) if words else BLANK for words in map(str.strip, typed[:MOST_COLUMNS])]
