"""Which names are in use just now. Results go by name, so two pupils must not share one."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from common import player_key


@dataclass(eq=False)
class Pupil:
    is_still_there: Callable[[], bool]  # It may take a moment to find out.


class Seats:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._taken: dict[str, Pupil] = {}

    def take(self, name: str, pupil: Pupil) -> bool:
        """One who has reloaded the page, or lost the network, gets their own name back."""
        key = player_key(name)
        gone = None
        while True:
            with self._lock:
                holder = self._taken.get(key)
                if holder in (None, gone):
                    self._taken[key] = pupil
                    return True
            if holder and holder.is_still_there():
                return False
            gone = holder

    def leave(self, pupil: Pupil) -> None:
        with self._lock:
            self._taken = {key: each for key, each in self._taken.items() if each is not pupil}
