"""What the bridge and PORCH.COM agree on. docs/formats.md has the whole of it.

A sysop's copy of PORCH.COM outlives an upgrade, so nothing here may change without a new version
in the greeting, served beside the old one.
"""

import re
from collections.abc import Iterator
from enum import Enum
from pathlib import Path

from common.paths import find_in

STUB = "PORCH.COM"
GARBLED = f"{STUB}'s answer is garbled. Write it afresh, with 'doors install dosbox'."
HIGHEST_NODE = 255
KNOCKING = "CHK"  # in place of a node's number: the channel of `doors check`

MARK = b"PORCH"
GREETING = MARK + b"\x01"
GREETING_LENGTH = len(GREETING) + 4  # The rest differs from call to call.
LONGEST_PAYLOAD = 255
QUEUE_SIZE = 2048  # bytes of output that the stub can hold
BEAT = 0.5  # seconds between signs of life
PATIENCE = 4.0  # seconds of silence after which the other end is dead


class Said(Enum):
    """The stub's frames."""

    COMMAND = b"C"
    DATA = b"D"
    REPLY = b"R"
    PROGRESS = b"B"


class Order(Enum):
    """The bridge's frames."""

    DATA = b"D"
    LIST = b"L"
    FETCH = b"F"
    OPEN = b"O"
    PRINT = b"P"
    EXIT = b"X"
    BEAT = b"B"


def frames(kind: Said | Order, data: bytes) -> bytes:
    """As many as the data needs, and at least one."""
    starts = range(0, len(data) or 1, LONGEST_PAYLOAD)
    pieces = (data[start : start + LONGEST_PAYLOAD] for start in starts)
    return b"".join(kind.value + bytes([len(piece)]) + piece for piece in pieces)


def take_frames(unread: bytearray) -> Iterator[tuple[bytes, bytes]]:
    """Remove each whole frame, and yield its letter and its payload."""
    while len(unread) >= 2 and len(unread) >= (end := 2 + unread[1]):
        frame = bytes(unread[:end])
        del unread[:end]
        yield frame[:1], frame[2:]


def channel_of(node: int) -> str:
    return f"{node:03}"


def channel_files(folder: Path, channel: str) -> tuple[Path, Path]:
    """The stub's file and the bridge's, which may not be there."""
    to_host, to_dos = (
        find_in(folder, name) or folder / name for name in (f"TOHOST.{channel}", f"TODOS.{channel}")
    )
    return to_host, to_dos


def channel_named_by(file_name: str) -> str | None:
    """If that is the name of a stub's file."""
    match = re.fullmatch(rf"TOHOST\.([0-9]{{3}}|{KNOCKING})", file_name.upper())
    return match[1] if match else None
