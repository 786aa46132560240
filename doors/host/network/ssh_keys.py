"""DOORS.KEY: the keys by which SSH clients know this host, in OpenSSH's format."""

import os
from collections.abc import Sequence
from contextlib import suppress

import asyncssh

from common import Home, SetupError
from common.data.disk import open_shared
from common.data.folder import disk_error

KEYS_FILE = "DOORS.KEY"
_LARGEST = 64 * 1024
_RSA_BITS = 3072  # Some BBS terminals know no other kind of key.


def host_keys(home: Home) -> Sequence[asyncssh.SSHKey]:
    """They are made once."""
    path = home.path(KEYS_FILE)
    with home.locked():
        try:
            os.close(open_shared(path, os.O_RDONLY))  # What is saved takes this file's mode.
            with suppress(PermissionError):
                path.chmod(0o600)
            if not home.read(KEYS_FILE, _LARGEST):
                home.write(KEYS_FILE, b"".join(key.export_private_key() for key in _new_keys()))
            keys = asyncssh.read_private_key_list(path)
        except OSError as error:
            raise disk_error("open", path, error) from None
        except ValueError:
            keys = []
    if not keys:
        raise SetupError(
            f"{path} holds no SSH key that can be read. Restore it from a backup, or delete it to "
            "have new keys made: callers' programs will then warn that the host has changed."
        )
    return keys


def _new_keys() -> list[asyncssh.SSHKey]:
    return [
        asyncssh.generate_private_key("ssh-ed25519"),
        asyncssh.generate_private_key("ssh-rsa", key_size=_RSA_BITS),
    ]
