"""A table as text."""

from collections.abc import Sequence

from common import width_of


def in_columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            text + " " * (width - width_of(text)) for text, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )
