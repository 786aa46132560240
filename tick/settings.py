"""TICK.CFG."""

from common import Number

PLAYS_PER_DAY = Number(
    "plays_per_day",
    "Plays a day",
    "Games that each caller may start in a day. 0 means no limit.",
    default=3,
    low=0,
    high=32767,
)

SETTINGS = (PLAYS_PER_DAY,)
