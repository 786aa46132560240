"""Build a Valentine: each right answer is a decoration to choose and place, and earns a card."""

from functools import partial

from common import Level, Picture
from holidays.scenes.valentine.rules import Decoration, Workshop
from holidays.scenes.valentine.screens import pictures, views
from quiz.play.staged import StagedGame
from quiz.rules.quiz import Ending
from quiz.screens.round import Round

_ROWS_TO_LOWEST_PLACE = 18
_ADMIRING_SECONDS = 0.8
_DELIVERY_SECONDS = 1.2


class Game(StagedGame):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self._workshop = Workshop(round_.call.chance)

    def open(self) -> None:
        view = partial(views.draw_opening, self._workshop, self.round.player)
        self.stage.show(view, "Right answers decorate your valentine!")

    def aside(self, level: Level) -> Picture:
        return pictures.aside(self._workshop, level, just_missed=self.just_missed)

    def low_aside(self, level: Level) -> Picture:
        return self.aside(level)[:_ROWS_TO_LOWEST_PLACE]

    def status(self) -> str:
        return views.status(self._workshop, just_missed=self.just_missed)

    def count(self, *, right: bool) -> None:
        self._workshop.count(right=right)

    def reward(self, *, right: bool) -> None:
        workshop = self._workshop
        if right:
            workshop.stick(*self._choose())
        is_last = self.stage.asked == self.round.length
        if (right and not workshop.free_places) or (is_last and workshop.valentine):
            view = partial(views.draw_finished, workshop, self.round.player)
            self.stage.show(view, "Your valentine is finished!")
        elif right:
            self.stage.animate(partial(views.draw_stuck, workshop), 2, _ADMIRING_SECONDS)

    def points(self) -> int:
        return self._workshop.cards

    def show_ending(self, ending: Ending, place: int | None) -> None:
        workshop = self._workshop
        self.stage.end(
            partial(views.draw_ending, workshop),
            views.summary(workshop),
            ending,
            place,
            frames=max(1, workshop.cards),
            seconds=_DELIVERY_SECONDS,
        )

    def _choose(self) -> tuple[Decoration, str]:
        """A decoration and its place. The one may be swapped until the other is picked."""
        workshop = self._workshop
        tray = pictures.tray_spots()
        view = partial(views.draw_at_work, workshop, None)
        key = self.stage.pick(view, "Right! Which decoration?", tray, views.TRAY_PROMPT)
        spots = {**pictures.place_spots(workshop), **tray}
        while True:
            held = workshop.tray[pictures.TRAY_KEYS.index(key)]
            view = partial(views.draw_at_work, workshop, held)
            key = self.stage.pick(view, views.where(held), spots, views.PLACE_PROMPT)
            if key not in tray:
                return held, key
