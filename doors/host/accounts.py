"""DOORS.USR: names, and salted scrypt hashes of passwords."""

import hashlib
import hmac
import secrets
import threading
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from common import Home, Players, RecordFile, player_key
from common.data.saved_file import bring_back_if_deleted, copy_name

_COST = 15  # scrypt's N is 2 to this power: 32 MiB, and about a tenth of a second
_LONGEST_PENALTY = 30  # seconds


class Account(NamedTuple):
    name: str
    salt: bytes
    digest: bytes
    cost: int
    one_time: bool

    def admits(self, password: str) -> bool:
        return hmac.compare_digest(self.digest, _digest(password, self.salt, self.cost))


ACCOUNTS = RecordFile("DOORS.USR", b"DRUS", Account, "name b32 b32 u8 bool")
USER_ID = "host"  # for --user-id. With it, no account of a BBS's that has an id can be one of ours.


class HostPlayers(Players):
    """The accounts' part in `doors players`."""

    def known(self) -> Mapping[str, date | None]:
        return dict.fromkeys(account.name for account in everyone(self.home))

    def rename(self, old: str, new: str) -> None:
        """A caller who has signed up again under the new name keeps that account."""
        if player_key(old) != player_key(new) and find(self.home, new):
            self.remove(old)
        elif find(self.home, old):
            ACCOUNTS.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        if find(self.home, name):
            ACCOUNTS.remove(self.home, name)


def everyone(home: Home) -> list[Account]:
    """Were the file simply lost, anyone could sign up under any name."""
    bring_back_if_deleted(ACCOUNTS, home)
    return ACCOUNTS.read(home) if home.path(ACCOUNTS.name).exists() else []


def find(home: Home, name: str) -> Account | None:
    key = player_key(name)
    return next((each for each in everyone(home) if player_key(each.name) == key), None)


def set_password(
    home: Home, name: str, password: str, *, new: bool, one_time: bool = False
) -> bool:
    """False if the account was to be new, and another node has just taken the name."""
    salt = secrets.token_bytes(32)
    account = Account(name, salt, _digest(password, salt, _COST), _COST, one_time)
    with home.locked():
        bring_back_if_deleted(ACCOUNTS, home)
        with ACCOUNTS.change(home) as accounts:
            others = [each for each in accounts if player_key(each.name) != player_key(name)]
            if new and len(others) < len(accounts):
                return False
            accounts[:] = [*others, account]
        for file in (ACCOUNTS.name, copy_name(ACCOUNTS.name)):
            with suppress(OSError):
                home.path(file).chmod(0o600)
    return True


def reset_password(home: Home, name: str) -> str:
    """The account stays taken meanwhile, so that nobody else can claim the name and its scores."""
    password = "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))
    set_password(home, name, password, new=False, one_time=True)
    return password


def _digest(password: str, salt: bytes, cost: int) -> bytes:
    secret = unicodedata.normalize("NFKC", password).encode()
    return hashlib.scrypt(secret, salt=salt, n=2**cost, r=8, p=1, maxmem=2 ** (cost + 11), dklen=32)


class Penalties:
    """Each wrong password doubles the wait before that name's next try, on any node or call."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._failures: dict[str, tuple[int, float]] = {}

    def claim_try(self, name: str, now: float) -> float:
        """Seconds still to wait. At 0 the try is granted, and counts as wrong until `forgive`."""
        with self._lock:
            failures, free_at = self._failures.get(name, (0, now))
            if now >= free_at:
                penalty = min(2 ** min(failures + 1, 8), _LONGEST_PENALTY)
                self._failures[name] = (failures + 1, now + penalty)
            return max(0.0, free_at - now)

    def forgive(self, name: str) -> None:
        with self._lock:
            self._failures.pop(name, None)
