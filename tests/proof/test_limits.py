"""Input far past each stated limit, and the worst that fits it, under a cap on memory.

To be refused quickly is to be refused unread, so the bytes that are read are counted, and no
seconds. Real processes have a cap on CPU too, which stands in for a hang.
"""

import re
import zipfile
from contextlib import ExitStack, closing, contextmanager
from itertools import repeat
from pathlib import Path

import pytest

from common import Level, SetupError
from common.dropfile import find_caller
from common.errors import Exit
from common.link import LinkDown
from common.testing import FakeClock, home_for
from doors.bridge.channel import Channel
from doors.bridge.knock import knock
from doors.bridge.protocol import Said, frames
from doors.cli import main
from doors.host.presence import Presence, who_is_on
from tests.proof import files
from tests.proof.every_door import (
    DOORS_AND_SCENES,
    GUIDE,
    GUIDES,
    RELEASES,
    at_the_menu,
    busy_board,
    each_of,
    every_door_and_scene,
)
from tests.proof.rounds import Player
from tests.proof.talking_stub import STUBS_CALL, TalkingStub, open_callers_line
from tests.support.board import Line
from tests.support.dropfiles import door32, dorinfo
from tests.support.shared import EFFORT, ROOT, command

resource = pytest.importorskip("resource")
MIB = 2**20
CALL = ("--stdio", "--name", "Al", "--terminal", "plain")


def make_huge(path, *, keep=False):
    """Two gigabytes of zeros, which take no room on the disk. `keep` spares what it holds."""
    with path.open("ab" if keep else "wb") as sparse:
        sparse.truncate(2048 * MIB)


def _about_us(file, field):
    if not Path("/proc/self", file).exists():
        pytest.skip("needs Linux's /proc")
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self", file).read_text())[1])


@contextmanager
def within_means():
    """In this process: 200 MiB more of memory, and as much read.

    A file may grow no larger either, or a copy that should have been refused would fill the disk.
    """
    caps = {
        resource.RLIMIT_AS: _about_us("status", "VmSize") * 1024 + 200 * MIB,
        resource.RLIMIT_FSIZE: 200 * MIB,
    }
    read_before = _about_us("io", "rchar")
    with ExitStack() as stack:
        for kind, cap in caps.items():
            usual = resource.getrlimit(kind)
            resource.setrlimit(kind, (cap, usual[1]))
            stack.callback(resource.setrlimit, kind, usual)
        yield
    assert _about_us("io", "rchar") - read_before < 200 * MIB


def assert_no_fault_is_logged(data):
    logs = [log.read_text() for log in data.glob("*.LOG") if log.stat().st_size < MIB]
    assert [text for text in logs if "Traceback" in text or "MemoryError" in text] == []


def capped(*words, keys="", hang_up_at=None):
    """As a real process. Returns the exit code and the errors."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400 * MIB, 400 * MIB))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    with Line("pipe", None) as line:
        line.launch(command(*words), preexec_fn=cap).send(keys)
        code = line.end_input_at(hang_up_at) if hang_up_at else line.wait()
        return code, line.errors


@pytest.mark.parametrize("file", files.FILES, ids=lambda file: file.name)
def test_a_huge_file_is_refused_by_its_limit(data, clock, file):
    home = home_for(file.door, busy_board(data), clock)
    make_huge(data / file.name)
    with within_means(), pytest.raises(SetupError, match=file.limit):
        file.read(home)


EACH_GAMES = [
    file.name for file in files.FILES if not file.name.startswith(("DOORS.", "PAPER.", "QUIZ."))
]
NEEDED_BY_ALL = ["DOORS.CFG", "DOORS.WHO", "DOORS.CHG"]
NEEDED_BY_NO_GAME = sorted({file.name for file in files.FILES} - {*EACH_GAMES, *NEEDED_BY_ALL})


def _dispensable_files():
    """Those that are stored, and those that a sysop may put there."""
    found = [*max(RELEASES.iterdir()).iterdir(), *ROOT.glob("*/assets/*")]
    names = [f"{guide.name.upper()}.{kind}" for guide in GUIDES for kind in ("LOG", "LCK")]
    names += [path.name for path in found]
    return sorted({name for name in names if name.endswith(files.DISPENSABLE)})


DISPENSABLE = _dispensable_files()


@each_of(DOORS_AND_SCENES if EFFORT > 1 else GUIDES)
def test_huge_files_that_a_game_can_do_without_spoil_no_round(data, guide):
    """Art, help, bulletins, good copies, the paper, the wall, results and the host's files."""
    needed = {"DOORS_WH.BAK"}  # With no roster, it would be restored from this.
    if guide.name == "doors":
        needed |= {"DOORS.LST", "DOORS.SAY", "DOORS.VIS"}
    for name in {*DISPENSABLE, *NEEDED_BY_NO_GAME} - needed:
        make_huge(data / name)
    with within_means():
        Player().call(guide, data)
        assert at_the_menu(guide, data, ["?"], arguments=guide.arguments).code == Exit.CARRIER
    assert_no_fault_is_logged(data)


