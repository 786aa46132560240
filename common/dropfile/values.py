"""Readers for single fields.

Each raises ValueError with what it expected, and never with what it found: in a file whose lines
have shifted, any line may be the password.
"""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

Reader = Callable[[str], object]

HIGHEST_LEVEL = 65535
_OLD_SPEEDS = (110, 150, 300, 450, 600, 1200)
_ANY_SPEED_FROM = 28000


def _match(pattern: str, text: str, expected: str) -> re.Match[str]:
    match = re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII)
    if not match:
        raise ValueError(expected)
    return match


def number(text: str) -> int:
    digits = text[1:] if text.startswith(("-", "+")) else text
    if not (digits.isascii() and digits.isdecimal() and len(digits) <= 20):
        raise ValueError("a number")
    return int(text)


def number_or_blank(text: str) -> int | None:
    return number(text) if text else None


def number_if_any(text: str) -> int | None:
    """For a line that some hosts use for other things."""
    try:
        return number(text)
    except ValueError:
        return None


def minutes(text: str) -> int | None:
    return number(text) * 60 if text else None


def minutes_or_unknown(text: str) -> int | None:
    return None if text == "-1" else minutes(text)


def seconds(text: str) -> float | None:
    return float(_match(r"-?\d{1,20}(\.\d*)?", text, "a number")[0]) if text else None


def com_port(text: str) -> int:
    return int(_match(r"(?:COM)?(\d{1,3})(?::.*)?", text, "a port such as COM1")[1])


def named_com_port(text: str) -> int:
    return int(_match(r"COM(\d{1,3})(?::.*)?", text, "a port such as COM1:")[1])


def speed(text: str) -> int | None:
    """0 for a local caller, and None for another with no line speed, such as one on telnet."""
    if text.isascii() and text.isdecimal() and len(text) <= 9:  # The pattern is slow to compile.
        return int(text)
    pattern = r"(\d{1,9})(?: *BAUD.*|,.*)?|(KB|LOCAL?)|TELNET?|SSH|RLOGIN?|RAW|"
    digits, local = _match(pattern, text, "a speed such as 38400").groups()
    return int(digits) if digits else 0 if local else None


def is_line_speed(number: int) -> bool:
    """Above 28,000 bps modems and networks have many speeds, and none is slow enough to matter."""
    return number in _OLD_SPEEDS or number >= _ANY_SPEED_FROM or (number > 0 and number % 2400 == 0)


def nonzero(text: str) -> bool:
    return number(text) != 0


def level(text: str) -> int | None:
    """BBSDEV.DRP may give a title in place of a number."""
    titles = {"sysop": HIGHEST_LEVEL, "cosysop": None}
    return titles[text.lower()] if text.lower() in titles else number_or_blank(text)


def deadline(text: str) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError("a time such as 2026-08-29T20:00:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def charset(text: str) -> str | None:
    """A character set that we don't speak gets ASCII, which every one of them contains."""
    name = text.upper().replace("-", "")
    if not name:
        return None
    return "utf-8" if name == "UTF8" else "cp437" if "437" in name else "ascii"


def version_one(text: str) -> str:
    return _match(r"1\.\d+", text, "version 1.x (a later one needs a newer Porchlight)")[0]


def one_of(meanings: Mapping[str, object]) -> Reader:
    *others, last = meanings
    by_word = {word.upper(): meaning for word, meaning in meanings.items()}

    def read(text: str) -> object:
        if text.upper() not in by_word:
            raise ValueError(f"{', '.join(others)} or {last}")
        return by_word[text.upper()]

    return read


yes_no = one_of({"Y": True, "N": False})
one_zero = one_of({"1": True, "0": False})
