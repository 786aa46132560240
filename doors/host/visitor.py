"""Where a call comes from, and who is on it."""

from collections.abc import Sequence
from typing import NamedTuple

from common.dropfile import Caller
from common.term.cells import Size

USER_ID = "host"  # for --user-id. With it, no account of a BBS's that has an id can be one of ours.
UNKNOWN_SIZE = (0, 0)
_NETWORK_SPEED = 115200  # for the drop file, which has to give one
_TERMINALS_WITHOUT_ANSI = ("dumb", "ascii", "tty", "petscii", "atascii", "vt52")


def shows_ansi(terminal: str) -> bool:
    """By the name that a client gives its terminal, where there is no login to ask at."""
    return terminal.lower() not in _TERMINALS_WITHOUT_ANSI


class Origin(NamedTuple):
    """What is known of a call before anyone has logged in."""

    way: str  # such as "telnet" or "modem"
    address: str = ""  # if it came over a network
    speed: int = _NETWORK_SPEED
    screen: Size = UNKNOWN_SIZE
    is_encrypted: bool = False
    is_browser: bool = False  # Its terminal knows ANSI, however slow it is to say so.

    def __str__(self) -> str:
        return f"from {self.address} by {self.way}" if self.address else f"by {self.way}"


class Visitor(NamedTuple):
    """Somebody who has logged in, or whom a listener vouches for."""

    name: str
    ansi: bool
    screen: Size = UNKNOWN_SIZE
    user_id: str = USER_ID
    command: Sequence[str] = ()  # the door to launch, if it is not the host's usual one
    flags: Sequence[str] = ()  # more for that door, such as --encoding

    def as_caller(self, node: int, speed: int, minutes: int) -> Caller:
        """With no security level, so that no caller of ours is ever a sysop."""
        return Caller(
            self.name,
            real_name=self.name,
            ansi=self.ansi,
            seconds_left=minutes * 60,
            node=node,
            speed=speed,
            user_number=1,
            screen=self.screen,
        )
