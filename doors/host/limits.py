"""How often an address may try a password, or sign up. Plain arithmetic, for many threads.

A wrong password delays only the next try at that name from that address. So a stranger elsewhere
can't keep the owner waiting, and one pupil's slips don't hold up the class. Tries wait in line, so
that an owner at the stranger's own address still gets a turn. An address that has been wrong very
often has one slow line for all names.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_HOUR = 3600
_WAITS = (2, 4, 8)  # seconds after the first wrong password, the second, and any more
_OFTEN = 60  # wrong passwords in an hour
_WAIT_AFTER_OFTEN = 30
_LOOK_AGAIN = 0.25  # seconds


class HourlyCount:
    """How many times each thing has happened in the last hour."""

    def __init__(self) -> None:
        self._events: deque[tuple[float, object]] = deque()
        self._counts: dict[object, int] = {}

    def add(self, thing: object, now: float) -> None:
        self._forget_old(now)
        self._events.append((now, thing))
        self._counts[thing] = self._counts.get(thing, 0) + 1

    def of(self, thing: object, now: float) -> int:
        self._forget_old(now)
        return self._counts.get(thing, 0)

    def _forget_old(self, now: float) -> None:
        while self._events and self._events[0][0] <= now - _HOUR:
            _, thing = self._events.popleft()
            self._counts[thing] -= 1
            if not self._counts[thing]:
                del self._counts[thing]


@dataclass(eq=False)
class Try:
    source: str
    name: str  # its key


class Tries:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._in_line: dict[str, list[Try]] = {}  # by source, until each has been judged
        self._wrong = HourlyCount()  # by source, and by source and name together
        self._last_wrong: dict[object, float] = {}  # for the same keys

    @contextmanager
    def in_line(self, source: str, name: str) -> Iterator[Try]:
        this = Try(source, name)
        with self._lock:
            self._in_line.setdefault(source, []).append(this)
        try:
            yield this
        finally:
            with self._lock:
                self._in_line[source].remove(this)
                if not self._in_line[source]:
                    del self._in_line[source]

    def seconds_to_wait(self, this: Try, now: float) -> float:
        """Ask again after that long. At 0 the password may be checked."""
        with self._lock:
            line = self._in_line[this.source]
            key: object = this.source
            wait = _WAIT_AFTER_OFTEN
            if self._wrong.of(this.source, now) < _OFTEN:
                line = [each for each in line if each.name == this.name]
                key = this.source, this.name
                wait = _WAITS[min(self._wrong.of(key, now), len(_WAITS)) - 1]
            left = self._last_wrong[key] + wait - now if key in self._last_wrong else 0.0
            return max(left, 0.0 if line[0] is this else _LOOK_AGAIN)

    def note_wrong(self, this: Try, now: float) -> None:
        with self._lock:
            self._last_wrong = {
                key: at for key, at in self._last_wrong.items() if now - at < _WAIT_AFTER_OFTEN
            }
            for key in (this.source, (this.source, this.name)):
                self._wrong.add(key, now)
                self._last_wrong[key] = now


class Allowance:
    """So many an hour, for each source."""

    def __init__(self, an_hour: int) -> None:
        self._an_hour = an_hour
        self._lock = threading.Lock()
        self._used = HourlyCount()

    def has_room(self, source: str, now: float) -> bool:
        with self._lock:
            return self._used.of(source, now) < self._an_hour

    def use(self, source: str, now: float) -> None:
        with self._lock:
            self._used.add(source, now)
