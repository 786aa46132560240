"""What is settled before a call begins."""

from typing import NamedTuple

from common.dropfile import Caller
from common.term.cells import Level


class Terms(NamedTuple):
    """Who is calling, on what kind of terminal, and within what limits (None: no limit)."""

    caller: Caller
    level: Level
    encoding: str | None  # None: ask the terminal
    seconds: float | None
    idle_seconds: float | None
    is_sysop: bool
    # The sysop's flags. A caller may choose something plainer than these, and nothing else.
    level_is_fixed: bool = False
    encoding_is_fixed: bool = False
