"""Checking passwords, for every way in."""

import threading
from collections.abc import Callable
from weakref import WeakValueDictionary

from common import Home, player_key, shorten
from doors.host import accounts
from doors.host.accounts import Account
from doors.host.addresses import source_of
from doors.host.limits import Tries
from doors.host.visitor import Origin


class Guard:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._tries = Tries()
        self._lock = threading.Lock()
        self._turn = threading.Lock()
        self.signing_up = threading.Lock()  # or two look-alikes could each miss the other
        self._hashing: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def check(
        self, home: Home, name: str, password: str, origin: Origin, wait: Callable[[float], None]
    ) -> Account | None:
        """The account, if that is its password.

        `wait` takes seconds, which may be none, and raises if the caller has gone.
        """
        source = source_of(origin.address)
        now = home.clock.monotonic
        with self._tries.in_line(source, player_key(name)) as this:
            while True:
                while seconds := self._tries.seconds_to_wait(this, now()):
                    wait(seconds)
                with self._turn_at(source), self._turn:
                    # While it queued, the caller may have gone, or their address earned a wait.
                    wait(0)
                    if self._tries.seconds_to_wait(this, now()):
                        continue
                    account = accounts.find(home, name)
                    if account and account.admits(password):
                        return accounts.strengthened(home, account, password)
                    self._tries.note_wrong(this, now())
                    break
        # What is typed for a name that nobody has may be somebody's password.
        whose = shorten(account.name, 40) if account else "an unknown name"
        self._report(f"A wrong password {origin}, for {whose}.")
        return None

    def _turn_at(self, source: str) -> threading.Lock:
        """Hashes are made one at a time, and no address may fill the queue for that."""
        with self._lock:
            return self._hashing.setdefault(source, threading.Lock())
