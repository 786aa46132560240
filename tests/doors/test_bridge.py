"""The bridge and its real doors, on any system, against a stub played in Python."""

import json
import threading
from contextlib import ExitStack

import pytest

from common import Clock, Home
from common.errors import Exit
from doors.bridge.bridge import Bridge
from doors.cli import main
from tests.support.dropfiles import (
    PASSWORD,
    bbsdev,
    door32,
    door_sys_lines,
    dorinfo,
    write_lines,
)
from tests.support.shared import ROOT
from tests.support.stub import Stub, until
from tests.support.tick import play_to_the_score_list


class Site(ExitStack):
    def __init__(self, folder, data):
        super().__init__()
        self.porch = folder / "porch"
        self.drive = folder / "c"
        self.data = data
        self.drive.mkdir()
        assert self.doors("install", "dosbox", "--to", self.porch) == 0

    def doors(self, *words):
        return main([*map(str, words), "--data", str(self.data)])

    def start_bridge(self):
        stopping = []
        bridge = Bridge(Home(self.data, "doors", Clock()), self.porch, stopping)
        self.callback(bridge.close)
        thread = threading.Thread(target=bridge.serve)
        thread.start()
        self.callback(thread.join)
        self.callback(stopping.append, Exit.SYSOP)
        until(lambda: "Ready" in self.log_of("DOORS"))
        return stopping

    def porch_com(self, line, **options):
        return self.enter_context(Stub(self.porch, self.drive, line, **options))

    def door_sys(self, **changes):
        lines = door_sys_lines(**{"_2": 115200, "_5": 115200} | changes)
        return write_lines(self.drive / "DOOR.SYS", lines)

    def log_of(self, name):
        path = self.data / f"{name}.LOG"
        return path.read_text(encoding="utf-8") if path.exists() else ""

    @property
    def channel_bytes(self):
        return b"".join(path.read_bytes() for path in self.porch.glob("TO*"))


