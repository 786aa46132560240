"""Text from outside: making it harmless, and measuring it in columns."""

import re
import unicodedata
from functools import lru_cache

_JOINERS = "\u200c\u200d"  # Persian and the scripts of India spell with these.
_JOINING_SCRIPTS = range(0x600, 0xE00)
_MOST_MARKS = 3  # on one letter; more only smear the rows above and below


def split_lines(text: str) -> list[str]:
    """Split at any line end. `str.splitlines` would also split at controls inside a name."""
    # CR CR LF is one line end that was converted twice. The plain replacement is far quicker.
    text = re.sub(r"\r{1,2}\n", "\n", text) if "\r\r" in text else text.replace("\r\n", "\n")
    lines = text.replace("\r", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def clean(text: str) -> str:
    """Without anything that a terminal would act on, and with every kind of space a plain one."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    kept = []
    for char in text:
        category = unicodedata.category(char)
        if char in "\t\r\n" or category.startswith("Z"):
            kept.append(" ")
        elif category not in ("Cc", "Cf", "Cs") or _joins(char, kept[-1] if kept else " "):
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


def clean_name(text: str) -> str:
    """As `clean`, but with no joiners either: two names must not differ only where none can see."""
    return clean(text.translate(str.maketrans("", "", _JOINERS)))


def _joins(char: str, before: str) -> bool:
    return char in _JOINERS and ord(before) in _JOINING_SCRIPTS


def columns(text: str) -> list[str]:
    """Clean text as one glyph a column. A wide glyph's second column is the empty string."""
    text = clean(text)
    if text.isascii():
        return list(text)
    glyphs: list[str] = []
    for char in text.replace("…", "..."):
        if unicodedata.category(char) in ("Mn", "Me", "Cf"):
            base = -2 if glyphs[-1:] == [""] else -1
            if glyphs and len(glyphs[base]) <= _MOST_MARKS:
                glyphs[base] += char
        elif unicodedata.east_asian_width(char) in "WF":
            glyphs += [char, ""]
        else:
            glyphs.append(char)
    return glyphs


@lru_cache(maxsize=1024)
def width_of(text: str) -> int:
    """The columns that it takes on a screen. A Chinese character takes two."""
    return len(columns(text))


def shorten(text: str, width: int) -> str:
    """At most `width` columns. The middle goes, since long names often differ only at the end."""
    glyphs = columns(text)
    if len(glyphs) <= width:
        return "".join(glyphs)
    tail = max(0, width - 2) // 3
    head = max(0, width - 2 - tail)
    if not glyphs[head]:
        head -= 1
    return "".join([*glyphs[:head], ".."[:width], *glyphs[len(glyphs) - tail :]])


def wrap(text: str, width: int) -> list[str]:
    """Break a line at spaces, or inside a word that is too long. Its indent is kept."""
    glyphs = columns(text.expandtabs().rstrip())
    indent = [" "] * min(len(glyphs) - len(columns("".join(glyphs).lstrip())), width // 4)
    lines = []
    while len(glyphs) > width:
        spaces = [at for at in range(len(indent) + 1, width + 1) if glyphs[at] == " "]
        between_glyphs = width if glyphs[width] else width - 1
        cut = spaces[-1] if spaces else max(1, between_glyphs)
        lines.append("".join(glyphs[:cut]).rstrip())
        while glyphs[cut : cut + 1] == [" "]:
            cut += 1
        glyphs[:cut] = indent
    return [*lines, "".join(glyphs)]


def plural(count: int, noun: str, many: str = "") -> str:
    """Such as "1 race" or "1,200 races". `many` is for a noun that doesn't just take an s."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
