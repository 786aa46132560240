"""One caller's visit."""

from collections.abc import Callable
from functools import partial

from common import Assets, Call, Home
from mcrace.commands import post_bulletins
from mcrace.rules import pits, race
from mcrace.rules.driver import Driver, Refused, Why
from mcrace.rules.table import Job
from mcrace.screens import boards, front
from mcrace.screens.garage import GarageScreen, confirm_extra_turn, confirm_trouble
from mcrace.screens.look import Asks, dollars
from mcrace.screens.pit_row import PitRow, choose_engine
from mcrace.screens.strip import Strip
from mcrace.store.garage import Garage, Ticket
from mcrace.store.names import usable_names
from mcrace.store.season import tournament_in

_JOBS = {"T": Job.TIRES, "F": Job.FUEL, "N": Job.CAR, "E": Job.ENGINE}


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call, self._home, self._assets = call, home, assets
        self._garage = Garage(home, call.name, call.chance)
        self._limits = self._garage.limits
        self._screen = GarageScreen(call)
        self._names = usable_names(assets.lines("MCRACE.DRV"), home)

    def run(self) -> None:
        self._podium(only_if_taken=True)
        driver = self._check_in(at_the_gate=True)
        actions: dict[str, Callable[[Driver], None]] = {
            "R": self._race,
            "W": self._wager,
            "C": self._challenge,
            "P": lambda driver: self._pit_row(),
            "S": self._standings,
            "L": lambda driver: self._podium(),
            "?": lambda driver: front.show_help(self._call, self._assets),
        }
        while (choice := self._screen.choose(driver, self._limits)) != "Q":
            try:
                actions[choice](self._check_in())  # Midnight may have passed at the menu.
            except Refused as refusal:
                self._screen.say(refusal.why)
            driver = self._check_in()
        front.say_goodbye(self._call)

    def _check_in(self, *, at_the_gate: bool = False) -> Driver:
        driver, news = self._garage.check_in(at_the_gate=at_the_gate)
        post_bulletins(self._home)
        if news:
            front.show_news(self._call, news)
        return driver

    def _race(self, driver: Driver) -> None:
        if self._cleared(driver, self._screen):
            self._keep_racing(self._garage.enter_race(self._names))

    def _wager(self, driver: Driver) -> None:
        race.largest_stake(driver, self._limits)  # Refuse before selling a turn.
        if cleared := self._cleared(driver, self._screen):
            stake = self._screen.ask_stake(race.largest_stake(cleared, self._limits))
            if stake:
                self._keep_racing(self._garage.enter_race(self._names, stake))

    def _challenge(self, driver: Driver) -> None:
        if not (rivals := self._garage.rivals()):
            raise Refused(Why.NO_RIVALS)
        if self._cleared(driver, self._screen) and (
            rival := boards.choose_rival(self._call, rivals)
        ):
            self._keep_racing(self._garage.enter_challenge(rival.name))

    def _cleared(self, driver: Driver, screen: Asks) -> Driver | None:
        """The driver with a turn in hand, unless the caller backs out."""
        race.check_car(driver)
        price = race.extra_turn_price(driver, self._limits)
        if price is None:
            race.check_turn(driver, self._limits)
        if not driver.ready and not confirm_trouble(screen, driver):
            return None
        if price is None:
            return driver
        buy = partial(race.buy_turn, limits=self._limits)
        return self._garage.change(buy) if confirm_extra_turn(screen, price) else None

    def _keep_racing(self, ticket: Ticket) -> None:
        strip = Strip(self._call, self._assets)
        while True:
            driver = self._one_race(strip, ticket)
            choice = strip.what_next(driver, self._limits)
            if choice == "P":
                self._pit_row()
            if choice != "R" or not self._cleared(self._check_in(), strip):
                return
            ticket = self._garage.enter_race(self._names)

    def _one_race(self, strip: Strip, ticket: Ticket) -> Driver:
        entry, result = ticket.entry, None
        try:
            strip.line_up(entry)
            reaction = race.credited(strip.start(), self._call.lag_is_known)
            result = race.run_race(entry, reaction, self._call.chance)
        finally:
            # Saved before it is shown. A call that ended at the lights is a forfeit.
            driver, counted = self._garage.finish(ticket, result)
            outcome = "beat" if result and result.won else "lost to" if result else "forfeited to"
            self._home.log(
                f"{driver.name} {outcome} {entry.rival.name}; has {dollars(driver.cash)}"
            )
            post_bulletins(self._home)
        strip.run(result)
        strip.slip(entry, result, counted=counted)
        return driver

    def _pit_row(self) -> None:
        screen, garage = PitRow(self._call), self._garage
        while (choice := screen.choose(driver := self._check_in(), self._limits)) != "Q":
            try:
                if choice in _JOBS:
                    self._order(screen, driver, _JOBS[choice])
                elif choice == "H":
                    garage.change(partial(pits.hire, limits=self._limits))
                elif choice == "L":
                    garage.change(pits.let_go)
                else:
                    front.show_help(self._call, self._assets)
            except Refused as refusal:
                screen.say(refusal.why)

    def _order(self, screen: PitRow, driver: Driver, job: Job) -> None:
        engine = choose_engine(self._call, driver) if job is Job.ENGINE else 0
        if engine is not None and (hands := screen.ask_hands(pits.hands_for(driver, job, engine))):
            screen.show_work(self._garage.do_job(job, hands, engine))

    def _standings(self, driver: Driver) -> None:
        with tournament_in(self._home) as tournament:
            drivers, podium = tournament.standings(), tournament.podium
        boards.show_standings(self._call, drivers, podium, driver)

    def _podium(self, *, only_if_taken: bool = False) -> None:
        with tournament_in(self._home) as tournament:
            podium = tournament.podium
        if podium or not only_if_taken:
            boards.show_podium(self._call, podium)
