"""Who a caller is: one spelling to show, and one key to compare."""

import unicodedata
from functools import lru_cache

from common.text import clean_name

LONGEST_NAME = 64
_LONGEST_ID = 200


@lru_cache(maxsize=16384)  # Each turn looks through every player.
def player_key(name: str) -> str:
    """Equal for two spellings of one player's name: case and extra spaces don't count."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def tidy_name(name: str) -> str:
    """A name as it is shown and stored. Empty if nothing is left of it."""
    name = " ".join(clean_name(name).split())
    if len(name) <= LONGEST_NAME:
        return name
    # Cutting alone would make one player of two whose names begin alike.
    mark = _mark_of(player_key(name))
    return name[: LONGEST_NAME - len(mark)] + mark


def tidy_id(text: str) -> str:
    """An id is opaque, so its case counts. One that is long, or can't be shown, ends in its sum."""
    text = text.strip()
    if text.isprintable() and len(text) <= _LONGEST_ID:
        return text
    return clean_name(text)[:_LONGEST_ID] + _mark_of(text)


def _mark_of(text: str) -> str:
    import zlib  # Few calls have so long a name.

    return f"~{zlib.crc32(text.encode(errors='surrogatepass')):08x}"
