"""The host at work, on whatever kind of line: who is on, logging in, the door, the last word."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

from common import Call, Home, Level, SetupError, farewell
from common.call.call import display_of
from common.call.terms import Terms
from common.door.failures import explain
from common.door.homes import home_beside
from common.door.output import say
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link, LinkDown
from common.term.ansi import CLEAR, WHERE_IS_CURSOR
from common.term.cells import Size
from doors.host.accounts import Penalties
from doors.host.launcher import Channel, Visitor, door32, launched, screen_flag
from doors.host.login import Login
from doors.menu import MENU
from doors.menu.porch import PALETTE

_ANSWER_WAIT = 1.5  # seconds for a distant terminal to show that it knows ANSI
_PARTING_WAIT = 3  # seconds for a full line to take the last word
_USUAL_ENDINGS: dict[int, str] = {
    Exit.LEFT: "",
    Exit.CARRIER: ": the call was cut off",
    Exit.TIME: ": time ran out",
    Exit.IDLE: ": idle too long",
    Exit.SYSOP: ": sent away",
}
_CLOSING = "The sysop is closing the board. Please call again."
_TOO_SLOW = "The time to log in is up. Please call again."
_BROKEN = "Sorry, the door has failed. The sysop has been told."


@dataclass
class _Line:
    """What is known of a caller's line and terminal. It outlasts each Call that the host makes."""

    link: Link
    speed: int
    level: Level = Level.COLOR  # The terminal's own. On a small screen a Call's is plain anyway.
    screen: Size = (0, 0)  # not yet known


class Host:
    def __init__(self, home: Home, command: Sequence[str], stopping: list[Exit]) -> None:
        """`command` is the door to launch, and `stopping` gains an item when the host must stop."""
        self.clock = home.clock
        self.stopping = stopping
        self._home = home
        self._options = home.options
        self._command = command
        self._penalties = Penalties()
        self._lock = threading.Lock()
        self._on: dict[int, str] = {}
        self._threads: list[threading.Thread] = []

    def report(self, text: str) -> None:
        with self._lock, suppress(SetupError):
            self._home.log(f"host: {text}")
            say(f"{self._home.now():%H:%M:%S} {text}")

    def start(self, job: Callable[[], None]) -> None:
        def run() -> None:
            with self.surviving():
                job()

        thread = threading.Thread(target=run)
        with self._lock:
            thread.start()
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def wait_for_all(self) -> None:
        while running := [thread for thread in self._threads if thread.is_alive()]:
            running[0].join()

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """One call's trouble must not take the board down."""
        try:
            yield
        except (SetupError, OSError) as error:
            self.report(f"trouble: {error}")
        except Exception as error:
            self.report(f"trouble in the host: {explain(error, self._home)}")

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
                self._part(line, _CLOSING if self.stopping else _TOO_SLOW)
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
        drop_file = door32(visitor, channel, handle, self._options.minutes)
        flags = screen_flag(visitor)
        who = f"Node {visitor.node}: {visitor.name}"
        code: int = Exit.FAULT
        self._on[visitor.node] = visitor.name
        self._report_who(f"{who} logged in.")
        with self.surviving():
            with launched(self._command, self._home.folder, drop_file, handle, flags) as door:
                while door.poll() is None and not self.stopping:
                    if attend:
                        attend()
                    else:
                        self.clock.sleep(0.1)
            code = door.returncode
        del self._on[visitor.node]
        why = _USUAL_ENDINGS.get(code, ": THE DOOR FAILED")
        self._report_who(f"{who} left (exit {code}){'' if self.stopping else why}.")
        return code

    def see_off(self, link: Link, visitor: Visitor, code: int) -> None:
        """A door that is stopped, or that fails before it opens the line, tells nobody why."""
        if code != Exit.LEFT and (self.stopping or code not in _USUAL_ENDINGS):
            level = Level.COLOR if visitor.ansi else Level.PLAIN
            line = _Line(link, visitor.speed, level, visitor.screen)
            self._part(line, _CLOSING if self.stopping else _BROKEN)

    def _part(self, line: _Line, words: str) -> None:
        terms = Terms(
            Caller("", screen=line.screen), line.level, "ascii", None, _PARTING_WAIT, False
        )
        with suppress(CallEnded), Call(terms, line.link, None, self.clock, Random()) as call:
            farewell(call, words, PALETTE)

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
        home = home_beside(self._home, MENU)  # A Home serves one thread.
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
