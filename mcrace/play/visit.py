"""One caller's visit."""

from collections.abc import Callable
from functools import partial

from common import Assets, Call, Home, SetupError
from mcrace.commands.upkeep import post_bulletins
from mcrace.rules import pits, race
from mcrace.rules.driver import Driver, Refused, Why
from mcrace.rules.table import Job
from mcrace.screens import boards, front
from mcrace.screens.garage import GarageScreen
from mcrace.screens.look import dollars
from mcrace.screens.panel import Panel
from mcrace.screens.pit_row import JOBS, PitRow, choose_engine
from mcrace.screens.strip import Strip
from mcrace.store.garage import Garage, Ticket
from mcrace.store.names import usable_names
from mcrace.store.season import tournament_in


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._garage = Garage(home, call.name, call.chance)
        self._limits = self._garage.limits
        self._screen = GarageScreen(call)
        self._names = usable_names(assets.lines("MCRACE.DRV"), home)

    def run(self) -> None:
        self._podium(only_if_taken=True)
        driver = self._check_in(at_the_gate=True)
        actions: dict[str, Callable[[Driver], None]] = {
            "R": lambda driver: self._keep_racing(self._enter(driver, self._screen)),
            "W": lambda driver: self._keep_racing(self._enter_with_bet(driver, self._screen)),
            "C": self._challenge,
            "P": lambda driver: self._pit_row(),
            "S": self._standings,
            "L": lambda driver: self._podium(),
            "?": lambda driver: front.show_help(self._call, self._assets),
            "*": lambda driver: None,  # The terminal has changed.
        }
        while (choice := self._screen.choose(driver, self._limits, self._garage.place())) != "Q":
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

    def _enter(self, driver: Driver, screen: Panel) -> Ticket | None:
        return self._garage.enter_race(self._names) if self._cleared(driver, screen) else None

    def _enter_with_bet(self, driver: Driver, screen: Panel) -> Ticket | None:
        race.largest_stake(driver, self._limits)  # Refuse before selling a turn.
        cleared = self._cleared(driver, screen)
        stake = screen.ask_stake(race.largest_stake(cleared, self._limits)) if cleared else None
        return self._garage.enter_race(self._names, stake) if stake else None

    def _challenge(self, driver: Driver) -> None:
        if not (rivals := self._garage.rivals()):
            raise Refused(Why.NO_RIVALS)
        if self._cleared(driver, self._screen) and (
            rival := boards.choose_rival(self._call, rivals)
        ):
            self._keep_racing(self._garage.enter_challenge(rival.name))

    def _cleared(self, driver: Driver, screen: Panel) -> Driver | None:
        """The driver with a turn in hand, unless the caller backs out."""
        race.check_car(driver)
        price = race.extra_turn_price(driver, self._limits)
        if price is None:
            race.check_turn(driver, self._limits)
        elif price > driver.cash:
            raise Refused(Why.NO_TURNS)
        if not driver.ready and not screen.confirm_trouble(driver):
            return None
        if price is None:
            return driver
        buy = partial(race.buy_turn, limits=self._limits)
        return self._garage.change(buy) if screen.confirm_extra_turn(price) else None

    def _keep_racing(self, ticket: Ticket | None) -> None:
        if not ticket:
            return
        strip = Strip(self._call, self._assets)
        entrances = {"R": self._enter, "W": self._enter_with_bet}
        while ticket:
            choice = strip.what_next(self._one_race(strip, ticket), self._limits)
            if choice == "P":
                self._pit_row()
            ticket = entrances[choice](self._check_in(), strip) if choice in entrances else None

    def _one_race(self, strip: Strip, ticket: Ticket) -> Driver:
        entry = ticket.entry
        result = None
        try:
            strip.line_up(entry)
            reaction = race.credited(strip.start(), self._call.lag_is_known)
            result = race.run_race(entry, reaction, self._call.chance)
        finally:
            # Saved before it is shown. A call that ended at the lights is a forfeit.
            outcome = "beat" if result and result.won else "lost to" if result else "forfeited to"
            try:
                driver, counted = self._garage.finish(ticket, result)
            except SetupError:  # So that the sysop can make it good.
                self._home.log_error(
                    f"not saved: {entry.driver.name} {outcome} {entry.rival.name}, for a purse of "
                    f"{dollars(entry.driver.rank.purse)} and a stake of {dollars(entry.stake)}"
                )
                raise
            self._home.log(
                f"{driver.name} {outcome} {entry.rival.name}; has {dollars(driver.cash)}"
            )
            post_bulletins(self._home)
        strip.run(result)
        rivals_purse = ticket.duel.purse if ticket.duel else 0
        strip.slip(entry, result, counted=counted, rivals_purse=rivals_purse)
        if counted and driver.rank != entry.driver.rank:
            strip.announce_rank(entry.driver.rank, driver.rank)
        return driver

    def _pit_row(self) -> None:
        screen = PitRow(self._call)
        while (choice := screen.choose(driver := self._check_in(), self._limits)) != "Q":
            try:
                if choice in JOBS:
                    self._order(screen, driver, JOBS[choice])
                elif choice == "H":
                    self._hire(screen, driver)
                elif choice == "L":
                    pits.let_go(driver)  # Refuse before asking.
                    if screen.confirm_letting_go(self._limits):
                        self._garage.change(pits.let_go)
                else:
                    front.show_help(self._call, self._assets)
            except Refused as refusal:
                screen.say(refusal.why)

    def _hire(self, screen: PitRow, driver: Driver, job: Job | None = None) -> Driver | None:
        hire = partial(pits.hire, limits=self._limits)
        hire(driver)  # Refuse before asking.
        return self._garage.change(hire) if screen.confirm_hire(self._limits, job) else None

    def _order(self, screen: PitRow, driver: Driver, job: Job) -> None:
        engine = choose_engine(self._call, driver) if job is Job.ENGINE else 0
        if engine is None:
            return
        short_handed = pits.needs_a_hire(driver, job, self._limits, engine)
        if job is Job.ENGINE and not screen.confirm_engine(driver, engine):
            return
        staffed = self._hire(screen, driver, job) if short_handed else driver
        if staffed and (hands := screen.ask_hands(staffed, pits.hands_for(staffed, job, engine))):
            screen.show_work(self._garage.do_job(job, hands, engine))

    def _standings(self, driver: Driver) -> None:
        with tournament_in(self._home) as tournament:
            drivers = tournament.standings()
            podium = tournament.podium
        boards.show_standings(self._call, drivers, podium, driver)

    def _podium(self, *, only_if_taken: bool = False) -> None:
        with tournament_in(self._home) as tournament:
            podium = tournament.podium
        if podium or not only_if_taken:
            boards.show_podium(self._call, podium)
