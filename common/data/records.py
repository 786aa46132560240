"""Binary record files: a header, fixed little-endian records, and a CRC. See docs/formats.md."""

import struct
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from common.data import saved_file
from common.data.home import Home
from common.data.record_fields import Fields, MixedFields, OldMixedFields, RecordCodec, bare_tuple
from common.data.saved_file import Damaged, SavedFile
from common.dropfile.names import player_key
from common.errors import SetupError

Record = TypeVar("Record", bound=tuple[Any, ...])

_IDENTITY = struct.Struct("<4sH")  # magic and version: all that later versions promise to keep
_HEADER = struct.Struct("<4sHHI")  # those, the size of a record, and their number
_CRC = struct.Struct("<I")
_LARGEST = 64 * 1024 * 1024


class Upgrade(NamedTuple):
    """The step from one version of a record file to the next.

    In a `MixedRecordFile`, `layout` is a list with one for each type, and every record, old or
    new, begins with its type's number from 0.
    """

    layout: str | Sequence[str]  # of the older version
    convert: Callable[..., Sequence[Any]]  # takes an old record's fields, and returns the new one's


class RecordFile(SavedFile, Generic[Record]):
    """A list of NamedTuples in one file, which a kill or a full disk can't spoil.

    The first four bytes of `magic` mark the file as this door's. `layout` names the kind of each
    field in turn: bool, u8, u16, u32, i64, day, name (up to 64 characters) or b32. To change the
    record, add an `Upgrade` to the end of `upgrades`. A wrong declaration raises ValueError.
    """

    def __init__(
        self,
        name: str,
        magic: bytes,
        record: Callable[..., Record],
        layout: str,
        *,
        upgrades: Sequence[Upgrade] = (),
    ) -> None:
        with _declaring(name):
            self._declare(name, magic, Fields(record, layout), upgrades)
            self._make_record: Callable[..., Any] = record

    def read(self, home: Home) -> list[Record]:
        """Empty if there is no file: deleting one is how a sysop starts it over."""
        with home.locked():
            try:
                return self._read_and_upgrade(home)
            except Damaged as damage:
                saved_file.repair(self, home, damage)
                return self._read_and_upgrade(home)

    @contextmanager
    def change(self, home: Home) -> Iterator[list[Record]]:
        """One transaction. Alter the list in place; it is saved unless the block raises."""
        with home.locked():
            before = self.read(home)
            records = list(before)
            yield records
            if records != before:
                data = self._pack(records)
                saved_file.check_size(home.path(self.name), data, _LARGEST)
                home.write(self.name, data)
                saved_file.write_good_copy(home, self.name, data)

    def rename(self, home: Home, old: str, new: str) -> None:
        """For `Players.rename`: in each record whose field `name` is that player's."""
        with self.change(home) as records:
            rows: list[Any] = records
            rows[:] = [row._replace(name=new) if _is_of(row, old) else row for row in rows]

    def remove(self, home: Home, name: str) -> None:
        """For `Players.remove`: drop each record whose field `name` is that player's."""
        with self.change(home) as records:
            records[:] = [record for record in records if not _is_of(record, name)]

    def strike(self, home: Home, record: Record) -> None:
        """For the sysop's editor: drop one record. Raises SetupError if it has gone already."""
        with self.change(home) as records:
            if record not in records:
                raise SetupError("That is no longer there.")
            records.remove(record)

    def keep_copy(self, home: Home, name: str) -> str:
        """Copy the file as it is. If `name` holds something else, .B01 is used, and so on."""
        return home.keep_copy(self.name, name)

    def read_sound(self, home: Home, name: str) -> bytes | None:
        data = home.read(name, _LARGEST)
        if data is not None:
            version, records = self._unpack(data, home.path(name))
            if version < self.version:
                self._upgraded(records, version)
        return data

    def _declare(
        self, name: str, magic: bytes, fields: Fields | MixedFields, upgrades: Sequence[Upgrade]
    ) -> None:
        SavedFile.__init__(self, name, len(upgrades))
        if not isinstance(magic, bytes | bytearray):
            raise ValueError(f"its magic must be four bytes, such as b'GUES', and not {magic!r}")
        if not all(isinstance(step, Upgrade) and callable(step.convert) for step in upgrades):
            raise ValueError("each of its upgrades must be an Upgrade(old layout, function)")
        self._magic = magic
        self._codec = RecordCodec(fields)
        self._upgrades = upgrades
        self._old_fields = [self._fields_of_old(step.layout) for step in upgrades]

    def _fields_of_old(self, layout: Any) -> Fields | OldMixedFields:
        return Fields(bare_tuple, layout)

    def _read_and_upgrade(self, home: Home) -> list[Record]:
        data = home.read(self.name, _LARGEST)
        if data is None:
            return []
        version, records = self._unpack(data, home.path(self.name))
        if version == self.version:
            return records
        upgraded = self._upgraded(records, version)
        saved_file.check_size(home.path(self.name), upgraded, _LARGEST)
        saved_file.finish_upgrade(self, home, version, upgraded)
        return self._unpack(upgraded, home.path(self.name))[1]

    def _upgraded(self, records: list[Any], version: int) -> bytes:
        try:
            for step in self._upgrades[version - 1 :]:
                records = [step.convert(*record) for record in records]
            return self._pack([self._make_record(*record) for record in records])
        except Exception as error:
            error.add_note(f"{self.name} could not be upgraded, and is still version {version}.")
            raise

    def _pack(self, records: Sequence[Record]) -> bytes:
        file = BytesIO()  # Joining would copy what may be megabytes.
        file.write(_HEADER.pack(self._magic, self.version, self._codec.size, len(records)))
        file.writelines(self._codec.pack(records))
        file.write(_CRC.pack(zlib.crc32(file.getvalue())))
        return file.getvalue()

    def _unpack(self, data: bytes, path: Path) -> tuple[int, list[Any]]:
        """The file's version, and its records as that version had them."""
        version = self._version_of(data, path)
        _, _, size, count = _HEADER.unpack_from(data)
        end = len(data) - _CRC.size
        if end != _HEADER.size + size * count:
            raise Damaged("its length is wrong")
        old = self._old_fields[version - 1] if version < self.version else None
        declared = (old or self._codec).size
        if size != declared:  # The sum holds, so this is no damage, and a good copy no cure.
            raise SetupError(
                f"{path} holds records of {size} bytes, but its door declares {declared} for "
                f"version {version}. It was left alone: the door's author must add an Upgrade "
                "that gives the old layout."
            )
        starts = range(_HEADER.size, end, size)
        try:
            if old:
                return version, [old.unpack(data, at) for at in starts]
            return version, self._codec.unpack(data, starts)
        except (ValueError, OverflowError):
            raise Damaged("a record holds an impossible value") from None

    def _version_of(self, data: bytes, path: Path) -> int:
        """Raises unless the file is ours and its sum holds."""
        ours = [_IDENTITY.pack(self._magic, version) for version in range(1, self.version + 1)]
        identity = data[: _IDENTITY.size]
        if len(data) < _HEADER.size + _CRC.size and any(our.startswith(identity) for our in ours):
            raise Damaged("it is cut short")
        if identity in ours:
            if not _sum_holds(identity, data):
                raise Damaged("its checksum or its length is wrong")
            return 1 + ours.index(identity)
        # Summed as if it began as ours do, so that damage to those bytes shows as damage.
        if any(_sum_holds(our, data) for our in ours) or not any(data[: _HEADER.size]):
            raise Damaged("its header is overwritten")
        if identity[:4] == ours[0][:4] and int.from_bytes(identity[4:], "little") > self.version:
            raise saved_file.too_new(path)
        raise saved_file.foreign(path)


