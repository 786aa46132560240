"""Which cells of a list or a sheet are its words. Whatever else it holds gets a note.

A plain list is a sheet of one column. The column is the one that the teacher names, else the one
under a title such as "Words", else the first that has letters in it.
"""

import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from quiz.store.textfile import Unreadable
from wordsearch.rules.words import Entry, Refusal, bare, entries_in

_HEADER_WITHIN = 6  # rows from the top
_HEADING = "it is taken for a heading. If it is a word, move it to the end"
_WORD_OR_TWO = r"[^\W\d]+([ '’-][^\W\d]+)?"
_WORD_TITLE = (
    r"((my|the|spelling|vocab|vocabulary|sight|key|hidden|search) )?"
    r"(words?|word ?list|words to find|terms?|spellings?|vocab|vocabulary|vocabulary list"
    r"|spelling list|mots?|palabras?|palavras?|parol[ae]|wort|wörter|woord(en)?|kelime(ler)?"
    r"|слов[оа]|λέξη|λέξεις)"
)
_LANGUAGE = r"english|french|spanish|german|italian|français|anglais|español|inglés|deutsch"


class Line(NamedTuple):
    number: int  # as the teacher's own program counts it
    cells: Sequence[str]
    stands_out: bool = False  # as a header in bold does
    faults: Mapping[int, str] = {}  # by column: why a cell can't be read

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


class Picked(NamedTuple):
    entries: list[Entry]
    notes: list[str]


def pick_words(
    lines: Sequence[Line], unit: str, wanted: str | None, *, splits_cells: bool
) -> Picked:
    """`unit` is "line" or "row". `wanted` is a column's title, letter or number."""
    if not lines:
        raise Unreadable("it is empty. Check that it was saved.")
    if len(lines) == 1 and wanted is None:  # The words are side by side.
        if any(re.fullmatch(_WORD_TITLE, _as_title(cell)) for cell in lines[0].cells):
            raise Unreadable(f"{unit} {lines[0].number} is a heading, and has no words under it.")
        lines = [Line(lines[0].number, [cell]) for cell in lines[0].filled]
    column, body_from = _find_column(lines, wanted)
    entries = []
    notes = []
    for at, line in enumerate(lines):
        place = f"{unit} {line.number}"
        text = line.cell(column).strip()
        whole = Entry(place, " ".join(" ".join(line.filled).split()))
        if at < body_from:
            notes.append(Refusal(whole, _HEADING).describe())
        elif column in line.faults:
            notes.append(f"{place} is left out: {line.faults[column]}.")
        elif text.startswith("#") or text.endswith(":"):
            notes.append(Refusal(whole, "it is taken for a heading or a note").describe())
        elif splits_cells:
            entries += entries_in(text, place)
        elif bare(text):
            entries.append(Entry(place, bare(text)))
        elif _has_letters(whole.text):
            cause = f"it has nothing in column {_letter_of(column)}"
            notes.append(Refusal(whole, cause).describe())
    others = [_letter_of(each) for each in _wordy_columns(lines[body_from:]) if each != column]
    if others and wanted is None:
        notes.append(
            f"the words are taken from column {_letter_of(column)}, and not from "
            f"{' or '.join(others)}. To choose, give --column."
        )
    return Picked(entries, notes)


def _find_column(lines: Sequence[Line], wanted: str | None) -> tuple[int, int]:
    """And how many lines are headings, above the first word."""
    title = _WORD_TITLE if wanted is None else re.escape(_as_title(wanted))
    if found := _find_title(lines, title):
        return found
    usual = _find_title(lines, _WORD_TITLE)
    body_from = usual[1] if usual else _count_headings(lines)
    if wanted is None:
        return next(iter(_wordy_columns(lines[body_from:])), 0), body_from
    width = max(len(line.cells) for line in lines)
    for column in range(width):
        if wanted.upper() in (_letter_of(column), str(column + 1)):
            return column, body_from
    raise Unreadable(
        f"it has no column '{wanted}'. Give a title from its header, or a letter up to "
        f"{_letter_of(width - 1)}."
    )


def _find_title(lines: Sequence[Line], pattern: str) -> tuple[int, int] | None:
    """Only a caption may be above a header. In "cat, dog, word" the last is a word."""
    for at, line in enumerate(lines[:_HEADER_WITHIN]):
        for column, cell in enumerate(line.cells):
            if re.fullmatch(pattern, _as_title(cell)) and lines[at + 1 :]:
                return column, at + 1
        if not _is_caption(line, lines):
            break
    return None


def _is_caption(line: Line, lines: Sequence[Line]) -> bool:
    is_short = len(line.filled) < len(lines[len(lines) // 2].filled)
    # "Week 3" or "Miss Lee's class list", but not "ice cream".
    is_phrase = len(line.filled) == 1 and not re.fullmatch(_WORD_OR_TWO, bare(line.filled[0]))
    return is_short or is_phrase


def _count_headings(lines: Sequence[Line]) -> int:
    """A header of unknown titles is bold, or tops a column of numbers, or names languages."""
    first, *rest = lines
    if not rest:
        return 0
    is_bold = first.stands_out and not any(line.stands_out for line in rest)
    tops_numbers = any(
        not re.search(r"^\W*\d|^$", cell) and all(line.cell(at).isdecimal() for line in rest)
        for at, cell in enumerate(first.cells)
    )
    is_bilingual = len(first.filled) > 1 and all(
        re.fullmatch(_LANGUAGE, _as_title(cell)) for cell in first.filled
    )
    return 1 if is_bold or tops_numbers or is_bilingual else 0


def _wordy_columns(lines: Sequence[Line]) -> list[int]:
    return sorted(
        {at for line in lines for at, cell in enumerate(line.cells) if _has_letters(bare(cell))}
    )


def _has_letters(text: str) -> bool:
    return any(char.isalpha() for char in text)


def _as_title(cell: str) -> str:
    return bare(cell).lower().rstrip(" :")


def _letter_of(column: int) -> str:
    """As a spreadsheet names it: A to Z, and then AA."""
    first, last = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
