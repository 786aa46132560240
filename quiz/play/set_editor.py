"""Going through one set, to change its questions. Each change is saved as it is made."""

from common import Call, SetupError, plural, shorten
from quiz.play.editor import add_questions, enter_questions, warning_of
from quiz.play.set_in_play import listing_of
from quiz.rules.editing import line_at, with_line, with_right_answer
from quiz.rules.quiz import Question
from quiz.screens.notices import show_notice
from quiz.screens.question_card import QuestionCard
from quiz.screens.question_list import OPEN, QuestionList
from quiz.screens.teacher import ask_set_name, is_set_to_be_removed
from quiz.store import sets
from quiz.store.fivelines import objection_to
from quiz.store.library import Library
from quiz.store.sets import QuestionSet
from quiz.store.textfile import tidy

_LONGEST_LOGGED = 1000  # of a question as it was, so that a slip can be put right
_READ_ONLY = "This is not a .DAT file in the game's folder. To change it, make a copy."


class SetEditor:
    """A SetupError ends it, when the set can no longer be read."""

    def __init__(self, call: Call, library: Library, opened: QuestionSet) -> None:
        self._call = call
        self._library = library
        self._palette = library.scene.palette
        self._set = opened
        self._list = QuestionList(call, self._palette)
        self._news = ""
        self._is_removed = False

    def run(self) -> None:
        if doubts := [*self._set.doubts, *self._set.as_read]:
            self._tell(warning=" ".join(["Check this set:", *doubts]))
        while not self._is_removed:
            name = self._library.name_of(self._set)
            news = self._take_news() if name else _READ_ONLY
            choice = self._list.choose(self._set.name, self._set.questions, self._actions(), news)
            if choice is None:
                return
            if choice == OPEN:
                self._open(name)
            elif choice == "C":
                self._copy()
            elif choice == "A" and name:
                self._add(name)
            elif choice == "R" and name:
                self._remove(name)

    def _actions(self) -> dict[str, str]:
        name = self._library.name_of(self._set)
        actions = {"A": "Add"} if name else {}
        actions["C"] = "Copy set"
        if name and self._library.home.path(name).exists():
            actions["R"] = "Remove set"
        return actions

    @property
    def _question(self) -> Question:
        return self._set.questions[self._list.at]

    def _open(self, name: str | None) -> None:
        while True:
            at = self._list.at
            card = QuestionCard(self._call, self._palette, self._set.name, at, self._question)
            choice = card.choose(self._take_news(), may_change=name is not None)
            if choice is None:
                return
            if choice in ("N", "P") or not name:
                self._list.step(self._set.questions, forwards=choice == "N")
            elif choice == "D":
                if card.is_to_be_deleted():
                    self._change(name, None)
                    return
            else:
                new = self._ask_change(card, choice)
                if new and not self._change(name, new):
                    return

    def _ask_change(self, card: QuestionCard, choice: str) -> Question | None:
        """None if the teacher leaves it as it is."""
        old = self._question
        if choice == "S":
            right = card.ask_which_is_right()
            swapped = None if right is None else with_right_answer(old, right)
            if swapped and (objection := objection_to(swapped)):
                self._tell(warning=f"Not swapped: {objection}.")
                return None
            return swapped
        place = int(choice) - 1
        line: str | None = line_at(old, place)
        complaint = ""
        while (line := card.ask_line(place, line or "", complaint)) is not None:
            new = with_line(old, place, tidy(line))
            if new == old:
                break
            objection = objection_to(new) if new.text and new.right else "this can't be blank"
            if not objection:
                return new
            complaint = f"Not saved yet: {objection}."
        return None

    def _change(self, name: str, new: Question | None) -> bool:
        """Returns whether it was saved."""
        at = self._list.at
        done = "changed" if new else "deleted"
        try:
            doubts, kept_as = self._library.change(name, at, self._question, new)
        except SetupError as error:
            self._tell(warning=f"Not {done}: {error}")
            self._reload(name)
            return False
        was = shorten(" | ".join([self._question.text, *self._question.answers]), _LONGEST_LOGGED)
        self._library.home.log(f"question {at + 1} of {name} was {done}. It was: {was}")
        if kept_as:
            self._tell_of_removal(name, kept_as)
            return True
        if doubts:
            self._tell("Saved.", warning_of(doubts))
        self._reload(name, new)
        self._news = "Saved." if new else "That question is deleted."
        return True

    def _reload(self, name: str, changed: Question | None = None) -> None:
        """The bar stays on a changed question, even if somebody else has moved it."""
        self._set = self._library.load(name)
        at = min(self._list.at, len(self._set.questions) - 1)
        places = [
            place
            for place, question in enumerate(self._set.questions)
            if changed and (question.text, question.right) == (changed.text, changed.right)
        ]
        self._list.at = min(places, key=lambda place: abs(place - at), default=at)

    def _add(self, name: str) -> None:
        saved = enter_questions(self._call, self._library, name)
        if isinstance(saved, QuestionSet):
            self._show_end_of(saved)

    def _copy(self) -> None:
        hints = (
            f"Copy {plural(len(self._set.questions), 'question')} to which set?",
            "It may be new. An old one gets the questions that it lacks.",
        )
        complaint = ""
        while typed := ask_set_name(self._call, self._palette, "Copy the set", hints, complaint):
            try:
                self._copy_to(sets.file_name_for(typed))
                return
            except SetupError as error:
                complaint = f"Not copied: {error}"

    def _copy_to(self, name: str) -> None:
        library = self._library
        with library.home.locked():
            held = set(library.held_in(name))
            added = [question for question in self._set.questions if question not in held]
            doubts = add_questions(library, name, added) if added else []
        news = f"Added {plural(len(added), 'question')} to {name}, which is shown next."
        self._tell(news, warning_of(doubts))
        self._show_end_of(library.load(name))

    def _show_end_of(self, other: QuestionSet) -> None:
        self._set = other
        self._list.show_all(len(other.questions) - 1)

    def _remove(self, name: str) -> None:
        if not is_set_to_be_removed(self._call, self._library.scene, listing_of(self._set)):
            return
        if kept_as := self._library.remove(name):
            self._tell_of_removal(name, kept_as)

    def _tell_of_removal(self, name: str, kept_as: str) -> None:
        self._is_removed = True
        self._library.home.log(f"{name} was removed, and is kept as {kept_as}")
        outcome = "has its built-in questions again" if self._library.has(name) else "is removed"
        self._tell(
            f"{self._set.name} {outcome}. What it held is kept as {kept_as}: "
            f"to bring that back, rename it {name}."
        )

    def _take_news(self) -> str:
        news = self._news
        self._news = ""
        return news

    def _tell(self, news: str = "", warning: str = "") -> None:
        show_notice(self._call, self._palette, self._set.name, news, warning)
