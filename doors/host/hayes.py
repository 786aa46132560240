"""Talking to a Hayes modem: setting it up, answering, and hanging up.

The wires are used where they work, and often they don't. Carrier counts only if it was low before
we answered and is high after; otherwise the words NO CARRIER end a call. To hang up we drop DTR,
and only if the call outlasts that do we escape to the modem's commands. A modem passes its escape
on to the caller, so ours is three NULs, which no terminal shows. Nor can a caller have those
echoed, as they could "+++".
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from common import Clock, Exit, SetupError
from common.dropfile.values import is_line_speed
from common.link import Link, LinkDown
from common.link.no_carrier import WatchedLink
from common.link.owned_ports import OwnedPort

# No echo; answers in words; we answer the phone; carrier is reported; dropping DTR hangs up.
USUAL_INIT = "ATE0V1Q0S0=0&C1&D2"
_OUR_ESCAPE = "\0"
_USUAL_ESCAPE = "+"
_LINE_SPEED = r"(CARRIER|\+MRR:) .*"  # Some modems say this first, and CONNECT with the port's.
_FAILURES = "NO CARRIER|NO ANSWER|NO DIAL ?TONE|BUSY|ERROR"
_NUMBER = r"(?<![VX.\d])\d{1,9}(?!\d)"  # but not that of a standard, such as V.110
_LONGEST_LINE = 256
# In seconds.
_REPLY_WAIT = 3
_CONNECT_WAIT = 60
_BETWEEN_RINGS = 10
_CARRIER_WAIT = 0.3  # Some modems raise carrier only after saying CONNECT.
_DTR_LOW = 0.5
_GUARD = 1.2  # the silence that a modem needs around its escape
_STEP = 0.05


class Hayes:
    """The modem, from its set-up to the end of one call."""

    def __init__(self, port: OwnedPort, init: str, clock: Clock, stopping: Sequence[Exit]) -> None:
        init = init.strip()
        self.init = init if init.upper().startswith("AT") else f"AT{init}"
        self.link: Link = port.link  # to the caller, once they are answered
        self._port = port
        self._clock = clock
        self._stopping = stopping
        self._sets_escape = not re.search(r"(?i)S *0?2 *=", init)
        self._heard = b""
        self._has_carrier_wire = False
        self._is_off_hook = False

    def set_up(self) -> bool:
        """False if no modem answers."""
        reply = None
        for attempt in range(3):
            # One ERROR may be for the end of a door's screen, which came after its caller had gone.
            reply = self._command(self.init)
            if reply == "OK" and self._sets_escape:
                self._command(f"ATS2={ord(_OUR_ESCAPE)}")
            if reply == "OK" or self._stopping:
                return True
            if not (reply or attempt):
                self._end_call()  # It may still be on one.
        if reply:
            raise SetupError(f"the modem refused {self.init}. Give another with --init.")
        return False

    def release(self) -> None:
        """The next program to use the modem will expect the usual escape."""
        if self._sets_escape:
            self._send(f"ATS2={ord(_USUAL_ESCAPE)}\r")
            self._expect("OK|ERROR", _GUARD)

    def wait_for_rings(self, count: int) -> bool:
        """False if the host is stopping."""
        rings = 0
        while rings < count and not self._stopping:
            rings = rings + 1 if self._expect("RING", _BETWEEN_RINGS, or_stop=True) else 0
        return not self._stopping

    def answer(self, port_speed: int) -> tuple[str, int | None]:
        """What the modem said, and the call's speed if it connected."""
        carrier_is_stuck = self._port.link.carrier()
        self._is_off_hook = True
        self._send("ATA\r")
        said = self._results()
        if not (said and said[-1].startswith("CONNECT")):
            self._is_off_hook = not (said and re.fullmatch(_FAILURES, said[-1]))
            return ", ".join(said) or "no answer", None
        self._clock.sleep(_CARRIER_WAIT)
        self._heard += self._port.link.read(0)  # Over ip232 the wires come among the bytes.
        self._has_carrier_wire = not carrier_is_stuck and bool(self._port.link.carrier())
        if not self._has_carrier_wire:
            self.link = WatchedLink(self._port.link, self._heard.removeprefix(b"\n"))
        return ", ".join(said), _speed_in(" ".join(said), port_speed)

    def hang_up(self) -> None:
        """Not if the caller has: by now that might cut off the next one, who is ringing."""
        if not self._is_off_hook:
            return
        self._let_last_screen_arrive()
        if self._heard_no_carrier:
            self._pulse_dtr()  # in case it was the caller who sent those words
        elif not self._carrier_has_fallen:
            self._end_call()
        self._is_off_hook = False

    @property
    def _carrier_has_fallen(self) -> bool:
        return self._has_carrier_wire and not self._port.link.carrier()

    @property
    def _heard_no_carrier(self) -> bool:
        return isinstance(self.link, WatchedLink) and self.link.heard_no_carrier

    def _results(self) -> list[str]:
        said: list[str] = []
        until = self._clock.monotonic() + _CONNECT_WAIT
        while not said or re.fullmatch(_LINE_SPEED, said[-1]):
            left = until - self._clock.monotonic()
            line = self._expect(f"{_LINE_SPEED}|CONNECT.*|{_FAILURES}", left, or_stop=True)
            if line is None:
                break
            said.append(line)
        return said

    def _let_last_screen_arrive(self) -> None:
        if not self._carrier_has_fallen:
            self.link.flush(_REPLY_WAIT)
        until = self._clock.monotonic() + _GUARD
        with suppress(LinkDown):
            while self._clock.monotonic() < until and not self._carrier_has_fallen:
                self.link.read(_STEP)

    def _end_call(self) -> None:
        reply = self._drop_line()
        if self._carrier_has_fallen or (reply == "NO CARRIER" and not self._has_carrier_wire):
            return
        for escape in (_OUR_ESCAPE, _USUAL_ESCAPE):  # Not every modem lets it be changed.
            if reply is None:
                self._send(escape * 3)
                reply = self._expect("OK|NO CARRIER", _REPLY_WAIT)
        self._command("ATH0")

    def _drop_line(self) -> str | None:
        """What the modem says to that, if anything. OK means that it awaits commands."""
        self._heard = b""
        if not self._pulse_dtr():
            return None
        until = self._clock.monotonic() + _REPLY_WAIT
        while self._clock.monotonic() < until and not self._carrier_has_fallen:
            reply = self._expect("OK|NO CARRIER", _STEP)
            if reply and not self._has_carrier_wire:  # Given the wire, it has the last word.
                return reply
        return None

    def _pulse_dtr(self) -> bool:
        """False if there is no such wire."""
        if not self._port.set_dtr(False):
            return False
        self._clock.sleep(_DTR_LOW)
        return self._port.set_dtr(True)

    def _command(self, text: str) -> str | None:
        self._send(f"{text}\r")
        return self._expect("OK|ERROR", _REPLY_WAIT)

    def _send(self, text: str) -> None:
        link = self._port.link
        link.read(0)  # Whatever came before is not the answer.
        self._heard = b""
        data = text.encode("ascii", "replace")
        until = self._clock.monotonic() + _REPLY_WAIT
        while (data := data[link.write(data) :]) and self._clock.monotonic() < until:
            self._clock.sleep(_STEP)

    def _expect(self, pattern: str, seconds: float, *, or_stop: bool = False) -> str | None:
        """The first whole line from the modem that matches."""
        until = self._clock.monotonic() + seconds
        while True:
            line, ended, rest = self._heard.partition(b"\r")
            if ended:
                self._heard = rest
                words = re.sub(rb"[^ -~]", b"", line).decode().strip()
                if re.fullmatch(pattern, words):
                    return words
            elif (left := until - self._clock.monotonic()) <= 0 or (or_stop and self._stopping):
                return None
            else:
                self._heard = line[-_LONGEST_LINE:] + self._port.link.read(min(left, 0.2))


def _speed_in(words: str, port_speed: int) -> int:
    """A bare CONNECT once meant 300, but it is what a modem says of any speed when set to X0."""
    numbers = map(int, re.findall(_NUMBER, words))
    return min(next(filter(is_line_speed, numbers), port_speed), port_speed)
