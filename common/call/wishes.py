"""What a caller has said about their own terminal."""

from common.term.cells import Level, Size
from common.term.encoding import ENCODINGS

_NO_PICTURES = "words"


class Wishes:
    """None leaves a thing to the BBS and the terminal."""

    def __init__(self, text: str = "") -> None:
        """From words such as "mono utf-8 words 40x24", which is how the roster keeps them."""
        self.level: Level | None = None
        self.encoding: str | None = None
        self.pictures = True
        self.size: Size | None = None
        for word in text.split():
            columns, _, rows = word.partition("x")
            if word in tuple(Level):
                self.level = Level(word)
            elif word in ENCODINGS:
                self.encoding = word
            elif word == _NO_PICTURES:
                self.pictures = False
            elif columns.isdecimal() and rows.isdecimal():
                self.size = (int(columns), int(rows))

    def __str__(self) -> str:
        size = self.size and f"{self.size[0]}x{self.size[1]}"
        words = (self.level, self.encoding, None if self.pictures else _NO_PICTURES, size)
        return " ".join(word for word in words if word)
