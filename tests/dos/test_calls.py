"""Callers of a DOS board, in a real DOSBox."""

import re
import socket

import pytest

from build.emulator import noise, stream_through
from tests.support.board import PATIENCE
from tests.support.dos import door_sys
from tests.support.dropfiles import PASSWORD, dorinfo
from tests.support.stub import until
from tests.support.tick import play_to_the_score_list

RACE = (("Press any key", " "), ("Welcome", " "), ("it Row", "r"), ("to stage", " "),
        ("GO!", " "), ("races left", "qqq"))  # fmt: skip


def race(caller):
    for seen, keys in RACE:
        caller.expect(seen)
        caller.send(keys)


@pytest.mark.slow
@pytest.mark.parametrize("driver", ["UART", "FOSSIL"])
def test_tick_and_then_a_race_from_batch_files(site, driver):
    """The driver answers for COM3, which has no UART, so the stub can't pass it by."""
    bridge, board, caller = site.start_bridge(), site.board(), site.caller()
    port = "COM1" if driver == "UART" else "COM3"
    door_sys(board, _1=f"{port}:")
    drop_file = dorinfo(board.drive / "RA", first="DAY", last="LARK", speed="115200 BAUD,N,8,1")
    drop_file.write_bytes(drop_file.read_bytes().replace(b"COM1", port.encode()))
    uart = board.program("uart")
    site.call(board, caller, [
        board.dial(caller.port, fifo=False),
        board.program("fossil", SERVES=2) if driver == "FOSSIL" else "",
        f"{uart} >BEFORE",
        "CALL P:\\PLAYTICK.BAT C:\\DOOR.SYS", "CALL NOTE TICK",
        "CD RA", "CALL P:\\PLAYRACE.BAT", "CALL NOTE RACE",
        f"{uart} >C:\\AFTER",
    ])  # fmt: skip
    play_to_the_score_list(caller)
    assert PASSWORD.encode() not in site.channel_bytes
    caller.send(" q")
    caller.expect("John Parlin")
    race(caller)
    assert caller.wait() == 0
    assert (board.errorlevel("TICK"), board.errorlevel("RACE")) == (0, 0)
    caller.terminal.assert_well_behaved(plain=False)
    assert b"Come back tomorrow" in caller.terminal.received
    assert caller.terminal.received.endswith(b"\r\n")
    assert "DAY LARK" in (site.data / "MCRACE.SCR").read_text()
    bridge.expect(rf"Node 1: Night Owl came into tick, on {port} \({driver}, 115200 bps\)")
    until(lambda: not site.channel_bytes)
    if driver == "UART":
        assert board.text_of("BEFORE") == board.text_of("AFTER") == "\0\1\3\1\0"


@pytest.mark.parametrize("driver", ["UART", "FOSSIL"])
def test_a_hang_up_is_errorlevel_3_and_a_slow_port_is_believed(site, driver):
    bridge, board, caller = site.start_bridge(), site.board(), site.caller()
    door_sys(board, _2=57600, _5=57600)
    site.call(board, caller, [
        board.dial(caller.port, 19200),
        board.program("fossil", SERVES=0) if driver == "FOSSIL" else "",
        "P:\\PORCH TICK", "CALL NOTE FIRST",
        "P:\\PORCH TICK >SAID", "CALL NOTE AGAIN",
    ])  # fmt: skip
    bridge.expect(rf"COM1 \({driver}, 19200 bps\)")
    while len(caller.terminal.received) < 500:  # amid the title
        caller.take(PATIENCE)
    caller.drop(caller._in)
    until(lambda: board.errorlevel("FIRST") is not None, seconds=2)
    assert caller.wait() == 0
    assert (board.errorlevel("FIRST"), board.errorlevel("AGAIN")) == (3, 3)
    assert "COM1 has no carrier" in board.text_of("SAID")
    bridge.expect(r"Night Owl left \(exit 3\)")
    assert site.log_of("TICK").count("came in") == 1


@pytest.mark.slow
def test_a_cable_with_no_carrier_needs_direct(site):
    bridge, board, caller = site.start_bridge(), site.board(), site.caller()
    door_sys(board)
    board.wire(caller.port)
    site.call(board, caller, [
        "P:\\PORCH TICK", "CALL NOTE PLAIN",
        "CALL P:\\PLAYTICK C:\\ /DIRECT", "CALL NOTE DIRECT",
    ])  # fmt: skip
    caller.expect("Press any key")
    caller.send(" ")
    caller.expect("nstructions")
    caller.send("q")
    assert caller.wait() == 0
    assert (board.errorlevel("PLAIN"), board.errorlevel("DIRECT")) == (3, 0)
    bridge.expect("give PORCH /DIRECT")


