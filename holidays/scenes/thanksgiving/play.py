"""Thanksgiving Dinner: each right answer adds a dish of the player's choice to the table."""

from functools import partial

from common import Level, Picture
from holidays.scenes.thanksgiving.rules import lay_table
from holidays.scenes.thanksgiving.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_ROWS_TO_TABLE_TOP = 11
_DROP_SECONDS = 0.5
_CHEER_SECONDS = 1.2


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._dinner = lay_table(round_.call.chance)

    def open(self) -> None:
        view = partial(views.draw_table, self._dinner, None)
        self.stage.show(view, "The family is hungry. Fill the table!")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._dinner, level, just_missed=self.just_missed)

    def low_aside(self, level: Level) -> Picture:
        return self.aside(level)[:_ROWS_TO_TABLE_TOP]

    def status(self) -> str:
        return views.status(self._dinner, just_missed=self.just_missed)

    def reward(self, *, right: bool) -> None:
        if right:
            self._serve()

    def points(self) -> int:
        return self._dinner.smiles

    def show_ending(self, ending: Ending, place: int | None) -> None:
        view = partial(views.draw_ending, self._dinner)
        summary = views.summary(self._dinner)
        self.stage.end(
            view, summary, ending, place, frames=views.CHEER_FRAMES, seconds=_CHEER_SECONDS
        )

    def _serve(self) -> None:
        before = self._dinner
        choice = partial(views.draw_choice, before)
        key = self.stage.pick(choice, "Right! What will you serve?", views.SPOTS, views.KEYS)
        dish = views.DISHES[key]
        self._dinner = before.with_dish(dish)
        if self.stage.asked == self.round.length:  # The ending shows the table.
            return
        delighted = before.guest if before.is_wished_for(dish) else None
        table = partial(views.draw_table, self._dinner, delighted)
        self.stage.animate(table, views.DROP_FRAMES, _DROP_SECONDS)
        self.stage.show(table, views.news(before, dish))
