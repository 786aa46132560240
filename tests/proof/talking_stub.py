"""A DOS stub that says set pieces to the bridge, on a fake clock."""

import struct
from contextlib import closing

from common.decoding import decode
from common.testing import FakeClock
from doors.bridge import lines
from doors.bridge.channel import Channel
from doors.bridge.dropfiles import fetch_caller
from doors.bridge.protocol import GREETING, Said, frames
from doors.bridge.request import read_request, with_late_switches
from tests.support.dropfiles import door_sys_lines

DOOR_SYS = "".join(f"{line}\r\n" for line in door_sys_lines(36)).encode()
# What a stub says in one call, each after the bridge has asked for it.
STUBS_CALL = [
    frames(Said.COMMAND, b"\0 /COM1 TICK /DIRECT"),
    frames(Said.DATA, struct.pack("<BHHI13s", 0x20, 0, 0x21, 0, b"DOOR.SYS")) + b"R\1\x12",
    frames(Said.DATA, DOOR_SYS) + b"R\1\0",
    frames(Said.REPLY, struct.pack("<BBH", 0, 2, 1)),
]


class TalkingStub(FakeClock):
    """It says its next piece whenever the bridge waits."""

    def __init__(self, folder, pieces):
        super().__init__()
        self._path = folder / "TOHOST.001"
        self._path.write_bytes(GREETING + b"1234")
        self._pieces = iter(pieces)

    def sleep(self, seconds):
        self.seconds += 1
        with self._path.open("ab") as file:
            file.write(next(self._pieces, b""))


def open_callers_line(folder, pieces):
    """As a session does, up to where it launches a door."""
    with closing(Channel(folder, "001", TalkingStub(folder, pieces))) as channel:
        channel.answer()
        request = with_late_switches(read_request(decode(channel.next_reply()[1:]).text, None))
        caller = fetch_caller(channel, "".join(request.words), request.node, "cp437")
        port = lines.port_for(caller, request)
        return lines.open_port(channel, port, caller.speed, is_direct=request.is_direct)
