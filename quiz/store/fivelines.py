"""The question file: five lines a question, read by position.

Nothing but its place says which answer is right, so one lost or extra line would teach a wrong
answer for every question after it. Most of this module looks for signs of that.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from common import Decoded, shorten, split_lines
from quiz.rules.quiz import MOST_WRONG, Question
from quiz.store.textfile import Unreadable, tidy_lines

LINES = 2 + MOST_WRONG
_LINE_END = r"\r{0,2}\n|\r"
_FIVE_EACH = "Each question takes five lines, with blank ones for answers left out."
# Aiken's and GIFT's lines, which can come in fives too, with the right answer anywhere.
_OTHER_FORMAT = r"(?i:answer) ?: ?[A-Ha-h]|.*[?:] ?\{(\w+\})?|[^{]*\{ ?[=~].*"


class Reading(NamedTuple):
    questions: list[Question]
    doubts: list[str]  # about the file's shape; none is bad enough to refuse it


def read_questions(file: Decoded) -> Reading:
    lines = tidy_lines(split_lines(file.text))
    count = len(lines)
    while lines and not lines[-1]:
        lines.pop()
    _refuse_other_formats(lines)
    comes_out_even = count % LINES == 0
    ends_short = len(lines) % LINES != 0
    lines += [""] * (-len(lines) % LINES)
    # All are taken at once, which is quick. Then those that may be in trouble are read singly.
    texts, rights, *wrongs = (lines[place::LINES] for place in range(LINES))
    questions = list(map(Question, texts, rights, zip(*wrongs, strict=True)))
    # Only a blank line, or an answer that asks, can be a sign of trouble.
    odd = (at for at, line in enumerate(lines) if not line or ("?" in line and at % LINES))
    for index in dict.fromkeys(at // LINES for at in odd):
        start = index * LINES
        end = (index + 1) * LINES
        block = lines[start:end]
        following = lines[end] if end < len(lines) else ""
        _check_places(block, start + 1, is_whole=end <= count)
        _check_for_shift(block, following, start + 1, wary=not comes_out_even)
        questions[index] = Question(block[0], block[1], tuple(filter(None, block[2:])))
    may_have_drifted = ends_short and not questions[-1].text.endswith("?")
    doubts = _doubts_of_drift(lines) if may_have_drifted else []
    if questions and not comes_out_even:
        last = questions[-1]
        doubts.append(
            f"line {line_of(len(questions) - 1)}: the file has {count} lines, which is not five "
            f'for each question. The last question was read as "{last.text}", with the right '
            f'answer "{last.right}". If that is wrong, a line is missing above it.'
        )
    if file.after_end.strip("\x1a\0\r\n "):
        doubts.append(f"line {count + 1}: there is more after a ^Z, which ends a DOS file.")
    return Reading(questions, doubts)


def line_of(index: int) -> int:
    return index * LINES + 1


def with_questions(text: str, held: int, added: Sequence[Question]) -> str:
    """A file's first `held` questions just as they were typed, and then those added."""
    kept = (split_lines(text) + [""] * LINES)[: held * LINES]
    new = [line for question in added for line in _lines_of(question)]
    line_end = _line_end_of(text)
    return "".join(line + line_end for line in [*kept, *new])


def with_change(text: str, index: int, new: Question | None) -> str:
    """A file with one question replaced, or taken out. Every other line is as it was."""
    lines = re.findall(rf"[^\r\n]*(?:{_LINE_END})|[^\r\n]+", text)
    line_end = _line_end_of(text)
    replacement = [line + line_end for line in _lines_of(new)] if new else []
    lines[index * LINES : (index + 1) * LINES] = replacement
    return "".join(lines)


