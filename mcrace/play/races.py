"""Entering a race of each kind, and running it."""

from functools import partial

from common import Assets, Call, Home, SetupError
from mcrace.play.pit_stop import PitStop
from mcrace.play.team import Team
from mcrace.rules import challenges, meet, race
from mcrace.rules.driver import Driver, Refused, Why
from mcrace.rules.meet import Finish, Ticket
from mcrace.rules.race import Result
from mcrace.screens.boards import poster, rivals
from mcrace.screens.look import dollars
from mcrace.screens.panel import Panel
from mcrace.screens.track.strip import Strip
from mcrace.store.names import usable_names


class Races:
    """Each public method takes the driver as they stand, and the screen on which to ask them."""

    def __init__(
        self, call: Call, home: Home, assets: Assets, team: Team, pit_stop: PitStop
    ) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._team = team
        self._pit_stop = pit_stop
        self._garage = team.garage
        self._limits = team.garage.limits
        self._names = usable_names(assets.lines("MCRACE.DRV"), home)

    def race(self, driver: Driver, screen: Panel) -> None:
        self._keep_racing(self._enter(driver, screen))

    def wager(self, driver: Driver, screen: Panel) -> None:
        self._keep_racing(self._enter_with_bet(driver, screen))

    def feature(self, driver: Driver, screen: Panel) -> None:
        meet.check_feature(driver)
        day = self._garage.day
        bounty = challenges.stray_bounty(self._garage.look()[0], driver, day.today)
        wants_to = poster.confirm_feature(self._call, driver, day, bounty)
        if wants_to and self._cleared(driver, screen):
            self._keep_racing(self._garage.enter_feature(self._names))

    def challenge(self, driver: Driver, screen: Panel) -> None:
        if not self._garage.matches():
            raise Refused(Why.NO_RIVALS)
        if not (cleared := self._cleared(driver, screen)):
            return
        may_taunt = self._home.callers_may_write
        chosen = rivals.choose_match(
            self._call, self._garage.matches(), cleared, may_taunt=may_taunt
        )
        if chosen:
            match, taunt = chosen
            ticket = self._garage.enter_challenge(match.rival.name, taunt)
            if taunt:
                self._home.log(f"{self._call.name} taunted {match.rival.name}: {taunt}")
            self._keep_racing(ticket)

    def practise(self, driver: Driver) -> None:
        """Only the lights: nothing is spent, won or broken."""
        strip = self._new_strip()
        while True:
            strip.line_up_alone(driver, self._garage.day)
            if not strip.practise_again(self._reaction(strip)):
                return

    def _new_strip(self) -> Strip:
        return Strip(self._call, self._assets, self._garage.look()[0].patron)

    def _reaction(self, strip: Strip) -> float:
        return race.credited(strip.start(), self._call.lag_is_known)

    def _enter(self, driver: Driver, screen: Panel) -> Ticket | None:
        return self._garage.enter_race(self._names) if self._cleared(driver, screen) else None

    def _enter_with_bet(self, driver: Driver, screen: Panel) -> Ticket | None:
        race.largest_stake(driver, self._limits)  # Refuse before selling a turn.
        cleared = self._cleared(driver, screen)
        stake = screen.ask_stake(race.largest_stake(cleared, self._limits)) if cleared else None
        return self._garage.enter_race(self._names, stake) if stake else None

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
        strip = self._new_strip()
        entrances = {"R": self._enter, "W": self._enter_with_bet}
        while ticket:
            choice = self._what_next(strip, self._one_race(strip, ticket))
            if choice == "P":
                self._pit_stop.run()
            enter = entrances.get(choice)
            ticket = enter(self._team.check_in(), strip) if enter else None

    def _what_next(self, strip: Strip, driver: Driver) -> str:
        """Tires and fuel are seen to here, without leaving the time slip."""
        while (choice := strip.what_next(driver, self._limits)) == "T":
            driver, done = self._garage.quick_stop()
            strip.show_stop(done)
            self._team.post(driver)
        return choice

    def _one_race(self, strip: Strip, ticket: Ticket) -> Driver:
        entry = ticket.entry
        result = None
        try:
            strip.line_up(entry)
            result = race.run_race(entry, self._reaction(strip), self._call.chance)
        finally:
            # Saved before it is shown. A call that ended at the lights is a forfeit.
            finish = self._save(ticket, result)
        driver = finish.driver
        strip.run(result)
        strip.show_slip(entry, result, finish)
        if finish.counted and driver.rank != entry.driver.rank:
            strip.announce_rank(entry.driver.rank, driver.rank)
        return driver

    def _save(self, ticket: Ticket, result: Result | None) -> Finish:
        entry = ticket.entry
        outcome = "forfeited to"
        if result:
            outcome = "beat" if result.won else "lost to"
        try:
            finish = self._garage.finish(ticket, result)
        except SetupError:  # So that the sysop can make it good.
            self._home.log_error(
                f"not saved: {entry.driver.name} {outcome} {entry.rival.name}, for a purse of "
                f"{dollars(entry.purse)} and a stake of {dollars(entry.stake)}"
            )
            raise
        driver = finish.driver
        self._home.log(f"{driver.name} {outcome} {entry.rival.name}; has {dollars(driver.cash)}")
        self._team.post(driver)
        return finish
