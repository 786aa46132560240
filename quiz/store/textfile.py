"""Text files as teachers save them."""

import re
from collections.abc import Sequence

from common import Decoded, Undecodable, clean, decode_document

OTHER_KINDS = (".csv", ".tsv", ".xlsx", ".ods", ".gift")  # of file: imported, and not played
ZIP_MAGIC = b"PK\x03\x04"  # An .xlsx or .ods file begins with it.
_ESCAPE_CODE = r"\x1b\[[0-9;]*[A-Za-z]"
_DOCUMENTS = (ZIP_MAGIC, b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_NOT_TEXT = "this is not a plain text file. Save it as plain text."


class Unreadable(Exception):
    """What is wrong with a file, where, and the cure. Whoever opened the file adds its name."""


def read_text(data: bytes, code_page: str = "cp437", encoding: str | None = None) -> Decoded:
    if data.startswith(_DOCUMENTS):
        raise Unreadable(_NOT_TEXT)
    try:
        file = decode_document(data, code_page, encoding)
    except Undecodable as fault:
        raise Unreadable(str(fault)) from None
    if "\0" in file.text:
        raise Unreadable(_NOT_TEXT)
    return file


def how_it_was_read(file: Decoded) -> list[str]:
    """Nothing, for Unicode."""
    return file.doubts("name the right encoding with --file-encoding, such as cp1252 or cp437")


def tidy(text: str) -> str:
    """A line or a cell as it will be shown."""
    return clean(re.sub(_ESCAPE_CODE, "", text)).strip()


def tidy_lines(lines: Sequence[str]) -> list[str]:
    """Most files have nothing but spaces to lose, and that can be seen of the whole at once."""
    whole = " ".join(lines)
    is_clean = whole.isprintable() and (whole.isascii() or clean(whole) == whole)
    return list(map(str.strip if is_clean else tidy, lines))
