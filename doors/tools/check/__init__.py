"""`doors check`: what a door would make of this set-up. It opens no line and changes no data."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from common import Exit, Home, SetupError, complain, say
from common.data.settings import Settings
from common.door.arguments import Parser, add_call_arguments, add_later_arguments
from common.door.plan import (
    Plan,
    find_drop_file,
    make_plan,
    make_terms,
    wants_console,
    with_user_id,
)
from common.door.route import choose_route, flagged_route
from common.dropfile import Caller, drop_files_in
from common.errors import reason
from common.link import Route, system
from common.paths import find_in, locate
from common.term.cells import Size, believed_size, holds_a_canvas
from doors.bridge.protocol import STUB
from doors.games import enabled_game
from doors.tools.check.bridge import examine_bridge
from doors.tools.check.folder import examine_folder
from doors.tools.check.machine import examine_machine
from doors.tools.check.player import describe_player
from doors.tools.check.report import Report


def add_arguments(parser: Parser) -> None:
    add_call_arguments(parser)
    add_later_arguments(parser)
    parser.add_argument("--door", metavar="NAME", help="make sure that this game is enabled")
    parser.add_argument("--bridge", metavar="DIR", help="ask whether a DOS bridge is answering")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(home: Home) -> int:
    report = _examine(home, os.environ)
    say(report.as_json() if home.options.json else report.as_text())
    if report.problems:
        complain("doors", report.problems[0])
    return Exit.SETUP if report.problems else Exit.LEFT


def _examine(home: Home, environ: Mapping[str, str]) -> Report:
    options = home.options
    report = Report()
    folder_report = Report()
    examine_folder(folder_report, home)
    if options.door:
        with report.noting(report.problems):
            enabled_game(home, options.door)
    if options.bridge is None and options.path and _holds_only_a_bridge(locate(options.path)):
        options.bridge = options.path
        options.path = None
    is_data_named = bool(options.data or environ.get("DOORS_DATA"))
    if options.bridge is not None:
        examine_bridge(report, locate(options.bridge).absolute(), home, is_data_named=is_data_named)
    if options.bridge is None or options.path:
        with report.noting(report.problems):
            _examine_call(report, home, environ)
    state = "usable" if home.folder.exists() else "the first call will make it"
    state = "NOT usable" if folder_report.problems else state
    report.lines.append(("Data folder", f"{home.folder} ({state})"))
    report.facts |= {"data": str(home.folder), "data_usable": not folder_report.problems}
    report.problems += [text for text in folder_report.problems if text not in report.problems]
    report.warnings += folder_report.warnings
    examine_machine(report)
    if not is_data_named:
        report.warnings.append(
            "The data folder is wherever the door is started. If the BBS starts each node in a "
            "folder of its own, give every door the same --data, or each node keeps its own scores."
        )
    return report


def _holds_only_a_bridge(folder: Path) -> bool:
    return bool(find_in(folder, STUB)) and not drop_files_in(folder)


def _examine_call(report: Report, home: Home, environ: Mapping[str, str]) -> None:
    plan = _plan(report, home, environ)
    _describe_caller(report, plan, home)
    _describe_route(report, plan.route)
    # Only the BBS knows whether there will be a terminal; a clash of flags is sure.
    with report.noting(report.problems if plan.route.kind == "stdio" else report.warnings):
        wants_console(plan.route, home.options)


def _plan(report: Report, home: Home, environ: Mapping[str, str]) -> Plan:
    caller = find_drop_file(home, environ)
    if caller is None:
        report.lines.append(("Drop file", "none"))
        return make_plan(home, environ)
    _describe_file(report, caller)
    caller = with_user_id(caller, home.options)
    return Plan(caller, flagged_route(home.options) or choose_route(caller, environ))


def _describe_file(report: Report, caller: Caller) -> None:
    assert caller.path
    report.lines.append(("Drop file", f"{caller.path.absolute()} ({caller.format})"))
    try:
        others = [path.name for path in drop_files_in(caller.path.parent) if path != caller.path]
    except OSError:
        others = []
    if others:
        report.lines.append(("Passed over", ", ".join(others)))
    if caller.code_page and not caller.name.isascii():  # Its other lines may hold a password.
        report.warnings.append(
            f"The drop file is not Unicode, and was read as {caller.code_page}, so the name is "
            f"{caller.name}. If that is wrong, set code_page in DOORS.CFG, or give --file-encoding."
        )
    report.facts |= {"path": str(caller.path.absolute()), "format": caller.format}


def _describe_caller(report: Report, plan: Plan, home: Home) -> None:
    caller = plan.caller
    try:
        settings = home.settings
    except SetupError:  # It is among the folder's problems, and must not hide the caller.
        settings = Settings()
    terms = make_terms(plan, home, settings)
    allowed = None if terms.seconds is None else max(0, int(terms.seconds // 60))
    logoff = caller.logoff.isoformat() if caller.logoff else None
    encoding = terms.encoding or ("cp437" if terms.level == "plain" else "auto")
    report.facts |= {
        "name": caller.name, "real_name": caller.real_name or None, "alias": caller.alias or None,
        "minutes_left": caller.minutes_left, "logoff": logoff, "minutes_allowed": allowed,
        "ansi": caller.ansi, "terminal": terms.level, "encoding": encoding, "node": caller.node,
        "security": caller.security, "sysop": terms.is_sysop, "speed": caller.speed,
    }  # fmt: skip
    real_name = "" if caller.real_name in ("", caller.name) else f" (real name {caller.real_name})"
    given = f"until {logoff}" if logoff else _or_not_given(caller.minutes_left, " minutes")
    report.warnings += caller.warnings
    report.lines.append(("Caller", caller.name + real_name))
    describe_player(report, caller, home)
    report.lines += [
        ("Node", _or_not_given(caller.node)),
        ("Security", _or_not_given(caller.security) + (" (a sysop)" if terms.is_sysop else "")),
        ("Time left", given + ("" if allowed is None else f"; the visit may last {allowed}")),
        ("Terminal", f"{terms.level}, encoding {encoding}"),
    ]
    _describe_screen(report, terms.caller.screen)
    report.lines.append(("Speed", _or_not_given(caller.speed, " bps")))
    if terms.seconds is not None and terms.seconds <= 0:
        report.warnings.append("The caller has no time left: a door would say so, and exit 4.")


def _describe_screen(report: Report, given: Size) -> None:
    """A host may know one half of the size and not the other."""
    columns = given[0] if believed_size(given[0], None) else None
    rows = given[1] if believed_size(None, given[1]) else None
    report.facts |= {"columns": columns, "rows": rows}
    halves = [f"{count} {unit}" for count, unit in ((columns, "columns"), (rows, "rows")) if count]
    report.lines.append(("Screen", ", ".join(halves) or "not given"))
    size = believed_size(columns, rows)
    if size and not holds_a_canvas(size):
        report.warnings.append(
            "The screen is under 80 columns or 23 rows, so the caller gets plain text, wrapped to "
            "fit. If the size is wrong, mend it in their BBS account, or give --screen 80x24."
        )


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
        from common.link.ports import check_url

        try:
            check_url(port)
        except (OSError, ValueError) as error:
            raise SetupError(
                f"{port}: {reason(error)}. Try rfc2217://, socket:// or ip232://."
            ) from None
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


def _or_not_given(number: int | None, unit: str = "") -> str:
    return "not given" if number is None else f"{number}{unit}"
