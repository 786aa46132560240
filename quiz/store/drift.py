"""Signs of lost lines that need no question mark: sentences to finish, blanks to fill.

Once a line is lost, every later question is found in the same answer's place of the one before.
So it is enough to look back from the end of the file, for as long as that holds.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

_Stands = Callable[[str, Sequence[str]], bool]
_FEWEST_WORDS = 3


class Drift(NamedTuple):
    at: int  # from 0: the first line that seems to be a question in an answer's place
    is_plain: bool  # beyond doubt


def find_drift(lines: Sequence[str], size: int) -> Drift | None:
    """`lines` is whole questions of `size` lines each."""
    # Each sign, how many questions in a row must show it, and whether that settles the matter.
    signs = ((_is_only_sentence, 2, True), (_is_only_sentence, 1, False), (_is_wordiest, 2, False))
    for stands_out, fewest, is_plain in signs:
        for place in range(size - 1, 1, -1):
            if len(strays := _strays(lines, size, place, stands_out)) >= fewest:
                return Drift(strays[-1], is_plain)
    return None


def _strays(lines: Sequence[str], size: int, place: int, stands_out: _Stands) -> list[int]:
    """From the end backwards. Each stands out from its fellow answers and the next "question"."""
    strays = []
    for start in range(len(lines) - 2 * size, -1, -size):
        others = [lines[start + at] for at in range(1, size + 1) if at != place]
        if not stands_out(lines[start + place], others):
            break
        strays.append(start + place)
    return strays


def _is_only_sentence(line: str, others: Sequence[str]) -> bool:
    return _is_sentence(line) and not any(map(_is_sentence, others))


def _is_sentence(line: str) -> bool:
    ends_as_one = line.endswith((":", ".", "…", "="))
    asks = any(mark in line for mark in ("?", "？", "__"))
    may_be_several_words = " " in line or not line.isascii()  # Some scripts have no spaces.
    return (ends_as_one or asks) and may_be_several_words


def _is_wordiest(line: str, others: Sequence[str]) -> bool:
    return len(line.split()) >= _FEWEST_WORDS and all(len(line) > len(other) for other in others)
