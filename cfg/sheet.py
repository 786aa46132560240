"""One settings file, opened for editing. Saving keeps the sysop's own comments."""

import re
from collections.abc import Sequence
from typing import Any

from common.errors import SetupError
from common.home import LARGEST_SETTINGS, Home
from common.settings import Setting, Settings, format_settings, parse_settings, parse_value
from common.text import decode, split_lines


class Sheet:
    """A bad line doesn't stop it opening, since an editor is where bad lines get mended."""

    def __init__(self, home: Home, name: str, title: str, declared: Sequence[Setting[Any]]) -> None:
        self.title, self.declared = title, declared
        self.file_name = f"{name.upper()}.CFG"
        self.path = home.path(self.file_name)
        self._home, self._name = home, name
        self.faults: list[str] = []
        self._saved = self._read()[0]
        self._changes: dict[Setting[Any], Any] = {}

    @property
    def exists(self) -> bool:
        return self.path.exists()

    @property
    def changed(self) -> bool:
        return any(value != self._saved[setting] for setting, value in self._changes.items())

    def text_of(self, setting: Setting[Any]) -> str:
        return setting.format(self._changes.get(setting, self._saved[setting]))

    def set(self, setting: Setting[Any], text: str) -> None:
        """Raises SetupError, and changes nothing, for a value that is not allowed."""
        self._changes[setting] = parse_value(setting, text.strip(), self.file_name)

    def reset(self) -> None:
        self._changes = {setting: setting.default for setting in self.declared}

    def save(self) -> None:
        """Only what was changed here is written, over the file as it is now."""
        with self._home.locked():
            lines = self._read()[1]
            for setting, value in self._changes.items():
                _set_line(lines, setting, value)
            self._home.update(self.file_name, "".join(f"{line}\r\n" for line in lines).encode())
            self._saved, self._changes = self._read()[0], {}

    def _read(self) -> tuple[Settings, list[str]]:
        """The good values, and the lines with each bad one turned into a comment."""
        data = self._home.read(self.file_name, LARGEST_SETTINGS)
        text = format_settings(Settings(), self.declared, self._name) if not data else decode(data)
        good: list[str] = []
        self.faults = []
        for line in split_lines(text):
            try:
                parse_settings("\n".join([*good, line]), self.declared, self.file_name)
                good.append(line)
            except SetupError as fault:
                self.faults.append(str(fault))
                good.append(f"; {line}")
        return parse_settings("\n".join(good), self.declared, self.file_name), good


def _set_line(lines: list[str], setting: Setting[Any], value: object) -> None:
    entry = f"{setting.key} = {setting.format(value)}".rstrip()
    for number, line in enumerate(lines):
        if found := re.fullmatch(rf"\s*{setting.key}\s*[=:][^;#]*?(\s*[;#].*)?", line, re.I):
            lines[number] = entry + (found[1] or "")
            return
    lines.append(entry)
