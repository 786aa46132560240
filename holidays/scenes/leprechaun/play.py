"""The Leprechaun's Gold: each right answer wins a pot, and a wrong one loses them all."""

from functools import partial

from common import Level, Picture
from holidays.scenes.leprechaun import rules
from holidays.scenes.leprechaun.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_POPS = 9  # before the first question
_POPPING_SECONDS = 2.4
_REWARD_SECONDS = 1.2
_JIG_FRAMES = 9
_JIG_SECONDS = 2.4


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._chase = rules.begin(round_.call.chance)

    def open(self) -> None:
        self.stage.animate(partial(views.draw_popping, self._chase, _POPS), _POPS, _POPPING_SECONDS)
        news = "Win his gold. Miss, and he takes it back!"
        self.stage.show(partial(views.draw_opening, self._chase), news)

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._chase, is_escaping=self.just_missed).picture(level)

    def low_aside(self, level: Level) -> Picture:
        return pictures.low_aside(self._chase, is_escaping=self.just_missed).picture(level)

    def status(self) -> str:
        return views.status(self._chase, just_missed=self.just_missed)

    def count(self, *, right: bool) -> None:
        self._chase = rules.after_answer(self._chase, right=right)

    def reward(self, *, right: bool) -> None:
        chase = self._chase
        view = partial(views.draw_presenting if right else views.draw_escaping, chase)
        self.stage.animate(view, views.REWARD_FRAMES, _REWARD_SECONDS)
        self.stage.show(view, views.news(chase, right=right))
        self._chase = rules.hidden_again(chase, self.round.call.chance)

    def points(self) -> int:
        # Not the last hoard, or it would pay to stop early.
        return self._chase.biggest_hoard

    def show_ending(self, ending: Ending, place: int | None) -> None:
        view = partial(views.draw_ending, self._chase)
        summary = views.summary(self._chase)
        self.stage.end(view, summary, ending, place, frames=_JIG_FRAMES, seconds=_JIG_SECONDS)
