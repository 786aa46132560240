"""MCRACE.CFG: the manual's eight items, then ours."""

from common import Number, Switch

DAILY_RACES = Number(
    "max_daily_races", "Maximum Daily Races",
    "Races that each driver may start in a day.",
    default=15, low=5, high=99,
)  # fmt: skip
DAILY_WAGERS = Number(
    "max_daily_wagers", "Maximum Daily Wagers",
    "Bets that each driver may place in a day.",
    default=5, low=1, high=99,
)  # fmt: skip
LARGEST_WAGER = Number(
    "max_wager_amount", "Maximum Wager Amount",
    "The most dollars that may ride on one race.",
    default=100_000, low=100, high=1_000_000,
)  # fmt: skip
PAYCHECK = Number(
    "crew_paycheck_amount", "Crew Paycheck Amount",
    "Dollars paid to each hand on a driver's first visit of the day.",
    default=1_000, low=100, high=5_000,
)  # fmt: skip
HIRING_COST = Number(
    "crew_member_cost", "Crew Member Cost",
    "Dollars to sign a new hand.",
    default=2_500, low=500, high=10_000,
)  # fmt: skip
EXTRA_TURNS = Switch(
    "purchase_extra_turns", "Purchase Extra Turns",
    "Lets a driver who is out of races buy more, at half the purse each.",
    default=True,
)  # fmt: skip
STATUS_BAR = Switch(
    "status_bar", "Status Bar Setting",
    "Whether the sysop's screen starts with its status bar showing.",
    default=True,
)  # fmt: skip
HIGH_SPEED_MODEM = Switch(
    "high_speed_modem", "High Speed Modem Setting",
    "Turn on if the port is locked faster than the line. Calls then use RTS/CTS.",
    default=False,
)  # fmt: skip
DAILY_EXTRA_TURNS = Number(
    "max_extra_turns", "Maximum Extra Turns",
    "Races that each driver may buy in a day.",
    default=15, low=1, high=99,
)  # fmt: skip

SETTINGS = (
    DAILY_RACES,
    DAILY_WAGERS,
    LARGEST_WAGER,
    PAYCHECK,
    HIRING_COST,
    EXTRA_TURNS,
    STATUS_BAR,
    HIGH_SPEED_MODEM,
    DAILY_EXTRA_TURNS,
)
