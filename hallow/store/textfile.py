"""Text files as teachers save them: working out the encoding, and writing it back the same."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from common import clean, split_lines

END_OF_FILE = "\x1a"
_LINE_END = r"\r{0,2}\n|\r"
_ESCAPE_CODE = r"\x1b\[[0-9;]*[A-Za-z]"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_NOT_TEXT = "this is not a plain text file. Save it as plain text."
_SURELY_UTF8 = rb"\xc3[\xa0-\xbc]|\xe2\x80[\x93-\xa6]"  # small accented letters; punctuation

# Any bytes are good CP437, and nearly any are good Windows-1252. The reading that looks more
# like writing wins: each of these is worth its points wherever it is found.
_LIKELY = (
    (5, r"“[^“”\r\n]+”|‘[^‘’\r\n]+’|«[^«»\r\n]+»"),
    (3, r"\w’|\d–\d| [–—] |(?<![a-z])[¿¡][A-Z]|(?<![a-z])£\d|\d ?[°€½¼¢]|[\d ][×÷±][\d ]|\d²"),
    (3, r"[lj]à\b| à \w|\boù\b|[cm]²|\bπ\b|√\d"),
    (2, r"(?<=[A-Za-z])[áâãäåæçèéêëíîïñóôõöøúûüßœ]|[áâäåçèéêíîóôöúü](?=[a-z])"),
    (2, r"\b[ÀÁÄÅÇÉÍÑÓÖÚÜ][A-Za-z]|[A-Z][ÄÇÉÑÖÜ]|…|\w—\w"),
    (1, r"[à°½¼²÷±£©®™•–—]"),
)
_PLAINER = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..."})


class Unreadable(Exception):
    """What is wrong with a file, where, and the cure. Whoever opened the file adds its name."""


class TextFile(NamedTuple):
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""  # of byte order
    tail: bytes = b""  # DOS's ^Z, and whatever follows it

    @property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    @property
    def line_end(self) -> str:
        found = re.search(_LINE_END, self.text)
        return found[0] if found else "\r\n"

    def encode(self) -> bytes:
        """Raises UnicodeEncodeError for a letter that the encoding lacks."""
        return self.mark + self.text.encode(self.encoding) + self.tail

    def spell(self, text: str) -> str:
        """`text` without the curly quotes and dashes that a DOS file can't hold."""
        return text.translate(_PLAINER) if self.encoding == "cp437" else text


def tidy(text: str) -> str:
    """A line or a cell as it will be shown."""
    return clean(re.sub(_ESCAPE_CODE, "", text)).strip()


def tidy_lines(lines: Sequence[str]) -> list[str]:
    """Most files have nothing but spaces to lose, and that can be seen of the whole at once."""
    whole = " ".join(lines)
    is_clean = whole.isprintable() and (whole.isascii() or clean(whole) == whole)
    return list(map(str.strip if is_clean else tidy, lines))


def read_text(data: bytes) -> TextFile:
    if data.startswith(_DOCUMENTS):
        raise Unreadable(_NOT_TEXT)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    body = data[len(mark) :]
    encoding = _MARKS.get(mark) or _unmarked_utf16(body)
    if encoding is None or encoding == "utf-8":
        body, stop, rest = body.partition(END_OF_FILE.encode())
        encoding = encoding or _one_byte_or_utf8(body, is_dos=bool(stop))
        text, tail = _decode(body, encoding), stop + rest
    else:
        text, *after = _decode(body, encoding).partition(END_OF_FILE)
        tail = "".join(after).encode(encoding)
    if "\0" in text:
        raise Unreadable(_NOT_TEXT)
    return TextFile(text, encoding, mark, tail)


def _decode(body: bytes, encoding: str) -> str:
    try:
        return body.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(re.findall(_LINE_END, body[: error.start].decode(encoding))) + 1
        raise Unreadable(
            f"line {line}: a letter here is not {encoding.upper()}, as the rest of the file is. "
            "Type it again, and save the file as UTF-8."
        ) from None


def _unmarked_utf16(body: bytes) -> str | None:
    if b"\0" not in body:
        return None
    even, odd = body[0::2].count(0), body[1::2].count(0)
    if abs(even - odd) <= len(body) // 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _one_byte_or_utf8(body: bytes, *, is_dos: bool) -> str:
    if body.isascii():
        return "cp437" if is_dos else "utf-8"
    if _decodes(body, "utf-8") or re.search(_SURELY_UTF8, body):
        return "utf-8"
    if not _decodes(body, "cp1252"):
        return "cp437"
    # On a tie the first wins.
    encodings = ("cp437", "cp1252") if is_dos else ("cp1252", "cp437")
    return max(encodings, key=lambda encoding: _likelihood(body.decode(encoding)))


def _decodes(body: bytes, encoding: str) -> bool:
    try:
        body.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _likelihood(text: str) -> int:
    telling = "\n".join([line for line in split_lines(text) if not line.isascii()][:2000])
    return sum(points * len(re.findall(pattern, telling)) for points, pattern in _LIKELY)
