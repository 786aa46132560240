"""What every kind of link can do."""

from abc import ABC, abstractmethod

READ_SIZE = 4096


class LinkDown(Exception):
    """A read met the end of the input, or a write failed."""


class Link(ABC):
    """Bytes to and from the caller. No method waits without a deadline.

    The port or socket beneath is borrowed, so `close` leaves it as it was.
    """

    is_serial = False
    speed: int | None = None  # the port's, in bits a second

    @abstractmethod
    def read(self, timeout: float) -> bytes:
        """What has arrived, waiting at most `timeout` seconds for the first byte."""

    @abstractmethod
    def write(self, data: bytes) -> int:
        """Send what there is room for, and say how much that was. It may be nothing."""

    def flush(self, timeout: float) -> bool:
        """Wait for what was written to leave. False if it hasn't in time."""
        return True

    def purge(self) -> None:  # noqa: B027 - most links can't take anything back
        """Discard what was written and has not left."""

    def use_flow_control(self) -> None:  # noqa: B027 - only a serial port has the wires
        """RTS/CTS, until the link is closed."""

    def carrier(self) -> bool | None:
        """The modem's carrier-detect signal; None where there is no such wire."""
        return None

    def measure(self) -> tuple[int, int] | None:
        """The caller's columns and rows, where the link is a terminal that has been told them."""
        return None

    @abstractmethod
    def close(self) -> None:
        """Hand the port or socket back to the BBS."""


class NoLink(Link):
    """Local play: the sysop's screen is the only terminal."""

    def read(self, timeout: float) -> bytes:
        return b""

    def write(self, data: bytes) -> int:
        return len(data)

    def close(self) -> None:
        pass