@pytest.mark.parametrize("name", NEEDED_BY_ALL)
@every_door_and_scene
def test_a_huge_file_of_the_kits_is_a_set_up_error_in_every_door(data, guide, name):
    make_huge(data / name)
    with within_means(), pytest.raises(SetupError, match=f"{name} is over"):
        at_the_menu(guide, data, [], arguments=guide.arguments, level=Level.PLAIN)


def test_the_menu_outlives_all_its_games_files_and_its_own(data):
    for name in {*EACH_GAMES, *NEEDED_BY_NO_GAME} - {"DOORS.LST"}:
        make_huge(data / name)
    with within_means():
        link = at_the_menu(GUIDE["doors"], data, [*"1234567w", "n", "q", "q"])
    assert link.code == Exit.LEFT
    assert all("needs the sysop's attention" in screen for screen in link.screens[1:9])
    assert_no_fault_is_logged(data)


GROUPS = {
    "records": [file.name for file in (*files.RECORDS, files.ROSTER_FILE)],
    "databases": [file.name for file in files.DATABASES],
    "texts": [file.name for file in (*files.SETS, *files.TEXTS, *files.SETTINGS)],
}
if EFFORT > 1:
    GROUPS |= {file.name: [file.name] for file in files.FILES}


@pytest.mark.parametrize("group", [*GROUPS, "dispensable", "backups", "grown"])
def test_the_sysops_tools_name_huge_files_and_read_none(data, clock, capsys, group):
    def doors(*words):
        return main([*words, "--data", str(data)], clock=clock)

    busy_board(data)
    assert doors("maint") == 0
    backup = data / "BACKUPS" / str(clock.now().date())
    others = {
        "dispensable": DISPENSABLE,
        "backups": list(backup.iterdir()),
        "grown": files.SAVED,
    }
    for name in (GROUPS | others)[group]:
        make_huge(data / name, keep=group == "grown")
    capsys.readouterr()
    with within_means():
        codes = [doors("check", str(door32(data / "node"))), doors("scores"), doors("players")]
        codes += [doors("restore", backup.name), doors("maint")]
        clock.shift(days=1)
        codes += [doors("maint")]
    said = "".join(capsys.readouterr())
    assert set(codes) <= {0, 2}, said
    assert not re.search("fault|MemoryError", said), said
    assert " is over " in said or group == "DOORS.DAY"
    assert_no_fault_is_logged(data)


def test_a_jump_of_the_clock_beside_huge_files_closes_no_other_game(data, clock):
    busy_board(data)
    for name in ("MCRACE.DAT", "EMPIRE.DB"):
        make_huge(data / name)
    clock.shift(days=9)
    with within_means():
        assert at_the_menu(GUIDE["tick"], data, ["q"], clock=clock).code == Exit.LEFT
    assert "with no backup" in (data / "DOORS.LOG").read_text()


def test_a_huge_drop_file_among_a_nodes_others(tmp_path):
    dorinfo(tmp_path, file="DORINFO.DEF")
    dorinfo(tmp_path, file="DORINFO1.DEF")
    make_huge(tmp_path / "DORINFO2.DEF")
    with within_means(), pytest.raises(SetupError, match="several nodes"):
        find_caller(str(tmp_path), None, {}, "cp437")


@pytest.mark.parametrize("kind", [Said.DATA, Said.REPLY])
def test_a_stub_that_never_stops_talking_is_cut_off(tmp_path, kind):
    flood = repeat(frames(kind, bytes(60_000)), 200)
    with (
        within_means(),
        closing(Channel(tmp_path, "001", TalkingStub(tmp_path, flood))) as channel,
        pytest.raises(LinkDown),
    ):
        channel.answer()
        while True:
            channel.wait()
    assert "over 2,048 KiB" in channel.trouble


def test_a_drop_file_from_dos_has_the_same_limit(tmp_path):
    huge = frames(Said.DATA, b"\r\n" * 33_000) + frames(Said.REPLY, b"\0")
    with pytest.raises(SetupError, match="64 KiB"):
        open_callers_line(tmp_path, [*STUBS_CALL[:2], huge])


def test_a_huge_answer_to_a_knock_is_no_answer(tmp_path):
    (tmp_path / "TOHOST.CHK").touch()
    make_huge(tmp_path / "TODOS.CHK")
    with within_means():
        assert knock(tmp_path, FakeClock()) is None


@pytest.mark.parametrize("content", [None, b"[[1", b"[[1, 2]]", b"7", b"\xff"])
def test_a_huge_or_garbled_list_of_who_is_on(data, clock, content):
    home = home_for(GUIDE["doors"].door, data, clock)
    with closing(Presence(home, None)):
        [listing] = [lock.with_suffix(".ON") for lock in data.glob("DOORS.NOW/*.LCK")]
        listing.write_bytes(content) if content else make_huge(listing)
        words = "is garbled" if content else "over 1,024 KiB"
        with within_means(), pytest.raises(SetupError, match=words):
            who_is_on(home)


