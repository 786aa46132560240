"""The Soldiers Return: a right answer brings a soldier home, and the field keeps the rest."""

from functools import partial

from common import Level, Picture
from holidays.scenes.remembrance.rules.homecoming import Homecoming, Journey, Memorial
from holidays.scenes.remembrance.scene import DIFFICULT
from holidays.scenes.remembrance.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_ANIMATION_SECONDS = 1.0
_NAMING_KEYS = {"A-D": "Name it"}
_LOSSES = {
    Memorial.POPPY: "A poppy grows for a soldier who was lost.",
    Memorial.CROSS: "A cross stands for a soldier who was lost.",
}


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._state = Homecoming(round_.call.chance)
        self._is_difficult = round_.level == DIFFICULT

    def open(self) -> None:
        self.stage.show(views.draw_opening, "The war is over. Families are waiting.")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._state, level)

    def status(self) -> str:
        return views.status(self._state, is_difficult=self._is_difficult)

    def count(self, *, right: bool) -> None:
        self._state.answer(right=right)

    def reward(self, *, right: bool) -> None:
        if right:
            self._bring_home()
        else:
            self._remember()

    def points(self) -> int:
        return self._state.points

    def show_ending(self, ending: Ending, place: int | None) -> None:
        view = partial(views.draw_ending, self._state)
        self.stage.end(view, views.summary(self._state), ending, place)

    def _bring_home(self) -> None:
        journey = self._state.set_out()
        news = "A soldier is safely home."
        if self._is_difficult and self._ask_country(journey):
            news = "Well named. A soldier is safely home."
        view = partial(views.draw_return, journey.country, self._state.home)
        self.stage.animate(view, views.RETURN_FRAMES, _ANIMATION_SECONDS)
        self.stage.show(view, news)

    def _ask_country(self, journey: Journey) -> bool:
        """Whether the first try was right. As in the quiz, a miss has to be put right."""
        view = partial(views.draw_naming, journey)
        spots = views.CHOICE_SPOTS
        choices = dict(zip(spots, journey.choices, strict=True))
        key = self.stage.pick(view, "Which country is this?", spots, _NAMING_KEYS)
        right = self._state.name_country(journey, choices[key])
        correction = f"This is {journey.country.in_a_sentence}. Pick it."
        while choices[key] != journey.country:
            key = self.stage.pick(view, correction, spots, _NAMING_KEYS, lit=key)
        return right

    def _remember(self) -> None:
        memorials = self._state.memorials
        view = partial(views.draw_field, memorials)
        self.stage.animate(view, views.FIELD_FRAMES, _ANIMATION_SECONDS)
        self.stage.show(view, _LOSSES[memorials[-1]])
