"""DOORS.WHO: the roster. See docs/formats.md.

A player's games and ids have no fixed length, and every call reads it. So it is lines of text,
searched for one caller's. It is summed, copied and repaired as a record file is.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from common.data import saved_file
from common.data.home import Home, kit_home
from common.data.players import BANNED, LARGEST_ROSTER, ROSTER_FILE, TERMINAL
from common.data.players.identity import Account, Player
from common.data.saved_file import Damaged, SavedFile
from common.errors import SetupError

_HEADER = b"Porchlight's roster, version "
_SUM_SIZE = 9


class Roster(SavedFile):
    """It is replaced whole, so reading takes no lock. Any Home in the folder will do."""

    def everyone(self, home: Home) -> list[Player]:
        return self._parsed(home, self._lines(home).splitlines())

    def names(self, home: Home) -> list[str]:
        """Those of `everyone`, in a fraction of the time."""
        return [line.partition(b"\t")[0].decode() for line in self._lines(home).splitlines()]

    def like(self, home: Home, account: Account) -> list[Player]:
        """At least those who call as it does, or have its id or its key."""
        lines = self._lines(home)
        starts = set()
        for word in filter(None, (account.calls_as, account.own_id, account.key)):
            at = -1
            while (at := lines.find(f"\t{word}\t".encode(), at + 1)) >= 0:
                starts.add(lines.rfind(b"\n", 0, at) + 1)
        found = (lines[start : lines.index(b"\n", start)] for start in sorted(starts))
        return self._parsed(home, found)

    @contextmanager
    def change(self, home: Home) -> Iterator[list[Player]]:
        """One transaction. Alter the list in place; it is saved unless the block raises."""
        kit = kit_home(home)
        with kit.locked():
            before = self.everyone(kit)
            players = list(before)
            yield players
            if players != before:
                self._save(kit, b"".join(map(_format, players)))

    def put(self, kit: Home, old: Player | None, new: Player) -> None:
        """Change one line, or add one. The caller holds the kit's lock, and read `old` under it."""
        lines = b"\n" + self._lines(kit)
        if old:
            lines = lines.replace(b"\n" + _format(old), b"\n" + _format(new), 1)
        self._save(kit, lines[1:] if old else lines[1:] + _format(new))

    def read_sound(self, home: Home, name: str) -> bytes | None:
        data = home.read(name, LARGEST_ROSTER)
        if data is None:
            return None
        first_line = data[: data.find(b"\n")]
        if data[-_SUM_SIZE:] == _sum_of(memoryview(data)[:-_SUM_SIZE]):
            if first_line == b"%s%d" % (_HEADER, self.version):
                return data
            if first_line.startswith(_HEADER):
                raise saved_file.too_new(home.path(name))
        raise Damaged("its checksum is wrong")

    def _parsed(self, home: Home, lines: Iterable[bytes]) -> list[Player]:
        try:
            return [_parse(line) for line in lines]
        except (ValueError, TypeError):  # It was written so, and its good copy is no better.
            raise SetupError(
                f"{home.path(self.name)} has a line that can't be read, though its checksum is "
                "right. Restore it from a backup."
            ) from None

    def _lines(self, home: Home) -> bytes:
        kit = kit_home(home)
        saved_file.bring_back_if_deleted(self, kit)
        try:
            data = self.read_sound(kit, self.name)
        except Damaged:
            data = self._repaired(kit)
        return data[data.index(b"\n") + 1 : -_SUM_SIZE] if data else b""

    def _repaired(self, kit: Home) -> bytes | None:
        with kit.locked():
            try:
                return self.read_sound(kit, self.name)  # Another node may have been quicker.
            except Damaged as damage:
                saved_file.repair(self, kit, damage)
            return self.read_sound(kit, self.name)

    def _save(self, kit: Home, lines: bytes) -> None:
        data = b"%s%d\n%s" % (_HEADER, self.version, lines)
        data += _sum_of(memoryview(data))
        saved_file.check_size(kit.path(self.name), data, LARGEST_ROSTER)
        kit.write(self.name, data)
        saved_file.write_good_copy(kit, self.name, data)


ROSTER = Roster(ROSTER_FILE, 0)


def _sum_of(data: memoryview) -> bytes:
    return b"%08x\n" % zlib.crc32(data)


def _format(player: Player) -> bytes:
    fields = [player.name, *player.account, player.since, BANNED if player.banned else ""]
    fields.append(TERMINAL + player.terminal if player.terminal else "")
    fields += [f"{day} {game}" for game, day in player.played]
    return ("\t".join(fields) + "\n").encode()


def _parse(line: bytes) -> Player:
    name, *fields = line.decode().split("\t")
    account = Account(*fields[: len(Account._fields)])
    since, ban, terminal, *games = fields[len(account) :]
    played = tuple((game[11:], game[:10]) for game in games)
    return Player(name, account, since, bool(ban), played, terminal.removeprefix(TERMINAL))
