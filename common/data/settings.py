"""The kinds of setting that a game can declare. settings_file.py reads and writes them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from common.errors import SetupError
from common.text import clean, shorten

T = TypeVar("T")


class Setting(ABC, Generic[T]):
    """A line of the game's .CFG file, and of `doors config`. Subclass it for a kind of your own.

    `key` is its name in the file, `label` its name in the editor, and `help` explains it in both.
    """

    is_free_text: bool = False  # If it is, a # or a ; may be part of its value.

    def __init__(self, key: str, label: str, help: str, default: T) -> None:
        self.key = key
        self.label = label
        self.help = help
        self.default = default

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The range, in words."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """Raises ValueError for what is not allowed."""

    def format(self, value: T) -> str:
        """The text that `parse` would turn into this value."""
        return str(value)


class Number(Setting[int]):
    """A whole number from `low` to `high`."""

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
    """ON or OFF, as a bool."""

    @property
    def allowed(self) -> str:
        return "ON or OFF"

    def parse(self, text: str) -> bool:
        if text.upper() not in ("ON", "YES", "TRUE", "1", "OFF", "NO", "FALSE", "0"):
            raise ValueError(text)
        return text.upper() in ("ON", "YES", "TRUE", "1")

    def format(self, value: bool) -> str:
        return "ON" if value else "OFF"


class Text(Setting[str]):
    """One line of at most `longest` characters. It may be blank."""

    is_free_text = True

    def __init__(self, key: str, label: str, help: str, *, default: str, longest: int = 64) -> None:
        super().__init__(key, label, help, default)
        self.longest = longest
        if len(default) > longest or default != clean(default):
            raise ValueError(f"the default of {key} must be {self.allowed}, on one line")

    @property
    def allowed(self) -> str:
        return f"text of up to {self.longest} characters"

    def parse(self, text: str) -> str:
        text = clean(text)
        if len(text) > self.longest:
            raise ValueError(text)
        return text


class Choice(Setting[str]):
    """One of `choices`, spelled as it is there. The sysop may write it in any case."""

    def __init__(
        self, key: str, label: str, help: str, *, default: str, choices: Sequence[str]
    ) -> None:
        super().__init__(key, label, help, default)
        self.choices = tuple(choices)
        self.is_free_text = any(mark in choice for choice in self.choices for mark in "#;'\"")
        if default not in self.choices:
            raise ValueError(f"the default of {key}, {default!r}, is not among its choices")

    @property
    def allowed(self) -> str:
        return f"one of {', '.join(self.choices)}"

    def parse(self, text: str) -> str:
        for choice in self.choices:
            if choice.casefold() == text.casefold():
                return choice
        raise ValueError(text)


class Settings:
    """The values in force. Index it with a declared setting: `home.settings[PLAYS]`."""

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
