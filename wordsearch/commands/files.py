"""A teacher's file as rows of cells. The quiz's readers do the work, and load only when needed."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from common import Home, SetupError, clean, split_lines
from quiz.store.textfile import ZIP_MAGIC, Unreadable, how_it_was_read, read_text
from wordsearch.commands.columns import Line, Picked, pick_words
from wordsearch.rules.words import MOST_WORDS, WordList, one_line_as_words

if TYPE_CHECKING:
    from quiz.commands.importers.sheets.table import Sheet

STANDARD_INPUT = "-"
_KIB = 1024
_LARGEST_TEXT = 256 * _KIB
_LARGEST_WORKBOOK = 4096 * _KIB  # packed or unpacked
_MOST_LINES = 5 * MOST_WORDS  # since the column of words may be shorter than its neighbours
_SAVE_AS = "Save the words as plain text, .csv, .xlsx or .ods."
_TOO_MANY = f"a list has at most {MOST_WORDS} words. Copy those that you want to a new file."


class Reading(NamedTuple):
    source: str  # as messages name it
    words: WordList
    notes: Sequence[str]  # of whatever in the file was not taken for a word, or is in doubt


def read_list(home: Home) -> Reading:
    """The file that --make names."""
    name = home.options.make
    is_typed = name == STANDARD_INPUT
    source = "standard input" if is_typed else name
    try:
        data = _typed() if is_typed else _bytes_of(Path(name))
        is_workbook = data.startswith(ZIP_MAGIC)
        entries, notes = _from_workbook(data, home) if is_workbook else _from_text(data, home)
        entries = one_line_as_words(entries)
        if len(entries) > MOST_WORDS:
            raise Unreadable(f"it has {len(entries)} words, and {_TOO_MANY}")
    except Unreadable as fault:
        raise SetupError(f"{source}: {fault}") from None
    except OSError as error:
        raise SetupError(f"can't read {source}: {error.strerror}. Check its name.") from None
    title = "My words" if is_typed else clean(Path(name).stem).replace("_", " ")
    return Reading(source, WordList(title[:1].upper() + title[1:], entries), notes)


def _typed() -> bytes:
    if not sys.stdin:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Type a word on each line, and then {end}.", file=sys.stderr)
    return sys.stdin.buffer.read(_LARGEST_WORKBOOK + 1)


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LARGEST_WORKBOOK + 1)


def _larger_than(largest: int) -> Unreadable:
    return Unreadable(f"it holds over {largest // _KIB:,} KiB, and {_TOO_MANY}")


def _from_text(data: bytes, home: Home) -> Picked:
    if len(data) > _LARGEST_TEXT:
        raise _larger_than(_LARGEST_TEXT)
    file = read_text(data, home.code_page, home.file_encoding)
    texts = split_lines(file.text)
    filled = [Line(number, [text]) for number, text in enumerate(texts, 1) if text.strip(" \t,;")]
    if len(filled) > _MOST_LINES:
        raise Unreadable(f"it has {len(filled):,} lines, and {_TOO_MANY}")
    is_named_a_sheet = Path(home.options.make).suffix.lower() in (".csv", ".tsv")
    has_tabs = 2 * sum("\t" in line.cells[0].strip() for line in filled) > len(filled)
    is_sheet = filled and (is_named_a_sheet or has_tabs or home.options.column is not None)
    table = _delimited(texts) if is_sheet else None
    picked = pick_words(table or filled, "line", home.options.column, splits_cells=not table)
    notes = [*how_it_was_read(file), *picked.notes]
    if file.after_end.strip("\x1a\0\r\n "):
        notes.append("what follows its end-of-file mark (Ctrl+Z) is left out.")
    return picked._replace(notes=notes)


def _delimited(texts: Sequence[str]) -> list[Line] | None:
    """None if it has no separator, as a sheet of one column hasn't."""
    from quiz.commands.importers.sheets.delimited import sheet_of

    try:
        rows = sheet_of(texts).rows
    except Unreadable:
        return None
    return [Line(row.number, [cell.words for cell in row.cells]) for row in rows]


def _sheets_in(data: bytes) -> list["Sheet"]:
    from quiz.commands.importers.sheets import archive  # openpyxl is slow to load.

    if len(data) > _LARGEST_WORKBOOK:
        raise _larger_than(_LARGEST_WORKBOOK)
    try:
        return archive.sheets_in(data, _LARGEST_WORKBOOK)
    except archive.TooLarge:
        raise _larger_than(_LARGEST_WORKBOOK) from None
    except archive.OtherArchive:
        kind = "a document or an archive, and not a sheet that can be read"
        raise Unreadable(f"it is {kind}. {_SAVE_AS}") from None
    except archive.DamagedArchive as error:
        raise Unreadable(f"it is a damaged workbook ({error}). {_SAVE_AS}") from None


def _from_workbook(data: bytes, home: Home) -> Picked:
    sheets = [sheet for sheet in _sheets_in(data) if sheet.rows]
    sheets.sort(key=lambda sheet: sheet.is_hidden)
    rows = sheets[0].rows if sheets else []
    if len(rows) > _MOST_LINES:
        raise Unreadable(f"it has {len(rows):,} rows, and {_TOO_MANY}")
    lines = [
        Line(
            row.number,
            [cell.words for cell in row.cells],
            stands_out=all(row.cell(column).stands_out for column in row.filled),
            faults={column: cell.fault for column, cell in enumerate(row.cells) if cell.fault},
        )
        for row in rows
    ]
    picked = pick_words(lines, "row", home.options.column, splits_cells=False)
    unread = [f"the sheet '{sheet.title}' is left out: only one is read." for sheet in sheets[1:]]
    return picked._replace(notes=[*picked.notes, *unread])
