"""Takes telnet's commands out of the input. None is answered: the BBS did the negotiating."""

from common.term.cells import Size, believed_size

IAC = 0xFF
SB = 0xFA
SE = 0xF0
WILL = 0xFB
WONT = 0xFC
DO = 0xFD
DONT = 0xFE
WINDOW_SIZE = 31  # RFC 1073: this option's number, then the columns and rows in two bytes each
_WINDOW_SIZE_LENGTH = 5


def size_report(size: Size) -> bytes:
    """How a host tells a door of a new size, whatever kind of line the caller is on."""
    numbers = b"".join(number.to_bytes(2) for number in size).replace(b"\xff", b"\xff\xff")
    return bytes([IAC, SB, WINDOW_SIZE, *numbers, IAC, SE])


class TelnetFilter:
    def __init__(self) -> None:
        self.size: Size | None = None  # the last that the terminal reported
        self.reset()

    def reset(self) -> None:
        self._state = "data"
        self._verb = 0
        self._report = b""

    @property
    def mid_command(self) -> bool:
        return self._state != "data"

    def feed(self, data: bytes) -> bytes:
        if not self.mid_command and IAC not in data:
            return data
        kept = bytearray()
        for byte in data:
            match self._state:
                case "data" if byte == IAC:
                    self._state = "command"
                case "data":
                    kept.append(byte)
                case "command" if byte in (WILL, WONT, DO, DONT):
                    self._state = "option"
                    self._verb = byte
                case "command" if byte == SB:
                    self._state = "subnegotiation"
                case "option":
                    self._state = "data"
                    self.hear_option(self._verb, byte)
                case "command":
                    self._state = "data"
                case "subnegotiation" if byte == IAC:
                    self._state = "maybe its end"
                case "maybe its end" if byte == SE:
                    self._take_report()
                case _:
                    self._state = "subnegotiation"
                    self._report = self._report[:_WINDOW_SIZE_LENGTH] + bytes([byte])
        return bytes(kept)

    def hear_option(self, verb: int, option: int) -> None:
        """For a host to override."""

    def _take_report(self) -> None:
        report = self._report
        if len(report) == _WINDOW_SIZE_LENGTH and report[0] == WINDOW_SIZE:
            columns = int.from_bytes(report[1:3])
            rows = int.from_bytes(report[3:5])
            self.size = believed_size(columns, rows) or self.size
        self.reset()
