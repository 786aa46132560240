"""What is kept of a month, besides its drivers."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple


class Season(NamedTuple):
    number: int  # different after every reset
    month: date  # its first day


class Medal(NamedTuple):
    name: str
    cash: int
    month: date


class Outcome(IntEnum):
    RUNNING = 0
    CHALLENGER_WON = 1
    RIVAL_WON = 2


class Duel(NamedTuple):
    """A challenge. Drivers are given by their place in the season's list."""

    challenger: int
    rival: int
    day: date
    began: int  # seconds since 1970
    purse: int  # the rival's, by rank at the start
    outcome: int = Outcome.RUNNING
    told: bool = False
