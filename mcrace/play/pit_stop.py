"""A visit to Pit Row."""

from functools import partial

from common import Assets, Call
from mcrace.play.team import Team
from mcrace.rules import pits
from mcrace.rules.driver import Driver, Refused
from mcrace.rules.table import Job, Luxury
from mcrace.screens import front
from mcrace.screens.pit_lane import parts_shop
from mcrace.screens.pit_lane.garage import GarageScreen
from mcrace.screens.pit_lane.pit_row import JOBS, PitRow


class PitStop:
    def __init__(self, call: Call, assets: Assets, team: Team, garage_screen: GarageScreen) -> None:
        self._garage_screen = garage_screen
        self._call = call
        self._assets = assets
        self._team = team
        self._garage = team.garage
        self._limits = team.garage.limits

    def run(self) -> None:
        screen = PitRow(self._call, self._garage_screen)
        while (choice := screen.choose(driver := self._team.check_in(), self._limits)) != "Q":
            try:
                if choice == "E":
                    self._shop(screen, driver)
                elif choice in JOBS:
                    self._order(screen, driver, JOBS[choice])
                elif choice == "H":
                    self._hire(screen, driver)
                elif choice == "L":
                    pits.let_go(driver)  # Refuse before asking.
                    if screen.confirm_letting_go(self._limits):
                        self._garage.change(pits.let_go)
                else:
                    front.show_instructions(self._call, self._assets)
            except Refused as refusal:
                screen.say(refusal.why)

    def _shop(self, screen: PitRow, driver: Driver) -> None:
        patron = self._garage.look()[0].patron
        wanted = parts_shop.choose_purchase(self._call, driver, patron)
        if isinstance(wanted, Luxury):
            pits.with_luxury(driver, wanted, patron)  # Refuse before asking.
            if screen.confirm_luxury(driver, wanted):
                self._garage.buy(wanted)
                screen.show_luxury(wanted)
        elif wanted is not None:
            self._order(screen, driver, Job.ENGINE, wanted)

    def _hire(self, screen: PitRow, driver: Driver, job: Job | None = None) -> Driver | None:
        hire = partial(pits.hire, limits=self._limits)
        hire(driver)  # Refuse before asking.
        return self._garage.change(hire) if screen.confirm_hire(self._limits, job) else None

    def _order(self, screen: PitRow, driver: Driver, job: Job, engine: int = 0) -> None:
        short_handed = pits.needs_a_hire(driver, job, self._limits, engine)
        if job is Job.ENGINE and not screen.confirm_engine(driver, engine):
            return
        staffed = self._hire(screen, driver, job) if short_handed else driver
        if staffed and (hands := screen.ask_hands(staffed, pits.hands_for(staffed, job, engine))):
            screen.show_work(self._garage.do_job(job, hands, engine))
