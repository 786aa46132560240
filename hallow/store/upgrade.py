"""Converting the question sets of Porchlight 0.1.0 to UTF-8, once, as it read them.

Each set is replaced whole, and the folder is marked last, so after a kill the next run goes on.
"""

from pathlib import Path

from common import Home
from hallow.store import VERSION_FILE, sets
from hallow.store.old_encodings import awaits_conversion, may_be_a_set, old_encoding


def upgrade(home: Home) -> None:
    is_old = awaits_conversion(home)  # Asked first, since the lock's file is one of the signs.
    with home.locked():
        if home.path(VERSION_FILE).exists():
            return
        for path in sorted(home.folder.iterdir()) if is_old else ():
            if may_be_a_set(home, path):
                _convert(home, home.path(path.name))
        home.write(VERSION_FILE, b"2\r\n")


def _convert(home: Home, path: Path) -> None:
    if not sets.holds_questions(path):
        return
    data = sets.read_bytes(path)
    if encoding := old_encoding(data):
        kept = sets.keep_original(home, path.name)
        home.write(path.name, data.decode(encoding, "replace").encode())
        home.log(f"{path.name} was in {encoding}, and is now UTF-8; the original is {kept}")
