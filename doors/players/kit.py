"""The kit's own part in `doors players`: the host's accounts, and the menu's records."""

from collections.abc import Sequence

from common import Item
from doors.host.accounts import HostPlayers
from doors.menu.players import MenuPlayers


class KitPlayers(HostPlayers):
    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        MenuPlayers(self.home).rename(old, new)

    def remove(self, name: str) -> None:
        super().remove(name)
        MenuPlayers(self.home).remove(name)

    def items(self) -> Sequence[Item]:
        return MenuPlayers(self.home).items()
