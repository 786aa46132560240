"""One caller's visit: the gate, and then the garage's menu."""

from collections.abc import Callable

from common import Assets, Call, Home, show_paper
from mcrace.play.pit_stop import PitStop
from mcrace.play.races import Races
from mcrace.play.team import Team
from mcrace.rules.driver import Driver, Refused
from mcrace.screens import front
from mcrace.screens.boards import hall, podium, standings
from mcrace.screens.pit_lane import paint_shop
from mcrace.screens.pit_lane.garage import GarageScreen


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._team = Team(call, home)
        self._garage = self._team.garage
        self._screen = GarageScreen(call)
        self._pit_stop = PitStop(call, assets, self._team, self._screen)
        self._races = Races(call, home, assets, self._team, self._pit_stop)

    def run(self) -> None:
        self._pass_the_gate()
        races = self._races
        screen = self._screen
        actions: dict[str, Callable[[Driver], None]] = {
            "R": lambda driver: races.race(driver, screen),
            "W": lambda driver: races.wager(driver, screen),
            "F": lambda driver: races.feature(driver, screen),
            "C": lambda driver: races.challenge(driver, screen),
            "T": races.practise,
            "P": lambda driver: self._pit_stop.run(),
            "Y": self._paint_shop,
            "S": self._standings,
            "L": lambda driver: podium.show_podium(self._call, self._garage.look()[0].podium),
            "O": self._hall_of_fame,
            "N": lambda driver: show_paper(self._call, self._home),
            "?": lambda driver: front.show_instructions(self._call, self._assets),
            "*": lambda driver: None,  # The terminal has changed.
        }
        while (choice := self._main_menu()) != "Q":
            try:
                actions[choice](self._team.check_in())  # Midnight may have passed at the menu.
            except Refused as refusal:
                screen.say(refusal.why)
        front.say_goodbye(self._call)

    def _pass_the_gate(self) -> None:
        """Last month's winners are shown all month, and crowned for each caller once."""
        tournament, own = self._garage.look()
        if tournament.podium and not tournament.drivers[own].has_visited:
            podium.show_coronation(self._call, tournament.podium, self._call.name)
        elif tournament.podium:
            podium.show_podium(self._call, tournament.podium)
        self._team.check_in(at_the_gate=True)

    def _main_menu(self) -> str:
        garage = self._garage
        driver = self._team.check_in()
        tournament, own = garage.look()
        place = tournament.place_of(own)
        return self._screen.choose(driver, garage.limits, place, garage.day, tournament.patron)

    def _paint_shop(self, driver: Driver) -> None:
        may_name = self._home.callers_may_write
        if job := paint_shop.choose_looks(self._call, driver, may_name=may_name):
            paint, car_name = job
            self._garage.change(lambda saved: saved._replace(paint=paint))
            if car_name != driver.car_name:
                self._garage.change(lambda saved: saved._replace(car_name=car_name))
                self._home.log(f"{self._call.name} named their car: {car_name}")

    def _standings(self, driver: Driver) -> None:
        standings.show_standings(self._call, *self._garage.look(), self._garage.day)

    def _hall_of_fame(self, driver: Driver) -> None:
        hall.show_hall(self._call, *self._garage.look(), self._garage.day)
