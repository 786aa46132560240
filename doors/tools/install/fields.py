"""What each field of a host's set-up keeps whole, and fitting a command or a title into it."""

import re
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from common import SetupError
from common.term.encoding import encode_glyph
from common.text import columns, shorten
from doors.tools.install.scripts import Entry, Scripts

_LONGEST_TITLE = 40  # in Synchronet and in WWIV
_MARKUP = r"[|@\\]"  # colour codes, @-codes, and the end of a line that goes on in an .ini file
_SPECIAL_TO_CMD = "%&^"


class Field(NamedTuple):
    """None keeps more than ASCII, since what an 8-bit editor stores depends on the terminal."""

    name: str
    longest: int
    spoils: str = ""  # characters that it drops, or takes for macros
    deletes_dos: bool = False  # whether the first /dos, in any case, is taken for a switch

    def objection(self, text: str, ending: str = "") -> str:
        """Why it would not keep `text`, or "". The `ending` has the host's own macros."""
        for char in text:
            if char in self.spoils or not char.isascii():
                what = "a path that needs quotes" if char == '"' else f"'{char}'"
                return f"{self.name} can't hold {what}"
        if len(text + ending) > self.longest:
            return f"{self.name} keeps only {self.longest} characters"
        return ""


def command_line(
    field: Field, entry: Entry, scripts: Scripts, *, flags: Sequence[str] = (), ending: str = ""
) -> str:
    """The command itself if the field keeps it whole, and otherwise a script's."""
    if scripts.for_windows:
        field = field._replace(spoils=field.spoils + _SPECIAL_TO_CMD)
    for way in scripts.ways_to_run(entry, flags):
        line = scripts.quoted(way.words)
        if field.deletes_dos:  # To a shell these quotes are nothing, inside others or not.
            line = re.sub(r"(?i)/(?=dos)", "/''", line)
        objection = field.objection(line, ending)
        if not objection:
            scripts.texts |= way.files
            return line + ending
    raise unfit_folder(scripts, objection)


def unfit_folder(scripts: Scripts, objection: str) -> SetupError:
    return SetupError(
        f"the scripts can't go in {scripts.folder}, since {objection}. "
        "Name a short, plain folder for them with --to."
    )


def plain_title(entry: Entry) -> str:
    """For a host's list of doors. A title in another script gives way to the door's name."""
    folded = b"".join(encode_glyph(glyph, "ascii") for glyph in columns(entry.title)).decode()
    title = " ".join(re.sub(_MARKUP, " ", folded).split())
    is_legible = title and title.count("?") == entry.title.count("?")
    return shorten(title if is_legible else entry.name, _LONGEST_TITLE)


def short_code(name: str, taken: Sequence[str]) -> str:
    """Eight characters, which are all that DOS or an older Synchronet keeps."""
    numbered = (f"{name.upper()[:5]}{number:03}" for number in count(2))
    return next(code for code in chain([name.upper()[:8]], numbered) if code not in taken)
