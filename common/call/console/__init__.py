"""The sysop's screen, as the call sees it. Curses itself is imported only when one opens."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from common.term.cells import Row
from common.term.keys import Click


class Command(Enum):
    """What only the sysop's keyboard can ask for."""

    CHAT = "chat"
    MORE_TIME = "more time"
    LESS_TIME = "less time"
    END_CALL = "end the call"
    TERMINAL_GONE = "the sysop's terminal has closed"


class Status(NamedTuple):
    name: str
    node: int | None
    speed: str
    minutes_left: int | None
    remote: bool


class Resized(NamedTuple):
    """The size of the sysop's own terminal, at first and whenever it changes."""

    columns: int
    rows: int


Event = str | Click | Command | Resized


class Console(Protocol):
    def mirror(self, rows: Sequence[Row], cursor: tuple[int, int], status: Status) -> None:
        """Show what the caller sees."""

    def poll(self, timeout: float) -> list[Event]:
        """What the sysop has done, waiting at most `timeout` seconds for the first thing."""
