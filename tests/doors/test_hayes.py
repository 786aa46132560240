"""The host's talk with modems of several kinds, on a fake clock."""

import re
from contextlib import suppress

import pytest

from common import Exit, SetupError
from common.link import LinkDown, NoLink
from doors.host.hayes import USUAL_INIT, Hayes


class StandIn(NoLink):
    """A modem, and the port that it is on. `wires` are those of "dcd" and "dtr" that work."""

    def __init__(self, clock, wires="", *, connect="CONNECT 9600", refuses=(), idle_carrier=None):
        self.link = self
        self.clock = clock
        self.wires = wires
        self.connect = connect
        self.refuses = list(refuses)  # each of these once
        self.idle_carrier = idle_carrier
        self.escape = b"+"
        self.has_caller = False
        self.is_passing_data = False
        self.commands = []
        self.caller_saw = b""
        self._to_host = b""

    def say(self, words):
        self._to_host += f"\r\n{words}\r\n".encode()

    def lose_caller(self):
        if self.has_caller:
            self.has_caller = self.is_passing_data = False
            self.say("NO CARRIER")

    def carrier(self):
        return self.has_caller if "dcd" in self.wires else self.idle_carrier

    def set_dtr(self, is_high):
        if "dtr" in self.wires and not is_high:
            self.lose_caller()
        return True

    def read(self, timeout):
        data = self._to_host
        self._to_host = b""
        self.clock.sleep(0 if data else timeout)
        return data

    def write(self, data):
        if self.is_passing_data:
            self.caller_saw += data
            if data == self.escape * 3:
                self.is_passing_data = False
                self.say("OK")
        elif data.startswith(b"AT"):
            self._obey(data.decode().strip())
        return len(data)

    def _obey(self, command):
        self.commands.append(command)
        if command in self.refuses:
            self.refuses.remove(command)
            self.say("ERROR")
        elif command == "ATA":
            self.has_caller = self.is_passing_data = "CONNECT" in self.connect
            self.say(self.connect)
        else:
            if escape := re.search(r"S2=(\d+)", command):
                self.escape = bytes([int(escape[1])])
            if command == "ATH0":
                self.has_caller = False
            self.say("OK")


def answered(modem, init=USUAL_INIT, stopping=()):
    hayes = Hayes(modem, init, modem.clock, stopping)
    assert hayes.set_up()
    modem.say("RING")
    assert hayes.wait_for_rings(1)
    return hayes, hayes.answer(57600)[1]


@pytest.mark.parametrize(
    ("words", "speed"),
    [
        ("CONNECT", 57600),
        ("CONNECT 0", 57600),
        ("CONNECT 3840", 57600),
        ("CONNECT FAST", 57600),
        ("CONNECT 115200", 57600),
        ("CONNECT 300", 300),
        ("CONNECT 0600", 600),
        ("CONNECT1200/75", 1200),
        ("CONNECT 14400/ARQ/V42", 14400),
        ("CONNECT/ARQ/V42", 57600),
        ("CONNECT V.110 9600", 9600),
        ("CONNECT 45333/ARQ/V90/LAPM/V42BIS", 45333),
        ("CARRIER 14400\r\n\r\nPROTOCOL: LAP-M\r\n\r\nCONNECT 57600", 14400),
        ("+MCR: V34\r\n+MRR: 26400,28800\r\n+ER: LAPM\r\nCONNECT 57600", 26400),
        ("CARRIER 17\r\nCONNECT 2400", 2400),
        ("NMBR = 5550100\r\nCONNECT 2400", 2400),
        ("CARRIER 2400\r\nNO CARRIER", None),
        ("BUSY", None),
        ("", None),
    ],
)
def test_a_speed_is_believed_only_if_it_is_one(clock, words, speed):
    assert answered(StandIn(clock, connect=words))[1] == speed


@pytest.mark.parametrize("is_stopping", [False, True])
@pytest.mark.parametrize(
    ("wires", "seen"), [("dcd dtr", b""), ("dtr", b""), ("dcd", b"\0\0\0"), ("", b"\0\0\0")]
)
def test_hanging_up_shows_the_caller_nothing(clock, wires, seen, is_stopping):
    modem = StandIn(clock, wires)
    stopping = []
    hayes, _ = answered(modem, stopping=stopping)
    if is_stopping:
        stopping.append(Exit.CARRIER)
    hayes.hang_up()
    assert not modem.has_caller
    assert modem.caller_saw == seen


@pytest.mark.parametrize(
    ("init", "refuses"), [(USUAL_INIT, ["ATS2=0"]), (f"{USUAL_INIT}S2=43", [])]
)
def test_a_modem_that_keeps_the_usual_escape_is_still_hung_up(clock, init, refuses):
    modem = StandIn(clock, refuses=refuses)
    answered(modem, init)[0].hang_up()
    assert not modem.has_caller
    assert modem.caller_saw == b"\0\0\0+++"


@pytest.mark.parametrize("door_reads_it", [True, False])
@pytest.mark.parametrize(("wires", "idle_carrier"), [("dcd", None), ("", None), ("", True)])
def test_a_call_that_has_ended_is_not_hung_up_again(clock, wires, idle_carrier, door_reads_it):
    modem = StandIn(clock, wires, idle_carrier=idle_carrier)
    hayes, _ = answered(modem)
    modem.lose_caller()
    if door_reads_it:
        with suppress(LinkDown):
            hayes.link.read(0)
    hayes.hang_up()
    assert modem.commands[-1] == "ATA"


@pytest.mark.parametrize("idle_carrier", [None, False, True])
def test_a_carrier_that_did_not_rise_is_not_trusted_to_fall(clock, idle_carrier):
    modem = StandIn(clock, connect="CONNECT\r\n\r\nNO CARRIER", idle_carrier=idle_carrier)
    hayes, _ = answered(modem)
    with pytest.raises(LinkDown):
        hayes.link.read(0)


def test_a_caller_who_only_says_no_carrier_does_not_keep_the_line(clock):
    modem = StandIn(clock, "dtr")
    hayes, _ = answered(modem)
    modem.say("NO CARRIER")
    hayes.hang_up()
    assert not modem.has_caller


@pytest.mark.parametrize("escape", [b"+", b"\0"])
def test_a_modem_that_was_left_on_a_call_is_taken_off_it(clock, escape):
    modem = StandIn(clock)
    modem.has_caller = modem.is_passing_data = True
    modem.escape = escape
    assert Hayes(modem, USUAL_INIT, clock, ()).set_up()
    assert not modem.has_caller


def test_one_error_is_forgiven_and_the_usual_escape_is_put_back(clock):
    modem = StandIn(clock, refuses=["ATZ"])
    hayes = Hayes(modem, "Z", clock, ())
    assert hayes.set_up()
    hayes.release()
    assert modem.commands == ["ATZ", "ATZ", "ATS2=0", "ATS2=43"]


def test_a_set_up_that_is_always_refused_is_named(clock):
    with pytest.raises(SetupError, match="refused ATZ"):
        Hayes(StandIn(clock, refuses=["ATZ"] * 9), "ATZ", clock, ()).set_up()
