"""The keys that wait to be read, and which prompt each belongs to.

Keys that arrive with no gap between them are a burst. It may be a whole line from a client that
sends nothing before Enter, an expert's macro, or a paste. The bytes don't say which, so:

- The Enter that follows a hot key is part of it, and so is the rest of its label: "yes" and Enter.
- A burst that reads as sentences, an address or several lines is a paste. So are words that
  follow a line of text, and words that follow a key which meant nothing.
- Some terminals pause after each line of a paste. So a whole line of words that comes soon after
  another is of the same burst, and so are any short lines between them.
- A paste is for prompts that take text. Where a hot key is wanted, it is dropped, unless it
  begins with a key that leads to such a prompt.
- Anything else is type-ahead.
"""

import math
import re
from collections import deque
from collections.abc import Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from common.term.keys import Key

_MOST_TYPED_AHEAD = 4096
_ENTER_FOLLOWS = 0.45  # seconds in which an Enter from habit belongs to the hot key before it
_MASHED = 0.25  # seconds within which a key after a letter may be a fist on the keyboard
LINE_DELAY = 0.3  # seconds for which a terminal may pause after each line of a paste
ENOUGH_TO_JUDGE = 60  # keys of a burst
_LETTER = r"[^\W\d]"
_SENTENCE = rf"{_LETTER}{{3}}[,.!?:]? {_LETTER}{{3}}|({_LETTER}{{2,}}[,.!?:]? ){{2}}{_LETTER}{{2}}"
_ADDRESS = r"\w://\w|www\.\w|\w@\w+\.\w"
# Such as "A Par H", "bre-mao" or "Rats!". None has room for a hot key and then a word.
_PHRASE = rf"({_LETTER}|{_LETTER}{{3}})[ -]+{_LETTER}.*\n|{_LETTER}{{3,}}[.!]"
_KEYS_AND_NUMBER = rf" *{_LETTER}{{1,2}}\d{{1,3}}\n"  # as in "s12", to select a game
_SHORTEST_WORD = 3


class Press(NamedTuple):
    key: str
    by_sysop: bool
    at: float
    answered_at: float | None  # when the terminal had answered the last query, if it had
    joined: bool  # to the key before it, in one burst


