"""The wall's and the guest book's part in `doors players`."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any

from common import Action, Item, Players, RecordFile, Submenu, player_key, shorten
from doors.menu.store import GUESTS, LINES, RECORDS, strike

_NAME_WIDTH = 12  # beside a line of the full length


class MenuPlayers(Players):
    def known(self) -> Mapping[str, date | None]:
        """With no days, since a look at the menu is not play."""
        writers = [line.name for line in LINES.read(self.home)]
        guests = [guest.name for guest in GUESTS.read(self.home)]
        return dict.fromkeys([*writers, *guests])

    def rename(self, old: str, new: str) -> None:
        """A file is changed only while it has the old name, so to do it twice drops nothing."""
        for file in self._files_naming(old):
            if player_key(old) != player_key(new):
                file.remove(self.home, new)
            file.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        for file in self._files_naming(name):
            file.remove(self.home, name)

    def items(self) -> list[Item]:
        return [Submenu("The wall", self._lines), Submenu("Last callers", self._guests)]

    def _files_naming(self, name: str) -> list[RecordFile[Any]]:
        files: Sequence[RecordFile[Any]] = RECORDS
        return [
            file
            for file in files
            if self.home.path(file.name).exists()
            and any(player_key(each.name) == player_key(name) for each in file.read(self.home))
        ]

    def _lines(self) -> list[Item]:
        return [
            Action(
                line.text,
                f"Strike this line, of {line.day}.",
                partial(strike, self.home, line),
                shorten(line.name, _NAME_WIDTH),
            )
            for line in LINES.read(self.home)
            if line.text
        ]

    def _guests(self) -> list[Item]:
        return [
            Action(
                guest.name,
                "Take this name out of the guest book.",
                partial(GUESTS.remove, self.home, guest.name),
            )
            for guest in GUESTS.read(self.home)
        ]
