"""The class code.

A whole class may share one address, so wrong codes never shut an address out, and nobody waits in
line behind another. They only make each later try from there wait a little. The lobby limits how
many can be waiting at once, and so how fast anyone can guess.
"""

import secrets
import threading
import unicodedata

from doors.host.limits import HourlyCount

_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowels, so that it spells nothing, and no L, which may be 1.
_LENGTH = 6
_WAIT_A_MISS = 0.25  # seconds, for each wrong code in the last hour
_LONGEST_WAIT = 4


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class ClassCode:
    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._lock = threading.Lock()
        self._misses = HourlyCount()

    def __str__(self) -> str:
        half = len(self._letters) // 2
        return f"{self._letters[:half]} {self._letters[half:]}"

    def seconds_to_wait(self, source: str, now: float) -> float:
        """Before any try is judged: if a right one were quick, a guesser would not wait."""
        with self._lock:
            return min(_LONGEST_WAIT, _WAIT_A_MISS * self._misses.of(source, now))

    def attempt(self, typed: str, source: str, now: float) -> bool:
        """Case, spaces and punctuation don't count."""
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
        if secrets.compare_digest(letters.encode(), self._letters.encode()):
            return True
        with self._lock:
            self._misses.add(source, now)
        return False
