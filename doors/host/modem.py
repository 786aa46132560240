"""Answering a serial port: a Hayes modem, or a null-modem cable."""

from argparse import Namespace
from contextlib import suppress

from common import SetupError
from common.errors import reason
from common.link import Link, LinkDown
from common.link.owned_ports import OwnedPort, own_port
from doors.host.hayes import Hayes
from doors.host.host import Host, Loan
from doors.host.visitor import Origin

_RETRY = 5  # seconds


class NullModem:
    """A cable has no ring, so a key starts a call."""

    _way = "cable"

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

    @property
    def _cure(self) -> str:
        if "://" in self._device:
            return "Check that the modem is listening there, and that no other program has it."
        return "Check its name and its cable, and that this user is in its group (often dialout)."

    def _open(self) -> OwnedPort:
        try:
            return own_port(self._device, self._speed)
        except (OSError, ValueError, LinkDown) as error:
            cause = "it has gone" if isinstance(error, LinkDown) else reason(error)
            raise SetupError(f"can't open {self._device}: {cause}. {self._cure}") from None

    def _reopen(self) -> None:
        """A USB adapter may be plugged in again, or an emulated modem started again."""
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
        self._serve_caller(link, self._speed)

    def _serve_caller(self, link: Link, speed: int) -> None:
        origin = Origin(self._way, speed=speed)
        visitor = self._host.log_in(link, origin)
        if visitor is None:
            self._host.report(f"Node {self._node}: the caller did not log in.")
            return
        loan = None
        # A link that stands between us and the port can't be lent with the port's handle.
        if link is self._port.link and self._port.handle is not None:
            loan = Loan("serial", self._port.handle)
        self._host.serve(visitor, origin, link, loan, self._node)


class Modem(NullModem):
    _way = "modem"

    def __init__(self, host: Host, node: int, options: Namespace) -> None:
        super().__init__(host, node, options.modem, options.speed)
        self._init = options.init
        self._rings = options.rings
        self._hayes: Hayes | None = None  # None: the modem must be set up for the next call
        try:
            self._hayes = self._set_up()
        except SetupError:
            self.close()
            raise
        except LinkDown:
            self.close()
            raise SetupError(f"{self._device} has gone. {self._cure}") from None

    def close(self) -> None:
        if self._hayes:
            with suppress(LinkDown):
                self._hayes.release()
        super().close()

    def _set_up(self) -> Hayes:
        hayes = Hayes(self._port, self._init, self._host.clock, self._host.stopping)
        if not hayes.set_up():
            raise SetupError(
                f"no modem on {self._device} answers {hayes.init} with OK. "
                "Check the power, the cable and --speed."
            )
        return hayes

    def _reopen(self) -> None:
        self._hayes = None  # It may have been switched off.
        super()._reopen()

    def _take_call(self) -> None:
        hayes = self._hayes = self._hayes or self._set_up()
        self._host.report(f"Node {self._node}: waiting for a call on {self._device}.")
        if not hayes.wait_for_rings(self._rings):
            return
        try:
            result, speed = hayes.answer(self._speed)
            self._host.report(f"Node {self._node}: {result}")
            if speed:
                self._serve_caller(hayes.link, speed)
        finally:
            hayes.hang_up()
        if not self._host.stopping:
            self._hayes = None
