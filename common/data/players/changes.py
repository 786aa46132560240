"""DOORS.CHG: the sysop's latest changes to players, and how far each has got.

A change touches many files. So it is written here first, as a list of steps, and each is struck off
when it is done. A step may be done twice with no harm, so whoever finds some left can finish them.
Doors that are running read it too, to learn that their caller's name is no longer good.
"""

import json
from typing import Any, Literal, NamedTuple

from common.data.home import Home
from common.data.players import CHANGES_FILE, LARGEST_CHANGES, UNFINISHED
from common.data.saved_file import check_size

ON_ROSTER = ""  # in place of a door's name
_KEPT = 50  # finished ones, for calls that began before them


class Step(NamedTuple):
    door: str
    verb: Literal["remove", "rename", "refresh", "ban", "unban"]
    name: str = ""
    new_name: str = ""


class Change(NamedTuple):
    words: str  # for the log, such as "renamed Al to Bo"
    undo: str  # the backup that was made first
    affects: tuple[str, ...]  # the names whose calls it ends
    only: str = ""  # the one game that it is about
    done: tuple[Step, ...] = ()
    left: tuple[Step, ...] = ()

    @property
    def identity(self) -> tuple[str, str]:
        return self.words, self.undo


def read_changes(home: Home) -> list[Change]:
    return parse_changes(home.read(CHANGES_FILE, LARGEST_CHANGES))


def parse_changes(data: bytes | None) -> list[Change]:
    """A file that is spoilt counts as empty. It holds no play."""
    try:
        return [_parse(**entry) for entry in json.loads(data or b"[]")]
    except (ValueError, TypeError, RecursionError):
        return []


def write_change(tools: Home, change: Change) -> None:
    """Add it, or replace its earlier state. The caller holds the tools' lock."""
    changes = list({each.identity: each for each in [*read_changes(tools), change]}.values())
    kept = [*(each for each in changes[:-_KEPT] if each.left), *changes[-_KEPT:]]
    entries = [each._asdict() | {"state": UNFINISHED if each.left else "done"} for each in kept]
    data = json.dumps(entries).encode()
    check_size(tools.path(CHANGES_FILE), data, LARGEST_CHANGES)
    tools.write(CHANGES_FILE, data)


def _parse(
    words: str,
    undo: str,
    affects: list[str],
    only: str,
    done: list[Any],
    left: list[Any],
    state: str,
) -> Change:
    steps_done, steps_left = (tuple(Step(*step) for step in steps) for steps in (done, left))
    return Change(words, undo, tuple(affects), only, steps_done, steps_left)
