"""Answering a serial port: a Hayes modem, or a null-modem cable."""

import re
from argparse import Namespace
from contextlib import suppress

from common import SetupError
from common.errors import reason
from common.link import LinkDown
from common.link.ports import OwnedPort
from doors.host.host import Host
from doors.host.relay import WatchedLink, relay_to_door

# No echo; answers in words; we answer the phone; carrier is reported; dropping DTR hangs up.
USUAL_INIT = "ATE0V1Q0S0=0&C1&D2"
# In seconds.
_REPLY_WAIT = 3
_CONNECT_WAIT = 60
_BETWEEN_RINGS = 10
_GUARD = 1.2  # the silence that a modem needs around "+++"
_RETRY = 5


class NullModem:
    """A cable has no ring, so a key starts a call."""

    def __init__(self, host: Host, node: int, device: str, speed: int) -> None:
        self._host = host
        self._node = node
        self._device = device
        self._speed = speed
        self._port = self._open()

    def serve(self) -> None:
        while not self._host.stopping:
            with self._host.surviving():
                try:
                    self._take_call()
                    continue
                except LinkDown:
                    self._host.report(f"Node {self._node}: {self._device} has gone.")
            self._reopen()

    def close(self) -> None:
        self._port.close()

    def _open(self) -> OwnedPort:
        try:
            return OwnedPort(self._device, self._speed)
        except (OSError, ValueError) as error:
            raise SetupError(
                f"can't open {self._device}: {reason(error)}. Check its name, and that this user "
                "is in its group (often dialout)."
            ) from None

    def _reopen(self) -> None:
        """A USB adapter may be plugged in again."""
        self._port.close()
        while self._rest(_RETRY):
            with suppress(SetupError):
                self._port = self._open()
                return

    def _rest(self, seconds: float) -> bool:
        """False if the host is stopping."""
        clock = self._host.clock
        until = clock.monotonic() + seconds
        while clock.monotonic() < until and not self._host.stopping:
            clock.sleep(0.05)
        return not self._host.stopping

    def _take_call(self) -> None:
        link = self._port.link
        self._host.report(f"Node {self._node}: waiting for a key on {self._device}.")
        link.write(b"\r\nPorchlight. Press Enter to log in.\r\n")
        while not link.read(0.2):
            if self._host.stopping:
                return
        self._serve_caller(self._speed, watch_words=False)

    def _serve_caller(self, speed: int, *, watch_words: bool) -> None:
        link = WatchedLink(self._port.link) if watch_words else self._port.link
        if visitor := self._host.log_in(link, self._node, speed):
            if watch_words or self._port.handle is None:
                code = relay_to_door(self._host, visitor, link)
            else:
                code = self._host.run_door(visitor, "serial", self._port.handle)
            self._host.see_off(link, visitor, code)


class Modem(NullModem):
    def __init__(self, host: Host, node: int, options: Namespace) -> None:
        super().__init__(host, node, options.modem, options.speed)
        init = options.init.strip()
        self._init = init if init.upper().startswith("AT") else f"AT{init}"
        self._rings = options.rings
        self._heard = b""
        self._is_set_up = False
        try:
            self._set_up()
        except (SetupError, LinkDown) as error:
            self.close()
            raise SetupError(str(error) or f"{self._device} has gone. Check the cable.") from None

    def _take_call(self) -> None:
        if not self._is_set_up:
            self._set_up()
        self._host.report(f"Node {self._node}: waiting for a call on {self._device}.")
        rings = 0
        while rings < self._rings:
            if self._host.stopping:
                return
            rings = rings + 1 if self._expect("RING", _BETWEEN_RINGS) else 0
        self._is_set_up = False
        self._send("ATA\r")
        result = self._expect("CONNECT.*|NO CARRIER|NO ANSWER|ERROR", _CONNECT_WAIT) or "no answer"
        self._host.report(f"Node {self._node}: {result}")
        try:
            if connect := re.match(r"CONNECT\D*(\d*)", result):
                speed = min(int(connect[1] or 0) or 300, self._speed)  # A bare CONNECT means 300.
                self._rest(0.3)  # Some modems raise carrier only after saying so.
                # Without the carrier wire, only the words NO CARRIER tell of a hang-up.
                self._serve_caller(speed, watch_words=not self._port.link.carrier())
        finally:
            self._hang_up()

    def _set_up(self) -> None:
        for attempt in range(3):
            self._send(f"{self._init}\r")
            reply = self._expect("OK|ERROR", _REPLY_WAIT)
            if reply == "ERROR":
                raise SetupError(f"the modem refused {self._init}. Give another with --init.")
            if reply or self._host.stopping:
                self._is_set_up = True
                return
            if not attempt:
                self._hang_up()  # It may still be on a call.
        raise SetupError(
            f"no modem on {self._device} answers {self._init} with OK. "
            "Check the power, the cable and --speed."
        )

    def _hang_up(self) -> None:
        """By DTR where that works, and by command as well, since often it doesn't."""
        clock = self._host.clock
        self._port.link.flush(_REPLY_WAIT)
        clock.sleep(_GUARD)  # The caller's last screen is still on its way, too.
        self._port.pulse_dtr()
        self._send("+++")
        clock.sleep(_GUARD)
        self._send("ATH0\r")
        self._expect("OK", _REPLY_WAIT)

    def _send(self, text: str) -> None:
        self._port.link.read(0)  # Whatever came before is not the answer.
        self._heard = b""
        self._port.link.write(text.encode("ascii", "replace"))

    def _expect(self, pattern: str, seconds: float) -> str | None:
        """The first whole line from the modem that matches."""
        clock = self._host.clock
        until = clock.monotonic() + seconds
        while True:
            line, ended, rest = self._heard.partition(b"\r")
            if ended:
                self._heard = rest
                words = line.decode("ascii", "replace").strip()
                if re.fullmatch(pattern, words):
                    return words
            elif clock.monotonic() >= until or self._host.stopping:
                return None
            else:
                self._heard = line[-256:] + self._port.link.read(0.2)