@pytest.fixture
def idle(tmp_path, data, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with Site(tmp_path, data) as site:
        yield site


@pytest.fixture
def site(idle):
    idle.start_bridge()
    return idle


def test_two_nodes_play_and_nothing_is_left_in_the_channel(site):
    site.door_sys(_1="COM2:", _4=3)
    first = site.porch_com("/N3 /direct tick DOOR.SYS", node=3)
    first.expect("Press any key")
    assert PASSWORD.encode() not in site.channel_bytes
    assert first.opened == (2, 0x90)
    assert first.printed == "PORCH: Night Owl is in tick, on COM2 (UART, 115200 bps).\r\n"
    site.door_sys(_36="René")
    second = site.porch_com("DOORS")
    second.expect("minutes left")
    second.close()
    play_to_the_score_list(first)
    first.send(" q")
    assert first.wait() == 0
    first.terminal.assert_well_behaved(plain=False)
    until(lambda: "Node 1: René left (exit 3)" in site.log_of("DOORS") and not site.channel_bytes)
    assert "Night Owl (node 3) came in" in site.log_of("TICK")


def test_a_window_that_is_held_holds_up_no_call(site, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr("doors.serving.window.say", lambda text: released.wait())
    site.callback(released.set)
    site.door_sys()
    site.porch_com("TICK").expect("Press any key")
    assert site.porch_com("/N2 CHECK", node=2).wait() == 0


def test_when_the_bridge_is_stopped_so_is_the_door(idle):
    stopping = idle.start_bridge()
    idle.door_sys()
    stub = idle.porch_com("TICK")
    stub.expect("Press any key")
    stopping.append(Exit.SYSOP)
    assert stub.wait() == 6
    assert "closed the doors" in stub.terminal
    until(lambda: "Stopped." in idle.log_of("DOORS"))
    assert "Night Owl left (exit " in idle.log_of("DOORS")


def test_a_door_that_cannot_start_is_errorlevel_2_and_the_caller_is_told(site):
    site.door_sys()
    (site.data / "TICK.CFG").write_text("[tick]\nplays_per_day = many\n")
    stub = site.porch_com("TICK")
    assert stub.wait() == 2
    assert "The sysop has been told" in stub.terminal
    assert "plays_per_day" in site.log_of("TICK")


REFUSALS = {
    "TICK /N2": "/N2 goes before the game: PORCH /N2 TICK",
    "TICK DOOR.SYS /com7": "Ports are /COM1 to /COM4",
    "MAINT /N2": "/N2 goes before the game",
    "/FAST TICK": "there is no switch /FAST",
    "/COM5 TICK": "Ports are /COM1 to /COM4",
    "/COM1": "name a game",
    "EMPIRE": "empire is disabled",
    "HOST": "there is no game 'host'",
    "..\\..\\BIN\\SH": "there is no game",
    "--data C:\\ TICK": "there is no game '--data'",
    "TICK --local": "no drop file at --local",
    "TICK DOOR.SYS --data elsewhere": "comes only a drop file",
    "TICK --data 3 elsewhere": "comes only a drop file",
    "TICK --maint 3 AL": "comes only a drop file",
    "DOORS restore 2031-03-14": "comes only a drop file",
    "MAINT --accept-date": "takes nothing after it",
    "\x1b[2J": "there is no game",
}


def test_nothing_from_dos_is_a_flag_a_program_or_a_path_of_the_hosts(site, tmp_path):
    site.door_sys()
    assert site.doors("games", "--disable", "empire") == 0
    of_the_host = door32(tmp_path)
    for line, words in (REFUSALS | {f"TICK {of_the_host}": "no drop file at"}).items():
        stub = site.porch_com(line)
        assert (stub.wait(), stub.opened) == (2, None), line
        assert words in stub.words
        assert "\x1b" not in stub.printed
    assert "came in" not in site.log_of("DOORS")


def test_a_searchlight_name_that_looks_like_flags_is_only_a_name(site, tmp_path):
    stub = site.porch_com("TICK N 3 --data elsewhere --help")
    stub.expect("Press any key")
    assert "--data elsewhere --help came in" in site.log_of("TICK")
    assert not (tmp_path / "elsewhere").exists()


@pytest.mark.parametrize(
    ("write", "switches", "port"),
    [
        (lambda drive: dorinfo(drive), "", 1),
        (lambda drive: dorinfo(drive), "/COM:3", 3),
        (lambda drive: dorinfo(drive), "/STDIO", 0),
        (lambda drive: dorinfo(drive, speed="0 BAUD,N,8,1"), "/COM1", 0),
        (lambda drive: write_lines(drive / "DOOR.SYS", door_sys_lines(_1="COM0:")), "/COM1", 0),
        (lambda drive: write_lines(drive / "DOOR.SYS", door_sys_lines(_2="LOCAL")), "", 0),
        (lambda drive: write_lines(drive / "DOOR.SYS", door_sys_lines(_2="TELNET")), "", 1),
        (lambda drive: door32(drive, kind=0), "/COM1", 0),
        (lambda drive: door32(drive, kind=1), "/COM2", 2),
        (lambda drive: bbsdev(drive, _2="fossil", _3=0), "/COM1", 1),
    ],
)
def test_the_line_is_the_switchs_or_the_files_but_a_local_call_stays_local(
    site, write, switches, port
):
    write(site.drive)
    for line in (f"{switches} TICK", f"TICK {switches}"):
        stub = site.porch_com(line)
        stub.expect(r"\S")
        assert stub.opened == (port, 0)
        stub.close()


def test_a_file_with_no_port_that_dos_can_have_is_refused(site):
    site.door_sys(_1="COM7:")
    door32(site.drive, kind=1, file="DOOR32.SYS")
    for name, words in (("DOOR.SYS", "names COM7"), ("DOOR32.SYS", "names no port")):
        stub = site.porch_com(f"TICK {name}")
        assert stub.wait() == 2
        assert words in stub.words


def test_the_dos_keyboard_has_arrows_and_the_dos_screen_is_asked_nothing(site):
    site.door_sys(_1="COM0:")
    stub = site.porch_com("DOORS")
    stub.expect("minutes left")
    for keys in (b"\0\x3b", b"\0", b"\x4d", b"\r"):  # F1, and Right in two halves
        stub.send(keys)
    stub.expect("John Parlin")
    assert b"\x1b[6n" not in stub.terminal.received


def test_a_newer_stub_is_told_so(site):
    stub = site.porch_com("TICK", version=2)
    assert stub.wait() == 2
    assert "Upgrade the host" in stub.words


def test_junk_and_a_call_that_an_earlier_bridge_began_are_cleared_and_not_played(idle):
    begun = b"PORCH\x01once"
    (idle.porch / "TOHOST.001").write_bytes(begun + b"C\x07\0 MAINT")
    (idle.porch / "TODOS.001").write_bytes(begun)
    (idle.porch / "TOHOST.002").write_bytes(bytes(range(256)) * 1000)
    (idle.porch / "TOHOST.003").write_bytes(b"POR")
    (idle.porch / "TODOS.004").unlink()
    (idle.porch / "TOHOST.004").write_bytes(b"PORCH\x01junk" + bytes(range(256)))
    idle.start_bridge()
    until(lambda: not idle.channel_bytes)
    assert "maint" not in idle.log_of("DOORS")
    assert "trouble" not in idle.log_of("DOORS")
    for node in (1, 2, 3, 4):
        assert idle.porch_com("CHECK", node=node).wait() == 0


def test_one_bridge_to_a_folder_and_only_to_the_stubs(site, capsys):
    assert site.doors("bridge", site.porch) == 2
    assert "another bridge is serving" in capsys.readouterr().err
    assert site.doors("bridge", site.drive) == 2
    assert "there is no PORCH.COM in" in capsys.readouterr().err


def test_check_does_not_take_its_own_folder_for_the_bridges_data(idle, capsys, data, clock):
    assert main(["check", "--bridge", str(idle.porch)], clock=clock) == 2
    assert "--data YOUR_DATA_FOLDER'" in capsys.readouterr().err
    assert main(["check", "--bridge", str(idle.porch), "--data", str(data)], clock=clock) == 2
    assert f"--data {data}'" in capsys.readouterr().err


def test_check_tells_whether_a_bridge_is_answering(idle, capsys):
    def check(*words):
        capsys.readouterr()
        code = idle.doors("check", *words, "--json")
        report = json.loads(capsys.readouterr().out)
        return code, report["bridge"], " ".join(report["problems"])[:22]

    assert check("--bridge", idle.drive) == (2, False, "There is no PORCH.COM ")
    assert check("--bridge", idle.porch) == (2, False, "No bridge is answering")
    assert check(idle.door_sys()) == (0, None, "")
    idle.start_bridge()
    until(lambda: "Ready" in capsys.readouterr().out)
    assert check(idle.porch) == (0, True, "")
    assert check(idle.door_sys(), "--bridge", idle.porch) == (0, True, "")
    until(lambda: not idle.channel_bytes)
