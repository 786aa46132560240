"""Bytes from the caller into keys, however the bytes are split between reads."""

import re
from enum import StrEnum
from typing import NamedTuple

from common.term.letters import LetterDecoder
from common.term.telnet import TelnetFilter

ESC = "\x1b"
_LONGEST_SEQUENCE = 16
_LEFT_AND_RIGHT = (0, 2)  # mouse buttons
_LONE_ESCAPE = 0.2  # seconds of silence after which an ESC is the Escape key
_ABANDONED = 3.0  # and after which half a sequence was line noise
LATE_TAIL = 1.0  # seconds more in which the rest of an arrow key may yet take that Escape back
TAKE_BACK_ESCAPE = "not Esc"  # an event, and never a key


class Key(StrEnum):
    """Keys that aren't characters. Every other key is a string of one printable character.

    `CLICK` is a click on no hot spot.
    """

    ENTER = "Enter"
    ESCAPE = "Esc"
    BACKSPACE = "Backspace"
    TAB = "Tab"
    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    HOME = "Home"
    END = "End"
    PAGE_UP = "PgUp"
    PAGE_DOWN = "PgDn"
    CLICK = "Click"


class CursorReport(NamedTuple):
    """The terminal's answer to a query. It is never a key. Both count from 1."""

    row: int
    column: int


class Click(NamedTuple):
    x: int
    y: int


Event = str | Click | CursorReport

CONTROLS = {
    "\r": Key.ENTER, "\n": Key.ENTER, "\t": Key.TAB, "\b": Key.BACKSPACE, "\x7f": Key.BACKSPACE,
}  # fmt: skip
_BY_LETTER = {
    "A": Key.UP, "B": Key.DOWN, "C": Key.RIGHT, "D": Key.LEFT, "H": Key.HOME,
    "F": Key.END, "K": Key.END, "V": Key.PAGE_UP, "U": Key.PAGE_DOWN,
}  # fmt: skip
_BY_NUMBER = {
    "1": Key.HOME, "7": Key.HOME, "4": Key.END, "8": Key.END,
    "3": Key.BACKSPACE, "5": Key.PAGE_UP, "6": Key.PAGE_DOWN,
}  # fmt: skip
# The numeric keypad, where the BBS left it in application mode.
_KEYPAD: dict[str, str] = {"M": Key.ENTER, **dict(zip("pqrstuvwxy", "0123456789", strict=True))}


class KeyDecoder:
    def __init__(self, encoding: str) -> None:
        self.telnet = TelnetFilter()
        self.letters = LetterDecoder()
        self.letters.adapt(encoding, plain=False)
        self._sequence = ""  # an escape sequence so far
        self._after_return = False
        self._after_lone_escape = False

    @property
    def patience(self) -> float | None:
        """How long a silence must last before `give_up` is due; None if nothing is half-read."""
        if self._sequence == ESC or self.letters.mid_character:
            return _LONE_ESCAPE
        if self._after_lone_escape:
            return _LONE_ESCAPE + LATE_TAIL
        return _ABANDONED if self._sequence or self.telnet.mid_command else None

    def give_up(self) -> list[Event]:
        if self.letters.mid_character:
            return self._events_in(self.letters.feed(b"", final=True))
        self._after_lone_escape = self._sequence == ESC
        self._sequence = ""
        if self._after_lone_escape:
            return [Key.ESCAPE]
        self.telnet.reset()
        return []

    def feed(self, data: bytes) -> list[Event]:
        return self._events_in(self.letters.feed(self.telnet.feed(data)))

    def _events_in(self, text: str) -> list[Event]:
        events: list[Event] = []
        if text and self._after_lone_escape:
            self._after_lone_escape = False
            if re.match(r"\[|O[A-DFH]", text):
                self._sequence = ESC
                events.append(TAKE_BACK_ESCAPE)
        for char in text:
            if self._sequence == ESC and char not in "[O]":
                self._sequence = ""
                events.append(Key.ESCAPE)
            if self._sequence and (char >= " " or char == "\a"):
                event = self._continue_sequence(char)
            else:
                event = self._begin(char)
            if event:
                events.append(event)
        return events

    def _begin(self, char: str) -> str | None:
        self._sequence = ESC if char == ESC else ""
        second_half = self._after_return and char == "\n"
        self._after_return = char == "\r" or (self._after_return and char == "\0")
        if second_half:
            return None
        return char if char.isprintable() else CONTROLS.get(char)

    def _continue_sequence(self, char: str) -> Event | None:
        kind = self._sequence[1:2]
        parameters = self._sequence[2:]
        if self._sequence.startswith(f"{ESC}[") and (parameters + char).startswith("M"):
            return self._continue_old_mouse(char)
        if kind == "]":  # A string, such as a window title.
            finished = char == "\a"
        else:  # The Linux console spells F1 as ESC [ [ A.
            finished = bool(kind) and char >= "@" and self._sequence + char != f"{ESC}[["
        if not finished:
            self._sequence = (self._sequence + char)[:_LONGEST_SEQUENCE]
            return None
        self._sequence = ""
        if char == "R" and (place := re.fullmatch(r"([0-9]+);([0-9]+)", parameters)):
            return CursorReport(int(place[1]), int(place[2]))
        if char == "M" and (click := re.fullmatch(r"<([0-9]+);([0-9]+);([0-9]+)", parameters)):
            return _click(*map(int, click.groups()))
        if not re.fullmatch(r"[0-9;]*", parameters):
            return None
        if char == "~":
            return _BY_NUMBER.get(parameters.partition(";")[0])
        return _BY_LETTER.get(char) or (_KEYPAD.get(char) if kind == "O" else None)

    def _continue_old_mouse(self, char: str) -> Click | None:
        """ESC [ M, then the button, column and row as one character each."""
        self._sequence += char
        if len(self._sequence) < 6:
            return None
        numbers = [ord(char) - 32 for char in self._sequence[3:]]
        self._sequence = ""
        return _click(*numbers)


def _click(button: int, column: int, row: int) -> Click | None:
    return Click(column - 1, row - 1) if button in _LEFT_AND_RIGHT else None
