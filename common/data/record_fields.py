"""The fields of a record, to and from fixed little-endian bytes. See docs/formats.md."""

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from common.dropfile.names import LONGEST_NAME

# Each kind's code for `struct`, and the type of its values.
_KINDS: dict[str, tuple[str, type]] = {
    "bool": ("?", int),
    "u8": ("B", int),
    "u16": ("H", int),
    "u32": ("I", int),
    "i64": ("q", int),
    "b32": ("32s", bytes),
    "day": ("I", date),
    "name": (f"{4 * LONGEST_NAME}s", str),
}


class Fields:
    """Records of one type. `layout` names the kind of each field in turn."""

    def __init__(self, record: Callable[..., Any], layout: str) -> None:
        self._kinds = _kinds_in(layout)
        _check_against(record, self._kinds)
        self._make = _maker_of(record)
        self._struct = struct.Struct("<" + "".join(_KINDS[kind][0] for kind in self._kinds))
        self._names = [at for at, kind in enumerate(self._kinds) if kind == "name"]
        self._days = [at for at, kind in enumerate(self._kinds) if kind == "day"]
        self.size = self._struct.size

    def pack(self, record: Any) -> bytes:
        """Raises ValueError for a value that its field can't hold."""
        values = list(record)
        try:
            for at in self._names:
                if len(values[at]) > LONGEST_NAME:  # struct would cut it without a word
                    raise ValueError(f"a name has at most {LONGEST_NAME} characters")
                values[at] = values[at].encode()
            for at in self._days:
                values[at] = values[at].toordinal()
            return self._struct.pack(*values)
        except (struct.error, AttributeError, IndexError, TypeError) as error:
            raise ValueError(
                f"{record!r} doesn't fit the layout '{' '.join(self._kinds)}': {error}"
            ) from None

    def unpack(self, data: bytes, start: int) -> Any:
        values = list(self._struct.unpack_from(data, start))
        for at in self._names:
            values[at] = values[at].partition(b"\0")[0].decode()
        for at in self._days:
            values[at] = date.fromordinal(values[at])
        return self._make(values)


class MixedFields:
    """Records of several types: a byte that says which, then its fields, padded to one size."""

    def __init__(self, layouts: Mapping[type, str]) -> None:
        if not layouts:
            raise ValueError("it has no type of record")
        self._fields = [Fields(record, layout) for record, layout in layouts.items()]
        self._numbers = {record: number for number, record in enumerate(layouts)}
        self.size = 1 + max(fields.size for fields in self._fields)

    def pack(self, record: Any) -> bytes:
        number = self._numbers[type(record)]
        return (bytes([number]) + self._fields[number].pack(record)).ljust(self.size, b"\0")

    def unpack(self, data: bytes, start: int) -> Any:
        if data[start] >= len(self._fields):
            raise ValueError("no such type of record")
        return self._fields[data[start]].unpack(data, start + 1)


class OldMixedFields:
    """An older version's, whose classes are gone. A record is its type's number, and its fields."""

    def __init__(self, layouts: Sequence[str]) -> None:
        self._fields = [Fields(bare_tuple, f"u8 {layout}") for layout in layouts]
        self.size = max(fields.size for fields in self._fields)

    def unpack(self, data: bytes, start: int) -> Any:
        if data[start] >= len(self._fields):
            raise ValueError("no such type of record")
        return self._fields[data[start]].unpack(data, start)


class RecordCodec:
    """A list of records, to and from bytes.

    A turn changes one record among thousands, so those last seen are not converted again.
    """

    def __init__(self, fields: Fields | MixedFields) -> None:
        self._fields = fields
        self.size = fields.size
        # The file last unpacked, where each record began in it, and the records. The host's
        # threads share this, so the three are replaced together.
        self._last: tuple[bytes, range, Sequence[Any]] = (b"", range(0), ())

    def pack(self, records: Sequence[Any]) -> Iterator[bytes]:
        """The bytes of each."""
        last_data, last_starts, last_records = self._last
        known = dict(zip(map(id, last_records), last_starts, strict=True))
        for record in records:
            at = known.get(id(record))
            yield self._fields.pack(record) if at is None else last_data[at : at + self.size]

    def unpack(self, data: bytes, starts: range) -> list[Any]:
        """From a whole file, in which a record begins at each of `starts`.

        Raises ValueError or OverflowError for bytes that no record packs to.
        """
        last_data, _, last_records = self._last
        if data == last_data:
            return list(last_records)
        records = []
        for at, last_record in zip(starts, last_records, strict=False):
            is_same = data.startswith(last_data[at : at + self.size], at)
            records.append(last_record if is_same else self._fields.unpack(data, at))
        records += [self._fields.unpack(data, at) for at in starts[len(records) :]]
        self._last = (data, starts, records)
        return list(records)


def bare_tuple(*values: Any) -> tuple[Any, ...]:
    return values


def _maker_of(record: Any) -> Callable[[Sequence[Any]], Any]:
    """A NamedTuple's `_make` takes half the time, but it would pass over a subclass's `__new__`."""
    is_named_tuple = isinstance(record, type) and "_make" in vars(record)
    return record._make if is_named_tuple else lambda values: record(*values)


def _kinds_in(layout: str) -> list[str]:
    if not isinstance(layout, str) or not layout.split():
        raise ValueError(f"a layout is a string such as 'name u32 day', and not {layout!r}")
    for kind in layout.split():
        if kind not in _KINDS:
            raise ValueError(f"'{kind}' is not a kind of field. The kinds are {', '.join(_KINDS)}")
    return layout.split()


def _check_against(record: Callable[..., Any], kinds: Sequence[str]) -> None:
    """A mistake would otherwise show only when the first caller's score could not be saved."""
    if not callable(record) or (isinstance(record, type) and not hasattr(record, "__iter__")):
        raise ValueError(f"a record must be a NamedTuple, and {record!r} is not one")
    names = getattr(record, "_fields", None)
    if names is None:
        return
    if len(names) != len(kinds):
        raise ValueError(
            f"{record.__name__} has {len(names)} fields ({', '.join(names)}), but its layout "
            f"'{' '.join(kinds)}' has {len(kinds)}. Name one kind for each field"
        )
    types = getattr(record, "__annotations__", {})
    for name, kind in zip(names, kinds, strict=True):
        declared = int if types.get(name) is bool else types.get(name)
        if declared in (int, str, bytes, date) and declared is not _KINDS[kind][1]:
            raise ValueError(
                f"{record.__name__}.{name} is declared as {types[name].__name__}, but the "
                f"layout gives it the kind '{kind}'"
            )
