"""`doors check` on a sysop's pictures."""

import json
import shutil

import pytest

from hallow.screens.monsters import CAST
from tests.common.test_art import sauce
from tests.support.dropfiles import door32
from tests.support.shared import ROOT


@pytest.fixture
def warnings(doors, data, tmp_path, capsys):
    def check(files):
        for name, content in files.items():
            (data / name).write_bytes(content)
        capsys.readouterr()
        assert doors("check", str(door32(tmp_path)), "--json") == 0  # No picture stops a door.
        return json.loads(capsys.readouterr().out)["warnings"]

    return check


def box(columns, rows):
    return (b"#" * columns + b"\r\n") * rows


def test_the_built_in_art_has_no_faults(data, warnings):
    for path in ROOT.glob("*/assets/*.A[NS][SC]"):
        shutil.copy(path, data)
    assert (data / "TICK.ANS").exists()
    assert warnings({}) == []


@pytest.mark.parametrize(
    ("name", "columns", "rows"),
    [("TICK.ANS", 79, 22), ("TICKDRGN.ASC", 79, 21), ("MCRACE.ANS", 79, 22), ("TRACK.ANS", 79, 16),
     ("empire.ans", 79, 22), ("HALLOW.ASC", 79, 22), ("H-BAT.ANS", 30, 19), ("H-WOLF.ASC", 26, 7),
     ("DOORS.ANS", 79, 17)],
)  # fmt: skip
def test_each_picture_is_measured_against_its_place(warnings, name, columns, rows):
    record = sauce(columns=100)
    assert warnings({name: box(columns, rows) + b" " * 90 + b"\r\n" * 9 + record}) == []
    assert warnings({name: box(columns + 1, rows + 1) + record}) == [
        f"{name.upper()} is {columns + 1} columns wide, and only the first {columns} are shown.",
        f"{name.upper()} is {rows + 1} rows tall, and only the first {rows} are shown.",
    ]


def test_every_monster_is_declared(warnings):
    names = [f"{character.picture}.ANS" for character in CAST.values()]
    found = warnings(dict.fromkeys(names, box(1, 20)))
    assert [warning.split()[0] for warning in found] == sorted(names)


FAULTS = {
    "pipe codes, such as |07": b"|07Hello",
    "PCBoard's colour codes, such as @X0F": b"@X0FHello",
    "Wildcat's colour codes, such as @0F@": b"@0F@Hello",
    "@-codes, such as @USER@": b"Hello @USER@",
    "Ctrl-A codes, such as ^Ah": b"\x01h\x01cHello",
    "heart codes, such as ^C2": b"\x032Hello",
    "Avatar's codes, such as ^V^A": b"\x16\x01\x0fHello",
    "it is an XBin picture": b"XBIN\x1a\x50\0",
    "it is a BIN picture": b"a\x07" * 160,
    "is a BIN picture": b"aa" + sauce(kind=(5, 40)),
    "it is a RIP picture": b"!|*|c0F|L00001010\r\n",
    "it is a PCBoard screen": b"a" + sauce(kind=(1, 4)),
    "it is a PNG image": b"\x89PNG\r\n\x1a\n",
    "it is a JPEG image": b"\xff\xd8\xff\xe0",
    "over 256 KiB": b" " * 300_000,
    "draws nothing": b"\x1b[0m\r\n",
    "after a Ctrl-Z": b"Go \x1a\x1b[1mon",
    "no letter in cp857": b"a\xd5" + sauce(font="IBM VGA 857"),
    "Amiga Topaz 2. Callers see": b"a" + sauce(font="Amiga Topaz 2"),
    "C64 PETSCII shifted, whose characters": b"a" + sauce(font="C64 PETSCII shifted"),
    "IBM VGA MIK, whose characters": b"a" + sauce(font="IBM VGA MIK"),
    "twice as tall": b"a" + sauce(font="IBM VGA50"),
    "is animated": b"one\x1b[2Jtwo",
    "is animated,": b"a" * 50 + b"\x1b[H" + b"b" * 50,
    "its last frame": b"a" + sauce(kind=(1, 2)),
    "ignored: ESC[K, ESC[X": b"a\x1b[3X\x1b[44m\x1b[K",
    "blinks": b"\x1b[5ma",
    "256 colours": b"\x1b[38;5;208ma",
    "true colour": b"\x1b[1;255;128;0ta",
    "2 cells with a bright background": b"\x1b[5;44mab" + sauce(ice=True),
    "such as ► ♥": b"\x03 \x10",
}


@pytest.mark.parametrize("why", FAULTS)
def test_it_names_the_picture_and_says_why(warnings, why):
    found = warnings({"TICK.ANS": FAULTS[why]})
    assert why in found[0]
    assert all(warning.startswith("TICK.ANS ") for warning in found)


@pytest.mark.parametrize(
    "art",
    [
        b"\x1b[?7h\x1b[2J\x1b[5;44m  \xdc\xdb\x1b[0m\x1b[K" + sauce(ice=True, font="IBM VGA"),
        b"\x1b[38;5;9ma\x1b[1;170;0;0tb",
        b"|  | @@@@ me@example.org |99|",
        b"a\x82" + sauce(font="IBM VGA 850", comments=[b"|07 is only a comment"]),
    ],
    ids=["ice-blocks", "sixteen-colours", "bars", "comment"],
)
def test_what_is_shown_as_meant_is_not_named(warnings, art):
    assert warnings({"TICK.ANS": art}) == []


def test_a_row_of_faces_is_not_taken_for_colour_codes(warnings):
    [warning] = warnings({"TICK.ANS": b"\x01\x01\x01Hello"})
    assert "such as ☺" in warning


def test_the_menus_picture_has_less_room_over_a_longer_list(site, doors, warnings):
    for name in ("one", "two", "three"):
        site.install(name)
    doors("games", "--scan")
    assert "only the first 10 are shown" in warnings({"DOORS.ANS": box(1, 11)})[0]


def test_bulletins_and_the_art_of_a_disabled_game_are_left_alone(doors, warnings):
    doors("games", "--disable", "tick")
    assert warnings({"TICK.ANS": box(1, 60), "HALLTOP.ANS": box(1, 60)}) == []


def test_a_picture_under_another_suffix_is_named_unless_it_has_been_converted(warnings):
    assert warnings({"TICK.XB": b"XBIN\x1a"}) == [
        "TICK.XB is not shown: only .ANS and .ASC are. Save it as one."
    ]
    assert warnings({"TICK.ANS": b"a"}) == []


def test_a_picture_that_cannot_be_read(data, warnings):
    (data / "TICK.ANS").mkdir()
    [warning] = warnings({})
    assert warning.startswith("TICK.ANS is not shown: can't read")
