"""DOORS.BAN: the addresses that the host turns away, one to a line."""

import re
from collections.abc import Callable

from common import Home, SetupError
from common.decoding import decode
from common.text import split_lines
from doors.host.addresses import Addresses, read_address, read_addresses, written

BANS_FILE = "DOORS.BAN"
_LARGEST = 256 * 1024
_HEADING = "; Addresses that 'doors host' turns away: one, or one range, to a line."


class Bans:
    """As the file last had them. A bad line is reported, and the others still hold."""

    def __init__(self, home: Home, report: Callable[[str], None]) -> None:
        self._home = home
        self._report = report
        self._lines: list[str] = []
        self._banned: list[Addresses] = []

    def __contains__(self, address: str) -> bool:
        caller = read_address(address)
        return any(caller in addresses for addresses in self._banned)

    def refresh(self) -> bool:
        """Whether the file has changed."""
        lines = _lines(self._home)
        if lines == self._lines:
            return False
        self._lines = lines
        self._banned = []
        for number, line in enumerate(lines, 1):
            try:
                self._banned += [read_addresses(entry)] if (entry := _entry(line)) else []
            except ValueError as error:
                self._report(f"{BANS_FILE}, line {number}, is passed over: {error}.")
        return True


def ban(home: Home, addresses: Addresses) -> None:
    with home.locked():
        lines = _lines(home) or [_HEADING]
        if not any(_names(line, addresses) for line in lines):
            _save(home, [*lines, f"{written(addresses)} ; {home.today()}"])


def unban(home: Home, addresses: Addresses) -> None:
    with home.locked():
        lines = _lines(home)
        kept = [line for line in lines if not _names(line, addresses)]
        if kept == lines:
            raise SetupError(
                f"{written(addresses)} has no line in {home.path(BANS_FILE)}. "
                "Give an address or a range as it stands there."
            )
        _save(home, kept)


def _lines(home: Home) -> list[str]:
    return split_lines(decode(home.read(BANS_FILE, _LARGEST) or b"", home.code_page).text)


def _save(home: Home, lines: list[str]) -> None:
    data = "".join(f"{line}\r\n" for line in lines).encode()
    if len(data) > _LARGEST:
        raise SetupError(f"{home.path(BANS_FILE)} is full. Ban a range in place of its addresses.")
    home.write(BANS_FILE, data)


def _entry(line: str) -> str:
    return re.split("[;#]", line, maxsplit=1)[0].strip()


def _names(line: str, addresses: Addresses) -> bool:
    try:
        return read_addresses(_entry(line)) == addresses
    except ValueError:
        return False
