"""Signals that end a call. A handler only takes note, so that a save is never cut in two."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from common.errors import Exit

_ENDINGS = {
    "SIGHUP": Exit.CARRIER,
    "SIGTERM": Exit.CARRIER,
    "SIGBREAK": Exit.CARRIER,
    "SIGINT": Exit.SYSOP,  # A caller's line is raw, so ^C can only be the sysop's.
}


@contextmanager
def noting_signals() -> Iterator[list[Exit]]:
    """Yields a list that gains the exit code of the first signal to arrive."""
    noted: list[Exit] = []

    def note(number: int, frame: object) -> None:
        if not noted:
            noted.append(_ENDINGS[signal.Signals(number).name])

    with ExitStack() as undo:
        for number in signal.Signals:
            if number.name in _ENDINGS:
                undo.callback(signal.signal, number, signal.signal(number, note))
        yield noted
