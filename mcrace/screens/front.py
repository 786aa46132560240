"""The instructions and the farewell. The main menu is the garage, in pit_lane/."""

from common import Assets, Call, farewell, pager
from mcrace.screens.look import PALETTE


def show_instructions(call: Call, assets: Assets) -> None:
    pager(call, "How to race", assets.lines("MCRACE.HLP"), PALETTE)


def say_goodbye(call: Call) -> None:
    farewell(call, "The crew rolls your car into the trailer. See you tomorrow!", PALETTE)
