"""The ways a door ends, split by whose doing it is."""

from enum import IntEnum


class Exit(IntEnum):
    """Exit codes. Batch files test them, so they never change."""

    LEFT = 0
    FAULT = 1
    SETUP = 2
    CARRIER = 3
    TIME = 4
    IDLE = 5
    SYSOP = 6


class SetupError(Exception):
    """The sysop has something to mend. The message is one line: the cause, then the cure."""


class CallEnded(BaseException):
    """The call is over. Not an Exception, so that a game's `except Exception` can't swallow it."""

    def __init__(self, code: Exit) -> None:
        super().__init__(code.name)
        self.code = code


def reason(error: BaseException) -> str:
    """An error's own words, without Python's "[Errno 28]"."""
    return getattr(error, "strerror", None) or str(error)
