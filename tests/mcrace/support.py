from random import Random

from common.testing import home_for
from mcrace.cli import DOOR
from mcrace.rules.race import Result, Run
from mcrace.store.garage import Garage
from mcrace.store.season import tournament_in

QUICK, SLOW = Run(0.2, 9.0, None, 0.5), Run(0.4, 9.5, None, 0.5)
WIN, LOSS = Result(QUICK, SLOW), Result(SLOW, QUICK)


def seat(data, clock, name="Night Owl", **changes):
    """A driver who has been before, and their garage."""
    garage = Garage(home_for(DOOR, data, clock), name, Random(1))
    garage.check_in()
    garage.change(lambda driver: driver._replace(**changes))
    return garage


def saved(data, clock):
    with tournament_in(home_for(DOOR, data, clock)) as tournament:
        return tournament


def driver_named(data, clock, name="Night Owl"):
    return next(driver for driver in saved(data, clock).drivers if driver.name == name)
