"""One round: a question at a time until the last, or until time is up.

The quizmaster deals each question and calls the scene's `Game` round it. The clock's running out
and the player's stopping are exceptions, since either can come in any wait. However the round
ends, a hang-up included, the answers and the score are saved before anything more is shown.
"""

from common import Assets, Call
from quiz.commands.upkeep import post_bulletins
from quiz.play.game import Begin
from quiz.play.recorder import Recorder
from quiz.rules.quiz import Ending, Quiz, seconds_allowed
from quiz.rules.scores import Score, list_name
from quiz.screens.missed import show_missed
from quiz.screens.round import GaveUp, Round
from quiz.screens.scores import show_scores
from quiz.screens.watch import TimeUp, Watch
from quiz.settings import MINUTES, QUESTIONS, TIMED
from quiz.store import scores
from quiz.store.library import Library
from quiz.store.sets import QuestionSet


def play_round(
    call: Call,
    library: Library,
    assets: Assets,
    begin: Begin,
    chosen: QuestionSet,
    player: str,
    level: str,
) -> None:
    settings = library.home.settings
    limit = seconds_allowed(settings[MINUTES], call.seconds_left) if settings[TIMED] else None
    watch = Watch(call, limit)
    length = settings[QUESTIONS]
    round_ = Round(call, library.scene, library.home, assets, watch, player, length, level)
    _Quizmaster(library, chosen, round_, begin).run()


def top_ten_name(library: Library, chosen: QuestionSet, level: str) -> str:
    length = library.home.settings[QUESTIONS]
    return list_name(chosen.name, length, usual=QUESTIONS.default, level=level)


class _Quizmaster:
    def __init__(self, library: Library, chosen: QuestionSet, round_: Round, begin: Begin) -> None:
        self._scene = library.scene
        self._home = library.home
        self._set_name = chosen.name
        self._list_name = top_ten_name(library, chosen, round_.level)
        self._round = round_
        self._game = begin(round_)
        self._quiz = Quiz(chosen.questions, round_.call.chance)
        self._recorder = Recorder(library.home, round_.player, chosen.name)
        self._saved: Score | None = None
        self._place: int | None = None  # on the top ten

    def run(self) -> None:
        ending = Ending.FINISHED
        try:
            self._ask_all()
        except TimeUp:
            ending = Ending.TIME_UP
        except GaveUp:
            ending = Ending.GAVE_UP
        finally:
            self._recorder.finish()
            self._save()  # Points outlive a hang-up, or the end of the BBS's time.
            tally = f"{self._quiz.right} of {self._quiz.answered} right"
            self._home.log(f"{self._round.player}: {tally} in {self._set_name}")
        if self._quiz.answered == self._round.length:  # Stopping after that is no giving up.
            ending = Ending.FINISHED
        call = self._round.call
        self._game.show_ending(ending, self._place)
        show_missed(call, self._scene.palette, self._quiz.missed)
        best = scores.top_ten(self._scene, self._home, self._list_name)
        show_scores(call, self._scene, self._list_name, best, self._place)

    def _ask_all(self) -> None:
        while self._quiz.answered < self._round.length:
            self._game.approach()
            self._ask()

    def _ask(self) -> None:
        asked = self._quiz.ask()
        panel = self._game.pose(asked)
        choice = panel.choose()
        right = self._quiz.answer(asked, choice)
        self._recorder.note(asked, choice)
        self._game.mark(right=right)
        if self._quiz.answered == self._round.length:
            self._save()  # at the last answer, and not at the keys that follow it
        if not right:
            panel.correct(choice)
        self._game.reward(right=right)

    def _save(self) -> None:
        """Stop the clock and list the score. Saved again, it takes its own place."""
        watch = self._round.watch
        watch.stop()
        points, moves = self._game.tally()
        home = self._home
        player = self._round.player
        score = Score(self._list_name, player, points, moves, watch.seconds_used, home.today())
        # With no points it is not listed, and so is not worth a wait for the lock.
        if points and (not self._saved or score.rank != self._saved.rank):
            self._place = scores.record(self._scene, home, score, instead_of=self._saved)
            self._saved = score
            post_bulletins(self._scene, home)
