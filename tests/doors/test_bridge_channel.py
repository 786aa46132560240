"""The bridge's end of a channel, on a fake clock. The numbers are the manual's."""

import struct
from contextlib import closing

import pytest

from common import SetupError
from common.link import LinkDown
from doors.bridge.channel import Channel
from doors.bridge.dropfiles import fetch_caller
from tests.support.dropfiles import door_sys_lines

GREETING = b"PORCH\x01this"
NEXT_GREETING = b"PORCH\x01next"


@pytest.fixture
def to_host(tmp_path):
    path = tmp_path / "TOHOST.001"
    path.write_bytes(GREETING)
    return path


@pytest.fixture
def channel(to_host, clock):
    with closing(Channel(to_host.parent, "001", clock)) as channel:
        channel.answer()
        yield channel


@pytest.fixture
def say(to_host):
    def append(letter, payload, times=1):
        with to_host.open("ab") as file:
            file.write((letter + bytes([len(payload)]) + payload) * times)

    return append


def test_output_keeps_2048_bytes_ahead_of_the_line_even_after_the_count_wraps(channel, say):
    for rounds in range(1, 35):
        assert channel.write(bytes(3000)) == 2048
        assert channel.write(b"x") == 0
        say(b"B", struct.pack("<H", rounds * 2048 % 65536))


def test_the_bridge_gives_a_sign_of_life_after_half_a_second(channel, clock, tmp_path):
    for seconds, said in ((0.45, b""), (0.1, b"B\0")):
        clock.sleep(seconds)
        channel.wait(0)
        assert (tmp_path / "TODOS.001").read_bytes() == GREETING + said


def test_a_stub_that_is_silent_for_over_four_seconds_has_gone(channel, clock):
    clock.sleep(4)
    channel.wait(0)
    clock.sleep(0.1)
    with pytest.raises(LinkDown):
        channel.wait(0)


def test_a_channel_that_holds_over_2_mib_unused_is_given_up(channel, say):
    say(b"D", bytes(128), times=2 * 1024 * 1024 // 128)
    for _ in range(99):
        channel.wait(0)
    say(b"D", b"x")
    with pytest.raises(LinkDown):
        channel.wait(0)


def test_the_next_call_on_a_node_is_neither_read_nor_cleared_by_the_last(to_host, clock, say):
    with closing(Channel(to_host.parent, "001", clock)) as last:
        last.answer()
        to_host.write_bytes(NEXT_GREETING)
        say(b"D", b"keys")
        with pytest.raises(LinkDown):
            last.read(0)
    assert to_host.read_bytes() == NEXT_GREETING + b"D\x04keys"


class DosFolder:
    """A channel whose stub answers from these files: each a name, when written, and its lines."""

    def __init__(self, *files):
        self.listing = b"".join(
            struct.pack("<BHHI13s", 0x20, hour << 11 | minute << 5, 0x20 | day, 0, name.encode())
            for name, (day, hour, minute), _ in files
        )
        self.fetched = []
        self._lines = {name: lines for name, _, lines in files}

    def ask(self, order, question):
        if order.value == b"L":
            return self.listing, b"\x12"
        name = question.rstrip(b"\0").decode()
        self.fetched.append(name)
        return "".join(f"{line}\r\n" for line in self._lines[name]).encode(), b"\0"

    def blank_what_was_read(self):
        pass


DORINFO = ["Test BBS", "THE", "SYSOP", "COM1", "2400 BAUD,N,8,1", 0, "Barn", "Owl", "", 1, 30, 60]
NOON = (1, 12, 0)


@pytest.mark.parametrize(("earlier", "later"), [((1, 23, 0), (2, 1, 0)), ((1, 9, 20), (1, 9, 40))])
def test_the_newest_drop_file_by_the_dos_clock_is_the_callers(earlier, later):
    for first, second, name in ((earlier, later, "Barn Owl"), (later, earlier, "Night Owl")):
        folder = DosFolder(("DOOR.SYS", first, door_sys_lines()), ("DORINFO1.DEF", second, DORINFO))
        assert fetch_caller(folder, "", None, "cp437").name == name


def test_another_nodes_drop_file_is_refused():
    folder = DosFolder(("DOOR.SYS", NOON, door_sys_lines(_4=3)))
    assert fetch_caller(folder, "", 3, "cp437").name == "Night Owl"
    with pytest.raises(SetupError, match="PORCHNODE"):
        fetch_caller(folder, "", 2, "cp437")


def test_only_drop_files_are_fetched_from_the_boards_folder():
    folder = DosFolder(("USERS.BBS", NOON, ["private"]), ("DOOR.SYS", NOON, door_sys_lines()))
    fetch_caller(folder, "", None, "cp437")
    assert folder.fetched == ["DOOR.SYS"]


def test_a_listing_that_is_cut_short_is_named():
    folder = DosFolder(("DOOR.SYS", NOON, door_sys_lines()))
    folder.listing = folder.listing[:-1]
    with pytest.raises(SetupError, match="garbled"):
        fetch_caller(folder, "", None, "cp437")
