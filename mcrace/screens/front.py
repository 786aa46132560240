"""The news at the gate, the help and the farewell."""

from collections.abc import Sequence

from common import Assets, Call, farewell, pager
from mcrace.rules.arrival import News
from mcrace.screens.look import PALETTE
from mcrace.screens.words import tell


def show_news(call: Call, news: Sequence[News]) -> None:
    lines = [line for item in news for line in (tell(item), "")]
    pager(call, "Word from the pits", lines[:-1], PALETTE)


def show_help(call: Call, assets: Assets) -> None:
    pager(call, "How to race", assets.lines("MCRACE.HLP"), PALETTE)


def say_goodbye(call: Call) -> None:
    farewell(call, "The crew rolls your car into the trailer. See you tomorrow!", PALETTE)
