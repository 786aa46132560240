"""TICK.HIG and TICK.USE. Each function is one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from common import Home, RecordFile
from tick.rules import scores as rules
from tick.rules.scores import Score, Usage
from tick.settings import PLAYS_PER_DAY

HIGH_SCORES = RecordFile("TICK.HIG", b"TKHI", Score, "name u32 day")
USAGE = RecordFile("TICK.USE", b"TKUS", Usage, "name day u32")


def scores(home: Home) -> list[Score]:
    return HIGH_SCORES.read(home)


def record_win(home: Home, name: str, dollars: int) -> int | None:
    """Returns its place on the list, from 0, or None if it missed."""
    with home.owed_to(name) as winner, HIGH_SCORES.change(home) as listed:
        if winner is None:
            return None
        place = rules.place_for(listed, dollars)
        if place is not None:
            listed.insert(place, Score(winner, dollars, home.today()))
            del listed[rules.LIST_LENGTH :]
    return place


def plays_left(home: Home, name: str) -> int | None:
    with _usage(home) as usage:
        return rules.plays_left(usage, name, home.today(), home.settings[PLAYS_PER_DAY])


def charge_play(home: Home, name: str) -> bool:
    """False if today's plays are used up, perhaps a moment ago on another node."""
    with _usage(home) as usage:
        today = home.today()
        allowed = rules.plays_left(usage, name, today, home.settings[PLAYS_PER_DAY]) != 0
        if allowed:
            usage[:] = rules.charge(usage, name, today)
    return allowed


def forget_old_plays(home: Home) -> int:
    with _usage(home) as usage:
        before = len(usage)
        usage[:] = rules.recent(usage, home.today())
    return before - len(usage)


def last_day(home: Home) -> date | None:
    return max((row.day for row in USAGE.read(home)), default=None)


@contextmanager
def _usage(home: Home) -> Iterator[list[Usage]]:
    with USAGE.change(home) as usage:
        today = home.today()
        for at, row in enumerate(usage):
            if row.day > today:
                usage[at] = row._replace(day=home.believable(row.day))
        yield usage
