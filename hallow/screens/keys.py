"""Forgiving the Enter that habit adds."""

from common import Call, Key

_ENTER_FOLLOWS = 0.6  # seconds


def forgive_enter(call: Call) -> None:
    """After a key that acts at once, where no game's `Watch` is there to do it."""
    if call.pause(_ENTER_FOLLOWS) and call.peek() == Key.ENTER:
        call.key()
