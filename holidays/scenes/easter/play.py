"""Egg Hunt: each right answer opens a door, which may hide an egg.

Plain text scrolls, so there the eggs can't be shown and taken away. They are shown once, and then
the rabbit swaps two doors before every pick. Scrolling back finds only where the eggs began: the
player has to carry the changes in their head.
"""

from functools import partial

from common import Level, Picture
from holidays.scenes.easter.rules import Hunt
from holidays.scenes.easter.screens import pictures, views
from holidays.scenes.easter.screens.pictures import Mood
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_GLIMPSE_SECONDS = 6
_DOOR_SECONDS = 0.5
_DANCE_FRAMES = 9
_DANCE_SECONDS = 3.2
_DOOR_KEYS = {"A-P": "or", "R-U": "Open"}


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._hunt = Hunt(round_.call.chance)
        self._mood = Mood.GLAD
        self._answers = 0

    def open(self) -> None:
        self._show_eggs("Ready? Watch where the eggs are!")

    def approach(self) -> None:
        super().approach()
        if not self._hunt.hidden:
            self._hunt.hide()
            self._show_eggs("You found them all! Here come 15 more.")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._hunt.collection, self._mood, self._answers).picture(level)

    def low_aside(self, level: Level) -> Picture:
        return pictures.low_aside(self._hunt.collection, self._mood, self._answers).picture(level)

    def status(self) -> str:
        return views.status(self._hunt)

    def count(self, *, right: bool) -> None:
        self._answers += 1
        self._mood = Mood.GLAD if right else Mood.SORRY

    def reward(self, *, right: bool) -> None:
        if not right:
            return
        door = self._pick_door()
        egg = self._hunt.open(door)
        view = partial(views.draw_opened, self._hunt, door, egg)
        self.stage.animate(view, views.DOOR_FRAMES, _DOOR_SECONDS)
        if egg is None:
            self.stage.show(view, f"No egg behind door {door}. Only a chick!")
        else:
            self.stage.show(view, f"An egg! That makes {self.points()} in your basket.")

    def points(self) -> int:
        return len(self._hunt.collection)

    def show_ending(self, ending: Ending, place: int | None) -> None:
        rabbits = self.stage.right
        view = partial(views.draw_ending, rabbits)
        summary = views.summary(self._hunt, rabbits)
        self.stage.end(view, summary, ending, place, frames=_DANCE_FRAMES, seconds=_DANCE_SECONDS)

    @property
    def _scrolls(self) -> bool:
        return self.round.call.level is Level.PLAIN

    def _show_eggs(self, news: str) -> None:
        hunt = self._hunt
        self.stage.show(partial(views.draw_opening, hunt), news)
        if self._scrolls:
            self.stage.show(partial(views.draw_eggs, hunt), "Learn them by heart.")
        else:
            advice = "Remember the five doors with no egg!"
            self.stage.glimpse(partial(views.draw_eggs, hunt), advice, _GLIMPSE_SECONDS)
            self.stage.animate(partial(views.draw_closing, hunt), views.CLOSING_FRAMES, 1)

    def _pick_door(self) -> str:
        swapped = self._hunt.swap() if self._scrolls else []
        question = f"The rabbit swaps {' and '.join(swapped)}!" if swapped else "Right! Which door?"
        spots = {door: pictures.middle_of(door) for door in self._hunt.closed}
        return self.stage.pick(partial(views.draw_doors, self._hunt), question, spots, _DOOR_KEYS)
