"""One game of The Leprechaun's Gold."""

from functools import partial

from common import Level, Picture, plural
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
        self.stage.animate(partial(views.popping, self._chase, _POPS), _POPS, _POPPING_SECONDS)
        news = "Win his gold. Miss, and he takes it back!"
        self.stage.show(partial(views.opening, self._chase), news)

    def aside(self, level: Level) -> Picture:
        return pictures.close_up(self._chase, is_escaping=self.just_missed).picture(level)

    def low_aside(self, level: Level) -> Picture:
        return pictures.low_view(self._chase, is_escaping=self.just_missed).picture(level)

    def status(self) -> str:
        chase = self._chase
        if self.just_missed and chase.lost:
            return "Oh no! He has his eye on your gold!"
        if self.just_missed:
            return "Oh no! He sees his chance!"
        return f"He's behind the {chase.place}. Hoard: {plural(chase.pots, 'pot')}."

    def count(self, *, right: bool) -> None:
        self._chase = rules.after_answer(self._chase, right=right)

    def reward(self, *, right: bool) -> None:
        chase = self._chase
        if right:
            view = partial(views.presenting, chase)
            news = f"A pot of gold for you! That makes {chase.pots}."
        else:
            view = partial(views.escaping, chase)
            loot = f"runs off with {plural(chase.lost, 'pot')} of gold"
            news = f"He {loot}!" if chase.lost else "He gets away! You had no gold to lose."
        self.stage.animate(view, views.REWARD_FRAMES, _REWARD_SECONDS)
        self.stage.show(view, news)
        self._chase = rules.hidden_again(chase, self.round.call.chance)

    def points(self) -> int:
        # Not the last hoard, or it would pay to stop early.
        return self._chase.biggest_hoard

    def show_ending(self, ending: Ending, place: int | None) -> None:
        chase = self._chase
        if chase.shamrocks:
            winnings = (
                f"You win {plural(chase.shamrocks, 'shamrock')}, and keep "
                f"{plural(chase.pots, 'pot')} of gold. Biggest hoard: {chase.biggest_hoard}."
            )
        else:
            winnings = "He was quick today, but he likes you. Come and chase him again!"
        summary = ("Happy St. Patrick's Day!", winnings)
        view = partial(views.ending, chase)
        self.stage.end(view, summary, ending, place, frames=_JIG_FRAMES, seconds=_JIG_SECONDS)