@pytest.mark.parametrize(
    ("file", "words", "limit"),
    [
        ("DOOR.SYS", ["tick", "DOOR.SYS"], "64 KiB"),
        ("MCRACE.CFG", ["cfg.racefig", "--show"], "64 KiB"),
        ("TICK.MON", ["tick", *CALL], "65,536 KiB"),
        ("quiz.csv", ["hallow", "--import", "quiz.csv", "--to", "NEW"], "8 MiB"),
        ("QUIZ.DAT", ["booksearch", "--check", "QUIZ.DAT"], "8 MiB"),
        ("words.txt", ["wordsearch", "--make", "words.txt", "--json"], "256 KiB"),
        ("game.json", ["empire", "--judge", "game.json"], "8 MiB"),
        ("EMPIRE.DB", ["empire", "--maint"], "damaged"),
    ],
)
def test_a_huge_file_that_a_command_is_given_is_exit_2(tmp_path, file, words, limit):
    make_huge(tmp_path / file)
    code, errors = capped(*words)
    assert code == 2
    assert limit in errors


def test_a_huge_file_in_place_of_a_boards_secret(tmp_path):
    make_huge(tmp_path / "secret")
    with Line("connect", tmp_path) as server:
        flags = ["--to", f"127.0.0.1:{server.port}", "--tag", "ABC", "--secret-file", "secret"]
        code, errors = capped("doors", "relay", *CALL, *flags)
    assert code == 2
    assert "64 ASCII" in errors


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        (["hallow", "--to", "NEW", "--import"], "128 MiB"),
        (["wordsearch", "--json", "--make"], "4,096"),
    ],
    ids=["questions", "words"],
)
def test_a_workbook_that_unpacks_to_a_gigabyte(tmp_path, words, limit):
    with zipfile.ZipFile(tmp_path / "book.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " ")
        archive.infolist()[0].file_size = 1024 * MIB  # what its index will claim
    assert limit in capped(*words, "book.xlsx")[1]


def importing(file):
    return ["hallow", "--import", file, "--dry-run"]


LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12))
WORST = {
    "blank lines of a drop file": ("DOOR.SYS", b"\n" * 65_000, ["tick", "DOOR.SYS"], "DOOR.SYS"),
    "one line of a set": ("HALLOW.DAT", b"?{" * 4_000_000, ["hallow", *CALL], "HALLOW.DAT"),
    "blank lines of a set": ("HALLOW.DAT", b"\n" * 8_000_000, ["hallow", *CALL], "no questions"),
    "rows": ("q.csv", b"a,b\n" * 2_000_000, importing("q.csv"), "100,000 rows"),
    "cells": ("q.csv", (b"a," * 63 + b"a\n") * 60_000, importing("q.csv"), "1,000,000 cells"),
    "questions": ("q.gift", b"a{T}\n\n" * 1_300_000, importing("q.gift"), "100,000 questions"),
    "blocks": ("q.txt", b"a\nA. b\nANSWER: A\n" * 490_000, importing("q.txt"), "100,000 questions"),
    "entities": (
        "q.xml",
        f'<!DOCTYPE quiz [<!ENTITY a0 "ha">{LAUGHS}]><quiz>&a12;</quiz>'.encode(),
        importing("q.xml"),
        "damaged XML",
    ),
    "words": ("w.txt", b"a," * 130_000, ["wordsearch", "--make", "w.txt", "--json"], "200 words"),
    "books": ("BOOKS.LST", b"," * 260_000, ["doors", "check", *CALL], "BOOKS.LST"),
    "nesting": ("game.json", b"[" * 8_000_000, ["empire", "--judge", "game.json"], "not JSON"),
}


LIKE_ANOTHER = () if EFFORT > 1 else ("blank lines of a set", "cells", "questions")


@pytest.mark.slow
@pytest.mark.parametrize("case", [case for case in WORST if case not in LIKE_ANOTHER])
def test_the_worst_that_fits_in_a_file_is_refused(tmp_path, case):
    file, content, words, cause = WORST[case]
    (tmp_path / file).write_bytes(content)
    code, errors = capped(*words)
    assert code == 2
    assert cause in errors


def test_the_longest_game_for_the_judge(tmp_path):
    (tmp_path / "game.json").write_text('{"phases": [{"name": "S1901M"}, {"name": "S9999M"}]}')
    assert capped("empire", "--judge", "game.json")[0] in {0, 2}


@pytest.mark.parametrize(
    ("file", "content", "seen"),
    [("TICK.ASC", b"\x1b[" + b"9;" * 130_000, "THE BOARD"), ("TICK.HLP", b"x" * 260_000, "x{70}")],
    ids=["picture", "help"],
)
def test_the_worst_art_that_fits(tmp_path, file, content, seen):
    (tmp_path / file).write_bytes(content)
    assert capped("tick", *CALL, keys=" i", hang_up_at=seen) == (3, "")
