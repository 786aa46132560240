"""Warnings about questions that can be read, but won't play well."""

import re
from collections.abc import Iterator, Sequence

from quiz.rules.quiz import Question
from quiz.screens.question import fits_one_screen
from quiz.store.fivelines import line_of

_NEEDS_ITS_PLACE = re.compile(
    r"(?i:\b(all|none|both|neither|any|either) (of )?(the )?(above|below)\b)"
    r"|^(?i:both |only |neither )?[A-D](,| and| or| nor| &) [A-D]\b"
)
_LETTERED = re.compile(r"[A-Da-d][.)] ")
_TICKED = re.compile(r"^[*✓✔√] ?\w[^*]*$|^[^*]*\w ?[*✓✔]$|.[(\[](?i:correct|right answer)[)\]]$")


def advice_on(questions: Sequence[Question], length: int) -> Iterator[str]:
    first_seen: dict[tuple[str, frozenset[str]], int] = {}
    for index, question in enumerate(questions):
        line = line_of(index)
        yield from (f"line {line}: {flaw}" for flaw in flaws_of(question))
        first = first_seen.setdefault((question.text, frozenset(question.answers)), line)
        if first != line:
            yield f"line {line}: this question is also on line {first}."
    if len(questions) < length:
        yield f"a game asks {length} questions, so some of these will be asked again."


def _ticked_wrong_answer(answers: Sequence[str]) -> str | None:
    """The only one that is starred or ticked, if it doesn't come first."""
    marked = [at for at, answer in enumerate(answers) if _TICKED.search(answer)]
    return answers[marked[0]] if len(marked) == 1 and marked != [0] else None


def flaws_of(question: Question) -> Iterator[str]:
    for answer in question.answers:
        if _NEEDS_ITS_PLACE.search(answer):
            yield f'"{answer}" can\'t be shuffled, and the choices always are.'
        if answer.endswith("?") and not question.text.endswith(("?", ":")):
            yield f'"{answer}" is read as an answer. If it is a question, a line is out of place.'
    if all(_LETTERED.match(answer) for answer in question.answers):
        yield "the answers are lettered. The first is taken as right, whatever its letter."
    if marked := _ticked_wrong_answer(question.answers):
        yield f'"{marked}" seems to be marked as right, but "{question.right}" is taken.'
    if not question.wrong:
        yield "the question has no wrong answer."
    if len(set(question.answers)) < len(question.answers):
        yield "two answers are the same, and will be shown as one."
    if not fits_one_screen(question):
        yield "the question and its answers are too long for one screen."
