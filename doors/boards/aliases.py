"""From a board's alias to a player's name.

A door tidies a name: it drops control characters, doubled spaces and a last name of NLN, and cuts
a long one. Two of a board's accounts might then be one player, and rlogin carries no user number to
tell them apart. So an alias that would be altered gets a sum of its spelling, as in
[ABC]Al NLN~5f0c81d2, and so does one that imitates such a sum or the roster's (2).
"""

import hashlib
import re
import unicodedata

from common import width_of
from common.decoding import decode
from common.dropfile.names import LONGEST_NAME
from common.dropfile.read import unpadded
from common.text import clean_name
from doors.boards.header import TAG, Refusal

_SUM_DIGITS = 8
_MARKED = re.compile(rf"(~[0-9a-f]{{{_SUM_DIGITS}}}|\(\d+\))$", re.IGNORECASE)
_TAGGED = re.compile(rf"\[{TAG}\].")


def player_name(tag: str, sent: bytes) -> str:
    """One that every door takes as it is. `sent` is UTF-8, or else CP437."""
    # It is no file, so neither ^Z nor what looks like a byte-order mark may count for anything.
    text = decode(b"  " + sent.replace(b"\x1a", b"\x7f")).text
    alias = unicodedata.normalize("NFC", text.strip(" "))
    tidy = " ".join(clean_name(alias).split())
    shape = unicodedata.normalize("NFKC", tidy)
    if not width_of(tidy):
        raise Refusal("Your board sent no alias for you.", f"an alias from {tag} is blank", tag)
    if _TAGGED.match(shape):
        words = "Your alias begins with a [TAG], as if you were from another board."
        raise Refusal(words, f"an alias from {tag} begins with a second tag", tag)
    name = f"[{tag}]{alias}"
    if tidy == alias and unpadded(name) == name and not _MARKED.search(shape):
        return name
    mark = "~" + hashlib.sha256(alias.casefold().encode()).hexdigest()[:_SUM_DIGITS]
    return f"[{tag}]{tidy}"[: LONGEST_NAME - len(mark)] + mark
