"""Bytes into text. This is the only module that says what encoding a file is in.

Unicode is always taken for what it is. Anything else depends on whose file it is. A board's files
(drop files, art, help, settings) are in the board's code page, by the conventions of the field. A
document that somebody brings, such as a teacher's questions, could be in any, so chardet is asked.
"""

import codecs
from typing import NamedTuple

from common.text import clean, plural, shorten, split_lines

DOS_CODE_PAGE = "cp437"
_END_OF_FILE = "\x1a"  # DOS's ^Z
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_MOST_LINES_SHOWN = 20
_PC_BLOCKS = b"\xb0\xb1\xb2\xdb\xdc\xdd\xde\xdf"
_FIRST_OF_THREE_BYTES = "\u0800"  # in UTF-8, where blocks and lines have three


class Undecodable(ValueError):
    """A document is not text, or not in the encoding that it should be. The message says where."""


class Decoded(NamedTuple):
    """A file as text."""

    text: str  # up to DOS's ^Z, if it has one
    encoding: str  # as Python names it
    after_end: str = ""  # whatever follows the ^Z

    @property
    def is_unicode(self) -> bool:
        """If it is not, its letters may have been misread."""
        return self.encoding.lower().startswith("utf")

    def doubts(self, cure: str) -> list[str]:
        """Nothing for Unicode. Otherwise a warning that ends in `cure`, and the lines in doubt."""
        if self.is_unicode:
            return []
        lines = [
            f"line {number} was read as: {shorten(clean(line), 200)}"
            for number, line in enumerate(split_lines(self.text), 1)
            if not line.isascii()
        ]
        if len(lines) > _MOST_LINES_SHOWN:
            left_out = plural(len(lines) - _MOST_LINES_SHOWN, "more line")
            lines[_MOST_LINES_SHOWN:] = [f"and so were {left_out}."]
        warning = f"it is not Unicode, and was read as {self.encoding}. If that is wrong, {cure}."
        return [warning, *lines]


def encoding_named(name: str) -> str:
    """Python's own name for an encoding of text. Raises ValueError if there is no such thing."""
    try:
        b"text".decode(name, "replace")  # Some codecs, such as base64, are not for text.
    except LookupError:
        raise ValueError(name) from None
    return codecs.lookup(name).name


def known_encoding(name: str | None) -> str | None:
    """As `encoding_named`, but None if there is no such thing."""
    try:
        return encoding_named(name) if name else None
    except ValueError:
        return None


def decode(data: bytes, code_page: str = DOS_CODE_PAGE) -> Decoded:
    """A board's file. It never fails: a byte that stands for no letter becomes U+FFFD."""
    encoding = _unicode_encoding(data) or code_page
    return _up_to_end(data.decode(encoding, "replace"), encoding)


def decode_art(data: bytes, code_page: str, of_font: str | None) -> Decoded:
    """A board's picture. `of_font` is the code page of the font that it names, if it names one."""
    own = known_encoding(of_font)
    encoding = _unicode_encoding(data)
    if encoding is None or (encoding == "utf-8" and _is_utf8_by_chance(data, own)):
        # Windows's code pages have no blocks, so art is never in one of those.
        has_blocks = "█".encode(code_page, "ignore") == "█".encode(DOS_CODE_PAGE)
        encoding = own or (code_page if has_blocks else DOS_CODE_PAGE)
    return _up_to_end(data.decode(encoding, "replace"), encoding)


def decode_document(
    data: bytes, code_page: str = DOS_CODE_PAGE, encoding: str | None = None
) -> Decoded:
    """A file that could come from anywhere, such as a teacher's. Raises `Undecodable`.

    One that is not Unicode is read in `encoding`, if that is given; in `code_page`, if it ends in
    DOS's ^Z; and otherwise as chardet sees fit. chardet is slow to load, so show a title first.
    """
    encoding = _unicode_encoding(data) or encoding
    if encoding is None and _has_dos_ending(data):
        encoding = code_page
    if encoding is None:
        import chardet

        found = chardet.detect(data, max_bytes=len(data), prefer_superset=True, compat_names=False)
        encoding = found["encoding"]
    if encoding is None:
        raise Undecodable("this is not a plain text file. Save it as plain text.")
    try:
        return _up_to_end(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        if _END_OF_FILE not in before:
            raise Undecodable(
                f"line {len(split_lines(before + '?'))}: a letter here is not {encoding}. Save "
                "the file as UTF-8, or name its encoding with --file-encoding."
            ) from None
    return _up_to_end(data.decode(encoding, "replace"), encoding)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    body = data.partition(_END_OF_FILE.encode())[0]
    if 0 in body[:2]:  # UTF-16 with no mark would pass for UTF-8.
        return None
    try:
        body.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _is_utf8_by_chance(art: bytes, of_font: str | None) -> bool:
    """Some pairs of a PC's glyphs, such as █▓, are also a letter of UTF-8."""
    body = art.partition(_END_OF_FILE.encode())[0]
    if of_font:  # A picture that was converted still names its old font.
        return max(body.decode("utf-8"), default="") < _FIRST_OF_THREE_BYTES
    return body.translate(None, _PC_BLOCKS).isascii()


def _has_dos_ending(data: bytes) -> bool:
    body, end_of_file, _ = data.partition(_END_OF_FILE.encode())
    return bool(end_of_file) and 0 not in body  # In UTF-16 that byte is only half a letter.


def _up_to_end(whole: str, encoding: str) -> Decoded:
    text, _, after_end = whole.removeprefix("\ufeff").partition(_END_OF_FILE)
    return Decoded(text, encoding, after_end)
