"""Other boards, and their callers on a real host. POSIX only."""

from contextlib import contextmanager

from common import Clock, Home
from doors.boards import store
from doors.host.addresses import read_addresses
from tests.doors.hosting import connected


def add_board(data, tag, trusted=None):
    """Returns its secret."""
    addresses = read_addresses(trusted) if trusted else None
    return store.add(Home(data, "doors", Clock()), tag, addresses, replace=False)


@contextmanager
def rlogin_caller(folder, port, secret, name, kind="ansi/115200", address="127.0.0.1", **terminal):
    """A `Line` that has sent its header. `name` is [TAG]alias, and `kind` may be xtrn=GAME."""
    with connected(folder, port, address, **terminal) as line:
        line.send(f"\0{secret}\0{name}\0{kind}\0")
        yield line
