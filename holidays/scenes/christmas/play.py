"""Trim a Tree: each right answer adds decorations, and earns a present at the end."""

from functools import partial

from common import Level, Picture
from holidays.scenes.christmas.rules import Tree
from holidays.scenes.christmas.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_SPARKLE_SECONDS = 0.8
_ROWS_TO_LOWEST_BOUGH = 15


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._tree = Tree(round_.length)

    def open(self) -> None:
        self.stage.show(
            partial(views.draw_room, self._tree), "The tree is bare. Answer right to trim it!"
        )

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._tree, level)

    def low_aside(self, level: Level) -> Picture:
        return self.aside(level)[:_ROWS_TO_LOWEST_BOUGH]

    def status(self) -> str:
        return views.status(self._tree, just_missed=self.just_missed)

    def count(self, *, right: bool) -> None:
        self._tree = self._tree.after(right=right)

    def reward(self, *, right: bool) -> None:
        if right:
            sparkle = partial(views.draw_sparkle, self._tree)
            self.stage.animate(sparkle, views.SPARKLE_FRAMES, _SPARKLE_SECONDS)
            self.stage.show(partial(views.draw_room, self._tree), views.news(self._tree))

    def points(self) -> int:
        return self._tree.presents

    def show_ending(self, ending: Ending, place: int | None) -> None:
        view = partial(views.draw_ending, self._tree)
        self.stage.end(view, views.summary(self._tree), ending, place)
