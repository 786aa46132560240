"""What this machine lacks. A lack that stops an enabled game is among that game's problems."""

from common import SetupError
from common.data import machine
from doors.tools.check.report import Report

_NEEDS = (
    (machine.require_sqlite, "No door can keep a database"),
    (machine.require_curses, "Local play, the sysop's screen and the editors won't open"),
    (machine.require_scrypt, "'doors host' can't take passwords"),
    (machine.require_time_zones, "No time zone can be set"),
)


def examine_machine(report: Report) -> None:
    for require, loss in _NEEDS:
        try:
            require()
        except SetupError as lack:
            if str(lack) not in report.problems:
                report.warnings.append(f"{loss}: {lack}")
