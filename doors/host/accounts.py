"""DOORS.USR: names, and salted scrypt hashes of passwords."""

import hashlib
import hmac
import secrets
import threading
import unicodedata
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from common import Home, Players, RecordFile, SetupError, Upgrade, player_key
from common.data.saved_file import bring_back_if_deleted
from doors.host.private import keep_private, new_secret

# One of OWASP's settings for scrypt. It takes 32 MiB, and about a quarter of a second.
_COST = 15  # N is 2 to this power
_PASSES = 3  # p
_ONE_AT_A_TIME = threading.Lock()  # or a crowd at the door would take all the memory


class Account(NamedTuple):
    name: str
    salt: bytes
    digest: bytes
    cost: int
    one_time: bool
    passes: int

    def admits(self, password: str) -> bool:
        digest = _digest(password, self.salt, self.cost, self.passes)
        return hmac.compare_digest(self.digest, digest)


ACCOUNTS = RecordFile(
    "DOORS.USR",
    b"DRUS",
    Account,
    "name b32 b32 u8 bool u8",
    upgrades=[Upgrade("name b32 b32 u8 bool", lambda *fields: (*fields, 1))],
)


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
    account = _hashed(name, password, one_time=one_time)
    with home.locked():
        bring_back_if_deleted(ACCOUNTS, home)
        with ACCOUNTS.change(home) as accounts:
            others = [each for each in accounts if player_key(each.name) != player_key(name)]
            if new and len(others) < len(accounts):
                return False
            accounts[:] = [*others, account]
        keep_private(ACCOUNTS, home)
    return True


def change_password(home: Home, account: Account, password: str) -> bool:
    """False if the account has changed since its old password was given."""
    return _replace(home, account, _hashed(account.name, password, one_time=False))


def strengthened(home: Home, account: Account, password: str) -> Account:
    """Its password is hashed again, if that was done more cheaply than it is today."""
    if 2**account.cost * account.passes >= 2**_COST * _PASSES:
        return account
    stronger = _hashed(account.name, password, one_time=account.one_time)
    try:
        return stronger if _replace(home, account, stronger) else account
    except SetupError as error:  # The old hash still serves.
        home.log_error(str(error))
        return account


def reset_password(home: Home, name: str) -> str:
    """The account stays taken meanwhile, so that nobody else can claim the name and its scores."""
    password = new_secret(10)
    set_password(home, name, password, new=False, one_time=True)
    return password


def _replace(home: Home, old: Account, new: Account) -> bool:
    with ACCOUNTS.change(home) as accounts:
        if old not in accounts:
            return False
        accounts[accounts.index(old)] = new
    return True


def _hashed(name: str, password: str, *, one_time: bool) -> Account:
    salt = secrets.token_bytes(32)
    return Account(name, salt, _digest(password, salt, _COST, _PASSES), _COST, one_time, _PASSES)


def _digest(password: str, salt: bytes, cost: int, passes: int) -> bytes:
    secret = unicodedata.normalize("NFKC", password).encode()
    with _ONE_AT_A_TIME:
        return hashlib.scrypt(
            secret, salt=salt, n=2**cost, r=8, p=passes, maxmem=2 ** (cost + 11), dklen=32
        )
