"""What a Python can be built without. Each lack is a set-up error that names it, and no fault."""

import sys
from importlib import import_module

from common.errors import SetupError

_OLDEST_SQLITE = (3, 24)  # for ON CONFLICT ... DO UPDATE
_CURE = "Install Porchlight under a Python that has it, such as python.org's or conda-forge's."


def require_sqlite() -> None:
    _require_module("sqlite3")
    import sqlite3

    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise _lack(f"SQLite 3.36 or later (its own is {sqlite3.sqlite_version})")
    for method in ("serialize", "deserialize"):
        if not hasattr(sqlite3.Connection, method):
            raise _lack(
                f"sqlite3.Connection.{method}, which comes with SQLite 3.36 "
                f"(its own is {sqlite3.sqlite_version})"
            )


def require_curses() -> None:
    _require_module("curses")


def require_scrypt() -> None:
    import hashlib

    if not hasattr(hashlib, "scrypt"):
        raise _lack("hashlib.scrypt, which comes with OpenSSL")


def require_time_zones() -> None:
    from zoneinfo import ZoneInfo

    try:
        ZoneInfo("America/Detroit")
    except (KeyError, OSError):
        raise SetupError(
            "this machine has no time zone data. Install tzdata, from the system or with pip, "
            "or leave time_zone blank in DOORS.CFG."
        ) from None


def lack_behind(error: BaseException) -> SetupError | None:
    """If it is a standard module that won't load, and not a slip in somebody's import."""
    if not isinstance(error, ImportError) or error.name not in sys.stdlib_module_names:
        return None
    if error.name in sys.modules and not isinstance(error, ModuleNotFoundError):
        return None  # The module is there, and a name in it is not.
    return _missing_module(str(error.name).lstrip("_"))


def _require_module(name: str) -> None:
    try:
        import_module(name)
    except ImportError:
        raise _missing_module(name) from None


def _missing_module(name: str) -> SetupError:
    if name == "curses" and sys.platform == "win32":
        return SetupError("this Python lacks the module curses. Run 'pip install windows-curses'.")
    return _lack(f"the module {name}")


def _lack(what: str) -> SetupError:
    return SetupError(f"this Python lacks {what}. {_CURE}")
