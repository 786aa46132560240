"""Other programs' quiz files. What is not for us is skipped; what is in doubt is refused."""

from hallow.commands.importers import aiken, delimited, gift
from hallow.commands.importers.entry import Entry, entry_for
from hallow.store.fivelines import line_of, read_questions
from hallow.store.textfile import TextFile, Unreadable, read_text

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_any(data: bytes, suffix: str) -> list[Entry]:
    """The format is known by its suffix where that is telling, and otherwise by its content."""
    if data.startswith(_ZIP):
        from hallow.commands.importers.workbook import read_workbook  # openpyxl is slow to load

        return read_workbook(data)
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("it is an old or locked Office file. Save it as .xlsx, .csv or text.")
    file, suffix = read_text(data), suffix.lower()
    if not file.text.strip():
        raise Unreadable("it is empty. Check that it was saved.")
    if _is_question_file(file, suffix):
        return [
            entry_for(f"line {line_of(index)}", question.text, question.answers, 0)
            for index, question in enumerate(read_questions(file).questions)
        ]
    if suffix not in (".csv", ".tsv"):
        if suffix != ".gift" and aiken.recognises(file.lines):
            return list(aiken.read_aiken(file.lines))
        if suffix == ".gift" or gift.recognises(file.text):
            return list(gift.read_gift(file.lines))
    return delimited.read_delimited(file.lines)


def doubts_about(data: bytes, suffix: str) -> list[str]:
    """Of a file that `read_any` has accepted."""
    if data.startswith(_ZIP) or not _is_question_file(file := read_text(data), suffix):
        return []
    return read_questions(file).doubts


def _is_question_file(file: TextFile, suffix: str) -> bool:
    return suffix.lower() == ".dat" and not aiken.recognises(file.lines)
