"""What every importer yields: each thing in the file, as a question or as a reason why not."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from common import shorten
from quiz.commands.importers.styled import Text
from quiz.rules.quiz import MOST_WRONG, Question
from quiz.store.fivelines import objection_to
from quiz.store.textfile import tidy

MOST_ENTRIES = 100_000  # in a file that is not a sheet
SEVERAL_RIGHT = "it has more than one right answer"
OTHER_KIND = "it is neither multiple choice nor true/false"
TRUE_AND_FALSE = (Text("True"), Text("False"))
_TEX = re.compile(r"\\\(|\\\[|\$\$.|\$\\[a-z]|\\(frac|sqrt)\b")


class Found(NamedTuple):
    place: str  # such as "line 7"
    question: Question
    warnings: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()  # wrong answers for which the game has no room


class Skipped(NamedTuple):
    place: str
    text: str
    why: str


Entry = Found | Skipped


class Imported(NamedTuple):
    entries: list[Entry]
    notes: list[str]  # how the file as a whole was read


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def skipped(place: str, text: str, why: str) -> Skipped:
    return Skipped(place, shorten(one_line(text[:1000]), 60), why)


def entry_for(
    place: str, asked: Text, choices: Sequence[Text], right: int, warnings: Sequence[str] = ()
) -> Entry:
    """A question whose right answer is `choices[right]`. Empty choices are left out."""
    texts = [asked, *choices]
    if fault := next((text.fault for text in texts if text.fault), None):
        return skipped(place, asked.words, fault)
    answers = [one_line(choice.words) for choice in choices]
    wrong = tuple(answer for at, answer in enumerate(answers) if answer and at != right)
    question = Question(one_line(asked.words), answers[right], wrong[:MOST_WRONG])
    if not question.text:
        return skipped(place, question.right, "it has answers but no question")
    if not question.right:
        return skipped(place, question.text, "its right answer is empty")
    if why := objection_to(question):
        return skipped(place, question.text, why)
    return Found(place, question, (*warnings, *_losses(texts)), wrong[MOST_WRONG:])


def entry_by_credit(place: str, asked: Text, choices: Sequence[tuple[Text, float]]) -> Entry:
    """For Moodle's formats, where each choice earns a percentage."""
    whole = [at for at, (_, credit) in enumerate(choices) if credit >= 100]
    partial = [text for text, credit in choices if 0 < credit < 100]
    if len(whole) > 1 or (not whole and len(partial) > 1):
        return skipped(place, asked.words, SEVERAL_RIGHT)
    if not whole:
        return skipped(place, asked.words, "no answer is marked as wholly right")
    warnings = [
        f'"{one_line(text.words)}" earned part credit, and here is wrong.' for text in partial
    ]
    return entry_for(place, asked, [text for text, _ in choices], whole[0], warnings)


def _losses(texts: Sequence[Text]) -> list[str]:
    lost = frozenset().union(*(text.lost for text in texts))
    warnings = [f"lost here: {', '.join(sorted(lost))}."] if lost else []
    if any(re.search(r"\n[ \t]+\S", text.words) for text in texts if not text.lost):
        warnings.append("its indented lines were joined into one.")
    if any(_TEX.search(text.words) for text in texts):
        warnings.append("its TeX formula will be shown just as it was typed.")
    return warnings
