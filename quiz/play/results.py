"""A teacher's look through the results: by pupil, by question, and clearing them."""

from common import Call, Key, SetupError, plural
from quiz.rules.results import Answer, Summary, by_pupil, by_question, by_set, tally_of
from quiz.screens import results as screens
from quiz.screens.notices import show_notice
from quiz.screens.rows import pick_row
from quiz.settings import KEEP_RESULTS
from quiz.store import results
from quiz.store.library import Library


def show_results(call: Call, library: Library) -> None:
    try:
        _Review(call, library).run()
    except SetupError as error:  # The games can go on without their results.
        library.home.log_error(str(error))
        show_notice(
            call, library.scene.palette, "Results", "There is trouble with them:", str(error)
        )


class _Review:
    """Each of its lists returns the key that left it."""

    def __init__(self, call: Call, library: Library) -> None:
        self._call = call
        self._scene = library.scene
        self._palette = library.scene.palette
        self._home = library.home
        self._set_name = screens.ALL_SETS
        self._answers: list[Answer] = []

    def run(self) -> None:
        view = self._list_pupils
        while answers := self._up_to_date():
            everything = Summary(screens.ALL_SETS, answers, tally_of(answers))
            sets = [everything, *by_set(answers)]
            scope = next((each for each in sets if each.subject == self._set_name), everything)
            key = view(scope)
            if key == "Q":
                return
            if key == "S":
                self._choose_set(sets, scope)
            elif key == "H":
                view = self._list_questions
            elif key == "P":
                view = self._list_pupils
        show_notice(
            self._call, self._palette, "Results", f"There are no results. {self._why_none()}"
        )

    def _up_to_date(self) -> list[Answer]:
        """Pupils may be playing. Counting a year's answers is far quicker than reading them."""
        if results.count(self._home, None) != len(self._answers):
            self._answers = results.read(self._home)
        return self._answers

    def _list_pupils(self, scope: Summary[str]) -> str:
        pupils = by_pupil(scope.answers)
        rows = screens.pupil_rows(pupils, scope.subject)
        commands = {"H": "Hardest questions", "S": "Set", "C": "Clear"}
        lit = 0
        while True:
            key, lit = pick_row(self._call, self._palette, rows, commands, lit)
            if key == Key.ENTER:
                screens.show_pupil(self._call, self._palette, pupils[lit], scope.subject)
            elif key != "C" or self._clear(pupils, lit):
                return key

    def _list_questions(self, scope: Summary[str]) -> str:
        questions = by_question(scope.answers)
        rows = screens.question_rows(questions, scope.subject)
        lit = 0
        while True:
            key, lit = pick_row(self._call, self._palette, rows, {"P": "Pupils", "S": "Set"}, lit)
            if key != Key.ENTER:
                return key
            screens.show_question(self._call, self._palette, questions[lit])

    def _choose_set(self, sets: list[Summary[str]], current: Summary[str]) -> None:
        rows = screens.set_rows(sets)
        key, picked = pick_row(self._call, self._palette, rows, {}, sets.index(current))
        if key == Key.ENTER:
            self._set_name = sets[picked].subject

    def _clear(self, pupils: list[Summary[str]], lit: int) -> bool:
        """Returns whether anything was cleared."""
        rows = screens.pupil_rows(pupils, "")._replace(
            title="Clear whose results?", purpose="to clear one pupil's", note=""
        )
        key, picked = pick_row(self._call, self._palette, rows, {"A": "All pupils"}, lit)
        if key == "Q":
            return False
        pupil = None if key == "A" else pupils[picked].subject
        count = results.count(self._home, pupil)
        traces = results.traces(self._home)
        if not screens.confirm_clearing(self._call, self._palette, pupil, count, traces):
            return False
        cleared = results.clear(self._home, pupil)
        self._answers = []
        self._call.notify(f"Cleared {plural(cleared, 'answer')}.")
        return True

    def _why_none(self) -> str:
        name = self._scene.name.upper()
        if not self._home.settings[KEEP_RESULTS]:
            return f"None are being kept, since {KEEP_RESULTS.key} is OFF in {name}.CFG."
        return f"Each answer is kept as it is given. If one can't be, {name}.LOG says why."
