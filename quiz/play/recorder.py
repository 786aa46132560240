"""Keeping one game's answers for the teacher, without ever stopping the game."""

from common import Home, plural
from quiz.play.lesson import is_lesson
from quiz.rules.quiz import Asked
from quiz.rules.results import Answer, SetQuestion
from quiz.settings import KEEP_RESULTS
from quiz.store import results


class Recorder:
    def __init__(self, home: Home, pupil: str, set_name: str) -> None:
        self._home = home
        self._pupil = pupil
        self._set_name = set_name
        self._met: set[SetQuestion] = set()
        self._unsaved: list[Answer] = []

    def note(self, asked: Asked, choice: int) -> None:
        """Save a first try at once. After a failure the rest wait, since a try can be slow."""
        if not (self._home.settings[KEEP_RESULTS] or is_lesson(self._home)):
            return
        question = SetQuestion(self._set_name, asked.question.text, asked.question.right)
        answer = Answer(
            self._home.now(),
            self._pupil,
            question,
            asked.choices[choice],
            is_right=choice == asked.right_choice,
            is_repeat=question in self._met,
        )
        self._met.add(question)
        self._unsaved.append(answer)
        if len(self._unsaved) == 1:
            self._save("will be tried again at the end of the game")

    def finish(self) -> None:
        if self._unsaved:
            self._save("will be missing from the results")

    def _save(self, otherwise: str) -> None:
        try:
            results.keep(self._home, self._unsaved)
        except Exception as error:  # A spoilt file can fail in ways that SQLite doesn't name.
            count = plural(len(self._unsaved), "answer")
            self._home.log_error(f"{count} could not be kept, and {otherwise}: {error}")
        else:
            self._unsaved.clear()