@pytest.mark.slow
def test_two_nodes_at_once_and_a_third_on_a_number_in_use(site):
    site.start_bridge()
    callers = []
    for node, name, port, line in (
        (2, "Al", 2, "P:\\PORCH /n:2 DOORS C:\\"),
        (117, "Bo", 4, "P:\\PORCH /COM4 DOORS DOOR.SYS"),  # It makes its own channel.
    ):
        board, caller = site.board(name), site.caller()
        door_sys(board, _1="COM2:", _4=node, _36=name)
        batch = [board.dial(caller.port, port=port), "SET PORCHNODE=117", line, "CALL NOTE MENU"]
        site.call(board, caller, batch).expect("minutes left")
        callers.append((board, caller))
    third = site.board("third")
    site.run(third, ["P:\\PORCH /N2 CHECK >SAID", "CALL NOTE CHECK"])
    assert third.errorlevel("CHECK") == 2
    assert "another PORCH is using this node" in third.text_of("SAID")
    for _, caller in callers:
        caller.send("1")
    for board, caller in callers:
        play_to_the_score_list(caller)
        caller.hang_up()
        assert board.errorlevel("MENU") == 3
    assert "Al (node 2) came in" in site.log_of("DOORS")
    assert "Bo (node 117) came in" in site.log_of("DOORS")


class Desk:
    """DOS's own screen and keyboard, through build/dos/desk.asm."""

    def __init__(self, site, board, batch):
        listener = site.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE)
        site.start(board, [board.dial(listener.getsockname()[1]), board.program("desk"), *batch])
        self._line = site.enter_context(listener.accept()[0])
        self._line.settimeout(PATIENCE)
        until(lambda: board.text_of("READY"))

    def cells(self):
        """The characters, and their colours."""
        self._line.sendall(b"\xff\0")
        memory = b""
        while len(memory) < 4000:
            memory += self._line.recv(4000) or pytest.fail("DOSBox has gone")
        return memory[::2].decode("cp437"), memory[1::2]

    def screen(self):
        text, _ = self.cells()
        return "\n".join(text[at : at + 80] for at in range(0, 2000, 80))

    def paper_under(self, words):
        text, colours = self.cells()
        return colours[text.index(words)] >> 4

    def expect(self, pattern):
        return until(lambda: re.search(pattern, self.screen()))

    def send(self, keys, scan_code=0):
        self._line.sendall(b"".join(bytes([ord(key), scan_code]) for key in keys))


@pytest.mark.slow
def test_a_local_call_is_on_the_dos_screen_though_the_file_names_a_port(site):
    bridge, board = site.start_bridge(), site.board()
    dorinfo(board.drive, speed="0 BAUD,N,8,1")  # as TriBBS writes it
    desk = Desk(site, board, ["ECHO yes>READY", "P:\\PORCH /COM1 DOORS", "CALL NOTE MENU"])
    desk.expect("minutes left")
    chosen = desk.paper_under("Tick Tack")
    desk.send("\0", scan_code=0x4D)
    until(lambda: desk.paper_under("Motor City") == chosen)
    assert desk.paper_under("Tick Tack") != chosen
    desk.send("\r")
    desk.expect("Press any key")
    bridge.expect("NIGHT OWL came into doors, on the DOS screen")
    for seen, keys in RACE[:4]:
        desk.expect(seen)
        desk.send(keys)
    assert "off your reaction" not in desk.expect("Staged").string


def test_searchlights_form_is_on_standard_input_and_output(site):
    """As Searchlight does, this board types the caller's keys, and sends them DOS's output."""
    bridge, board, caller = site.start_bridge(), site.board(), site.caller()
    send = caller.send
    caller.send = lambda keys: send("".join(f"{key}\0" for key in keys))
    site.call(board, caller, [
        board.dial(caller.port), board.program("desk"),
        "P:\\PORCH TICK N 5 RENÉ /N9 --local >COM1", "CALL NOTE TICK",
    ])  # fmt: skip
    play_to_the_score_list(caller)
    caller.send(" ")
    caller.expect("4 plays left")
    caller.send("q")
    assert (caller.wait(), board.errorlevel("TICK")) == (0, 0)
    caller.terminal.assert_well_behaved(plain=True)
    bridge.expect("Node 1: RENÉ /N9 --local came into tick, on standard input and output")
    assert "RENÉ /N9 --local came in" in site.log_of("TICK")


@pytest.mark.parametrize("fossil", [False, True])
def test_every_byte_crosses_both_ways_at_once(site, fossil):
    data = noise(20_000)
    stream = stream_through(site.board(), data, 115200, fossil=fossil)
    assert stream.shown == data
    assert stream.typed == data
