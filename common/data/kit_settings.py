"""The settings that all doors share, in DOORS.CFG."""

from datetime import tzinfo

from common.data.settings import Number, Setting, Switch, Text
from common.decoding import DOS_CODE_PAGE, encoding_named
from common.dropfile.values import HIGHEST_LEVEL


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
            from common.data.machine import require_time_zones

            require_time_zones()
            raise ValueError(text) from error

    def format(self, value: tzinfo | None) -> str:
        return str(value or "")


class _CodePage(Setting[str]):
    @property
    def allowed(self) -> str:
        return "a code page such as cp437, cp850 or cp866"

    def parse(self, text: str) -> str:
        encoding = encoding_named(text)
        if b"Aa 1\r\n".decode(encoding, "replace") != "Aa 1\r\n":  # UTF-16, or EBCDIC
            raise ValueError(text)
        return encoding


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
    "Nightly backups that 'doors maint' keeps before it removes the oldest.",
    default=14,
    low=1,
    high=3650,
)
CODE_PAGE = _CodePage(
    "code_page",
    "Code page",
    "That of the board's drop files, art, help and settings, where they are not Unicode.",
    DOS_CODE_PAGE,
)
CALLERS_LINES = Switch(
    "callers_lines",
    "Callers' lines",
    "Lets callers write for each other: on the wall, in taunts and on their cars.",
    default=True,
)
SIGN_UPS = Switch(
    "sign_ups", "Sign-ups", "Lets newcomers make accounts at 'doors host'.", default=True
)
RESERVED_NAMES = Text(
    "reserved_names",
    "Reserved names",
    "More names that nobody may sign up under at 'doors host', with commas between them.",
    default="",
    longest=1000,
)

KIT_NAME = "DOORS"
KIT_SETTINGS = (
    IDLE_SECONDS,
    VISIT_MINUTES,
    SYSOP_LEVEL,
    TIME_ZONE,
    BACKUPS_KEPT,
    CODE_PAGE,
    CALLERS_LINES,
    SIGN_UPS,
    RESERVED_NAMES,
)
