"""A table as text."""

from collections.abc import Sequence

from common import width_of

_WIDEST = 32  # A longer entry pushes the rest of its own row along, and not every row.


def in_columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [
        max(width for width in map(width_of, column) if width <= _WIDEST)
        for column in zip(*rows, strict=True)
    ]
    return "\n".join(
        "  ".join(
            text + " " * (width - width_of(text)) for text, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )
