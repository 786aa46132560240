"""`doors check`: what a door would make of this set-up. It opens no line and changes no file."""

import json
import os
import re
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from common import Door, launch, records
from common.clock import Clock
from common.commandline import Parser, add_call_arguments, complain, say
from common.dropfile import Caller, drop_files_in
from common.errors import Exit, SetupError, reason
from common.home import Home, read_settings
from common.kit_settings import KIT_NAME, KIT_SETTINGS
from common.link import Route, choose_route
from common.link.route import system
from common.runner import sibling_home
from common.text import clean, wrap
from doors.games import GAMES

_FACTS = (
    "path", "format", "name", "real_name", "alias", "minutes_left", "logoff", "minutes_allowed",
    "ansi", "terminal", "encoding", "node", "security", "sysop", "speed",
    "link", "link_target", "link_reason", "data", "data_usable",
)  # fmt: skip
_LABEL_WIDTH = 13


class Report:
    """Problems would stop a door. Warnings would not, or can't be judged outside the BBS."""

    def __init__(self) -> None:
        self.facts: dict[str, object] = dict.fromkeys(_FACTS)
        self.lines: list[tuple[str, str]] = []
        self.problems: list[str] = []
        self.warnings: list[str] = []

    @contextmanager
    def noting(self, findings: list[str]) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            findings.append(str(error))

    def as_json(self) -> str:
        return json.dumps(self.facts | {"problems": self.problems, "warnings": self.warnings})

    def as_text(self) -> str:
        rows = [*self.lines, *(("Warning", text) for text in self.warnings)]
        rows += [("To change", text) for text in self.problems or ["Nothing that stops a door."]]
        indent = "\n" + " " * _LABEL_WIDTH
        return "\n".join(
            f"{label:{_LABEL_WIDTH}}{indent.join(_fold(text))}" for label, text in rows
        )


def _fold(text: str) -> list[str]:
    """Between words only, so that a long path can still be copied."""
    text = clean(text)
    return wrap(text, max(79 - _LABEL_WIDTH, *map(len, text.split(" "))))


def add_arguments(parser: Parser) -> None:
    add_call_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace, home: Home, clock: Clock) -> int:
    report = _examine(options, os.environ, home)
    say(report.as_json() if options.json else report.as_text())
    if report.problems:
        complain("doors", report.problems[0])
    return Exit.SETUP if report.problems else Exit.LEFT


def _examine(options: Namespace, environ: Mapping[str, str], home: Home) -> Report:
    report = Report()
    folder_report = Report()
    _examine_folder(folder_report, home)
    with report.noting(report.problems):
        plan = _plan(report, options, environ)
        _describe_caller(report, plan, options, home)
        _describe_route(report, plan.route)
        # Only the BBS knows whether there will be a terminal; a clash of flags is sure.
        with report.noting(report.problems if plan.route.kind == "stdio" else report.warnings):
            launch.wants_console(plan.route, options)
    state = "usable" if home.folder.exists() else "the first call will make it"
    state = "NOT usable" if folder_report.problems else state
    report.lines.append(("Data folder", f"{home.folder} ({state})"))
    report.facts |= {"data": str(home.folder), "data_usable": not folder_report.problems}
    report.problems += folder_report.problems
    report.warnings += folder_report.warnings
    if not options.data and not environ.get("DOORS_DATA"):
        report.warnings.append(
            "The data folder is wherever the door is started. If the BBS starts each node in a "
            "folder of its own, give every door the same --data, or each node keeps its own scores."
        )
    return report


def _plan(report: Report, options: Namespace, environ: Mapping[str, str]) -> launch.Plan:
    caller = launch.find_drop_file(options, environ)
    if caller is None:
        report.lines.append(("Drop file", "none"))
        return launch.make_plan(options, environ)
    _describe_file(report, caller)
    return launch.Plan(caller, launch.flagged_route(options) or choose_route(caller, environ))


def _describe_file(report: Report, caller: Caller) -> None:
    assert caller.path
    report.lines.append(("Drop file", f"{caller.path.absolute()} ({caller.format})"))
    try:
        others = [path.name for path in drop_files_in(caller.path.parent) if path != caller.path]
    except OSError:
        others = []
    if others:
        report.lines.append(("Passed over", ", ".join(others)))
    report.warnings += caller.warnings
    report.facts |= {"path": str(caller.path.absolute()), "format": caller.format}


def _describe_caller(report: Report, plan: launch.Plan, options: Namespace, home: Home) -> None:
    caller, terms = plan.caller, launch.make_terms(plan, options, home, None)
    allowed = None if terms.seconds is None else max(0, int(terms.seconds // 60))
    logoff = caller.logoff.isoformat() if caller.logoff else None
    encoding = terms.encoding or ("cp437" if terms.level == "plain" else "auto")
    report.facts |= {
        "name": caller.name, "real_name": caller.real_name or None, "alias": caller.alias or None,
        "minutes_left": caller.minutes_left, "logoff": logoff, "minutes_allowed": allowed,
        "ansi": caller.ansi, "terminal": terms.level, "encoding": encoding, "node": caller.node,
        "security": caller.security, "sysop": terms.is_sysop, "speed": caller.speed,
    }  # fmt: skip
    real_name = f" (real name {caller.real_name})" * (caller.real_name not in ("", caller.name))
    given = f"until {logoff}" if logoff else _or_not_given(caller.minutes_left, " minutes")
    report.lines += [
        ("Player", caller.name + real_name),
        ("Node", _or_not_given(caller.node)),
        ("Security", _or_not_given(caller.security) + " (a sysop)" * terms.is_sysop),
        ("Time left", given + ("" if allowed is None else f"; the visit may last {allowed}")),
        ("Terminal", f"{terms.level}, encoding {encoding}"),
        ("Speed", _or_not_given(caller.speed, " bps")),
    ]
    if terms.seconds is not None and terms.seconds <= 0:
        report.warnings.append("The caller has no time left: a door would say so, and exit 4.")


def _describe_route(report: Report, route: Route) -> None:
    report.facts |= {"link": route.kind, "link_target": route.target, "link_reason": route.why}
    report.lines.append(("Link", f"{route}: {route.why}"))
    target = route.target
    if isinstance(target, int) and route.kind in ("socket", "serial"):
        if not (system.is_socket if route.kind == "socket" else system.is_port)(target):
            report.warnings.append(f"Handle {target} is not open here. Only the BBS can pass it.")
    elif route.kind == "serial":
        _examine_port(str(target))


def _examine_port(port: str) -> None:
    if "://" in port:
        import serial

        try:
            serial.serial_for_url(port, do_not_open=True)
        except (OSError, ValueError) as error:
            raise SetupError(f"{port}: {reason(error)}. Try rfc2217:// or socket://.") from None
    elif sys.platform == "win32":  # To open it would drop DTR, so only its name is judged.
        if not re.fullmatch(r"(?i)COM\d+:?|\\\\\.\\.+", port):
            raise SetupError(f"{port} is not a serial port. Name one such as COM1.")
    else:
        if not os.access(port, os.R_OK | os.W_OK):
            raise SetupError(
                f"{port} is missing or closed to this user. Name a device such as /dev/ttyUSB0, "
                "and put the door's user in its group (often dialout)."
            )
        if not Path(port).is_char_device() or os.path.samefile(port, os.devnull):
            raise SetupError(f"{port} is not a serial port. Name a device such as /dev/ttyUSB0.")


def _examine_folder(report: Report, home: Home) -> None:
    with report.noting(report.problems):
        _try_writing(home.folder)
        with report.noting(report.problems):
            home.settings = read_settings(home, KIT_NAME, KIT_SETTINGS)
        for game in (each.door for each in GAMES):
            game_home = sibling_home(game, home)
            with report.noting(report.problems):
                read_settings(game_home, game.name, game.settings)
            with report.noting(report.problems):
                _examine_access(report, game, game_home)
            with report.noting(report.problems):
                report.warnings += game.inspect(game_home) if game.inspect else []
            for file in game.records:
                with report.noting(report.problems):
                    report.warnings += filter(None, [records.inspect(file, game_home)])


def _examine_access(report: Report, game: Door, home: Home) -> None:
    """Record files are replaced whole. These are used in place, so their own modes count."""
    for name, needed, findings in (
        (f"{game.name}.LOG", os.W_OK, report.warnings),
        (f"{game.name}.LCK", os.R_OK, report.problems),
        *((database, os.W_OK, report.problems) for database in game.databases),
    ):
        if (path := home.path(name)).exists() and not os.access(path, needed):
            findings.append(f"{path} is closed to this user. Give it to the door's user.")


def _try_writing(folder: Path) -> None:
    """Permission bits don't tell of a full or read-only disk, so a file is really written."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"check")
    except OSError as error:
        raise SetupError(
            f"can't write in {nearest}: {reason(error)}. Let the door's user write there, "
            "or name another folder with --data."
        ) from None


def _or_not_given(number: int | None, unit: str = "") -> str:
    return "not given" if number is None else f"{number}{unit}"
