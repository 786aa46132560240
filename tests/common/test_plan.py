"""Which drop file is a call's, which link it takes, and how long it may last."""

import os

import pytest

from common import SetupError
from common.door.plan import make_plan, make_terms
from common.door.route import choose_route
from common.dropfile import Caller
from common.link import system
from common.testing import home_for
from tests.common.test_dropfile import read, refusal
from tests.support.dropfiles import door32, dorinfo
from tick.cli import DOOR


@pytest.mark.parametrize(("gap", "winner"), [(2, "DOOR32.SYS"), (2.5, "DORINFOx.DEF")])
def test_files_are_of_one_call_if_written_within_two_seconds(tmp_path, gap, winner):
    os.utime(door32(tmp_path), (10**9, 10**9))
    os.utime(dorinfo(tmp_path), (10**9 + gap, 10**9 + gap))
    assert read(tmp_path).format == winner


def test_a_file_with_no_nodes_number_does_not_make_two_callers_one(tmp_path):
    dorinfo(tmp_path, first="ONE", file="DORINFO.DEF")
    dorinfo(tmp_path, first="TWO", file="DORINFO2.DEF")
    assert "--node" in refusal(tmp_path)


def test_another_nodes_half_written_file_is_no_trouble(tmp_path):
    dorinfo(tmp_path)
    (tmp_path / "DORINFO2.DEF").write_text("Test BBS\n")
    assert read(tmp_path, 1).name == "NIGHT OWL"
    assert "DORINFO2.DEF" in refusal(tmp_path, 2)


def test_a_drop_file_may_have_64_kib(tmp_path):
    path = door32(tmp_path)
    path.write_bytes(path.read_bytes().ljust(65536))
    assert read(path).name == "Night Owl"
    path.write_bytes(path.read_bytes() + b" ")
    assert "over 64 KiB" in refusal(path)


@pytest.mark.parametrize(
    ("handle", "typed", "really", "link"),
    [
        (3, "socket", "socket", "socket"),
        (3, "serial", "serial", "serial"),
        (2, "socket", "socket", "stdio"),
        (3, "local", "socket", "stdio"),
        (3, "local", "serial", "stdio"),
        (3, "socket", "serial", "stdio"),
        (3, "serial", "socket", "stdio"),
    ],
)
def test_door32s_handle_must_be_above_2_and_be_what_it_is_typed(
    monkeypatch, handle, typed, really, link
):
    monkeypatch.setattr(system, "is_socket", lambda handle: really == "socket")
    monkeypatch.setattr(system, "is_port", lambda handle: really == "serial")
    caller = Caller("Al", format="DOOR32.SYS", channel=typed, handle=handle)
    assert choose_route(caller, {}).kind == link


def test_local_play_is_never_inferred_on_a_serial_device(data, clock, monkeypatch):
    monkeypatch.setattr(system, "has_keyboard", lambda: True)
    monkeypatch.setattr(system, "keyboard_is_serial", lambda: True)
    with pytest.raises(SetupError, match="use --local"):
        make_plan(home_for(DOOR, data, clock), {})


def test_the_sysops_cap_binds_the_flag_for_minutes_too(tmp_path, data, clock):
    home = home_for(DOOR, data, clock, [str(door32(tmp_path)), "--minutes", "121"])
    assert make_terms(make_plan(home, {}), home, home.settings).seconds == 120 * 60
