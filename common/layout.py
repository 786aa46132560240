"""NamedTuples to and from fixed little-endian records. See docs/formats.md."""

import struct
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from common.names import LONGEST_NAME

_CODES = {
    "bool": "?", "u8": "B", "u16": "H", "u32": "I", "i64": "q",
    "b32": "32s", "day": "I", "name": f"{4 * LONGEST_NAME}s",
}  # fmt: skip


class Layout:
    """Records of one type. `kinds` names the kind of each field in turn."""

    def __init__(self, record: Callable[..., Any], kinds: str) -> None:
        self._record = record
        self._struct = struct.Struct("<" + "".join(_CODES[kind] for kind in kinds.split()))
        self._names = [at for at, kind in enumerate(kinds.split()) if kind == "name"]
        self._days = [at for at, kind in enumerate(kinds.split()) if kind == "day"]
        self.size = self._struct.size

    def pack(self, record: Any) -> bytes:
        values = list(record)
        for at in self._names:
            if len(values[at]) > LONGEST_NAME:  # struct would cut it without a word
                raise ValueError(f"a name has at most {LONGEST_NAME} characters")
            values[at] = values[at].encode()
        for at in self._days:
            values[at] = values[at].toordinal()
        return self._struct.pack(*values)

    def unpack(self, data: bytes) -> Any:
        values = list(self._struct.unpack_from(data))
        for at in self._names:
            values[at] = values[at].partition(b"\0")[0].decode()
        for at in self._days:
            values[at] = date.fromordinal(values[at])
        return self._record(*values)


class MixedLayout:
    """Records of several types: a byte that says which, then its fields, padded to one size."""

    def __init__(self, kinds_by_type: Mapping[type, str]) -> None:
        self._layouts = [Layout(record, kinds) for record, kinds in kinds_by_type.items()]
        self._numbers = {record: number for number, record in enumerate(kinds_by_type)}
        self.size = 1 + max(layout.size for layout in self._layouts)

    def pack(self, record: Any) -> bytes:
        number = self._numbers[type(record)]
        return (bytes([number]) + self._layouts[number].pack(record)).ljust(self.size, b"\0")

    def unpack(self, data: bytes) -> Any:
        if data[0] >= len(self._layouts):
            raise ValueError("no such type of record")
        return self._layouts[data[0]].unpack(data[1:])


class Rows:
    """A list of records as bytes.

    A turn changes one record among thousands, so those last seen are not converted again.
    """

    def __init__(self, layout: Layout | MixedLayout) -> None:
        self._layout, self.size = layout, layout.size
        self._last: tuple[bytes, Sequence[bytes], Sequence[Any]] = (b"", (), ())

    def pack(self, records: Sequence[Any]) -> bytes:
        _, rows, seen = self._last
        known = dict(zip(map(id, seen), rows, strict=True))
        rows = [known.get(id(record)) or self._layout.pack(record) for record in records]
        return b"".join(rows)

    def unpack(self, data: bytes) -> list[Any]:
        """Raises ValueError or OverflowError for bytes that no record packs to."""
        before, rows, records = self._last
        if data != before:
            known = dict(zip(rows, records, strict=True))
            rows = [data[at : at + self.size] for at in range(0, len(data), self.size)]
            records = [known.get(row) or self._layout.unpack(row) for row in rows]
            self._last = (data, rows, records)
        return list(records)
