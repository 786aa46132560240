"""One night, from house to house: the street's part in a round of the quiz."""

from hallow import rules
from hallow.screens.doorstep import Doorstep
from hallow.screens.ending import show_ending
from hallow.screens.street import StreetScreen
from quiz.rules.quiz import Asked, Ending
from quiz.screens.question import QuestionPanel
from quiz.screens.round import GaveUp, Round


class Game:
    """A `quiz.play.game.Game`."""

    _monster: rules.Monster  # at the house last knocked at
    _doorstep: Doorstep

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._night = rules.nightfall(round_.call.chance, round_.length)
        self._street = StreetScreen(round_)

    def approach(self) -> None:
        if self._night.needs_a_new_street:
            self._night = self._night.round_the_corner(self._round.call.chance)
        while house := self._street.pick(self._night):
            self._night = self._night.knock(house.letter)
            self._round.watch.wasted = self._night.seconds_wasted
            if house.monster:
                self._monster = house.monster
                return
            self._street.nobody_home(house)
        raise GaveUp

    def pose(self, asked: Asked) -> QuestionPanel:
        self._doorstep = Doorstep(self._round, self._night, self._monster, asked)
        return self._doorstep.panel

    def mark(self, *, right: bool) -> None:
        self._night = self._night.answer(right=right)
        self._doorstep.react(right=right)

    def reward(self, *, right: bool) -> None:
        self._doorstep.hand_over(self._night)

    def tally(self) -> tuple[int, int]:
        return self._night.treats, self._night.visits

    def show_ending(self, ending: Ending, place: int | None) -> None:
        show_ending(self._round, self._night, ending, place)
