"""Settings: each declared once, and read from or written as commented INI text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from common.errors import SetupError
from common.text import clean, shorten, split_lines, wrap

T = TypeVar("T")


class Setting(ABC, Generic[T]):
    def __init__(self, key: str, label: str, help: str, default: T) -> None:
        self.key, self.label, self.help, self.default = key, label, help, default

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The range, in words."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """Raises ValueError for what is not allowed."""

    def format(self, value: T) -> str:
        return str(value)


class Number(Setting[int]):
    def __init__(
        self, key: str, label: str, help: str, *, default: int, low: int, high: int
    ) -> None:
        super().__init__(key, label, help, default)
        self.low, self.high = low, high

    @property
    def allowed(self) -> str:
        return f"{self.low:,} to {self.high:,}"

    def parse(self, text: str) -> int:
        if "," in text and re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+", text):
            text = text.replace(",", "")
        if not self.low <= int(text) <= self.high:
            raise ValueError(text)
        return int(text)


class Switch(Setting[bool]):
    @property
    def allowed(self) -> str:
        return "ON or OFF"

    def parse(self, text: str) -> bool:
        if text.upper() not in ("ON", "YES", "TRUE", "1", "OFF", "NO", "FALSE", "0"):
            raise ValueError(text)
        return text.upper() in ("ON", "YES", "TRUE", "1")

    def format(self, value: bool) -> str:
        return "ON" if value else "OFF"


class Settings:
    """The values in force. Index it with a declared Setting."""

    def __init__(self, values: Mapping[Setting[Any], object] | None = None) -> None:
        self._values = dict(values or {})

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self._values.get(setting, setting.default))

    def __or__(self, other: "Settings") -> "Settings":
        return Settings(self._values | other._values)


def parse_value(setting: Setting[T], text: str, place: str) -> T:
    try:
        return setting.parse(text)
    except ValueError:
        raise SetupError(
            f"{place}: {setting.key} is '{shorten(text, 40)}', but must be {setting.allowed}."
        ) from None


def parse_settings(text: str, declared: Sequence[Setting[Any]], file_name: str) -> Settings:
    by_key = {setting.key: setting for setting in declared}
    values: dict[Setting[Any], object] = {}
    for number, key, value in _entries(text, file_name):
        place = f"{file_name}, line {number}"
        if key not in by_key:
            raise SetupError(
                f"{place}: there is no setting '{shorten(key, 40)}'. "
                f"The settings are {', '.join(by_key)}."
            )
        if by_key[key] in values:
            raise SetupError(f"{place}: {key} is set a second time. Keep one of the two lines.")
        values[by_key[key]] = parse_value(by_key[key], value, place)
    return Settings(values)


def format_settings(settings: Settings, declared: Sequence[Setting[Any]], section: str) -> str:
    lines = [f"[{section}]"]
    for setting in declared:
        default = setting.format(setting.default) or "blank"
        about = f"{setting.label}. {setting.help}", f"{setting.allowed}; default {default}."
        lines += ["", *(f"; {line}" for text in about for line in wrap(text, 76))]
        lines.append(f"{setting.key} = {setting.format(settings[setting])}".rstrip())
    return "".join(f"{line}\r\n" for line in lines)


def _entries(text: str, file_name: str) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(split_lines(text), 1):
        line = clean(line).partition(";")[0].partition("#")[0].strip()
        if not line or (line.startswith("[") and line.endswith("]")):
            continue
        key = line.partition("=")[0].partition(":")[0]
        if key in ("", line):
            raise SetupError(
                f"{file_name}, line {number}: it should read 'key = value'. "
                "Mend it, or delete the file to get the defaults."
            )
        yield number, key.strip().lower(), line[len(key) + 1 :].strip().strip("\"'")
