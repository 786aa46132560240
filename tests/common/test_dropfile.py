import json
import os
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import SetupError, player_key
from common.dropfile import find_caller
from common.dropfile.formats import FORMATS
from tests.support.dropfiles import (
    PASSWORD,
    bbsdev,
    door32,
    door_sys_lines,
    dorinfo,
    numbered,
    write_lines,
)
from tests.support.shared import shared_data


def read(path, node=None, **environ):
    return find_caller(str(path), node, environ)


def refusal(path, node=None):
    with pytest.raises(SetupError) as raised:
        read(path, node)
    return str(raised.value)


def samples():
    folder = shared_data("dropfiles")
    index = json.loads((folder / "index.json").read_text())["files"]
    return [(folder / entry["file"], entry) for entry in index]


def age(path, seconds):
    then = path.stat().st_mtime - seconds
    os.utime(path, (then, then))


def test_every_public_sample_is_read_as_its_index_says():
    good = [(path, entry) for path, entry in samples() if entry["expected"]]
    assert {entry["format"] for _, entry in good} == {form.name for form in FORMATS}
    for path, entry in good:
        caller, expected = read(path), entry["expected"]
        real_name = (expected["name"] or "").removesuffix(" .")
        assert caller.format == entry["format"], path
        assert (caller.real_name, caller.alias) == (real_name, expected["alias"] or ""), path
        assert caller.name == (expected["alias"] or real_name), path
        for field in ("minutes_left", "ansi", "port", "handle", "node", "security"):
            assert getattr(caller, field) == expected[field], (path, field)


def test_the_malformed_samples_are_refused_by_line_and_cause():
    refusals = {path.name: refusal(path) for path, entry in samples() if not entry["expected"]}
    assert "line 4 (node) should be a number" in refusals["DOOR.SYS"]
    assert "line 9 is missing" in refusals["DORINFO1.DEF"]


def test_every_sample_is_known_by_its_content_under_another_name(tmp_path):
    for path, entry in samples():
        (tmp_path / "caller.txt").write_bytes(path.read_bytes())
        if entry["expected"]:
            assert read(tmp_path / "caller.txt").name == read(path).name, path
        else:
            assert "neither its name nor its content" in refusal(tmp_path / "caller.txt")


def test_no_sample_with_a_line_lost_or_gained_at_its_top_yields_a_caller(tmp_path):
    for path, entry in samples():
        lines = path.read_bytes().splitlines(keepends=True)
        if entry["expected"] and entry["format"] != "PCBOARD.SYS" and "test_" not in path.name:
            for shifted in (lines[1:], [b"\r\n", *lines]):
                (tmp_path / path.name).write_bytes(b"".join(shifted))
                assert "line " in refusal(tmp_path / path.name), path


@pytest.mark.parametrize("file", ["door32.sys", "DOOR32.SYS"])
@pytest.mark.parametrize(
    "given", ["Node1", "Node1/", "NODE1\\", 'node1\\"', "node1/Door32.Sys", "NODE1\\DOOR32.SYS"]
)
def test_found_in_any_case_with_either_slash(tmp_path, file, given):
    door32(tmp_path / "Node1", file=file)
    assert read(given).name == "Night Owl"


