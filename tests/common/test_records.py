import errno
import os
import subprocess
import sys
import time
import zlib
from datetime import date
from random import Random
from typing import NamedTuple

import pytest

from common import Clock, Home, RecordFile, SetupError
from common.data import log
from common.data.saved_file import inspect
from tests.support.shared import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")


class Row(NamedTuple):
    name: str
    count: int
    day: date


FILE = RecordFile("GAME.DAT", b"TEST", Row, "name u32 day")
ROWS = [Row("😀" * 64, 1, date(1990, 1, 1)), Row("Al", 2**32 - 1, date(2031, 3, 14))]

COUNTER = """
import sys, pathlib
from common import Clock, Home, RecordFile
file = RecordFile("COUNT.DAT", b"TEST", lambda *row: row, "u32")
home = Home(pathlib.Path(sys.argv[1]), "game", Clock())
for _ in range(int(sys.argv[2])):
    with file.change(home) as rows:
        rows.append((len(rows),))
    print(len(rows), flush=True)
"""
COUNTS = RecordFile("COUNT.DAT", b"TEST", lambda *row: row, "u32")


def counter(folder, times):
    words = [sys.executable, "-c", COUNTER, str(folder), str(times)]
    return subprocess.Popen(words, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)


@pytest.fixture
def home(data, clock):
    home = Home(data, "game", clock)
    with FILE.change(home) as rows:
        rows += ROWS
    return home


def test_records_come_back_whole_from_a_file_in_any_case(home, data):
    (data / "GAME.DAT").rename(data / "game.dat")
    with FILE.change(home) as rows:
        assert rows == ROWS
        rows.pop()
    assert FILE.read(home) == ROWS[:1]
    assert sorted(map(str.upper, os.listdir(data))) == ["GAME.DAT", "GAME.LCK", "GAME_DAT.BAK"]


def test_a_block_that_raises_saves_nothing(home):
    with pytest.raises(KeyError), FILE.change(home) as rows:
        rows.clear()
        raise KeyError
    assert FILE.read(home) == ROWS


def test_damage_anywhere_is_mended_from_the_copy_and_the_bad_file_kept(home, data):
    good = (data / "GAME.DAT").read_bytes()
    flipped = [good[:at] + bytes([good[at] ^ 2]) + good[at + 1 :] for at in (0, 4, 6, 8, 99, 540)]
    for bad in [*flipped, b"", good[:3], good[:-1], good + b"x", bytes(len(good))]:
        (data / "GAME.DAT").write_bytes(bad)
        assert "will restore" in inspect(FILE, home)[0]
        assert FILE.read(home) == ROWS
        assert (data / "GAME.DAT").read_bytes() == good
        assert bad in [path.read_bytes() for path in data.glob("GAME_DAT.B*")]
    assert "was damaged" in (data / "GAME.LOG").read_text()


def test_damage_with_no_good_copy_is_refused(home, data):
    for name in ("GAME.DAT", "GAME_DAT.BAK"):
        (data / name).write_bytes(b"TEST")
    with pytest.raises(SetupError, match=r"GAME\.DAT is damaged .* no good copy"):
        FILE.read(home)
    assert (data / "GAME.DAT").read_bytes() == b"TEST"


def test_a_foreign_or_newer_file_is_left_alone(home, data):
    newer = b"TEST\x02\x00" + (data / "GAME.DAT").read_bytes()[6:-4]
    newer += zlib.crc32(newer).to_bytes(4, "little")
    for content, cause in (
        (b"\x0bJane Public" * 9, "not a file"),
        (b"hi", "not a"),
        (newer, "newer"),
    ):
        (data / "GAME.DAT").write_bytes(content)
        with pytest.raises(SetupError, match=cause), FILE.change(home) as rows:
            rows.append(ROWS[0])
        assert (data / "GAME.DAT").read_bytes() == content


def test_a_deleted_file_starts_over(home, data):
    (data / "GAME.DAT").unlink()
    assert FILE.read(home) == []


def test_a_full_disk_loses_nothing(home, data, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SetupError, match=r"GAME\.DAT: No space left"), FILE.change(home) as rows:
        rows.clear()
    assert FILE.read(home) == ROWS
    assert not (data / "GAME.TMP").exists()


@posix_only
def test_a_save_keeps_the_owner_the_mode_and_a_link(home, data, tmp_path):
    real = (data / "GAME.DAT").rename(tmp_path / "elsewhere")
    (data / "GAME.DAT").symlink_to(real)
    owner = 1234 if os.geteuid() == 0 else os.geteuid()
    os.chown(real, owner, -1)
    real.chmod(0o640)
    with FILE.change(home) as rows:
        rows.pop()
    assert (data / "GAME.DAT").is_symlink()
    real.write_bytes(b"")
    FILE.read(home)
    for path in (real, data / "GAME_DAT.BAK", data / "GAME_DAT.BAD"):  # A copy is as private.
        assert (path.stat().st_uid, path.stat().st_mode & 0o777) == (owner, 0o640)


def test_many_nodes_at_once_lose_no_update(home, data):
    for node in [counter(data, 15) for _ in range(8)]:
        node.communicate()
    assert COUNTS.read(home) == [(number,) for number in range(120)]


def test_a_node_killed_in_mid_save_leaves_a_whole_file_and_no_lock(data):
    chance = Random(1)
    for _ in range(10):
        node = counter(data, 10**6)
        first = node.stdout.readline()
        time.sleep(chance.random() / 50)
        node.kill()
        told = int((first + node.communicate()[0]).split()[-1])
        assert len(COUNTS.read(Home(data, "game", Clock()))) - told in (0, 1)
    assert not list(data.glob("*.BAD"))


def test_the_log_is_capped_and_holds_no_escape_code(home, data):
    for _ in range(200):
        home.log("\x1b[2J" + "x" * 5000)
    sizes = [(data / name).stat().st_size for name in ("GAME.LOG", "GAME.OLD")]
    assert max(sizes) < log.LARGEST + 6000
    assert b"\x1b" not in (data / "GAME.LOG").read_bytes()


def test_a_save_cannot_pass_what_a_read_allows(home, monkeypatch):
    monkeypatch.setattr("common.data.records._LARGEST", 1024)
    with pytest.raises(SetupError, match="would grow past 1 KiB"), FILE.change(home) as rows:
        rows += ROWS
    assert FILE.read(home) == ROWS


def test_a_record_is_never_taken_for_the_one_that_was_in_its_place(home):
    chance = Random(1)
    expected = list(ROWS)
    for turn in range(40):
        at = chance.randint(0, len(expected))
        arrivals = [Row("Al", turn, date(2031, 3, 14))] * chance.randint(0, 2)
        place = slice(at, at + chance.randint(0, 1))
        expected[place] = arrivals
        with FILE.change(home) as rows:
            rows[place] = arrivals
        assert FILE.read(home) == expected


def test_a_record_is_made_by_its_own_class(home):
    class Shouted(Row):
        def __new__(cls, name, count, day):
            return super().__new__(cls, name.upper(), count, day)

    assert RecordFile("GAME.DAT", b"TEST", Shouted, "name u32 day").read(home)[1].name == "AL"
