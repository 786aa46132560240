"""A game that is played in a class at the host: the set is fixed, and every answer is kept."""

from common import Home


def begin_lesson(home: Home, questions: str | None) -> None:
    """`questions` is as for /Q. With None, the game starts with the set that it usually would."""
    home.options.questions = questions
    home.options.is_lesson = True


def is_lesson(home: Home) -> bool:
    return bool(getattr(home.options, "is_lesson", False))
