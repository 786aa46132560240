"""Finding files the way DOS did: in any letter case, with either slash."""

import os
from pathlib import Path


def find_in(folder: Path, name: str) -> Path | None:
    """The entry called `name`. An exact match wins over one in another case."""
    exact = folder / name
    if os.path.lexists(exact):
        return exact
    try:
        matches = [entry for entry in os.listdir(folder) if entry.upper() == name.upper()]
    except (OSError, ValueError):
        return None
    return folder / min(matches) if matches else None


def locate(text: str) -> Path:
    """A path as a batch file spells it. The part that doesn't exist is kept as given."""
    if os.path.exists(text):
        return Path(text)
    # Windows turns "C:\NODE1\" into C:\NODE1" on its way to us.
    given = Path(text.removesuffix('"').replace("\\", "/"))
    found = Path(given.anchor)
    for part in given.relative_to(given.anchor).parts:
        found = find_in(found, part) or found / part
    return found
