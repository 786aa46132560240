"""How Porchlight 0.1.0 told a question set's encoding. It serves only to convert its sets.

It knew just two code pages, and so read a set with a few accents rightly where chardet may not.
Nothing here may change: what it gives is what that release's players saw.
"""

import codecs
import re
import zlib
from pathlib import Path

from common import Home, split_lines
from quiz import VERSION_FILE
from quiz.store.textfile import OTHER_KINDS

_ENCODINGS = ("cp437", "cp1252", "utf-16-le", "utf-16-be")
_LARGEST_NOTE = 4096
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE, codecs.BOM_UTF8)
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


def awaits_conversion(home: Home) -> bool:
    """Whether 0.1.0 has used this folder, and no later release has converted its sets."""
    if home.path(VERSION_FILE).exists():
        return False
    if home.path("HALLOW.LCK").exists() or home.path("HALLOW.HIG").exists():
        return True
    # A call to any of its doors wrote this file, without the setting that came later.
    settings = home.read("DOORS.CFG", 64 * 1024) or b""
    return b"; Idle limit." in settings and b"code_page" not in settings


def may_be_a_set(home: Home, path: Path) -> bool:
    """/Q could name any file in the folder, except those of the kinds that are for importing."""
    is_for_import = path.suffix.lower() in OTHER_KINDS
    return not is_for_import and path.parent.resolve() == home.folder.resolve()


def note_encoding(home: Home, path: Path, encoding: str) -> None:
    """Of a set that is left as it was."""
    home.write(_note_on(path), f"{encoding} {path.name}\r\n".encode(errors="replace"))


def noted_encoding(home: Home, path: Path) -> str | None:
    note = home.read(_note_on(path), _LARGEST_NOTE) or b""
    encoding = note.partition(b" ")[0].decode(errors="replace")
    return encoding if encoding in _ENCODINGS else None


def old_encoding(data: bytes) -> str | None:
    """None for UTF-8, and for a file with a byte-order mark: those read the same today."""
    if data.startswith(_MARKS):
        return None
    even = data[0::2].count(0)
    odd = data[1::2].count(0)
    if abs(even - odd) > len(data) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    body, end_of_file, _ = data.partition(b"\x1a")
    if _decodes(body, "utf-8") or re.search(_SURELY_UTF8, body):
        return None
    if 0 in body:  # It was not text to 0.1.0.
        return None
    if not _decodes(body, "cp1252"):
        return "cp437"
    # On a tie the first wins.
    encodings = ("cp437", "cp1252") if end_of_file else ("cp1252", "cp437")
    return max(encodings, key=lambda encoding: _likelihood(body.decode(encoding)))


def _note_on(path: Path) -> str:
    """Each set has a note of its own, so that restoring some sets spares the notes on others."""
    checksum = zlib.crc32(path.name.upper().encode(errors="replace"))
    return f"H-{checksum % 16**6:06X}.ENC"


def _decodes(body: bytes, encoding: str) -> bool:
    try:
        body.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _likelihood(text: str) -> int:
    telling = "\n".join([line for line in split_lines(text) if not line.isascii()][:2000])
    return sum(points * len(re.findall(pattern, telling)) for points, pattern in _LIKELY)
