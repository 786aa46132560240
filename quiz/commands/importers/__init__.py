"""Other programs' quiz files. What doesn't fit is skipped and listed; what is in doubt is asked."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from xml.etree import ElementTree

from common import Decoded, split_lines
from quiz.commands.importers import aiken, gift, kinds
from quiz.commands.importers.entry import MOST_ENTRIES, Entry, Imported, entry_for
from quiz.commands.importers.moodle_xml import read_moodle_xml
from quiz.commands.importers.sheets import UNTOLD, Told, read_sheets
from quiz.commands.importers.sheets.table import Sheet
from quiz.commands.importers.styled import Text
from quiz.store.fivelines import line_of, read_questions
from quiz.store.textfile import ZIP_MAGIC, Unreadable, how_it_was_read, read_text

_LARGEST_UNPACKED = 128 * 1024 * 1024
_SET_SUFFIX = r"\.(dat|old|org|[a-z]\d\d)"  # A set, or a copy that was kept of one.


def read_any(
    data: bytes,
    suffix: str,
    decode: Callable[[bytes], Decoded] = read_text,
    told: Told = UNTOLD,
) -> Imported:
    """The format is known by its suffix where that is telling, and otherwise by its content."""
    if data.startswith(ZIP_MAGIC):
        return read_sheets(_sheets_in(data), told)
    kinds.refuse_known_binary(data)
    file = decode(data)
    if not file.text.strip():
        raise Unreadable("it is empty. Check that it was saved.")
    entries, notes = _read_text_format(file, suffix.lower(), told)
    return Imported(entries, [*notes, *(f"warning: {doubt}" for doubt in how_it_was_read(file))])


def _sheets_in(data: bytes) -> list[Sheet]:
    from quiz.commands.importers.sheets import archive  # openpyxl is slow to load.

    try:
        return archive.sheets_in(data, _LARGEST_UNPACKED)
    except archive.TooLarge:
        raise Unreadable("it unpacks to over 128 MiB. Copy the questions to a new file.") from None
    except archive.OtherArchive as other:
        raise kinds.other_archive(other.parts) from None
    except archive.DamagedArchive as error:
        raise Unreadable(
            f"it is a damaged workbook or archive ({error}). Save it again as .xlsx, .ods or .csv."
        ) from None


def _read_text_format(file: Decoded, suffix: str, told: Told) -> Imported:
    kinds.refuse_known_text(file.text)
    lines = split_lines(file.text)
    if suffix in (".csv", ".tsv"):
        return _read_delimited(lines, told)
    if suffix == ".xml" or file.text.lstrip().startswith(("<?xml", "<quiz")):
        imported = _read_xml(file.text)
    elif suffix != ".gift" and aiken.recognises(lines):
        imported = Imported(_listed(aiken.read_aiken(lines)), [])
    elif re.fullmatch(_SET_SUFFIX, suffix):
        imported = _read_set(file)
    elif suffix == ".gift" or gift.recognises(file.text):
        imported = Imported(_listed(gift.read_gift(lines)), [])
    elif aiken.has_stars(lines):
        imported = Imported(_listed(aiken.read_aiken(lines)), [])
    else:
        return _read_delimited(lines, told)
    if told.columns or told.first_row:
        raise Unreadable("it is not a sheet, so it has no columns. Leave that flag out.")
    return imported


def _listed(entries: Iterable[Entry]) -> list[Entry]:
    listed = list(islice(entries, MOST_ENTRIES + 1))
    if len(listed) > MOST_ENTRIES:
        raise Unreadable(f"it has over {MOST_ENTRIES:,} questions. Split it into smaller files.")
    return listed


def _read_delimited(lines: list[str], told: Told) -> Imported:
    from quiz.commands.importers.sheets.delimited import sheet_of

    return read_sheets([sheet_of(lines)], told)


def _read_xml(text: str) -> Imported:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise Unreadable(f"it is damaged XML ({error}). Export it again.") from None
    if root.tag != "quiz":
        raise kinds.other_xml(root.tag.rpartition("}")[2])
    return Imported(_listed(read_moodle_xml(root)), [])


def _read_set(file: Decoded) -> Imported:
    questions, doubts = read_questions(file)
    entries = _listed(
        entry_for(f"line {line_of(index)}", Text(question.text), [*map(Text, question.answers)], 0)
        for index, question in enumerate(questions)
    )
    return Imported(entries, [f"warning: {doubt}" for doubt in doubts])
