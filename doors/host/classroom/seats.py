"""The names in use just now. Results go by name, so two pupils must not share one, or seem to."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from doors.host.names import look_alike


@dataclass(eq=False)
class Pupil:
    is_still_there: Callable[[], bool]  # It may take a moment to find out.


class Seats:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._taken: dict[Pupil, str] = {}

    def take(self, name: str, pupil: Pupil) -> bool:
        """One who has reloaded the page, or lost the network, gets their own name back."""
        gone: set[Pupil] = set()
        while True:
            with self._lock:
                holders = {each for each, held in self._taken.items() if look_alike(name, held)}
                if holders <= gone:
                    self._taken[pupil] = name
                    return True
            if any(holder.is_still_there() for holder in holders - gone):
                return False
            gone |= holders

    def leave(self, pupil: Pupil) -> None:
        with self._lock:
            self._taken.pop(pupil, None)
