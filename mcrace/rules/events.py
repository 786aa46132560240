"""What can happen in a race, and the odds of each. The manual gives none: these are ours."""

from enum import Enum, auto


class Event(Enum):
    RED_LIGHT = auto()
    OVER_REVVED = auto()
    BLOWN_ENGINE = auto()
    BLOWOUT = auto()
    RAN_DRY = auto()
    WALL = auto()
    OIL_SLICK = auto()
    BROKEN_AXLE = auto()
    TAILWIND = auto()
    MISSED_SHIFT = auto()
    EARLY_CHUTE = auto()
    GEESE = auto()


WRECKS = (Event.BLOWOUT, Event.WALL, Event.OIL_SLICK, Event.BROKEN_AXLE)
ENGINE_KILLERS = (Event.OVER_REVVED, Event.BLOWN_ENGINE)
# Seconds that each adds to a run. Any other event ends the run.
SURPRISES = {
    Event.TAILWIND: -0.4,
    Event.MISSED_SHIFT: 0.5,
    Event.EARLY_CHUTE: 1.5,
    Event.GEESE: 0.8,
}

_SURPRISE_ODDS = {
    Event.TAILWIND: 0.03,
    Event.MISSED_SHIFT: 0.02,
    Event.EARLY_CHUTE: 0.01,
    Event.GEESE: 0.01,
}
PLAYER_ODDS = {Event.WALL: 0.008, Event.OIL_SLICK: 0.008, Event.BROKEN_AXLE: 0.008} | _SURPRISE_ODDS
ABSENT_DRIVER_ODDS = {Event.RED_LIGHT: 0.03} | _SURPRISE_ODDS  # Nothing of theirs breaks.
COMPUTER_ODDS = {Event.BLOWN_ENGINE: 0.025, Event.WALL: 0.015, Event.RAN_DRY: 0.015}
COMPUTER_ODDS |= ABSENT_DRIVER_ODDS
