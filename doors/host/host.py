"""The host at work, on whatever kind of line: logging in, a node, the door, the last word."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from common import Call, Home, Level
from common.door.homes import home_beside
from common.errors import CallEnded, Exit
from common.link import Link
from common.link.sockets import SocketLink
from doors.host.accounts import Account
from doors.host.greeting import Greeting, Questions
from doors.host.guard import Guard
from doors.host.limits import Allowance
from doors.host.login import Login
from doors.host.nodes import Node, Nodes
from doors.host.visitor import Origin, Visitor
from doors.menu import MENU
from doors.players.changes import prepare_for_guest
from doors.serving.launcher import Channel, door32, dropped, launched, screen_flag
from doors.serving.relay import Relay, socket_pair
from doors.serving.service import DOOR_FAILED, USUAL_ENDINGS, Service

BUSY = "All lines are busy. Please call again in a little while."
_CLOSING = "The sysop is closing the board. Please call again."
_TOO_SLOW = "The time to log in is up. Please call again."
_SENT_OFF = "The sysop has ended this call."
_LOOK = 0.25  # seconds between looks at a door that is running
_MOST_NAMED = 8  # of those who are on, in a line of the log


class Loan(NamedTuple):
    """A line that a door can be lent."""

    channel: Channel
    handle: int
    is_abandoned: Callable[[], bool] = lambda: False  # so long ago that the door must be stuck


class Host(Service):
    def __init__(
        self, home: Home, command: Sequence[str], nodes: Nodes, stopping: list[Exit]
    ) -> None:
        """`command` is the usual door to launch."""
        super().__init__("host", home, stopping)
        self.options = home.options
        self.nodes = nodes
        self.guard = Guard(self.report)
        self._sign_ups = Allowance(self.options.sign_ups_an_hour)
        self._command = command

    def own_home(self) -> Home:
        """A Home serves one thread. A new one also reads the settings afresh."""
        return home_beside(self.home, MENU)

    def log_in(self, link: Link, origin: Origin, proved: Account | None = None) -> Visitor | None:
        """`proved` is an account whose one-time password has been given already."""

        def login_on(call: Call) -> Login:
            others = [node.visitor.name for node in self.nodes.in_use()]
            return Login(call, self.own_home(), origin, self.guard, self._sign_ups, others, proved)

        return self.greet(link, origin, login_on)

    def greet(
        self, link: Link, origin: Origin, login_on: Callable[[Call], Questions]
    ) -> Visitor | None:
        greeting = Greeting(link, origin, self.options.login_seconds, self.clock, self.stopping)
        try:
            return greeting.run(login_on)
        except CallEnded:
            if self.stopping or greeting.time_is_up:
                words = _CLOSING if self.stopping else _TOO_SLOW
                self.part(link, greeting.level, greeting.screen, words)
        return None

    def serve(
        self,
        visitor: Visitor,
        origin: Origin,
        link: Link,
        loan: Loan | None,
        own_node: int | None = None,
    ) -> None:
        """Until their door has exited. With no loan, the door gets a socket and we relay it."""
        node = self.nodes.take(visitor, origin, self.home.now(), own_node)
        if node is None:
            self.report_busy(origin)
            self._say_last(link, visitor, BUSY)
            return
        who = f"Node {node.number}: {visitor.name}"
        try:
            self.report(f"Node {node.number}: a call {origin}.")
            self._report_who(f"{who} logged in.")
            code = self._run_door(node, loan) if loan else self._relay_to_door(node, link)
        finally:
            self.nodes.free(node)
        ending = "was sent off." if node.sent_off.is_set() else self.describe_exit(code)
        self._report_who(f"{who} {ending}")
        # A door that is stopped, or that fails before it opens the line, tells nobody why.
        if node.sent_off.is_set():
            self._say_last(link, visitor, _SENT_OFF)
        elif code != Exit.LEFT and (self.stopping or code not in USUAL_ENDINGS):
            self._say_last(link, visitor, _CLOSING if self.stopping else DOOR_FAILED)

    def report_busy(self, origin: Origin) -> None:
        self.report_sparingly("busy", f"A caller {origin} found all lines busy.")

    def _run_door(self, node: Node, loan: Loan, attend: Callable[[], None] | None = None) -> int:
        """`attend` is called over and over meanwhile."""
        visitor = node.visitor
        caller = visitor.as_caller(node.number, node.origin.speed, self.options.minutes)
        flags = ["--data", str(self.home.folder), "--user-id", visitor.user_id]
        flags += [*screen_flag(visitor.screen), *visitor.flags]
        with self.surviving(), dropped(door32(caller, loan.channel, loan.handle)) as path:
            prepare_for_guest(self.own_home(), visitor.name, visitor.user_id)
            with launched([*(visitor.command or self._command), path, *flags], loan.handle) as door:
                while door.poll() is None and not (
                    self.stopping or node.sent_off.is_set() or loan.is_abandoned()
                ):
                    if attend:
                        attend()
                    else:
                        self.clock.sleep(_LOOK)
            return door.returncode
        return Exit.FAULT

    def _relay_to_door(self, node: Node, link: Link) -> int:
        with socket_pair() as (ours, doors):
            relay = Relay(link, SocketLink(ours), node.origin.speed, self.clock)
            code = self._run_door(node, Loan("socket", doors.fileno()), relay.attend)
            doors.close()
            relay.pass_last_words()
        return code

    def _say_last(self, link: Link, visitor: Visitor, words: str) -> None:
        self.part(link, Level.COLOR if visitor.ansi else Level.PLAIN, visitor.screen, words)

    def _report_who(self, event: str) -> None:
        on = [f"{node.visitor.name} ({node.number})" for node in self.nodes.in_use()]
        if len(on) > _MOST_NAMED:
            on = [f"{len(on)} callers"]
        self.report(f"{event} On now: {', '.join(on) or 'nobody'}.")
