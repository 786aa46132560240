"""The host at work, on whatever kind of line: who is on, logging in, the door, the last word."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

from common import Call, Home, Level
from common.call.call import display_of
from common.call.terms import Terms
from common.door.homes import home_beside
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link, LinkDown
from common.link.sockets import SocketLink
from common.term.ansi import CLEAR, WHERE_IS_CURSOR
from common.term.cells import Size
from doors.host.accounts import USER_ID, Penalties
from doors.host.login import Login
from doors.host.visitor import Visitor
from doors.menu import MENU
from doors.serving.launcher import Channel, door32, dropped, launched, screen_flag
from doors.serving.relay import Relay, socket_pair
from doors.serving.service import DOOR_FAILED, USUAL_ENDINGS, Service

_ANSWER_WAIT = 1.5  # seconds for a distant terminal to show that it knows ANSI
_CLOSING = "The sysop is closing the board. Please call again."
_TOO_SLOW = "The time to log in is up. Please call again."


@dataclass
class _Line:
    """What is known of a caller's line and terminal. It outlasts each Call that the host makes."""

    link: Link
    speed: int
    level: Level = Level.COLOR  # The terminal's own. On a small screen a Call's is plain anyway.
    screen: Size = (0, 0)  # not yet known


class Host(Service):
    def __init__(self, home: Home, command: Sequence[str], stopping: list[Exit]) -> None:
        """`command` is the door to launch."""
        super().__init__("host", home, stopping)
        self._options = home.options
        self._command = command
        self._penalties = Penalties()
        self._on: dict[int, str] = {}

    def log_in(self, link: Link, node: int, speed: int) -> Visitor | None:
        ends = self.clock.monotonic() + self._options.login_seconds
        visitor = None
        line = _Line(link, speed)
        try:
            with self._call(line, ends) as call:
                knows_ansi = self._answers(call, link)
                if knows_ansi:
                    visitor = self._ask_who(call, line, node)
                else:
                    call.show(call.canvas())  # It may know ANSI after all, and show our question.
            if not knows_ansi:
                line.level = Level.PLAIN
                with self._call(line, ends) as call:
                    visitor = self._ask_who(call, line, node)
        except CallEnded:
            if self.stopping or self.clock.monotonic() >= ends:
                words = _CLOSING if self.stopping else _TOO_SLOW
                self.part(link, line.level, line.screen, words)
        if visitor is None:
            self.report(f"Node {node}: the caller did not log in.")
        return visitor

    def run_door(
        self,
        visitor: Visitor,
        channel: Channel,
        handle: int,
        attend: Callable[[], None] | None = None,
    ) -> int:
        """Lend the handle to a door until it exits, calling `attend` over and over meanwhile."""
        drop_file = door32(visitor.as_caller(self._options.minutes), channel, handle)
        flags = ["--data", str(self.home.folder), "--user-id", USER_ID]
        flags += screen_flag(visitor.screen)
        who = f"Node {visitor.node}: {visitor.name}"
        code: int = Exit.FAULT
        self._on[visitor.node] = visitor.name
        self._report_who(f"{who} logged in.")
        with self.surviving(), dropped(drop_file) as path:
            with launched([*self._command, path, *flags], handle) as door:
                while door.poll() is None and not self.stopping:
                    if attend:
                        attend()
                    else:
                        self.clock.sleep(0.1)
            code = door.returncode
        del self._on[visitor.node]
        self._report_who(f"{who} {self.describe_exit(code)}")
        return code

    def relay_to_door(self, visitor: Visitor, link: Link) -> int:
        """The door gets a socket, as under Synchronet."""
        with socket_pair() as (ours, doors):
            relay = Relay(link, SocketLink(ours), visitor.speed, self.clock)
            code = self.run_door(visitor, "socket", doors.fileno(), relay.attend)
            doors.close()
            relay.pass_last_words()
        return code

    def see_off(self, link: Link, visitor: Visitor, code: int) -> None:
        """A door that is stopped, or that fails before it opens the line, tells nobody why."""
        if code != Exit.LEFT and (self.stopping or code not in USUAL_ENDINGS):
            level = Level.COLOR if visitor.ansi else Level.PLAIN
            self.part(link, level, visitor.screen, _CLOSING if self.stopping else DOOR_FAILED)

    @contextmanager
    def _call(self, line: _Line, ends: float) -> Iterator[Call]:
        left = ends - self.clock.monotonic()
        caller = Caller("", speed=line.speed, screen=line.screen)
        terms = Terms(caller, line.level, None, left, None, False)
        with Call(terms, line.link, None, self.clock, Random(), self.stopping) as call:
            try:
                yield call
            except CallEnded:  # A door's last words, about going back to the BBS, don't suit.
                raise CallEnded(Exit.CARRIER) from None
            finally:
                line.screen = display_of(call).size

    def _ask_who(self, call: Call, line: _Line, node: int) -> Visitor | None:
        home = home_beside(self.home, MENU)  # A Home serves one thread.
        login = Login(call, home, self._penalties, list(self._on.values()))
        ansi = line.level is Level.COLOR or login.ask_ansi()
        name = login.run()
        return Visitor(name, ansi, node, line.speed, display_of(call).size) if name else None

    def _answers(self, call: Call, link: Link) -> bool:
        """Whether the terminal knows ANSI. A small screen is asked too, since it may grow."""
        if not call.lag_is_known:
            _send_if_plain(call, link, WHERE_IS_CURSOR)
        until = self.clock.monotonic() + _ANSWER_WAIT
        while not call.lag_is_known and self.clock.monotonic() < until:
            if call.pause(0.05):
                call.drop_typeahead()
        _send_if_plain(call, link, CLEAR)  # The question about its encoding leaves a mark.
        return call.lag_is_known

    def _report_who(self, event: str) -> None:
        on = ", ".join(f"{name} ({node})" for node, name in sorted(self._on.copy().items()))
        self.report(f"{event} On now: {on or 'nobody'}.")


def _send_if_plain(call: Call, link: Link, code: bytes) -> None:
    """A Call sends no escape code to a screen that is too small for its pictures."""
    if call.level is Level.PLAIN:
        with suppress(LinkDown):  # The Call's next wait meets it again.
            link.write(code)
