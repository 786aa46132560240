"""Converting the question sets of Porchlight 0.1.0 to UTF-8, once, as it read them.

Only .DAT files are rewritten. Any other that reads as questions could as well be somebody's notes,
so it is left as it is, with a note of how 0.1.0 read it. So is a set that can't be rewritten. Each
set is replaced whole and the folder is marked last, so after a kill the next run goes on.
"""

from contextlib import suppress
from pathlib import Path

from common import Home, SetupError
from quiz import VERSION_FILE
from quiz.store import sets
from quiz.store.library import Library
from quiz.store.old_encodings import (
    awaits_conversion,
    may_be_a_set,
    note_encoding,
    old_encoding,
)
from quiz.store.textfile import Unreadable


def upgrade(library: Library) -> None:
    home = library.home
    is_old = awaits_conversion(home)  # Asked first, since the lock's file is one of the signs.
    with home.locked():
        if home.path(VERSION_FILE).exists():
            return
        old_sets = _sets_to_convert(home) if is_old else {}
        for path, encoding in old_sets.items():
            try:
                _convert(library, path, encoding)
            except (SetupError, Unreadable) as why:
                note_encoding(home, path, encoding)
                home.log(f"{path.name} is left as it is (as questions, in {encoding}): {why}")
        home.write(VERSION_FILE, b"2\r\n")


def _sets_to_convert(home: Home) -> dict[Path, str]:
    """Each with its encoding."""
    found = {}
    for path in sorted(home.folder.iterdir()):
        with suppress(SetupError, Unreadable):  # 0.1.0 could not read it either.
            if may_be_a_set(home, path) and path.is_file():
                encoding = old_encoding(sets.read_bytes(home.path(path.name)))
                if encoding and sets.holds_questions(path):
                    found[path] = encoding
    return found


def _convert(library: Library, path: Path, encoding: str) -> None:
    home = library.home
    if path.suffix.upper() != ".DAT":
        raise Unreadable("it is not a .DAT file")
    if path.stem.upper() != "HALLOW" and home.path(f"{path.stem}.LCK").exists():
        raise Unreadable("another door has that name")
    if home.file_encoding and _is_being_played(library, path):  # The teacher knows better.
        encoding = home.file_encoding
    data = sets.read_bytes(path).decode(encoding, "replace").encode()
    if len(data) > sets.LARGEST:
        raise Unreadable("as UTF-8 it would be over 8 MiB")
    kept = sets.keep_original(home, path.name)
    home.write(path.name, data)
    home.log(f"{path.name} was in {encoding}, and is now UTF-8; the original is {kept}")


def _is_being_played(library: Library, path: Path) -> bool:
    options = library.home.options
    wanted = options.questions or library.scene.regular_set
    return options.source is None and library.find(wanted).resolve() == path.resolve()
