"""The settings that all doors share, in DOORS.CFG."""

from datetime import tzinfo

from common.dropfile.values import HIGHEST_LEVEL
from common.settings import Number, Setting


class _TimeZone(Setting[tzinfo | None]):
    @property
    def allowed(self) -> str:
        return "a name such as America/Detroit, or blank"

    def parse(self, text: str) -> tzinfo | None:
        if not text:
            return None
        from zoneinfo import ZoneInfo  # Slow to import, and most boards never need it.

        try:
            return ZoneInfo(text)
        except (KeyError, OSError) as error:
            raise ValueError(text) from error

    def format(self, value: tzinfo | None) -> str:
        return str(value or "")


IDLE_SECONDS = Number(
    "idle_seconds",
    "Idle limit",
    "Seconds without a key before a caller is sent back to the BBS.",
    default=300,
    low=5,
    high=3600,
)
VISIT_MINUTES = Number(
    "visit_minutes",
    "Longest visit",
    "Minutes that one visit may last, however many the BBS grants.",
    default=120,
    low=1,
    high=1440,
)
SYSOP_LEVEL = Number(
    "sysop_level",
    "Sysop level",
    "Remote callers at or above this security level count as sysops. 0 means nobody does.",
    default=0,
    low=0,
    high=HIGHEST_LEVEL,
)
TIME_ZONE = _TimeZone(
    "time_zone", "Time zone", "Whose midnight begins a new day. Blank is this machine's.", None
)
BACKUPS_KEPT = Number(
    "backups_kept",
    "Backups kept",
    "Days of backups that 'doors maint' keeps before it removes the oldest.",
    default=14,
    low=1,
    high=3650,
)

KIT_NAME = "DOORS"
KIT_SETTINGS = (IDLE_SECONDS, VISIT_MINUTES, SYSOP_LEVEL, TIME_ZONE, BACKUPS_KEPT)
