"""EMPIRE.CFG."""

from common import Number, Switch

ACTIVE_GAMES = Number(
    "active_games",
    "Games at once",
    "How many games one caller may be active in. The practice game doesn't count.",
    default=3,
    low=1,
    high=255,
)
MOVE_DAYS = Number(
    "move_days",
    "Days to move",
    "Days that Spring and Fall each last. Retreats and builds always get one.",
    default=1,
    low=1,
    high=7,
)
JUDGE_EARLY = Switch(
    "judge_early",
    "Judge early",
    "Judge a season before its deadline once every player has said that they are ready.",
    default=False,
)
COMPUTERS = Switch(
    "computers",
    "Computer players",
    "Let computers fill empty seats and mind abandoned powers. Practice is always allowed.",
    default=True,
)
HARD_COMPUTERS = Switch(
    "hard_computers",
    "Hard computers",
    "Those computers play at the hard level, and not the easy one.",
    default=True,
)
RANK_SMALL_GAMES = Switch(
    "rank_small_games",
    "Rank small games",
    "Give points for games that start with fewer than five people.",
    default=False,
)

SETTINGS = (ACTIVE_GAMES, MOVE_DAYS, JUDGE_EARLY, COMPUTERS, HARD_COMPUTERS, RANK_SMALL_GAMES)