@pytest.mark.parametrize("encoding", ["cp437", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\r\n", "\n", "\r", "\r\r\n", "  \r\n"])
def test_any_encoding_and_line_end(tmp_path, encoding, end):
    assert read(door32(tmp_path, name="René", encoding=encoding, end=end)).name == "René"


def test_control_z_ends_the_file(tmp_path):
    path = door32(tmp_path)
    path.write_bytes(path.read_bytes().rstrip() + b"\x1a\xff\x00")
    assert read(path).node == 1


@pytest.mark.parametrize("blanks", [0, 21])
def test_short_door_sys_takes_the_name_from_line_10(tmp_path, blanks):
    path = write_lines(tmp_path / "DOOR.SYS", door_sys_lines(31) + [""] * blanks)
    assert read(path).name == "Jane Public"


def test_under_synchronet_the_chat_handle_is_not_the_player(tmp_path):
    tribbs = numbered(19, _1=7, _2="Jane Public", _4=5, _6="Y", _11=1, _12=1, _19="Night Owl")
    for name, lines in (("DOOR.SYS", door_sys_lines()), ("TRIBBS.SYS", tribbs)):
        path = write_lines(tmp_path / name, lines)
        assert read(path).name == "Night Owl"
        assert read(path, SBBSNODE="/sbbs/node1").name == "Jane Public"


@pytest.mark.parametrize(
    ("graphics", "ansi", "encoding"),
    [("GR", True, None), ("RIP", True, None), ("NG", False, None), ("7E", False, "ascii")],
)
def test_door_sys_graphics(tmp_path, graphics, ansi, encoding):
    caller = read(write_lines(tmp_path / "DOOR.SYS", door_sys_lines(_20=graphics, _39="Y")))
    assert (caller.ansi, caller.encoding) == (ansi, encoding)


def test_doorway_form(tmp_path):
    caller = read(write_lines(tmp_path / "DOOR.SYS", ["Jane Public", 2, 2400, 45, "GR"]))
    assert (caller.name, caller.port, caller.minutes_left) == ("Jane Public", 2, 45)


def test_wwiv_writes_seconds_in_door32(tmp_path):
    assert read(door32(tmp_path, software="WWIV 5.9", minutes=2700)).minutes_left == 45


def pcboard(*, name=b"Jane Public", time=45, node=3, tail=b"", graphics=b"N", speeds=b"192002400"):
    data = bytearray(b" " * 128)
    data[11:23] = graphics + b" " + speeds.ljust(10)
    data[84:112] = name.ljust(25) + struct.pack("<hB", time, node)
    return bytes(data) + tail


@pytest.mark.parametrize(
    ("data", "minutes", "node", "ansi"),
    [
        (pcboard(), 45, 3, False),
        (pcboard(time=-2, node=32), -2, None, False),
        (pcboard(node=255, tail=b"\x01" + bytes(15) + b"\x2c\x01"), 45, 300, False),
        (pcboard(name=b"Jane Public\0junk", time=2700, graphics=b"Y", tail=b"1"), 45, 3, True),
        (pcboard(graphics=b"Y"), 45, 3, True),
        (pcboard(graphics=b"Y", tail=b"\x01"), 45, 3, True),
        (pcboard(graphics=b"Y", tail=b"\0"), 45, 3, False),
    ],
)
def test_pcboard_variants(tmp_path, data, minutes, node, ansi):
    (tmp_path / "PCBOARD.SYS").write_bytes(data)
    caller = read(tmp_path)
    assert (caller.name, caller.minutes_left) == ("Jane Public", minutes)
    assert (caller.node, caller.ansi, caller.speed) == (node, ansi, 2400)


@pytest.mark.parametrize(
    ("speeds", "speed"),
    [
        (b"384003840", None),
        (b"115201152", None),
        (b"38400SSH", None),
        (b"38400RLogi", None),
        (b"38400Telne", None),
        (b"3840014400", 14400),
        (b"9600 14400", 9600),
        (b"2400 300", 300),
    ],
)
def test_a_speed_is_believed_only_if_it_is_one(tmp_path, speeds, speed):
    (tmp_path / "PCBOARD.SYS").write_bytes(pcboard(speeds=speeds))
    assert read(tmp_path).speed == speed


def test_searchlights_pcboard_sys(tmp_path):
    data = b" " * 10 + b"2400" + b"Jane Public".ljust(42) + b"-1".ljust(20) + b"\x00\xc0\x28\x8c"
    (tmp_path / "PCBOARD.SYS").write_bytes(data)
    assert (read(tmp_path).name, read(tmp_path).minutes_left) == ("Jane Public", 45)


@pytest.mark.parametrize(
    ("lines", "speed", "node"),
    [
        (numbered(31, _2=0, _29=1), 2400, None),  # WWIV
        (numbered(35, _2=57600, _29="COM1", _31="FALSE", _34=4, _35=0), 57600, 4),  # x/84
    ],
)
def test_callinfo_variants(tmp_path, lines, speed, node):
    lines[0], lines[3:6], lines[27] = "Jane Public", [30, 45, "COLOR"], "REMOTE"
    caller = read(write_lines(tmp_path / "CALLINFO.BBS", lines))
    assert (caller.speed, caller.node) == (speed, node)


def test_bbsdev(tmp_path):
    caller = read(bbsdev(tmp_path, _1="1.7", _4="Зоя", _11="2031-03-14T12:30:00Z", _17="sysop"))
    assert (caller.name, caller.encoding, caller.security) == ("Зоя", "utf-8", 65535)
    assert caller.seconds_allowed(caller.logoff.replace(minute=0)) == 1800
    assert "line 1 (version)" in refusal(bbsdev(tmp_path, _1="2.0"))


@pytest.mark.parametrize(
    ("first", "last", "name"),
    [("Al", "NLN", "Al"), ("Al", ".", "Al"), ("Al", "", "Al"), ("A  B", " C", "A B C"),
     ("\x1b[2JAl\x07", "X\x1cY", "[2JAl XY"), ("Duran", "Duran", "Duran Duran")],
)  # fmt: skip
def test_names_are_tidied(tmp_path, first, last, name):
    assert read(dorinfo(tmp_path, first=first, last=last)).name == name


def test_enigmas_doubled_first_name_is_one_word_and_a_warning(tmp_path):
    caller = read(dorinfo(tmp_path, first="Night", last="Night", speed=57600))
    assert caller.name == "Night"
    assert "DOOR32.SYS" in caller.warnings[0]


def test_names_past_64_characters_stay_different_players(tmp_path):
    def key(name):
        name = read(door32(tmp_path, name=name)).name
        assert len(name) == 64
        return player_key(name)

    assert key("x" * 70 + "a") == key("X" * 70 + "A") != key("x" * 70 + "b")


def test_refusals_name_their_cause(tmp_path):
    assert "no drop file in" in refusal(tmp_path)
    assert "no drop file at" in refusal(tmp_path / "gone")
    assert "no drop file at" in refusal("")
    assert "line 7 holds no name" in refusal(dorinfo(tmp_path, first="\x07", last=""))
    assert "64 KiB" in refusal(door32(tmp_path, software="x" * 65536))
    assert "line 9 (time left)" in refusal(door32(tmp_path, minutes="soon"))


def test_a_password_is_never_quoted_wherever_it_lands(tmp_path):
    for line in (1, 2, 4, 15, 19, 20):
        path = write_lines(tmp_path / "DOOR.SYS", door_sys_lines(**{f"_{line}": PASSWORD}))
        assert f"line {line} " in refusal(path)
        assert PASSWORD not in refusal(path)


def test_the_newest_file_wins(tmp_path):
    age(door32(tmp_path, name="Night Owl"), 60)
    dorinfo(tmp_path)
    assert read(tmp_path).format == "DORINFOx.DEF"


@pytest.mark.parametrize(("name", "winner"), [("Night Owl", "DOOR32.SYS"), ("Al", "DORINFOx.DEF")])
def test_of_one_callers_files_the_richest_wins(tmp_path, name, winner):
    age(door32(tmp_path, name=name), 1)
    dorinfo(tmp_path)
    assert read(tmp_path).format == winner


def test_a_bad_new_file_does_not_let_in_an_earlier_caller(tmp_path):
    age(dorinfo(tmp_path), 60)
    door32(tmp_path, node="x")
    assert "line 11" in refusal(tmp_path)


def test_several_nodes_files_need_a_node(tmp_path):
    dorinfo(tmp_path, first="ONE")
    dorinfo(tmp_path, first="TWO", file="DORINFO2.DEF")
    assert "--node" in refusal(tmp_path)
    assert [read(tmp_path, node).name for node in (1, 2)] == ["ONE OWL", "TWO OWL"]
    assert "no file for node 3" in refusal(tmp_path, 3)


def test_gamesrvs_three_copies_are_one_caller(tmp_path):
    for file in ("dorinfo.def", "dorinfo1.def", "dorinfo12.def"):
        dorinfo(tmp_path, file=file)
    assert read(tmp_path).node == 12


def test_a_file_for_another_node_is_refused(tmp_path):
    assert "is for node 2, but --node says 3" in refusal(door32(tmp_path, node=2), 3)
    assert "is for node 2" in refusal(dorinfo(tmp_path, file="DORINFO2.DEF"), 3)
    assert read(dorinfo(tmp_path), 3).node == 3  # Mystic and WWIV call it DORINFO1 on every node.


@pytest.mark.parametrize(
    ("mark", "speed", "environ", "node"),
    [("A", "0 BAUD", {}, 10), ("G", "0 BAUD", {}, 16), ("10", "0 BAUD", {}, 10),
     ("10", "0 BAUD", {"SBBSNODE": "x"}, 16), ("0", 57600, {}, 10), ("a", 57600, {}, 11)],
)  # fmt: skip
def test_nodes_past_nine(tmp_path, mark, speed, environ, node):
    assert read(dorinfo(tmp_path, file=f"DORINFO{mark}.DEF", speed=speed), **environ).node == node


_LINES = st.sampled_from(["", "0", "1", "-1", "Y", "COM1:", "GR", "x", "²", "9" * 5000, "1.0"])


@given(
    name=st.sampled_from([form.name.replace("x", "1") for form in FORMATS] + ["OTHER"]),
    data=st.binary(max_size=200) | st.lists(_LINES, max_size=40).map("\n".join).map(str.encode),
)
def test_any_bytes_give_a_caller_or_a_refusal(tmp_path_factory, name, data):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(data)
    try:
        assert read(path).name
    except SetupError as error:
        assert str(path) in str(error)
