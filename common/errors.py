"""The ways a door ends, split by whose doing it is."""

from enum import IntEnum


class Exit(IntEnum):
    """Exit codes. Batch files test them, so they never change."""

    LEFT = 0  # The caller left, or a command succeeded.
    FAULT = 1  # A fault in the door.
    SETUP = 2  # A `SetupError`.
    CARRIER = 3  # The caller hung up.
    TIME = 4  # Time ran out.
    IDLE = 5  # The caller was idle.
    SYSOP = 6  # The sysop ended the call.


class SetupError(Exception):
    """The sysop has something to mend. The message is one line: the cause, then the cure."""


class CallEnded(BaseException):
    """The call is over. Not an Exception, so that a game's `except Exception` can't swallow it."""

    def __init__(self, code: Exit, last_words: str | None = None) -> None:
        super().__init__(code.name)
        self.code = code
        self.last_words = last_words  # in place of the usual ones


def reason(error: BaseException) -> str:
    """An error's own words, without Python's "[Errno 28]"."""
    return getattr(error, "strerror", None) or str(error)
