"""A canvas's paragraphs as lines for a narrow screen, or for a caller who wants no pictures.

Two spaces or more part the pieces of a row, such as a table's cells or a menu's choices. A row is
broken between pieces where it can be, and between words where it must be.
"""

import re
from collections.abc import Sequence

from common.text import width_of, wrap

_FULL_ROW = 55  # A row of prose that is this long was broken for want of room.
_SENTENCE_ENDS = tuple('.!?:"')
_ITEM = r" *([-*[]|\d+\. )"  # how one of a list begins


def is_drawing(glyph: str) -> bool:
    """Unicode keeps its boxes, blocks and shapes together."""
    return "\u2500" <= glyph <= "\u25ff"


def has_words(row: str) -> bool:
    return any(char.isalnum() for char in row)


def without_rules(row: str) -> str:
    """A screen reader would say each dash."""
    return re.sub(r" [-=_~]{3,}$", "", row)


def fit_paragraph(rows: Sequence[str], width: int) -> list[str]:
    are_choices = all(row.lstrip().startswith("[") and len(_pieces(row)) == 1 for row in rows)
    if rows and are_choices and width < _FULL_ROW:
        return fit_row("  ".join(rows), width)  # A column would push the rest off a small screen.
    if all(width_of(row) <= width for row in rows):
        return list(rows)
    return [line for row in _rejoined(rows) for line in fit_row(row, width, indent="  ")]


def fit_row(row: str, width: int, indent: str = "") -> list[str]:
    """`indent` marks the lines after the first, where the row has several pieces."""
    lines = [""]
    for piece in _pieces(row):
        joined = f"{lines[-1]}  {piece}" if lines[-1] else piece
        if width_of(joined) <= width:
            lines[-1] = joined
        elif lines[-1]:
            lines += wrap(indent + piece, width)
        else:
            lines = wrap(piece, width)
    return lines


def _pieces(row: str) -> list[str]:
    return re.split("  +", row.strip())


def _rejoined(rows: Sequence[str]) -> list[str]:
    """Prose that was wrapped for 80 columns, as whole sentences again."""
    joined: list[str] = []
    runs_on = False
    for row in rows:
        is_prose = len(_pieces(row)) == 1
        if runs_on and is_prose and not re.match(_ITEM, row):
            joined[-1] += f" {row.strip()}"
        else:
            joined.append(row)
        runs_on = is_prose and len(row) >= _FULL_ROW and not row.endswith(_SENTENCE_ENDS)
    return joined
