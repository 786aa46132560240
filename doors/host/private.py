"""For passwords and boards' secrets alike."""

import secrets
from contextlib import suppress

from common import Home
from common.data.saved_file import SavedFile, copy_name

# No case to lose, nothing that a command line acts on, and no two that look alike.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_secret(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def keep_private(file: SavedFile, home: Home) -> None:
    """Its good copy too. The caller holds the lock."""
    for name in (file.name, copy_name(file.name)):
        with suppress(OSError):
            home.path(name).chmod(0o600)
