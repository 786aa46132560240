"""rlogin's opening, as door servers use it. Bytes in and values out, with no I/O.

A client sends a zero and three fields, each ended by a zero: a secret, [TAG]alias, and the
terminal. The server answers with a zero, and the rest is the call. The terminal's field is
TYPE/SPEED, where xtrn=GAME may stand for the type. `doors relay` adds words after the speed, for
what its drop file knows and rlogin has no place for: xtrn=tick/2400/plain/40x25/30min.
"""

import re
from typing import NamedTuple

from common import Level
from common.dropfile.values import is_line_speed
from common.term.cells import Size
from common.term.encoding import ENCODINGS
from doors.host.visitor import shows_ansi

ZERO = b"\0"
LONGEST_HEADER = 512  # bytes
REFUSED = b"Refused: "  # After the server's zero, it begins the line that says why.
TAG = "[A-Za-z0-9]{1,6}"  # A longer one would be cut in the narrowest lists.

_TAGGED = re.compile(rf"\[({TAG})\](.*)".encode(), re.DOTALL)
_DOOR = "xtrn="


class Refusal(Exception):
    """The message is for the caller."""

    def __init__(self, words: str, for_sysop: str, tag: str = "") -> None:
        """`tag` is given only if there is such a board."""
        super().__init__(words)
        self.for_sysop = for_sysop
        # For logging sparingly. There are few kinds, and none hides another board's trouble.
        self.kind = f"{tag}: {for_sysop}" if tag else words


class Terminal(NamedTuple):
    """The third field. None, or an empty string, is what it doesn't say."""

    door: str = ""
    speed: int | None = None
    level: Level = Level.COLOR
    encoding: str | None = None
    screen: Size | None = None
    minutes: int | None = None


class Header(NamedTuple):
    secret: bytes  # or a user's name, from a client that can send no secret
    tag: str  # in capitals; empty if there is none
    alias: bytes
    terminal: Terminal
    is_reversed: bool = False  # as SyncTERM can send it: the name, and then the secret


def parse_header(data: bytes) -> tuple[Header, bytes] | None:
    """With what came after it. None if there is more to come."""
    if data[:1] not in (b"", ZERO):
        raise Refusal("This port speaks rlogin.", "it did not speak rlogin")
    fields = data[1:LONGEST_HEADER].split(ZERO)[:-1]
    # A doubled zero looks like an empty secret, but then no tag would follow it.
    first = 1 if len(fields) > 1 and not fields[0] and not _TAGGED.match(fields[1]) else 0
    if first and len(fields) > 2 and not _TAGGED.match(fields[2]):
        first = 0
    if len(fields) < first + 3:
        if len(data) >= LONGEST_HEADER:
            too_long = f"header is over {LONGEST_HEADER} bytes"
            raise Refusal(f"The rlogin {too_long}.", f"its {too_long}")
        return None
    rest = data.split(ZERO, first + 4)[-1]
    return _header_of(*fields[first : first + 3]), rest.removeprefix(ZERO)


def format_header(header: Header) -> bytes:
    name = f"[{header.tag}]".encode() + header.alias
    return ZERO.join([b"", header.secret, name, _format_terminal(header.terminal).encode(), b""])


def _header_of(first: bytes, second: bytes, third: bytes) -> Header:
    # ENiGMA½ puts the bare alias first, which may look tagged. So the second field is preferred.
    is_reversed = bool(_TAGGED.match(first)) and not _TAGGED.match(second)
    secret, name = (second, first) if is_reversed else (first, second)
    tagged = _TAGGED.match(name)
    tag, alias = tagged.groups() if tagged else (b"", name)
    terminal = _parse_terminal(third.decode("ascii", "replace"))
    return Header(secret, tag.decode().upper(), alias, terminal, is_reversed)


def _parse_terminal(field: str) -> Terminal:
    """Words that mean nothing to us are passed over."""
    kind, *words = (word.strip() for word in field.lower().split("/"))
    terminal = Terminal(level=Level.COLOR if shows_ansi(kind) else Level.PLAIN)
    if kind.startswith(_DOOR):
        terminal = terminal._replace(door=kind.removeprefix(_DOOR))
    for word in words:
        if re.fullmatch(r"\d{1,7}", word) and is_line_speed(int(word)):
            terminal = terminal._replace(speed=int(word))
        elif word in (Level.MONO, Level.PLAIN):
            terminal = terminal._replace(level=Level(word))
        elif word in ENCODINGS:
            terminal = terminal._replace(encoding=word)
        elif size := re.fullmatch(r"(\d{1,4})x(\d{1,4})", word):
            terminal = terminal._replace(screen=(int(size[1]), int(size[2])))
        elif minutes := re.fullmatch(r"(\d{1,5})min", word):
            terminal = terminal._replace(minutes=int(minutes[1]))
    return terminal


def _format_terminal(terminal: Terminal) -> str:
    kind = "dumb" if terminal.level is Level.PLAIN else "ansi"
    words = [_DOOR + terminal.door if terminal.door else kind, str(terminal.speed or 0)]
    if terminal.level is not Level.COLOR:
        words.append(terminal.level.value)
    if terminal.encoding:
        words.append(terminal.encoding)
    if terminal.screen:
        words.append("{}x{}".format(*terminal.screen))
    if terminal.minutes is not None:
        words.append(f"{terminal.minutes}min")
    return "/".join(words)
