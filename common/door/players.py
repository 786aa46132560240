"""How a door joins in with `doors players`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from common.data.home import Home
from common.data.settings import Setting


class Submenu(NamedTuple):
    """A row of the sysop's editor that opens a list of others."""

    label: str  # on the left
    items: Callable[[], Sequence["Item"]]  # called again after each change
    aside: str = ""  # on the right


class Field(NamedTuple):
    """A row that holds a value."""

    setting: Setting[Any]  # gives its label, help and range. Its default is the present value.
    save: Callable[[Any], object]  # takes the new value


class Action(NamedTuple):
    """A row that does something, once the sysop has said yes."""

    label: str  # on the left
    help: str  # what it does, such as "Strike this score."
    do: Callable[[], object]  # does it
    aside: str = ""  # on the right


Item = Submenu | Field | Action | str  # A row of the editor. A string is only there to be read.


class Players(ABC):
    """A door's players, as the sysop's tools need them. Give the subclass as `Door.players`.

    Callers may be playing, so each method is a transaction. After a kill, `rename` or `remove` is
    run again, and must then do no harm. Compare names by `player_key`.
    """

    home: Home  # the door's

    def __init__(self, home: Home) -> None:
        self.home = home

    @abstractmethod
    def known(self) -> Mapping[str, date | None]:
        """Each name in the door's files, with the last day played if they show it."""

    @abstractmethod
    def rename(self, old: str, new: str) -> None:
        """Nobody has the new name, unless it differs only in case. The old may be unknown."""

    @abstractmethod
    def remove(self, name: str) -> None:
        """Drop whatever is theirs. The name may be unknown."""

    def reserved(self) -> Sequence[str]:
        """The names of the door's own characters, which `doors host` lets nobody sign up under."""
        return ()

    def items(self) -> Sequence[Item]:
        """The door's page in the editor. A change that has come too late raises `SetupError`."""
        return ()

    def refresh(self) -> None:  # noqa: B027 - most doors have nothing to do
        """Rewrite the bulletins. It is called after each change."""
