"""DOORS.DAY: the latest moment that the data folder has seen, by which a wrong clock is known.

This module reads and writes it, and holds its rules. common/door/dates.py acts on them.
"""

from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import NamedTuple

FILE = "DOORS.DAY"
LARGEST = 64 * 1024
LONGEST_STEP = timedelta(days=2)  # forward, that is not taken for a jump
_HEADER = "Porchlight's last known date, version 1."
_JUMP_REMEMBERED = timedelta(days=30)  # or for as long as the jump was, if that is less
_FIRST_YEAR = 2020  # A jump from before it was a dead clock being set.
NO_BACKUP = "-"
_UNDO_OFFERED = timedelta(days=7)


class Jump(NamedTuple):
    """A leap forward, which may have been an outage or a wrong clock."""

    start: date
    end: date
    backup: str  # made before anything acted on it, or NO_BACKUP
    returned: date | None = None  # the day that the clock came back to

    @property
    def length(self) -> timedelta:
        return self.end - self.start


class KnownDate(NamedTuple):
    moment: datetime  # Not a day, since two programs may be in different zones.
    since: date  # when this file was begun
    was_set_back: bool = False  # If so, a saved date that lies ahead is a wrong clock's.
    jump: Jump | None = None
    doors: tuple[str, ...] = ()  # whose own dates have been looked at

    def day(self, now: datetime) -> date:
        """The machine's own zone comes as an offset, which summer time may since have changed."""
        zone = None if isinstance(now.tzinfo, timezone) else now.tzinfo
        return self.moment.astimezone(zone).date()

    def has_returned(self, now: datetime) -> bool:
        """Whether a clock that is behind is about where it would be, had there been no jump."""
        jump = self.jump
        if not jump or jump.returned or jump.start.year < _FIRST_YEAR:
            return False
        run_since = self.day(now) - jump.end
        leeway = max(timedelta(days=1), jump.length / 10)
        return jump.start <= now.date() <= jump.start + run_since + leeway

    def moved_on(self, now: datetime) -> "KnownDate":
        jump = self.jump
        if jump:
            kept_for = _UNDO_OFFERED if jump.returned else min(jump.length, _JUMP_REMEMBERED)
            if now.date() > (jump.returned or jump.end) + kept_for:
                jump = None
        return self._replace(moment=now, jump=jump)

    def with_play_on(self, day: date, now: datetime) -> "KnownDate":
        """A game's files, from before this one was begun, show play on that day."""
        if self.was_set_back:
            return self
        jump = self.jump
        if jump and day > jump.start:  # The clock leapt from that day, if it leapt at all.
            jump = jump._replace(start=day) if jump.end - day > LONGEST_STEP else None
        known = self._replace(jump=jump)
        if day > self.day(now):
            known = known._replace(moment=datetime.combine(day, time(12), now.tzinfo))
        return known

    def jumped(self, jump: Jump, now: datetime) -> "KnownDate":
        """A quiet weekend under a wrong clock must not hide the year that it leapt."""
        old = self.moved_on(now).jump
        keeps_old = old and old.length > jump.length
        return self._replace(moment=max(now, self.moment), jump=old if keeps_old else jump)

    def set_back(self, now: datetime) -> "KnownDate":
        jump = self.jump
        if jump and not jump.returned and now.date() < jump.end:
            jump = jump._replace(returned=now.date())
        return self._replace(moment=now, was_set_back=True, jump=jump)


def format_known(known: KnownDate) -> bytes:
    lines = [_HEADER, str(int(known.moment.timestamp())), str(known.since)]
    lines.append("set back" if known.was_set_back else "never set back")
    lines.append(" ".join(str(part) for part in known.jump or () if part))
    lines.append("\t".join(known.doors))
    return "".join(f"{line}\n" for line in lines).encode()


def parse_known(data: bytes | None) -> KnownDate | None:
    """None if it is missing or spoilt. The games' own dates are then looked at again."""
    try:
        header, seconds, since, set_back, jump, doors = (data or b"").decode("utf-8").splitlines()
        known = KnownDate(
            datetime.fromtimestamp(int(seconds), UTC),
            date.fromisoformat(since),
            set_back == "set back",
            _parse_jump(*jump.split()) if jump else None,
            tuple(filter(None, doors.split("\t"))),
        )
    except (ValueError, TypeError, OverflowError, OSError):
        return None
    return known if header == _HEADER else None


def _parse_jump(start: str, end: str, backup: str, returned: str = "") -> Jump:
    day = date.fromisoformat
    return Jump(day(start), day(end), backup, day(returned) if returned else None)
