"""What `doors check` has found, as text or as JSON."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from common import SetupError, clean, wrap

_FACTS = (
    "path", "format", "name", "real_name", "alias", "minutes_left", "logoff", "minutes_allowed",
    "ansi", "terminal", "encoding", "columns", "rows", "node", "security", "sysop", "speed",
    "user_number", "user_id", "player", "banned",
    "link", "link_target", "link_reason", "data", "data_usable", "bridge",
)  # fmt: skip
_LABEL_WIDTH = 13


class Report:
    """Problems would stop a door. Warnings would not, or can't be judged outside the BBS."""

    def __init__(self) -> None:
        self.facts: dict[str, object] = dict.fromkeys(_FACTS)
        self.lines: list[tuple[str, str]] = []
        self.problems: list[str] = []
        self.warnings: list[str] = []

    @contextmanager
    def noting(self, findings: list[str]) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            findings.append(str(error))

    def as_json(self) -> str:
        return json.dumps(self.facts | {"problems": self.problems, "warnings": self.warnings})

    def as_text(self) -> str:
        rows = [*self.lines, *(("Warning", text) for text in self.warnings)]
        rows += [("To change", text) for text in self.problems or ["Nothing that stops a door."]]
        indent = "\n" + " " * _LABEL_WIDTH
        return "\n".join(
            f"{label:{_LABEL_WIDTH}}{indent.join(_fold(text))}" for label, text in rows
        )


def _fold(text: str) -> list[str]:
    """Between words only, so that a long path can still be copied."""
    text = clean(text)
    return wrap(text, max(79 - _LABEL_WIDTH, *map(len, text.split(" "))))
