"""From the command line and the drop file to a plan: who calls, on which link, on what terms.

Nothing is opened or changed here, so `doors check` reaches the same answers as a door.
"""

import os
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from common.call.terms import Terms
from common.data.home import Home
from common.data.kit_settings import IDLE_SECONDS, SYSOP_LEVEL, VISIT_MINUTES
from common.data.settings import Settings
from common.decoding import decode
from common.door.declaration import Handover
from common.door.route import choose_route, flagged_route
from common.dropfile import Caller, drop_files_in, find_caller
from common.dropfile.names import tidy_id, tidy_name
from common.errors import SetupError
from common.link import Route, system
from common.term.cells import Level

PLAYING_LOCALLY = "no drop file found: playing locally"


class Plan(NamedTuple):
    caller: Caller
    route: Route


def make_plan(home: Home, environ: Mapping[str, str], handover: Handover | None = None) -> Plan:
    caller, route = _caller_and_route(home, environ, handover)
    return Plan(with_user_id(caller, home.options), route)


def with_user_id(caller: Caller, options: Namespace) -> Caller:
    given = getattr(options, "kit_user_id", None)
    if given is None:
        return caller
    user_id = tidy_id(given)
    if user_id.lower() == "file":
        if caller.user_number is None:
            source = f"{caller.path} has" if caller.path else "with no drop file there is"
            raise SetupError(
                f"--user-id says 'file', but {source} no user number. "
                "Have the BBS write DOOR32.SYS, or leave the flag out."
            )
        user_id = str(caller.user_number)
    if not user_id or (len(user_id) == 2 and user_id[0] == "%") or user_id == "{userId}":
        warning = f"--user-id is '{user_id}', and is ignored: the BBS has not filled in its macro."
        return caller._replace(warnings=(*caller.warnings, warning))
    return caller._replace(user_id=user_id)


def _caller_and_route(home: Home, environ: Mapping[str, str], handover: Handover | None) -> Plan:
    options = home.options
    route = flagged_route(options)
    if handover:
        caller = _named(handover.name or options.name or "", home)
        return Plan(caller, route or Route("stdio", None, "the BBS relays the call"))
    filed = find_drop_file(home, environ)
    if filed:
        return Plan(filed, route or choose_route(filed, environ))
    route = route or infer_local(options, environ)
    if route.kind == "local" and options.name is None:
        names = (environ.get(variable) for variable in ("USER", "LOGNAME", "USERNAME"))
        return Plan(_named(next(filter(None, names), None) or _login_name(), home), route)
    if options.name is None:
        raise SetupError(f"no drop file in {_here()}. Give its path, or the caller's --name.")
    return Plan(_named(options.name, home), route)


def find_drop_file(home: Home, environ: Mapping[str, str]) -> Caller | None:
    options = home.options
    path = options.path
    needs_none = options.local or (options.name is not None and flagged_route(options))
    if path is None and not needs_none:
        path = environ.get("BBSDEV_DRP") or ("." if _drop_file_is_here() else None)
    if path is None:
        return None
    caller = find_caller(path, options.node, environ, home.code_page)
    if options.name is None:
        return caller
    # The file's key would make them the file's player, whatever name is given.
    return caller._replace(name=_tidy(options.name, home), spelling="", user_key="")


def infer_local(options: Namespace, environ: Mapping[str, str]) -> Route:
    """Local play has the sysop's powers, so any sign of a caller rules it out."""
    under_a_bbs = "SBBSNODE" in environ or options.node is not None
    if under_a_bbs or not system.has_keyboard() or system.keyboard_is_serial():
        raise SetupError(
            f"no drop file in {_here()}. Give its path, or use --local to play at this keyboard."
        )
    return Route("local", None, PLAYING_LOCALLY)


def make_terms(
    plan: Plan, home: Home, settings: Settings, handover: Handover | None = None
) -> Terms:
    options = home.options
    caller = plan.caller
    local = plan.route.kind == "local"
    level = Level.COLOR if caller.ansi or local else Level.PLAIN
    if handover:
        level = handover.level
    encoding = caller.encoding if options.encoding == "auto" else options.encoding
    seconds = None if local else caller.seconds_allowed(home.clock.now())
    if options.minutes is not None:
        seconds = options.minutes * 60
    if not local:
        cap = settings[VISIT_MINUTES] * 60
        seconds = cap if seconds is None else min(seconds, cap)
    return Terms(
        caller=caller._replace(screen=getattr(options, "kit_screen", None) or caller.screen),
        level=Level(options.terminal or level),
        encoding="utf-8" if local else encoding,
        seconds=seconds,
        idle_seconds=None if local else settings[IDLE_SECONDS],
        is_sysop=local or 0 < settings[SYSOP_LEVEL] <= (caller.security or 0),
        level_is_fixed=options.terminal is not None,
        encoding_is_fixed=local or options.encoding != "auto",
    )


def wants_console(route: Route, options: Namespace) -> bool:
    """Whether to open the sysop's screen. It never opens on the caller's own device."""
    on_callers_line = route.kind == "stdio" or (
        route.kind == "serial" and route.target is not None and system.is_keyboard(route.target)
    )
    if options.console and on_callers_line:
        raise SetupError("--console would draw on the caller's own line. Leave it out.")
    if (options.console or route.kind == "local") and not system.has_keyboard():
        flag = "--local" if route.kind == "local" else "--console"
        raise SetupError(f"{flag} needs a terminal on standard input and output. Run it at one.")
    by_default = route.kind == "serial" and not on_callers_line and system.has_keyboard()
    return bool(options.console or route.kind == "local" or by_default)


def _here() -> str:
    try:
        return os.getcwd()
    except OSError:
        return "the current folder, which is gone"


def _drop_file_is_here() -> bool:
    try:
        return bool(drop_files_in(Path()))
    except OSError:
        return False


def _named(name: str, home: Home) -> Caller:
    return Caller(_tidy(name, home), node=home.options.node)


def _tidy(name: str, home: Home) -> str:
    # A DOS-minded host may put its code page on the command line, which Python keeps as escapes.
    tidy = tidy_name(name if name.isprintable() else decode(os.fsencode(name), home.code_page).text)
    if not tidy:
        raise SetupError("the caller has no name. Have the BBS pass one.")
    return tidy


def _login_name() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (ImportError, KeyError, OSError):
        return "Sysop"
