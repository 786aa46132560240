"""One game: from house to house until the tenth answer, or until time is up."""

from common import Assets, Call, Home
from hallow.commands.upkeep import post_bulletins
from hallow.rules import street
from hallow.rules.quiz import Quiz
from hallow.rules.scores import Score, top_ten
from hallow.screens.doorstep import Doorstep
from hallow.screens.ending import Ending, show_ending, show_missed
from hallow.screens.scores import show_scores
from hallow.screens.street import StreetScreen
from hallow.screens.watch import TimeUp, Watch
from hallow.settings import TIMED
from hallow.store import scores
from hallow.store.sets import QuestionSet


def go_out(call: Call, home: Home, assets: Assets, questions: QuestionSet, name: str) -> None:
    outing = _Outing(call, home, assets, questions, name)
    try:
        ending = outing.walk()
    except TimeUp:
        ending = Ending.TIME_UP
    finally:
        outing.save()  # Treats already won outlive a hang-up, or the end of the BBS's time.
    show_ending(call, outing.watch, outing.night, ending, name, outing.place)
    show_missed(call, outing.quiz.missed)
    show_scores(call, questions.name, top_ten(scores.scores(home), questions.name), outing.place)


class _Outing:
    def __init__(
        self, call: Call, home: Home, assets: Assets, questions: QuestionSet, name: str
    ) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._set_name = questions.name
        self._name = name
        self._saved = False
        self.night = street.nightfall(call.chance)
        self.quiz = Quiz(questions.questions, call.chance)
        limit = street.seconds_allowed(call.seconds_left) if home.settings[TIMED] else None
        self.watch = Watch(call, limit)
        self.place: int | None = None

    def walk(self) -> Ending:
        screen = StreetScreen(self._call, self._assets, self.watch)
        while not self.night.finished:
            house = screen.pick(self.night)
            if house is None:
                return Ending.WENT_HOME
            self.night = self.night.knock(house.letter)
            self.watch.wasted = self.night.seconds_wasted
            if house.monster:
                self._visit(house, house.monster)
            else:
                screen.nobody_home(house)
        return Ending.BAG_FULL

    def save(self) -> None:
        if self._saved:
            return
        self._saved = True
        self.watch.stop()
        home = self._home
        night = self.night
        tally = night.treats, len(night.visited), self.watch.seconds_used
        if night.treats:  # An empty bag is not listed, and so is not worth a wait for the lock.
            score = Score(self._set_name, self._name, *tally, home.today())
            self.place = scores.record(home, score)
        home.log(f"{self._name}: {night.right} of {len(night.bag)} right in {self._set_name}")
        post_bulletins(home)

    def _visit(self, house: street.House, monster: street.Monster) -> None:
        asked = self.quiz.ask()
        doorstep = Doorstep(self._call, self._assets, self.watch, monster, asked)
        choice = doorstep.ask(self.night, house)
        right = self.quiz.answer(asked, choice)
        self.night = self.night.answer(right=right)
        if self.night.finished:
            self.save()  # The last answer stops the clock, not the keys that follow it.
        if not right:
            doorstep.correct(choice)
        doorstep.hand_over(self.night, right=right)
