"""HALLOW.HIG. Each function is one transaction."""

from common import Home, RecordFile
from hallow.rules.scores import Score, enter

HIGH_SCORES = RecordFile("HALLOW.HIG", b"HWHI", Score, "name name u8 u8 u32 day")


def scores(home: Home) -> list[Score]:
    return HIGH_SCORES.read(home)


def record(home: Home, score: Score) -> int | None:
    """Returns its place on its set's list, from 0, or None if it missed."""
    with home.owed_to(score.name) as name, HIGH_SCORES.change(home) as listed:
        if name is None:
            return None
        listed[:], place = enter(listed, score._replace(name=name))
    return place
