"""Typed bytes into characters.

A caller's keyboard need not match their screen: ENiGMA½ translates a door's output and not its
input. So what is valid UTF-8 is always taken for that, and only a stray byte goes by the encoding.
"""

import codecs

_HIGH_BYTES = range(0x80, 0x100)
_ESCAPED = 0xDC00  # Python's "surrogateescape" adds this to a byte that isn't UTF-8.
# A Commodore's shifted letters. In CP437 they are parts of boxes, which nobody types.
_SHIFTED = range(0xC1, 0xDB)
_ATARI_RETURN = chr(_ESCAPED + 0x9B)
_ATARI_ERASE = "~"
_COMMODORE_ERASE = "\x14"


class LetterDecoder:
    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._is_atari = False
        self.is_pc = True  # until it erases with a key that no PC has
        self.adapt("cp437", plain=False)

    def adapt(self, encoding: str, *, plain: bool) -> None:
        """An Atari's Return is a letter in CP437, and so counts only in plain text."""
        self._encoding = encoding
        self._plain = plain

    @property
    def mid_character(self) -> bool:
        return bool(self._utf8.getstate()[0])

    def feed(self, data: bytes, *, final: bool = False) -> str:
        """With `final`, the first bytes of a character are not kept for the rest to come."""
        return "".join(map(self._letter, self._utf8.decode(data, final)))

    def _letter(self, char: str) -> str:
        if char == _ATARI_RETURN and self._plain:
            self._is_atari = True
            return "\r"
        if char == _COMMODORE_ERASE or (char == _ATARI_ERASE and self._is_atari):
            self.is_pc = False
            return "\b"
        if ord(char) - _ESCAPED not in _HIGH_BYTES:
            return char
        byte = ord(char) - _ESCAPED
        if byte in _SHIFTED:
            return chr(byte - 0x80)
        return bytes([byte]).decode(self._encoding, "ignore")
