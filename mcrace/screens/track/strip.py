"""A race and its time slip.

With scenery there are three pictures: the big tree, the strip, and the finish. On a slow line all
of it happens on the strip, whose track is then drawn only once. Plain text has only the words.
"""

from common import PROMPT_ROW, WIDTH, Color, plural
from mcrace.rules import pits
from mcrace.rules.driver import Driver, Limits
from mcrace.rules.events import Event
from mcrace.rules.meet import Finish
from mcrace.rules.race import Entry, Result, Run
from mcrace.rules.table import Rank
from mcrace.screens.look import dollars
from mcrace.screens.panel import MESSAGE_ROW
from mcrace.screens.talk import heckles, voices
from mcrace.screens.track import commentary, finish_line, slip, tree
from mcrace.screens.track.staging import Staging
from mcrace.screens.track.tree import AMBERS, Lamp

_FRAMES = 46
_SECONDS, _LEAN_SECONDS, _PLAIN_SECONDS = 4.5, 4.0, 2.25
_PLAIN_RANK_ROW = 19


class Strip(Staging):
    """What follows the green."""

    def run(self, result: Result) -> None:
        call = self._call
        canvas = self._canvas
        if canvas.scenery:
            self._cut_to_the_strip(result)
        elif not canvas.plain:
            canvas.fill(0, commentary.BOOTH_ROW, WIDTH, PROMPT_ROW + 1 - commentary.BOOTH_ROW)
            canvas.cursor = None
        end = commentary.race_seconds(result)
        remarks = commentary.remarks_on(result, self._names)
        seconds = _SECONDS if canvas.scenery else _PLAIN_SECONDS if canvas.plain else _LEAN_SECONDS
        for frame in call.frames(_FRAMES, seconds):
            if frame < _FRAMES // 8:
                call.drop_typeahead()  # A second stab at the key shouldn't skip the race.
            time = end * (frame / (_FRAMES - 1))
            while remarks and remarks[0].time <= time:
                self._announce(remarks.pop(0))
            if not canvas.plain:
                tree.draw_small_tree(canvas, *(_lamps_of(run, time) for run in result))
                self._lanes.draw_cars(result, time)
            call.show(canvas)
        if not canvas.plain:
            call.pause(0.8)
        call.drop_typeahead()

    def show_slip(self, entry: Entry, result: Result, finish: Finish) -> None:
        canvas = self._canvas
        if not canvas.plain:
            canvas.fill(0, commentary.BOOTH_ROW, WIDTH, PROMPT_ROW - commentary.BOOTH_ROW)
        if canvas.scenery:
            finish_line.draw_finish_line(canvas, self._racers, result)
        elif not canvas.plain:
            self._lanes.draw_outcome(result)
        slip.draw_slip(canvas, self._names, entry, result, finish)
        heckle = heckles.heckle(finish.driver, result)
        last_word = ""
        if entry.rival.habit:
            said = voices.last_word(entry.rival, self._call.chance, has_won=not result.won)
            last_word = f'{self._names[1]}: "{said}"'
        self._message(["From the stands: ", (f'"{heckle}"', Color.LIGHT_CYAN)], last_word)

    def announce_rank(self, before: Rank, after: Rank) -> None:
        """Over the grandstand, where the slip leaves room."""
        canvas = self._canvas
        risen = after.cash > before.cash
        lines = (
            f"PROMOTED TO {after.name}!" if risen else f"Back down to {after.name}.",
            f"A win now pays {dollars(after.purse)}.",
        )
        if canvas.plain:
            canvas.center(_PLAIN_RANK_ROW, " ".join(lines))
        else:
            finish_line.draw_board(canvas, ("", *lines, ""), Color.GREEN if risen else Color.RED)

    def what_next(self, driver: Driver, limits: Limits) -> str:
        """R, W, T, P or Q. Enter takes the sensible one."""
        turns = driver.turns_left(limits)
        left = f"{plural(turns, 'race')} left."
        leave = {"P": "Pit Row", "Q": "Garage"}
        if driver.wrecked or driver.blown:
            return self.ask(f"{left} Time to pit.", leave, "P")
        wager = {"W": "Wager"} if driver.cash and driver.wagers_left(limits) else {}
        cash = dollars(driver.cash)
        stop = {"T": "Tires/fuel"} if pits.can_stop(driver) else {}
        if stop and not driver.ready:  # The row has no room for a bet on such a car.
            choices = {**stop, "R": "Race", **dict.fromkeys(wager, ""), **leave}
            return self.ask(f"{cash}, {turns} left. Pit now!", choices, "T")
        choices = {"R": "Race" if stop else "Race again", **wager, **stop, **leave}
        if not driver.ready:
            return self.ask(f"{left} Time to pit.", choices, "P")
        question = f"{cash}, {turns} left." if stop else f"{cash}, {left}"
        return self.ask(question, choices, "R" if turns else "Q")

    def show_stop(self, done: list[pits.Work]) -> None:
        if self._canvas.plain:  # Or what stands next to the receipt would be printed again.
            self._canvas.fill(0, 1, WIDTH, MESSAGE_ROW - 1)
        bill, news = slip.receipt(done)
        self._message([(bill, Color.YELLOW)], news)

    @property
    def _names(self) -> list[str]:
        return [racer.name for racer in self._racers]

    def _cut_to_the_strip(self, result: Result) -> None:
        canvas = self._canvas
        if result.own.event is Event.RED_LIGHT:  # Long enough to see it on the big tree.
            tree.light_big_lamp(canvas, 0, Lamp.RED)
            self._call.show(canvas)
            self._call.drop_typeahead()
            self._call.pause(0.6)
        canvas.fill(0, 1, WIDTH, PROMPT_ROW)
        canvas.cursor = None
        self._lanes.draw(self._weather, self._patron)
        tree.draw_small_tree(canvas, *(_lamps_of(run, 0) for run in result))
        commentary.draw_booth(canvas)
        self._call.show(canvas)

    def _announce(self, remark: commentary.Remark) -> None:
        if self._canvas.plain:
            self._talk(remark.text)
            self._call.show(self._canvas)
        else:
            commentary.draw_remark(self._canvas, remark)


def _lamps_of(run: Run, time: float) -> list[Lamp]:
    """A lane that gives a head start is held on amber."""
    if run.event is Event.RED_LIGHT:
        return [*AMBERS, Lamp.RED]
    return [*AMBERS, Lamp.GREEN] if time >= run.wait else [*AMBERS]
