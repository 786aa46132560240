"""Asking whether a bridge is answering, as PORCH CHECK does, on a channel that no node uses."""

import os
from pathlib import Path

from common import Clock
from doors.bridge import protocol
from doors.bridge.protocol import Order, Said

_LOOK = 0.02  # seconds
_LONGEST_ANSWER = 64 * 1024


def knock(folder: Path, clock: Clock) -> bytes | None:
    """What the bridge says of itself, or None if there is no answer. Raises OSError."""
    to_host, to_dos = protocol.channel_files(folder, protocol.KNOCKING)
    greeting = protocol.GREETING + os.urandom(protocol.GREETING_LENGTH - len(protocol.GREETING))
    until = clock.monotonic() + protocol.PATIENCE
    # Not made afresh, so that a check by root leaves it the bridge's to write.
    with to_host.open("r+b", buffering=0) as file:
        file.truncate()
        file.write(greeting + protocol.frames(Said.COMMAND, b"\0CHECK"))
        try:
            while clock.monotonic() < until:
                clock.sleep(_LOOK)
                with to_dos.open("rb") as answer:
                    words = _whole_answer(answer.read(_LONGEST_ANSWER), greeting)
                if words is not None:
                    return words
        finally:
            file.truncate(0)
    return None


def _whole_answer(said: bytes, greeting: bytes) -> bytes | None:
    if not said.startswith(greeting):
        return None
    orders = list(protocol.take_frames(bytearray(said.removeprefix(greeting))))
    if not any(letter == Order.EXIT.value for letter, _ in orders):
        return None
    return b"".join(payload for letter, payload in orders if letter == Order.PRINT.value)
