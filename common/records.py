"""Binary record files: a header, fixed little-endian records, and a CRC. See docs/formats.md."""

import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import count
from operator import call
from typing import Any, Generic, NamedTuple, TypeVar

from common.errors import SetupError
from common.home import Home
from common.names import LONGEST_NAME

Record = TypeVar("Record", bound=tuple[Any, ...])

_HEADER = struct.Struct("<4sHHI")  # magic, version, record size, count
_CRC = struct.Struct("<I")
_IDENTITY = 6  # The magic and the version are all that later versions promise to keep.
_LARGEST = 64 * 1024 * 1024
_NAME_BYTES = 4 * LONGEST_NAME


class _Kind(NamedTuple):
    code: str
    pack: Callable[[Any], Any] = int
    unpack: Callable[[Any], Any] = int


def _pack_name(name: str) -> bytes:
    if len(name) > LONGEST_NAME:  # struct would cut it without a word
        raise ValueError(f"a name has at most {LONGEST_NAME} characters")
    return name.encode()


_KINDS = {
    "u8": _Kind("B"),
    "u16": _Kind("H"),
    "u32": _Kind("I"),
    "i64": _Kind("q"),
    "day": _Kind("I", date.toordinal, date.fromordinal),
    "name": _Kind(f"{_NAME_BYTES}s", _pack_name, lambda data: data.partition(b"\0")[0].decode()),
}


class Damaged(Exception):
    """The file is ours, but not as it was written."""


class RecordFile(Generic[Record]):
    """A list of NamedTuples in one file.

    `layout` names the kind of each field in turn: u8, u16, u32, i64, day or name.
    """

    def __init__(
        self, name: str, magic: bytes, record: Callable[..., Record], layout: str, version: int = 1
    ) -> None:
        self.name = name
        self._magic, self._version, self._record = magic, version, record
        self._kinds = [_KINDS[kind] for kind in layout.split()]
        self._struct = struct.Struct("<" + "".join(kind.code for kind in self._kinds))
        self._stem = name.replace(".", "_")[:8]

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

    def _save(self, home: Home, records: Sequence[Record]) -> None:
        packers = [kind.pack for kind in self._kinds]
        body = b"".join(self._struct.pack(*map(call, packers, row)) for row in records)
        data = _HEADER.pack(self._magic, self._version, self._struct.size, len(records)) + body
        data += _CRC.pack(zlib.crc32(data))
        home.write(self.name, data)
        try:
            home.write(f"{self._stem}.BAK", data)
        except SetupError as error:  # The change itself is safe.
            home.log_error(str(error))

    def _load(self, home: Home, name: str) -> list[Record] | None:
        data = home.read(name, _LARGEST)
        if data is None:
            return None
        identity = _HEADER.pack(self._magic, self._version, 0, 0)[:_IDENTITY]
        if len(data) < _HEADER.size + _CRC.size and identity.startswith(data[:_IDENTITY]):
            raise Damaged("it is cut short")
        # Summed as if it began as ours do, so that damage to those bytes shows as damage.
        sum_holds = data[-4:] == _CRC.pack(zlib.crc32(data[_IDENTITY:-4], zlib.crc32(identity)))
        if not data.startswith(identity):
            if sum_holds or not any(data[: _HEADER.size]):
                raise Damaged("its header is overwritten")
            raise SetupError(self._not_ours(home, name, data))
        _, _, size, records = _HEADER.unpack_from(data)
        body = data[_HEADER.size : -4]
        if not sum_holds or size != self._struct.size or len(body) != size * records:
            raise Damaged("its checksum or its length is wrong")
        unpackers = [kind.unpack for kind in self._kinds]
        try:
            rows = self._struct.iter_unpack(body)
            return [self._record(*map(call, unpackers, row)) for row in rows]
        except (ValueError, OverflowError):
            raise Damaged("a record holds an impossible value") from None

    def _not_ours(self, home: Home, name: str, data: bytes) -> str:
        if data.startswith(self._magic) and int.from_bytes(data[4:6], "little") > self._version:
            return f"{home.path(name)} was written by a newer Porchlight. Upgrade this one."
        return (
            f"{home.path(name)} is not a file of Porchlight's, and was left alone. "
            "Move it away, or name another folder with --data."
        )

    def _spare(self, home: Home, damage: Damaged) -> list[Record]:
        try:
            records = self._load(home, f"{self._stem}.BAK")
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
        names = (f"{self._stem}.{f'B{number:02}' if number else 'BAD'}" for number in count())
        kept = next(name for name in names if not home.path(name).exists())
        home.write(kept, home.read(self.name, _LARGEST) or b"")
        self._save(home, records)
        home.log_error(f"{self.name} was damaged ({damage}): kept as {kept}, and restored")
        return records


def inspect(file: RecordFile[Any], home: Home) -> str | None:
    """Look without changing anything. Returns a warning, or raises what a call would."""
    try:
        file._load(home, file.name)
    except Damaged as damage:
        file._spare(home, damage)
        return f"{file.name} is damaged ({damage}). The next call will restore its last good copy."
    return None