class MixedRecordFile(RecordFile[tuple[Any, ...]]):
    """Records of several types that have to be saved together.

    `layouts` gives each type's. A type that is no larger than the largest may be added at the end;
    any other change needs an `Upgrade`.
    """

    def __init__(
        self,
        name: str,
        magic: bytes,
        layouts: Mapping[type, str],
        *,
        upgrades: Sequence[Upgrade] = (),
    ) -> None:
        with _declaring(name):
            self._declare(name, magic, MixedFields(layouts), upgrades)
        types = list(layouts)
        self._make_record = lambda number, *values: types[number](*values)

    def _fields_of_old(self, layout: Any) -> Fields | OldMixedFields:
        if isinstance(layout, str) or not layout:
            raise ValueError("an Upgrade of mixed records takes a list of layouts, one a type")
        return OldMixedFields(layout)


def is_record_file(data: bytes) -> bool:
    """Whether these bytes are a sound record file, of any door's."""
    return len(data) >= _HEADER.size + _CRC.size and _sum_holds(data[: _IDENTITY.size], data)


def _is_of(record: Any, name: str) -> bool:
    return hasattr(record, "name") and player_key(record.name) == player_key(name)


def _sum_holds(identity: bytes, data: bytes) -> bool:
    found = zlib.crc32(memoryview(data)[len(identity) : -_CRC.size], zlib.crc32(identity))
    return data[-_CRC.size :] == _CRC.pack(found)


@contextmanager
def _declaring(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as mistake:
        raise ValueError(f"{name} is declared wrongly: {mistake}.") from None
