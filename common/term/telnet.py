"""Takes telnet's commands out of the input. None is answered: the BBS did the negotiating."""

IAC = 0xFF
SB = 0xFA
SE = 0xF0
_WITH_OPTION = range(0xFB, 0xFF)  # WILL, WONT, DO, DONT


class TelnetFilter:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._state = "data"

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
                case "command" if byte in _WITH_OPTION:
                    self._state = "option"
                case "command" if byte == SB:
                    self._state = "subnegotiation"
                case "command" | "option":
                    self._state = "data"
                case "subnegotiation" if byte == IAC:
                    self._state = "maybe its end"
                case "maybe its end":
                    self._state = "data" if byte == SE else "subnegotiation"
        return bytes(kept)
