"""Moodle's Aiken format: a question, lettered choices, and a line such as "ANSWER: B".

Teachers also type it with a star on the right choice, and no ANSWER line.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from quiz.commands.importers import marks
from quiz.commands.importers.entry import (
    MOST_ENTRIES,
    SEVERAL_RIGHT,
    Entry,
    entry_for,
    one_line,
    skipped,
)
from quiz.commands.importers.sheets.titles import Role, title_of
from quiz.commands.importers.styled import Text

_CHOICE = re.compile(r"(\*?) ?\(?([A-Za-z])[.)] ?(.*)")
_STARRED = re.compile(r"\s*(\* ?\(?[A-H][.)].*|\(?[A-H][.)].*\*\s*)", re.IGNORECASE)
_ANSWER = re.compile(r"(?:correct )?answer ?: ?(.*)", re.IGNORECASE)


@dataclass
class _Block:
    start: int  # its line
    wording: list[str]
    letters: str = ""
    choices: list[str] = field(default_factory=list)
    answer: str | None = None
    has_gap: bool = False


def recognises(lines: Sequence[str]) -> bool:
    has_answer = any(_answer_in(one_line(line)) is not None for line in lines if ":" in line)
    return has_answer and any(_CHOICE.match(line.strip()) for line in lines)


def has_stars(lines: Sequence[str]) -> bool:
    return any(_STARRED.fullmatch(line) for line in lines if "*" in line)


def read_aiken(lines: Sequence[str]) -> Iterator[Entry]:
    for count, block in enumerate(_blocks(lines)):
        if count == 0 and _has_title(block.wording):
            yield skipped(f"line {block.start}", block.wording.pop(0), "it seems to be a title")
            block.start += 1
        yield _entry(block)


def _blocks(lines: Sequence[str]) -> list[_Block]:
    blocks: list[_Block] = []
    for number, line in enumerate(map(one_line, lines), 1):
        if len(blocks) > MOST_ENTRIES:  # The file will be refused.
            break
        last = blocks[-1] if blocks and blocks[-1].answer is None else None
        choice = _CHOICE.match(line)
        if not last:
            blocks += [_Block(number, [line])] if line else []
        elif not line:
            last.has_gap = True
        elif (answer := _answer_in(line)) is not None:
            last.answer = answer
        elif choice and (last.choices or choice[2] in "Aa" or line[2:3] == " "):
            last.letters += choice[2].upper()
            last.choices.append(choice[1] + choice[3])
        elif last.choices or last.has_gap:
            blocks.append(_Block(number, [line]))
        else:
            last.wording.append(line)
    return blocks


def _answer_in(line: str) -> str | None:
    """After "ANSWER:", or a lone letter after any title that a sheet's answers might have."""
    if answer := _ANSWER.match(line):
        return answer[1]
    title, _, letter = line.partition(":")
    is_answer = len(letter.strip()) == 1 and title_of(title).role is Role.ANSWER
    return letter.strip() if is_answer else None


def _has_title(wording: Sequence[str]) -> bool:
    """A first line that no sentence ends on, above one that begins afresh."""
    if len(wording) < 2 or not wording[0][-1].isalnum():
        return False
    return not wording[1][0].islower() and not wording[-1][-1].isalnum()


def _entry(block: _Block) -> Entry:
    place = f"line {block.start}"
    text = " ".join(block.wording)
    if not block.choices:
        return skipped(place, text, "it has no choices")
    choices = [*map(Text, block.choices)]
    joined = [f"{len(block.wording)} lines were joined to make it."] if block.wording[1:] else []
    if not "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith(block.letters):
        return skipped(place, text, "its choices are not lettered A, B, C... in order")
    if block.answer is None:
        if starred := marks.unmarked(choices, "*"):
            return entry_for(place, Text(text), *starred, joined)
        return skipped(place, text, "it has no ANSWER line. Keep each choice on one line")
    if re.fullmatch(r"[A-Za-z]((, ?| | and | & )[A-Za-z])+", block.answer):
        return skipped(place, text, SEVERAL_RIGHT)
    named = re.fullmatch(r"\(?([A-Za-z])(?:[.)] ?(.*))?", block.answer)
    right = block.letters.find(named[1].upper()) if named else -1
    if right < 0 or (named and named[2] and named[2] != block.choices[right]):
        return skipped(place, text, f'its ANSWER, "{block.answer}", is not the letter of a choice')
    return entry_for(place, Text(text), choices, right, joined)