class Keyboard:
    def __init__(self) -> None:
        self.presses: deque[Press] = deque()
        self._hot_key_at = -math.inf  # while it may yet be followed by its Enter
        self._line_has_words = False
        self._after_line = False
        self._line = ""
        self._line_ended_at = -math.inf
        self.line_came_whole = False  # the last one that was read, if it had words
        self._last: Press | None = None
        self.was_stray = False  # the last key that was read

    def add(self, press: Press) -> None:
        is_habit = press.key == Key.ENTER and press.at - self._hot_key_at < _ENTER_FOLLOWS
        self._hot_key_at = -math.inf
        if not is_habit and len(self.presses) < _MOST_TYPED_AHEAD:
            self.presses.append(press)

    def take_back_escape(self) -> None:
        if self.presses and self.presses[-1].key == Key.ESCAPE:
            self.presses.pop()

    def take(self) -> Press:
        """For a prompt that takes text."""
        press = self._note(self.presses.popleft())
        if press.key == Key.ENTER:
            self._after_line = self._line_has_words
            self._line_ended_at = press.at
            self.line_came_whole = press.joined and _is_wordy(self._line)
            self._line = ""
        elif len(press.key) == 1 and press.key.isalpha():
            self._line_has_words = True
            self._line = self._line[-ENOUGH_TO_JUDGE:] + press.key if press.joined else press.key
        return press

    def take_hot(self, labels: Mapping[str, str]) -> Press:
        line, enter, _ = self._burst().partition("\n")
        press = self.presses.popleft()
        self._line_has_words = self._after_line = False
        if enter and (key := _key_labelled(line, labels)):
            for _ in line:
                self.presses.popleft()
            return self._note(press._replace(key=key))
        following = self.presses[0] if self.presses else None
        is_letter = len(press.key) == 1
        if following and following.key == Key.ENTER:
            is_soon = is_letter and following.at - press.at < _ENTER_FOLLOWS
            if is_soon or (press.key == Key.ESCAPE and following.joined):
                self.presses.popleft()
        elif is_letter and not following:
            self._hot_key_at = press.at
        return self._note(press)

    def _note(self, press: Press) -> Press:
        if last := self._last:
            follows_letter = len(last.key) == 1 and last.key.isalpha()
            is_mashed = follows_letter and press.at - last.at < _MASHED
            self.was_stray = is_mashed or press.key.upper() == last.key.upper()
        self._last = press
        return press

    @property
    def goes_on(self) -> bool:
        """Whether the next key came together with the last one that was read."""
        return bool(self.presses) and self.presses[0].joined

    @property
    def words_go_on(self) -> bool:
        return self.goes_on and _is_wordy(self._burst())

    @property
    def text_goes_on(self) -> bool:
        return self.words_go_on or (self.goes_on and "\n" in self._burst())

    def holds_a_paste(self, labels: Mapping[str, str], before_text: str) -> bool:
        burst = self._burst()
        if len(burst) < _SHORTEST_WORD or _key_labelled(burst.removesuffix("\n"), labels):
            return False
        lines = [line for line in burst.split("\n") if _is_wordy(line)]
        if lines and re.match(_PHRASE, burst):
            return True
        is_label = _key_labelled(burst.partition("\n")[0], labels) is not None
        is_prose = burst[0].isupper() and burst[1].islower() and not is_label
        if burst[0].upper() in before_text and not is_prose:
            return False
        if self._after_line and self.words_go_on:
            return True
        if re.match(_KEYS_AND_NUMBER, burst):  # What follows is judged when its turn comes.
            return False
        return len(lines) > 1 or re.search(f"{_SENTENCE}|{_ADDRESS}", burst) is not None

    def drop_burst(self) -> None:
        self.take()
        self.drop_joined()

    def drop_joined(self) -> None:
        while self.goes_on:
            self.take()

    @property
    def holds_only_short_lines(self) -> bool:
        """Or nothing at all. Whether they are of a paste depends on what comes next."""
        *lines, rest = self._waiting().split("\n")
        is_few = len(self.presses) < ENOUGH_TO_JUDGE
        return is_few and not rest and not any(map(_is_wordy, lines))

    def join_delayed_lines(self) -> None:
        """To the line that was last read, as far as the next whole line of words."""
        text = self._waiting()
        count = 0
        ended_at = self._line_ended_at
        for line in text.splitlines(keepends=True):
            first, *others = islice(self.presses, count, count + len(line))
            count += len(line)
            is_whole = all(press.joined for press in others)
            has_ended = line.endswith("\n") or count == ENOUGH_TO_JUDGE
            if not (is_whole and has_ended and first.at - ended_at < LINE_DELAY):
                return
            if _is_wordy(line):
                for at in range(count):
                    self.presses[at] = self.presses[at]._replace(joined=True)
                return
            ended_at = self.presses[count - 1].at

    def _waiting(self) -> str:
        return "".join(_as_text(press.key) for press in islice(self.presses, ENOUGH_TO_JUDGE))

    def _burst(self) -> str:
        """From the next key on, as text. A key that is no character is a NUL."""
        presses = islice(self.presses, ENOUGH_TO_JUDGE)
        burst = [*islice(presses, 1), *takewhile(lambda press: press.joined, presses)]
        return "".join(_as_text(press.key) for press in burst)


def _as_text(key: str) -> str:
    if key == Key.ENTER:
        return "\n"
    return key if len(key) == 1 else "\0"


def _is_wordy(text: str) -> bool:
    return len({char for char in text.lower() if char.isalpha()}) >= _SHORTEST_WORD


def _key_labelled(line: str, labels: Mapping[str, str]) -> str | None:
    """The one key whose label is these words, or begins with them."""
    words = line.lower().split()
    keys = [
        key
        for key, label in labels.items()
        if len(key) == 1
        and len(line) > 1
        and words
        and label.lower().split()[: len(words)] == words
    ]
    return keys[0] if len(keys) == 1 else None
