"""A game's pictures and texts: the sysop's own from the data folder, else the built-in ones."""

from pathlib import Path

from common.errors import SetupError
from common.home import Home
from common.term.art import in_shades, read_picture
from common.term.cells import Level, Picture
from common.text import decode, split_lines

_LARGEST = 256 * 1024


class Assets:
    def __init__(self, home: Home, built_in: Path) -> None:
        self._home, self._built_in = home, built_in

    def picture(self, name: str, level: Level) -> Picture:
        """NAME.ANS, or NAME.ASC for plain text and where that is all that the sysop has drawn."""
        names = [f"{name}.ASC"] if level is Level.PLAIN else [f"{name}.ANS", f"{name}.ASC"]
        picture = read_picture(self._read(names))
        return in_shades(picture) if level is Level.MONO else picture

    def lines(self, name: str) -> list[str]:
        return split_lines(decode(self._read([name])))

    def _read(self, names: list[str]) -> bytes:
        for name in names:
            try:
                if (data := self._home.read(name, _LARGEST)) is not None:
                    return data
            except SetupError as error:  # No call should fail for a picture.
                self._home.log_error(str(error))
        return (self._built_in / names[0]).read_bytes()
