"""What a BBS says about its caller, whatever the format."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class Caller(NamedTuple):
    """None, or an empty string, means that the BBS didn't say. A password is never read."""

    name: str  # the roster says which player that is
    real_name: str = ""
    alias: str = ""
    ansi: bool = True
    encoding: str | None = None
    seconds_left: float | None = None
    logoff: datetime | None = None
    security: int | None = None
    node: int | None = None
    speed: int | None = None  # the caller's line, in bits a second
    locked_speed: int | None = None  # the port, where it runs faster than the line
    channel: str | None = None  # the file's claim, which is often untrue
    handle: int | None = None
    port: int | None = None  # the n of COMn
    format: str | None = None
    path: Path | None = None
    code_page: str | None = None  # that the file was read in; None if it is Unicode
    warnings: tuple[str, ...] = ()
    spelling: str = ""  # the name, with its spaces as the BBS has them
    user_number: int | None = None  # which hosts reuse and renumber
    user_key: str = ""  # BBSDEV.DRP's, which outlasts a rename
    user_id: str = ""  # from --user-id
    screen: tuple[int, int] = (0, 0)  # its columns and rows, as the BBS has them
    says_local: bool = False  # Native hosts often say so of a telnet call, but DOS ones don't.

    @property
    def minutes_left(self) -> int | None:
        return None if self.seconds_left is None else int(self.seconds_left // 60)

    def seconds_allowed(self, now: datetime) -> float | None:
        """The time that the BBS grants, whether it gave a length or a deadline."""
        return (self.logoff - now).total_seconds() if self.logoff else self.seconds_left
