"""A door that makes the rlogin call, for a BBS that can't.

It opens the caller's line as any door does. But the kit's `Call` turns bytes into keys, and asks
the terminal questions of its own, so one is made only for a last word.
"""

import math
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple

from common import Call, Exit, Home, SetupError
from common.call.display import Display
from common.call.link_driver import paced_speed
from common.call.signals import noting_signals
from common.call.terms import Terms
from common.door.admission import BANNED_WORDS, enrol, name_for
from common.door.plan import make_plan, make_terms
from common.door.take_call import ENDINGS
from common.errors import CallEnded, reason
from common.link import Link, LinkDown, open_link
from common.link.sockets import SocketLink, connect
from common.term.cells import believed_size
from doors.boards.header import Header, Terminal, format_header
from doors.boards.passage import Passage
from doors.menu import MENU

_LAST_WORD_WAIT = 3  # seconds


class Destination(NamedTuple):
    host: str
    port: int
    tag: str
    secret: str
    door: str  # empty for the server's usual one


def relay_call(home: Home, destination: Destination) -> Exit:
    with ExitStack() as stack:
        signals = stack.enter_context(noting_signals())
        home.make_folder()
        home.load_settings()
        plan = make_plan(home, os.environ)
        terms = make_terms(plan, home, home.settings)
        route = plan.route
        if route.kind == "local":  # The keyboard's own terminal draws what the server sends.
            route = route._replace(kind="stdio")
        speed = plan.caller.locked_speed or plan.caller.speed
        link = stack.enter_context(closing(open_link(route, speed)))
        home.log(f"relay: {plan.caller.name} came in on {plan.route.kind}")
        for warning in plan.caller.warnings:
            home.log(warning)
        code = Exit.LEFT
        try:
            _put_through(home, destination, terms, link, signals)
        except CallEnded as ended:
            code = ended.code
            if code is Exit.CARRIER:
                link.purge()
            else:
                _say_last(ended, terms, link, home)
        except Exception as error:
            _say_last(error, terms, link, home)
            raise
        home.log(f"relay: {plan.caller.name} {ENDINGS[code]}")
    return code


def _put_through(
    home: Home, destination: Destination, terms: Terms, link: Link, signals: Sequence[Exit]
) -> None:
    if terms.seconds is not None and terms.seconds <= 0:
        raise CallEnded(Exit.TIME)
    # The roster here tells apart two accounts whose names reach a door alike.
    player = enrol(terms.caller, MENU, home)
    if player.banned:
        raise CallEnded(Exit.SYSOP, BANNED_WORDS)
    alias = name_for(player, terms.caller).encode()
    terminal = _terminal(terms, link, destination.door)
    header = Header(destination.secret.encode(), destination.tag, alias, terminal)
    with closing(_dial(destination, header)) as server:
        passage = Passage(link, server, terms, home.clock, signals)
        try:
            passage.run()
        except CallEnded as ended:
            if ended.code is not Exit.CARRIER and passage.tidying:
                with suppress(LinkDown):
                    link.write(passage.tidying)
            raise


def _terminal(terms: Terms, link: Link, door: str) -> Terminal:
    screen = Display(terms, believed_size(*link.measure() or (0, 0))).size
    minutes = None if terms.seconds is None else math.ceil(terms.seconds / 60)
    speed = paced_speed(link, terms.caller)
    return Terminal(door, speed, terms.level, terms.encoding, screen, minutes)


def _dial(destination: Destination, header: Header) -> Link:
    try:
        connection = connect(destination.host, destination.port)
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"can't reach {destination.host} port {destination.port}: {reason(error)}. "
            "Check --to, and that the door server is running."
        ) from None
    with suppress(OSError):  # The first read will meet it again.
        connection.sendall(format_header(header))  # Some servers need it all in one piece.
    return SocketLink(connection)


def _say_last(ending: BaseException, terms: Terms, link: Link, home: Home) -> None:
    """What any door says when it ends so."""
    terms = terms._replace(encoding="ascii", seconds=None, idle_seconds=_LAST_WORD_WAIT)
    with suppress(CallEnded, type(ending)), Call(terms, link, None, home.clock, None) as call:
        call.show(call.canvas())
        raise ending
