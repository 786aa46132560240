"""Behind the hidden Q: the password, then the manual's form, and from there the teacher's menu."""

from collections.abc import Sequence
from typing import Any

from common import Call, Color, Number, Setting, SetupError, Span
from quiz.play.editor import enter_questions
from quiz.play.password import change_password, is_teacher
from quiz.play.set_editor import SetEditor
from quiz.play.set_in_play import SetInPlay, listing_of
from quiz.screens import teacher as screens
from quiz.screens.editor import Move
from quiz.settings import SETTINGS
from quiz.store import sets
from quiz.store.database import DATABASE
from quiz.store.library import Library
from quiz.store.password import read_password
from quiz.store.sets import QuestionSet


def teach(call: Call, library: Library, in_play: SetInPlay) -> None:
    if not is_teacher(call, library):
        return
    is_locked = in_play.is_locked
    locked_name = library.name_of(in_play.current) if is_locked else None
    default = locked_name or library.scene.regular_set
    outcome = enter_questions(call, library, default, is_entrance=True)
    if isinstance(outcome, QuestionSet) and not is_locked:
        in_play.switch_to(outcome)
    elif outcome is Move.MENU:
        _TeachersMenu(call, library, in_play).run()


class _TeachersMenu:
    """Each job returns its news, if it has any."""

    def __init__(self, call: Call, library: Library, in_play: SetInPlay) -> None:
        self._call = call
        self._library = library
        self._palette = library.scene.palette
        self._in_play = in_play

    def run(self) -> None:
        jobs = {
            "E": self._edit,
            "N": self._start_set,
            "C": self._choose_set,
            "R": self._show_results,
            "S": self._change_settings,
            "P": self._change_password,
            "L": self._lock_or_unlock,
        }
        last = "E"
        news: Span = (self._warning(), Color.LIGHT_RED)
        while choice := self._choose(last, news):
            last = choice
            try:
                news = (jobs[choice](), Color.LIGHT_GREEN)
            except SetupError as error:  # Such as a full disk, or a set that was spoiled meanwhile.
                news = (f"That failed: {error}", Color.LIGHT_RED)
            self._in_play.refresh()

    def _warning(self) -> str:
        home = self._library.home
        try:
            if home.path(DATABASE.name).exists():
                DATABASE.transact(home, lambda connection: None)
        except SetupError as error:
            return f"Results are not being kept: {error}"
        if self._library.has(sets.RESCUED):
            return "Questions that were being typed when a game ended are in UNSAVED. Press E."
        return ""

    @property
    def _has_password(self) -> bool:
        return read_password(self._library.home) is not None

    def _choose(self, last: str, news: Span) -> str | None:
        return screens.teachers_menu(
            self._call,
            self._library.scene,
            listing_of(self._in_play.current),
            last,
            news,
            has_password=self._has_password,
            is_locked=self._in_play.is_locked,
        )

    def _edit(self) -> str:
        if picked := self._in_play.pick(self._call, "Edit which set?", for_teacher=True):
            SetEditor(self._call, self._library, picked).run()
            self._in_play.refresh()
            self._in_play.mend_lock(picked)
        return ""

    def _start_set(self) -> str:
        name = self._ask_new_name()
        saved = enter_questions(self._call, self._library, name) if name else None
        return f"To have {saved.name} played, press C." if isinstance(saved, QuestionSet) else ""

    def _ask_new_name(self) -> str | None:
        hints = ("Name it with letters, digits, - and _, such as SPELLING or WEEK-3.",)
        complaint = ""
        while typed := screens.ask_set_name(self._call, self._palette, "New set", hints, complaint):
            try:
                name = sets.file_name_for(typed)
                if not self._library.has(name):
                    return name
                complaint = f"There is a {name} already. To add to it, go back and edit it."
            except SetupError as error:
                complaint = f"Sorry, {error}"
        return None

    def _choose_set(self) -> str:
        if picked := self._in_play.pick(self._call, "Choose questions", for_teacher=True):
            self._in_play.switch_to(picked)
        return ""

    def _show_results(self) -> str:
        from quiz.play.results import show_results  # Typing questions doesn't need it.

        show_results(self._call, self._library)
        return ""

    def _change_settings(self) -> str:
        home = self._library.home
        settings: Sequence[Setting[Any]] = SETTINGS
        at: int | None = 0
        about = ""
        while True:
            values = {each: each.format(home.settings[each]) for each in settings}
            at = screens.choose_setting(self._call, self._palette, values, at or 0, about)
            if at is None:
                return ""
            setting = settings[at]
            now = home.settings[setting]
            if isinstance(setting, Number):
                new = screens.ask_number(self._call, self._palette, setting, now)
            else:
                new = not now
            if new is not None:
                home.save_setting(setting, new)
            about = f"{setting.label}: {setting.help}"

    def _change_password(self) -> str:
        return change_password(self._call, self._library)

    def _lock_or_unlock(self) -> str:
        if self._in_play.is_locked:
            self._in_play.unlock()
            return "Pupils may choose any set."
        if not self._has_password and not self._change_password():
            return ""
        self._in_play.lock()
        return (
            f"Pupils are held to {self._in_play.current.name}, today and each time the game starts."
        )
