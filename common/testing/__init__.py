"""The test kit, for anyone's door: a scripted caller, a terminal and a clock that doesn't wait.

What this file exports is public. It needs pyte, which `porchlight-doors[testing]` brings.
"""

from common.testing.calls import dial, home_for
from common.testing.clock import FakeClock
from common.testing.scripted_link import HANG_UP, After, ScriptedLink, Seen, playing
from common.testing.terminal import Terminal

__all__ = [
    "HANG_UP",
    "After",
    "FakeClock",
    "ScriptedLink",
    "Seen",
    "Terminal",
    "dial",
    "home_for",
    "playing",
]
