"""Happy Birthday: each right answer picks a piece of cake, which may hide coins."""

from functools import partial

from common import Level, Picture
from holidays.scenes.birthday.rules import Party, bake
from holidays.scenes.birthday.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_CARRY_SECONDS = 0.8


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._party = Party(bake(0, round_.call.chance))

    def open(self) -> None:
        view = partial(views.draw_cake, self._party.cake)
        self.stage.show(view, "Coins are hidden in this cake!")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._party, level, just_missed=self.just_missed)

    def status(self) -> str:
        return views.status(self._party, just_missed=self.just_missed)

    def reward(self, *, right: bool) -> None:
        if right:
            self._serve(self._pick())

    def points(self) -> int:
        return self._party.coins

    def show_ending(self, ending: Ending, place: int | None) -> None:
        view = partial(views.draw_ending, self._party.coins)
        self.stage.end(view, views.summary(self._party), ending, place)

    def _pick(self) -> int:
        cake = self._party.cake
        view = partial(views.draw_cake, cake)
        key = self.stage.pick(view, views.question(cake), views.spots(cake), views.KEYS)
        return views.PIECE_KEYS.index(key)

    def _serve(self, piece: int) -> None:
        self._party = self._party.after_taking(piece)
        cake = self._party.cake
        view = partial(views.draw_serving, cake, piece)
        self.stage.animate(view, views.CARRY_FRAMES, _CARRY_SECONDS)
        self.stage.show(view, views.news(cake, piece))
        if cake.is_finished:
            self._party = self._party.with_fresh_cake(self.round.call.chance)
