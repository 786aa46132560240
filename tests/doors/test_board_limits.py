"""Tags, checksums and the number of boards, as the manual gives them."""

import hashlib
import sys
from datetime import date

import pytest

from common import Home, SetupError
from doors.boards import store
from doors.boards.aliases import player_name
from doors.boards.header import parse_header


@pytest.fixture
def home(data, clock):
    return Home(data, "doors", clock)


def test_a_tag_has_up_to_six_letters_and_digits():
    assert store.read_tag("abc123") == "ABC123"
    with pytest.raises(SetupError, match="can't be a tag"):
        store.read_tag("abc1234")
    header, _ = parse_header(b"\0secret\0[abc1234]Al\0ansi\0")
    assert header.tag == ""


def test_there_may_be_1000_boards(home):
    with store.BOARDS.change(home) as boards:
        boards += [store.Board(f"B{n:03}", bytes(32), "", date(2031, 3, 14)) for n in range(999)]
    store.add(home, "LAST", None, replace=False)
    with pytest.raises(SetupError, match="1,000 boards"):
        store.add(home, "MORE", None, replace=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_file_whatever_the_others_allow(home, data):
    store.add(home, "ABC", None, replace=False)
    (data / "DOORS.BRD").chmod(0o644)
    store.add(home, "XYZ", None, replace=False)
    assert (data / "DOORS.BRD").stat().st_mode & 0o077 == 0


def test_an_alias_keeps_its_eight_digit_checksum():
    """Players are stored under it, so another sum would part them from their records."""
    checksum = hashlib.sha256(b"al  b").hexdigest()[:8]
    assert player_name("ABC", b"Al  B") == f"[ABC]Al B~{checksum}"
