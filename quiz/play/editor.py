"""The manual's way to enter questions: type them, then name the file that they are added to."""

from collections.abc import Sequence

from common import Call, SetupError, plural
from quiz.rules.quiz import Question
from quiz.screens import editor
from quiz.screens.editor import Move
from quiz.screens.notices import show_notice
from quiz.store import sets
from quiz.store.fivelines import objection_to
from quiz.store.library import Library
from quiz.store.sets import QuestionSet


def enter_questions(
    call: Call, library: Library, default: str, *, is_entrance: bool = False
) -> QuestionSet | Move:
    """Returns the set that was added to, or else how the teacher left.

    The entrance is where Q leads. It offers the teacher's menu.
    """
    typed: list[Question] = []
    try:
        move = _take_down(call, library, typed, is_entrance=is_entrance)
        filed = _file_away(call, library, typed, default) if typed else None
    except BaseException:  # The call has ended, but the teacher's work is kept.
        if typed:
            add_questions(library, sets.RESCUED, typed)
        raise
    if filed is None:
        return move
    name, doubts = filed
    saved = library.load(name)
    news = f"Saved. {name} now has {plural(len(saved.questions), 'question')}."
    show_notice(call, library.scene.palette, "Saved", news, warning_of(doubts))
    return saved


def add_questions(library: Library, name: str, added: Sequence[Question]) -> list[str]:
    """Returns the doubts that there were about the file."""
    doubts = library.save(name, added).doubts
    library.home.log(f"{plural(len(added), 'question')} added to {name}")
    return doubts


def warning_of(doubts: Sequence[str]) -> str:
    return " ".join(["Check the questions that were there before:", *doubts]) if doubts else ""


def _take_down(call: Call, library: Library, typed: list[Question], *, is_entrance: bool) -> Move:
    at = 0
    complaint: str | None = None
    refused: Question | None = None
    while True:
        is_old = at < len(typed)
        offered = refused or (typed[at] if is_old else None)
        result = editor.edit_question(
            call,
            library.scene.palette,
            at + 1,
            offered,
            complaint,
            is_entrance=is_entrance and not typed,
        )
        refused = None
        complaint = None
        if result is Move.BACK:
            at = max(0, at - 1)
        elif result is Move.BLANK and is_old:
            del typed[at]
        elif isinstance(result, Move):
            return result
        elif complaint := objection_to(result):
            refused = result
        else:
            typed[at : at + 1] = [result]
            at += 1


def _file_away(
    call: Call, library: Library, typed: list[Question], default: str
) -> tuple[str, list[str]] | None:
    """The file that they were added to, and the doubts that there were about it."""
    palette = library.scene.palette
    complaint = ""
    while wanted := editor.ask_file_name(call, palette, len(typed), default, complaint):
        try:
            name = default if wanted == default else sets.file_name_for(wanted)
            return name, add_questions(library, name, typed)
        except SetupError as error:
            complaint = str(error)
    return None
