"""From the line-up to the green, for a race or for practice."""

from collections.abc import Collection, Sequence

from common import (
    PROMPT_ROW,
    WIDTH,
    Assets,
    Call,
    Color,
    Picture,
    RichText,
    any_key,
    heading,
)
from mcrace.rules import race, table
from mcrace.rules.driver import Driver
from mcrace.rules.events import Weather
from mcrace.rules.race import Entry
from mcrace.rules.race_day import RaceDay
from mcrace.screens.look import PALETTE
from mcrace.screens.panel import MESSAGE_ROW, Panel
from mcrace.screens.talk import voices
from mcrace.screens.track import billing, start_line, tree
from mcrace.screens.track.lanes import Lanes
from mcrace.screens.track.racers import Racer, racers_for
from mcrace.screens.track.tree import AMBERS, Lamp

_INVITATION = "Three ambers, then any key on GREEN, not before. Press a key to stage"
_AMBER_SECONDS = 0.5
_TALK_X = 16
_BOAST_ROW = 18  # under the track
_ALLOWANCE_ROW = MESSAGE_ROW + 1


class Staging(Panel):
    """In ANSI one canvas serves start after start, so that only what changes is sent."""

    def __init__(self, call: Call, assets: Assets, patron: str) -> None:
        super().__init__(call)
        self._assets = assets
        self._patron = patron
        self._track = self._read_track()
        self._racers: Sequence[Racer] = ()
        self._lanes = Lanes(self._canvas, self._track, ())
        self._weather = Weather.FAIR

    def line_up(self, entry: Entry) -> None:
        """Introduce the rival, and wait for the caller to stage."""
        rival = entry.rival
        racers = racers_for(race.parked(entry.driver), rival)
        bill = billing.race_billing(entry, racers[1].name)
        if rival.habit:
            boast = voices.boast(rival, self._call.chance)
            bill = bill._replace(reputation=voices.reputation(rival), boast=boast)
        self._roll_up(racers, bill)

    def line_up_alone(self, driver: Driver, day: RaceDay) -> None:
        self._roll_up(racers_for(race.parked(driver)), billing.practice_billing(day))

    def start(self) -> float:
        """Count the tree down. Returns the reaction as measured, negative for a jump."""
        call = self._call
        canvas = self._canvas
        is_allowed_for = not call.lag_is_known
        if is_allowed_for:
            allowance = f"You get {table.LAG_ALLOWANCE} s off your reaction, for the line's delay."
            canvas.center(_ALLOWANCE_ROW, allowance)
        self._light([Lamp.STAGED])
        self._talk("Staged...")
        call.show(canvas)
        self._let_keys_settle()  # One that bounced, or a habitual Enter, is not a false start.
        if is_allowed_for and call.lag_is_known:  # The answer has come in meanwhile.
            canvas.center(_ALLOWANCE_ROW, "")
        waits = (_AMBER_SECONDS, _AMBER_SECONDS, call.chance.uniform(*table.GREEN_DELAY))
        for lit, seconds in enumerate(waits, 1):
            self._light(AMBERS[:lit])
            self._talk("Staged..." + " amber..." * lit)
            call.show(canvas)
            if call.pause(seconds):
                return -1.0
        self._light([*AMBERS, Lamp.GREEN])
        self._talk("Staged..." + " amber..." * len(waits) + " GREEN! GO!")
        return call.time_reaction(canvas, table.LATEST_REACTION + table.LAG_ALLOWANCE)

    def practise_again(self, reaction: float) -> bool:
        """Give the coach's verdict. Enter goes back to the garage."""
        canvas = self._canvas
        timing, verdict = billing.coaching(reaction)
        if reaction < 0:
            self._light([Lamp.RED])
        canvas.fill(0, PROMPT_ROW, WIDTH, 1)
        canvas.cursor = None
        self._message([(timing, Color.WHITE)], "" if canvas.scenery else f'Coach: "{verdict}"')
        if canvas.scenery:
            start_line.draw_bubble(canvas, verdict)
        self._call.show(canvas)
        self._let_keys_settle()  # One that was meant for the green is no answer.
        return self.ask("Another start?", {"Y": "Yes", "N": "No", "Q": ""}, "N") == "Y"

    def _read_track(self) -> Picture:
        canvas = self._canvas
        return () if canvas.plain else self._assets.picture("TRACK", canvas.level)

    def _roll_up(self, racers: Sequence[Racer], bill: billing.Billing) -> None:
        if not self._call.suits(self._canvas):
            self._renew_if_unsuited()
            self._track = self._read_track()
        elif self._canvas.plain:  # The last line-up has scrolled away, and this may be the same.
            self._canvas = self._call.canvas(PALETTE)
        canvas = self._canvas
        self._racers = racers
        self._weather = bill.weather
        self._lanes = Lanes(canvas, self._track, racers)
        canvas.fill(0, 0, WIDTH, PROMPT_ROW + 1)
        canvas.cursor = None
        heading(canvas, bill.title, bill.aside)
        if canvas.plain:
            start_line.write_line_up(canvas, racers, bill, self._patron)
        elif canvas.scenery:
            start_line.draw_start_line(canvas, racers, bill, self._patron)
        else:
            self._lanes.draw(bill.weather, self._patron, bill.reputation)
            self._light(())
            if bill.boast:
                canvas.center(_BOAST_ROW, f'{racers[1].name}: "{bill.boast}"')
        if not canvas.plain:
            for y, line in enumerate(bill.terms, MESSAGE_ROW):
                canvas.center(y, line, Color.YELLOW)
        self._call.show(canvas)
        self._call.drop_typeahead()
        self._call.ping()
        any_key(self._call, canvas, _INVITATION)

    def _let_keys_settle(self) -> None:
        for _ in range(3):
            self._call.drop_typeahead()
            self._call.pause(0.25)
        self._call.drop_typeahead()

    def _light(self, lamps: Collection[Lamp]) -> None:
        canvas = self._canvas
        if canvas.scenery:
            for lane in range(len(self._racers)):
                for lamp in lamps:
                    tree.light_big_lamp(canvas, lane, lamp)
        elif not canvas.plain:
            tree.draw_small_tree(canvas, lamps, lamps if len(self._racers) > 1 else ())

    def _message(self, first: RichText, second: str) -> None:
        self._canvas.center(MESSAGE_ROW, first)
        self._canvas.center(MESSAGE_ROW + 1, second)

    def _talk(self, text: str) -> None:
        canvas = self._canvas
        left = 0 if canvas.plain else _TALK_X
        canvas.fill(0, PROMPT_ROW, left, 1)
        end = canvas.write(left, PROMPT_ROW, text, Color.WHITE, width=WIDTH - left)
        canvas.cursor = (end, PROMPT_ROW)
