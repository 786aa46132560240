"""Crest Quest: each right answer earns a flag, and a search of the map for a crest."""

from functools import partial

from common import Level, Picture
from holidays.scenes.canada.rules.provinces import BY_KEY
from holidays.scenes.canada.rules.quest import set_out
from holidays.scenes.canada.scene import EXPERT
from holidays.scenes.canada.screens import atlas, pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_KEYS = {"A-M": "Look"}
_BLINK_SECONDS = 0.9
_FIREWORK_SECONDS = 1.2


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._quest = set_out(round_.call.chance)

    def open(self) -> None:
        self.stage.show(views.draw_opening, "Study the map. The names will vanish!")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._quest, level)

    def status(self) -> str:
        return views.status(self._quest)

    def count(self, *, right: bool) -> None:
        self._quest = self._quest.answer(right=right)

    def reward(self, *, right: bool) -> None:
        if not right:
            return
        sought = self._quest.sought
        view = partial(views.draw_search, self._quest, is_named=self.round.level != EXPERT)
        has_arrows = self.round.call.level is not Level.PLAIN
        question = "Right! Move the flag: arrows, then Enter." if has_arrows else "Where is it?"
        key = self.stage.pick(view, question, atlas.SPOTS, _KEYS, self._quest.flag_at.key)
        picked = BY_KEY[key]
        self._quest = self._quest.search(picked, self.round.call.chance)
        outcome = partial(views.draw_outcome, sought, picked)
        self.stage.animate(outcome, views.BLINK_FRAMES, _BLINK_SECONDS)
        news = "You found the crest!" if picked == sought else "Not there. Remember for next time!"
        self.stage.show(outcome, news)

    def points(self) -> int:
        return self._quest.points

    def show_ending(self, ending: Ending, place: int | None) -> None:
        self.stage.end(
            partial(views.draw_ending, self._quest.flags),
            views.summary(self._quest),
            ending,
            place,
            frames=pictures.FIREWORK_FRAMES,
            seconds=_FIREWORK_SECONDS,
        )
