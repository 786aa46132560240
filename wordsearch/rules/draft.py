"""A grid that is being filled, and that refuses any letter which would spell something by accident.

A word can only come into being when its last square is filled. So it is enough to look, after each
new letter, along the four lines through that square. That keeps every listed word from appearing a
second time, and keeps out rude words, whether the letter is filler or part of a crossing word.
"""

from collections.abc import Iterator, Sequence

from wordsearch.rules.letters import Spelling, english_look
from wordsearch.rules.levels import AXES, Direction
from wordsearch.rules.puzzle import Run, Square
from wordsearch.rules.rude import RUDE_WORDS

_RUDE = frozenset(tuple(way) for word in RUDE_WORDS for way in (word, word[::-1]))
_RUDE_LENGTHS = frozenset(map(len, _RUDE))


class Draft:
    def __init__(self, size: int, listed: Sequence[Spelling]) -> None:
        self.size = size
        self.letters: dict[Square, str] = {}
        self._listed = {way for spelling in listed for way in (spelling, spelling[::-1])}
        self._lengths = sorted({*map(len, listed), *_RUDE_LENGTHS})

    def crossings(self, start: Square, direction: Direction, spelling: Spelling) -> int | None:
        """How many letters it would share with what is there. None if it doesn't fit."""
        if not start.moved(direction, len(spelling) - 1).is_within(self.size):
            return None
        shared = 0
        for step, letter in enumerate(spelling):
            there = self.letters.get(start.moved(direction, step))
            if there not in (None, letter):
                return None
            if there:
                shared += 1
        return shared

    def try_writing(self, run: Run, spelling: Spelling) -> bool:
        """False, with nothing changed, if that would spell something not wholly inside `run`."""
        new = [square for square in run if square not in self.letters]
        self.letters.update(zip(run, spelling, strict=True))
        spelled = (found for square in new for found in self._spelled_through(square))
        if all(set(found) <= set(run) for found in spelled):
            return True
        for square in new:
            del self.letters[square]
        return False

    def _spelled_through(self, square: Square) -> Iterator[Run]:
        for across, down in AXES:
            before = self._filled_from(square, (-across, -down))
            line = (*reversed(before), square, *self._filled_from(square, (across, down)))
            letters = tuple(self.letters[each] for each in line)
            looks = tuple(map(english_look, letters))
            at = len(before)
            for length in self._lengths:
                for start in range(max(0, at - length + 1), min(at, len(line) - length) + 1):
                    part = slice(start, start + length)
                    if letters[part] in self._listed or looks[part] in _RUDE:
                        yield line[part]

    def _filled_from(self, square: Square, direction: Direction) -> list[Square]:
        filled = []
        while (square := square.moved(direction)) in self.letters:
            filled.append(square)
        return filled