def objection_to(question: Question) -> str | None:
    """Why a new question should not be written, if there is a reason."""
    if not question.wrong:
        return "it has no wrong answer"
    if question.right in question.wrong:
        return "its right answer is also one of its wrong ones"
    if _stray_question(_lines_of(question)) is not None:
        return "an answer looks like the question; end the question with ? or :"
    if any(re.fullmatch(_OTHER_FORMAT, line) for line in [question.text, *question.answers]):
        return "a line of it would be taken for Aiken or GIFT"
    return None


def _line_end_of(text: str) -> str:
    first = re.search(_LINE_END, text)
    return first[0] if first else "\r\n"


def _lines_of(question: Question) -> list[str]:
    wrong = list(question.wrong)
    if len(wrong) == MOST_WRONG and _asking(question.answers) == [MOST_WRONG]:
        wrong.reverse()  # In the last place it would look like the next question, moved up.
    return [question.text, question.right, *wrong, *[""] * (MOST_WRONG - len(wrong))]


def _refuse_other_formats(lines: Sequence[str]) -> None:
    for number, line in enumerate(lines, 1):
        if (":" in line or "{" in line) and re.fullmatch(_OTHER_FORMAT, line):
            raise Unreadable(f"line {number}: this looks like Aiken or GIFT. Use --import on it.")


def _check_places(block: Sequence[str], line: int, *, is_whole: bool) -> None:
    text, right, *wrong = block
    if not text:
        raise Unreadable(
            f"line {line}: a question should be here, but the line is blank. Probably there is "
            f"one line too many, here or above. {_FIVE_EACH}"
        )
    if not right:
        raise Unreadable(
            f"line {line + 1}: the right answer to {_quoted(text)} should be here, but there is "
            f"none. Probably a line above is missing or extra. {_FIVE_EACH}"
        )
    if not any(wrong) and not is_whole:
        raise Unreadable(
            f"line {line}: the file ends before {_quoted(text)} has a wrong answer. Probably a "
            f"line above is missing or extra. {_FIVE_EACH}"
        )
    for place in range(3, LINES):
        if block[place] and not block[place - 1]:
            raise Unreadable(
                f"line {line + place}: {_quoted(block[place])} is in an answer's place, after a "
                f"blank line. Probably a line is missing above it. {_FIVE_EACH}"
            )


def _check_for_shift(block: Sequence[str], following: str, line: int, *, wary: bool) -> None:
    """Answers may be questions, so unless the count of lines is out it takes more than a "?"."""
    asking = [place + 1 for place in _asking(block[1:])]
    if not asking:
        return
    moved_up = asking == [LINES - 1] and following and not following.endswith(("?", ":"))
    place = asking[0] if wary or moved_up else _stray_question(block)
    if place is not None:
        cause = "there is one line too many" if place < 3 else "a line is missing"
        raise Unreadable(
            f"line {line + place}: {_quoted(block[place])} looks like a question, but is in an "
            f"answer's place. Probably {cause} above it. {_FIVE_EACH}"
        )


def _doubts_of_drift(lines: Sequence[str]) -> list[str]:
    from quiz.store.drift import find_drift  # Most files never need it.

    if not (drift := find_drift(lines, LINES)):
        return []
    sign = (
        f"line {drift.at + 1}: {_quoted(lines[drift.at])} looks like a question, but is in an "
        "answer's place."
    )
    if drift.is_plain:
        raise Unreadable(f"{sign} Probably a line is missing above it. {_FIVE_EACH}")
    return [f"{sign} If it is one, a line is missing above it."]


def _stray_question(block: Sequence[str]) -> int | None:
    """The place of an answer that asks, is the longest line, and is the only whole sentence."""
    sentences = [place for place, text in enumerate(block) if text.endswith(("?", ":", ".", "!"))]
    longest = max(range(LINES), key=lambda place: len(block[place]))
    return longest if longest and sentences == [longest] == _asking(block) else None


def _asking(lines: Sequence[str]) -> list[int]:
    return [place for place, text in enumerate(lines) if text.endswith("?") and len(text) > 1]


def _quoted(text: str) -> str:
    return f'"{shorten(text, 50)}"'
