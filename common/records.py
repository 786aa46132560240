"""Binary record files: a header, fixed little-endian records, and a CRC. See docs/formats.md."""

import struct
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, count
from typing import Any, Generic, TypeVar

from common.errors import SetupError
from common.home import Home
from common.layout import Layout, MixedLayout, Rows

Record = TypeVar("Record", bound=tuple[Any, ...])

_HEADER = struct.Struct("<4sHHI")  # magic, version, record size, count
_VERSION = 1
_CRC = struct.Struct("<I")
_IDENTITY = 6  # The magic and the version are all that later versions promise to keep.
_LARGEST = 64 * 1024 * 1024


class Damaged(Exception):
    """The file is ours, but not as it was written."""


def copy_name(name: str, suffix: str = "BAK") -> str:
    """TICK.HIG's last good copy is TICK_HIG.BAK."""
    return f"{name.replace('.', '_')[:8]}.{suffix}"


class RecordFile(Generic[Record]):
    """A list of NamedTuples in one file.

    `layout` names the kind of each field in turn: bool, u8, u16, u32, i64, day, name or b32.
    """

    def __init__(self, name: str, magic: bytes, record: Callable[..., Record], layout: str) -> None:
        self.name, self._magic = name, magic
        self._rows = Rows(Layout(record, layout))

    def read(self, home: Home) -> list[Record]:
        """Empty if there is no file: deleting one is how a sysop starts it over."""
        with home.locked():
            try:
                return self._load(home, self.name) or []
            except Damaged as damage:
                return self._restore(home, damage)

    @contextmanager
    def change(self, home: Home) -> Iterator[list[Record]]:
        """One transaction. Alter the list in place; it is saved unless the block raises."""
        with home.locked():
            before = self.read(home)
            records = list(before)
            yield records
            if records != before:
                self._save(home, records)

    def keep_copy(self, home: Home, name: str) -> str:
        """Copy the file as it is. If `name` holds something else, .B01 is used, and so on."""
        with home.locked():
            data = home.read(self.name, _LARGEST) or b""
            names = chain([name], (f"{name.partition('.')[0]}.B{number:02}" for number in count(1)))
            free = next(name for name in names if home.read(name, _LARGEST) in (None, data))
            home.write(free, data, copy_of=self.name)
        return free

    def _save(self, home: Home, records: Sequence[Record]) -> None:
        data = _HEADER.pack(self._magic, _VERSION, self._rows.size, len(records))
        data += self._rows.pack(records)
        data += _CRC.pack(zlib.crc32(data))
        home.write(self.name, data)
        try:
            home.write(copy_name(self.name), data, copy_of=self.name)
        except SetupError as error:  # The change itself is safe.
            home.log_error(str(error))

    def _load(self, home: Home, name: str) -> list[Record] | None:
        data = home.read(name, _LARGEST)
        if data is None:
            return None
        identity = _HEADER.pack(self._magic, _VERSION, 0, 0)[:_IDENTITY]
        if len(data) < _HEADER.size + _CRC.size and identity.startswith(data[:_IDENTITY]):
            raise Damaged("it is cut short")
        # Summed as if it began as ours do, so that damage to those bytes shows as damage.
        sum_holds = data[-4:] == _CRC.pack(zlib.crc32(data[_IDENTITY:-4], zlib.crc32(identity)))
        if not data.startswith(identity):
            if sum_holds or not any(data[: _HEADER.size]):
                raise Damaged("its header is overwritten")
            raise SetupError(self._not_ours(home, name, data))
        _, _, size, records = _HEADER.unpack_from(data)
        end = len(data) - _CRC.size
        if not sum_holds or size != self._rows.size or end != _HEADER.size + size * records:
            raise Damaged("its checksum or its length is wrong")
        try:
            return self._rows.unpack(data[_HEADER.size : end])
        except (ValueError, OverflowError):
            raise Damaged("a record holds an impossible value") from None

    def _not_ours(self, home: Home, name: str, data: bytes) -> str:
        if data.startswith(self._magic) and int.from_bytes(data[4:6], "little") > _VERSION:
            return f"{home.path(name)} was written by a newer Porchlight. Upgrade this one."
        return (
            f"{home.path(name)} is not a file of Porchlight's, and was left alone. "
            "Move it away, or name another folder with --data."
        )

    def _spare(self, home: Home, damage: Damaged) -> list[Record]:
        try:
            records = self._load(home, copy_name(self.name))
        except (Damaged, SetupError):
            records = None
        if records is None:
            raise SetupError(
                f"{home.path(self.name)} is damaged ({damage}), and there is no good copy. "
                "Restore it from a backup, or delete it to start it over."
            )
        return records

    def _restore(self, home: Home, damage: Damaged) -> list[Record]:
        records = self._spare(home, damage)
        kept = self.keep_copy(home, copy_name(self.name, "BAD"))
        self._save(home, records)
        home.log_error(f"{self.name} was damaged ({damage}): kept as {kept}, and restored")
        return records


class MixedRecordFile(RecordFile[tuple[Any, ...]]):
    """Records of several types that have to be saved together. `layouts` may only be added to."""

    def __init__(self, name: str, magic: bytes, layouts: Mapping[type, str]) -> None:
        self.name, self._magic = name, magic
        self._rows = Rows(MixedLayout(layouts))


def inspect(file: RecordFile[Any], home: Home) -> str | None:
    """Look without changing anything. Returns a warning, or raises what a call would."""
    try:
        file._load(home, file.name)
    except Damaged as damage:
        file._spare(home, damage)
        return f"{file.name} is damaged ({damage}). The next call will restore its last good copy."
    return None
