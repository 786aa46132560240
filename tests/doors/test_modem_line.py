"""The host's modem line, from its set-up to its closing, on a fake clock."""

from argparse import Namespace

import pytest

from common import Exit
from common.link import LinkDown
from doors.host.hayes import USUAL_INIT
from doors.host.modem import Modem
from tests.doors.test_hayes import StandIn, answered


class Scheduled(StandIn):
    """It rings at those times, is unplugged at another, and stops the host after a minute."""

    handle = None

    def __init__(self, host, rings, unplugged_at):
        super().__init__(host.clock, "dcd dtr", connect="CONNECT 2400")
        self.opened_at = []
        self.answered_at = []
        self._host = host
        self._rings = list(rings)
        self._unplugged_at = unplugged_at

    def open(self, device, speed):
        self.opened_at.append(self.clock.seconds)
        return self

    def read(self, timeout):
        now = self.clock.seconds
        if self._rings and now >= self._rings[0]:
            del self._rings[0]
            self.say("RING")
        if self._unplugged_at and now >= self._unplugged_at:
            self._unplugged_at = None
            raise LinkDown
        if now >= 60:
            self._host.stopping.append(Exit.SYSOP)
        return super().read(timeout)

    def write(self, data):
        if data == b"ATA\r":
            self.answered_at.append(self.clock.seconds)
        return super().write(data)


@pytest.fixture
def origins(host, monkeypatch):
    """Of the callers who reach the login screen, where each gives up."""
    seen = []
    monkeypatch.setattr(host, "log_in", lambda link, origin: seen.append(origin))
    return seen


@pytest.fixture
def serve(host, origins, monkeypatch):
    monkeypatch.setattr(host, "report", lambda words: None)

    def for_a_minute(ringing=(), *, rings=1, init=USUAL_INIT, unplugged_at=None):
        modem = Scheduled(host, ringing, unplugged_at)
        monkeypatch.setattr("doors.host.modem.own_port", modem.open)
        line = Modem(host, 1, Namespace(modem="stand-in", speed=38400, init=init, rings=rings))
        line.serve()
        line.close()
        return modem

    return for_a_minute


def test_the_usual_set_up_and_the_escape_put_back_on_stopping(serve):
    assert serve().commands == ["ATE0V1Q0S0=0&C1&D2", "ATS2=0", "ATS2=43"]


def test_the_sysops_own_escape_is_left_alone(serve):
    assert serve(init="ATS2=255").commands == ["ATS2=255"]


def test_it_answers_after_so_many_rings_of_one_call(serve):
    modem = serve([1, 7, 30, 36, 42], rings=3)
    assert modem.answered_at == [pytest.approx(42, abs=0.5)]


def test_a_call_is_paced_to_the_speed_that_the_modem_gave(serve, origins):
    serve([1])
    assert [origin.speed for origin in origins] == [2400]


def test_a_lost_modem_is_opened_after_five_seconds_and_set_up_again(serve):
    modem = serve(unplugged_at=10)
    assert modem.opened_at == [0, pytest.approx(15, abs=0.4)]
    assert modem.commands.count(USUAL_INIT) == 2


def test_the_last_screen_leaves_before_the_line_is_dropped(clock):
    modem = StandIn(clock, "dcd dtr")
    hayes, _ = answered(modem)
    had_caller = []
    modem.flush = lambda seconds: had_caller.append(modem.has_caller)
    hayes.hang_up()
    assert (had_caller, modem.has_caller) == ([True], False)
