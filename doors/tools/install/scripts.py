"""Commands as a shell reads them, and wrapper scripts for those that a host would spoil."""

import re
import shlex
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePath, PureWindowsPath
from typing import NamedTuple

_PLAIN_ON_UNIX = r"[A-Za-z0-9_@+=:,./-]+"
_PLAIN_ON_WINDOWS = r"[A-Za-z0-9_~:.\\/-]+"


class Entry(NamedTuple):
    name: str
    title: str
    words: list[str]  # the drop file's path follows them


class Way(NamedTuple):
    """One way to run an entry: the words for the host's line, and the script that they name."""

    words: list[str]
    files: dict[str, str]  # the script's text by its name, if there is one


class Scripts:
    """The files that are to go in a folder. Its kind of path says which system they are for."""

    def __init__(self, folder: PurePath) -> None:
        self.folder = folder
        self.for_windows = isinstance(folder, PureWindowsPath)
        self.texts: dict[str, str] = {}

    def is_plain(self, word: str) -> bool:
        """Whether it needs no quotes."""
        return bool(re.fullmatch(_PLAIN_ON_WINDOWS if self.for_windows else _PLAIN_ON_UNIX, word))

    def quoted(self, words: Sequence[str]) -> str:
        if not self.for_windows:
            return shlex.join(words)
        return " ".join(word if self.is_plain(word) else _in_quotes(word) for word in words)

    def wrap(self, entry: Entry) -> str:
        """Add a script that runs the entry. Returns its name."""
        name, text = self._script(entry.name, entry.words)
        self.texts[name] = text
        return name

    def ways_to_run(self, entry: Entry, flags: Sequence[str]) -> Iterator[Way]:
        """The plainest first. Each later one leaves less on the host's line."""
        yield Way([*entry.words, *flags], {})
        for stem in (entry.name, _abbreviated(entry.name)):
            name, text = self._script(stem, entry.words)
            yield Way([str(self.folder / name), *flags], {name: text})
            name, text = self._script(stem, [*entry.words, *flags])
            yield Way([str(self.folder / name)], {name: text})

    def _script(self, stem: str, words: Sequence[str]) -> tuple[str, str]:
        line = self.quoted(words)
        if self.for_windows:
            return f"run-{stem}.bat", f"@{line.replace('%', '%%')} %*\n"
        return f"run-{stem}.sh", f'#!/bin/sh\nexec {line} "$@"\n'


def _in_quotes(word: str) -> str:
    """On Windows a backslash before the closing quote would escape it, unless it is doubled."""
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def _abbreviated(name: str) -> str:
    """The same whichever other doors there are. No door's own name has a dot."""
    return min(name, f"{name[:2]}.{zlib.crc32(name.encode()) % 0x100000:05x}", key=len)
