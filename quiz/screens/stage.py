"""The screens that any scene needs: a picture to look at, to pick from, to ask beside, to end on.

A scene hands over a `View`, which draws rows 1 to 21 from nothing, in a picture or in words as the
canvas suits. The stage draws it again whenever it has to, such as after the help, and keeps its
canvas so that an ANSI caller is sent only what has changed.

A view's arguments are the game's state, then the canvas, then the frame or the lit key if there is
one. So a game hands over `partial(views.draw_cake, cake)`, and the stage gives the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from common import PROMPT_ROW, WIDTH, Canvas, Color, Key, Level, Picture, heading, offer, plural
from quiz.rules.quiz import Asked, Ending
from quiz.screens.front import show_instructions
from quiz.screens.question import WHOLE_SCREEN, Box, QuestionPanel, best_box
from quiz.screens.round import GaveUp, Round
from quiz.screens.spots import Spots, moved

View = Callable[[Canvas], None]
Aside = Callable[[Level], Picture]  # ASIDE_WIDTH x 21 cells, to stand beside a question

TOP = 1
ROWS = PROMPT_ROW - TOP
ASIDE_WIDTH = 30
ENDING_ROWS = ROWS - 3  # of an ending's view. Its words take the rest.
_BESIDE = Box(ASIDE_WIDTH + 1, TOP)
_BANNER = Box(0, TOP, indent=ASIDE_WIDTH + 1)
_BELOW = Box(0, TOP + 2)  # a line of plain text
_GO_ON = (Key.ENTER, " ", Key.CLICK)
_USUAL_KEYS = {"?": "Help", "Q": "Stop"}
_HEADLINES = {Ending.TIME_UP: "Time is up.", Ending.GAVE_UP: "You stopped early."}


class Stage:
    _question: Canvas
    _panel: QuestionPanel
    _box: Box

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._canvas: Canvas | None = None  # kept for as long as it is what the caller sees
        self.asked = 0
        self.right = 0

    @property
    def is_covered(self) -> bool:
        """Whether the question hangs over the aside. Then as few as nine rows of its foot show."""
        return self._box is _BANNER

    def ask(self, asked: Asked, aside: Aside, status: str) -> QuestionPanel:
        """For `Game.pose`. `status` says how the game stands, in up to 48 columns."""
        round_ = self._round
        self.asked += 1
        self._canvas = None
        canvas = self._question = self._new_canvas()
        self._box = best_box(asked.question, [_BELOW] if canvas.plain else [_BESIDE, _BANNER])
        self._panel = QuestionPanel(
            round_.call, canvas, round_.watch, self._box, asked, round_.scene.sign
        )
        self._remark(status)
        if not canvas.plain:
            round_.call.show(canvas)  # On a slow line, the words first.
        self._draw_aside(aside)
        return self._panel

    def mark(self, aside: Aside, status: str, *, right: bool) -> None:
        """For `Game.mark`. After a miss, these take the place of those given to `ask`."""
        if right:
            self.right += 1
        else:
            self._remark(status)
            self._draw_aside(aside)

    def show(self, view: View, news: str) -> None:
        """Wait until the player goes on. `news` has up to 44 columns."""
        keys = {Key.ENTER: "Go on", **_USUAL_KEYS}
        while self._key(view, news, keys) not in _GO_ON:
            pass

    def pick(
        self,
        view: Callable[[Canvas, str], None],
        question: str,
        spots: Spots,
        keys: Mapping[str, str],
        lit: str = "",
    ) -> str:
        """One of the spots, by its key, by the arrows and Enter, or by a click.

        The view is told which is lit ("" in plain text), and makes a `hot_spot` for each. `keys`
        are for the prompt, such as {"A-L": "Open"}.
        """
        lit = lit if lit in spots else next(iter(spots))
        while True:
            shown_lit = "" if self._round.call.level is Level.PLAIN else lit
            key = self._key(partial(_with_lit, view, shown_lit), question, {**keys, **_USUAL_KEYS})
            if key in spots:
                return key
            if key == Key.ENTER and shown_lit:
                return lit
            lit = moved(spots, lit, key)

    def animate(self, view: Callable[[Canvas, int], None], frames: int, seconds: float) -> None:
        """The view is told the frame, from 0. A key skips to the last. Plain text has none."""
        call = self._round.call
        if call.level is Level.PLAIN:
            return
        with self._round.watch.paused():
            for frame in call.frames(frames, seconds):
                canvas = self._cleared()
                view(canvas, frame)
                call.show(canvas, skippable=True)

    def glimpse(self, view: View, news: str, seconds: float) -> None:
        """Show it for so long after it has all arrived, or until a key. The clock stands still."""
        call = self._round.call
        canvas = self._cleared()
        view(canvas)
        canvas.cursor = (canvas.center(PROMPT_ROW, news, Color.WHITE), PROMPT_ROW)
        call.drop_typeahead()
        call.show(canvas)
        with self._round.watch.paused():
            until = call.seconds_waited + seconds
            while (left := until - call.seconds_waited) > 0.01:
                if call.pause(left):  # A key was pressed.
                    break
        call.drop_typeahead()

    def end(
        self,
        view: Callable[[Canvas, int], None],
        summary: Sequence[str],
        ending: Ending,
        place: int | None,
        *,
        frames: int = 1,
        seconds: float = 0,
    ) -> None:
        """For `Game.show_ending`. The view has `ENDING_ROWS`, and is told the frame if it moves.

        `summary` is a headline for a game played to its end, and a line on what was won.
        """
        call = self._round.call
        canvas = call.canvas(self._round.scene.palette)
        heading(canvas, self._round.scene.title, self._round.player)
        headline, winnings = summary
        answers = f"You answered {plural(self.right, 'question')} correctly."
        listed = "" if place is None else f" Number {place + 1} on the top ten."
        canvas.center(TOP + ENDING_ROWS, _HEADLINES.get(ending, headline), Color.YELLOW)
        canvas.center(TOP + ENDING_ROWS + 1, answers + listed, Color.WHITE)
        canvas.center(TOP + ENDING_ROWS + 2, winnings, Color.LIGHT_GREEN)
        offer(canvas, "", {Key.ENTER: "Go on"})
        for frame in [frames - 1] if canvas.plain else call.frames(frames, seconds):
            view(canvas, frame)
            call.show(canvas, skippable=True)
        wait_at_ending(self._round, canvas)

    def _key(self, view: View, words: str, keys: Mapping[str, str]) -> str:
        """Draw, and wait for a key. It gives "" for one that it has seen to itself."""
        round_ = self._round
        canvas = self._cleared()
        view(canvas)
        offer(canvas, words, keys)
        key = round_.watch.key(canvas, keys)
        if key == "?":
            show_instructions(round_.call, round_.scene, round_.assets)
            self._canvas = None
        elif key in ("Q", Key.ESCAPE):
            if agrees(round_, canvas, "Stop now? Your score so far will count."):
                raise GaveUp
        else:
            return key
        return ""

    def _cleared(self) -> Canvas:
        if not self._canvas or not self._round.call.suits(self._canvas):
            self._canvas = self._new_canvas()
        self._canvas.fill(0, TOP, WIDTH, ROWS + 1)
        self._canvas.hot_spot(0, TOP, WIDTH, ROWS, Key.CLICK)  # over those of the last view
        return self._canvas

    def _new_canvas(self) -> Canvas:
        round_ = self._round
        canvas = round_.call.canvas(round_.scene.palette)
        count = f". Question {self.asked} of {round_.length}" if self.asked else ""
        round_.watch.heading(canvas, round_.scene.title + count)
        return canvas

    def _remark(self, status: str) -> None:
        if not self._question.plain:
            self._panel.remark(status, Color.LIGHT_CYAN)
        elif self._box is not WHOLE_SCREEN:
            self._question.center(TOP, status)

    def _draw_aside(self, aside: Aside) -> None:
        """A long question takes its room."""
        canvas = self._question
        if self._box in (_BESIDE, _BANNER):
            room = ROWS - self._panel.sign.height if self.is_covered else ROWS
            foot = aside(canvas.level)[-room:]
            canvas.paste(0, PROMPT_ROW - len(foot), foot)


def agrees(round_: Round, canvas: Canvas, question: str) -> bool:
    """Yes or no, while the clock runs."""
    answers = {"Y": "Yes", "N": "No"}
    offer(canvas, question, answers)
    while (key := round_.watch.key(canvas, answers)) not in ("Y", "N", Key.ESCAPE):
        pass
    return key == "Y"


def wait_at_ending(round_: Round, canvas: Canvas) -> None:
    # Not any key: an answer typed just too late must not wave the ending away.
    while round_.watch.key(canvas) not in (*_GO_ON, Key.ESCAPE, "Q"):
        pass


def _with_lit(view: Callable[[Canvas, str], None], lit: str, canvas: Canvas) -> None:
    view(canvas, lit)
