"""Knowing a picture that is not ANSI or text, whatever its file is called."""

import re

from common.term.sauce import split_sauce

_BEGINNINGS = {
    rb"XBIN\x1a": "an XBin picture",
    rb"\x18TUNDRA24": "a TundraDraw picture",
    rb"\x041\.[34]": "an iCE Draw picture",
    rb"(\s|\x1b\[\d*!)*!\|[*#1a-zA-Z][^ \r\n]*\|": "a RIP picture",
    rb"\x89PNG": "a PNG image",
    rb"GIF8[79]a": "a GIF image",
    rb"\xff\xd8\xff[\xe0\xe1\xee]": "a JPEG image",
    rb"(?s)BM.{4}\0{4}": "a BMP image",
    rb"PK\x03\x04": "a ZIP archive",
    rb"\{\\rtf": "an RTF document",
    rb"(?i)\s*<(!doctype html|html)": "a web page",
}
_CHARACTERS = 1  # SAUCE's data type for text, whose file types follow
_BY_FILE_TYPE = {
    3: "a RIP picture",
    4: "a PCBoard screen",
    5: "an Avatar screen",
    6: "a web page",
    8: "a TundraDraw picture",
}
_BY_DATA_TYPE = {
    2: "a bitmap image",
    3: "a vector drawing",
    4: "a sound",
    5: "a BIN picture",
    6: "an XBin picture",
    7: "an archive",
    8: "a program",
}
_BIN_ROW = 160  # bytes: a glyph and its colours, 80 times


def other_format(data: bytes) -> str | None:
    """What a file is, such as "a PNG image", if it is not art that we can draw."""
    body, sauce = split_sauce(data)
    for beginning, name in _BEGINNINGS.items():
        if re.match(beginning, body[:256]):
            return name
    data_type, file_type = sauce.kind
    if data_type == _CHARACTERS:
        return _BY_FILE_TYPE.get(file_type)
    return _BY_DATA_TYPE.get(data_type, "a BIN picture" if _is_screen_dump(body) else None)


def _is_screen_dump(body: bytes) -> bool:
    """It has no mark, but is whole rows, with no escape codes and many colours below 20 hex."""
    if not body or len(body) % _BIN_ROW or b"\x1b[" in body or body.startswith(b"\xff\xfe"):
        return False
    colors = body[1::2]
    return sum(color < 0x20 for color in colors) > len(colors) // 2 and b"\r\n" not in body
