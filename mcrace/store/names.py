"""The computer's drivers: MCRACE.DRV, used in turn through MCRACE.NUM."""

from collections.abc import Sequence

from common import Home, SetupError, clean

_MOST_NAMES = 100
_LONGEST_NAME = 18
_TURN_FILE = "MCRACE.NUM"


def usable_names(lines: Sequence[str], home: Home) -> list[str]:
    names = [name for line in lines if (name := clean(line).strip())]
    if len(names) > _MOST_NAMES:
        home.log_error(f"MCRACE.DRV has {len(names)} names; the first {_MOST_NAMES} are used")
    if long := [name for name in names if len(name) > _LONGEST_NAME]:
        home.log_error(f"MCRACE.DRV: cut to {_LONGEST_NAME} characters: {', '.join(long)}")
    if not names:
        raise SetupError(f"{home.path('MCRACE.DRV')} has no names. Add some, or delete it.")
    return [name[:_LONGEST_NAME].rstrip() for name in names[:_MOST_NAMES]]


def next_name(names: Sequence[str], home: Home) -> str:
    with home.locked():
        try:
            last = int(home.read(_TURN_FILE, 1024) or b"")
        except (ValueError, SetupError):  # Nothing hangs on it, so without it, start at the top.
            last = 0
        number = last + 1 if 0 <= last < len(names) else 1
        home.write(_TURN_FILE, b"%d\r\n" % number)
    return names[number - 1]
