"""From a line that has just been answered to a caller's name: the terminal, and then the login."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Protocol

from common import Call, Clock, Level
from common.call.call import display_of
from common.call.terms import Terms
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link, LinkDown
from common.term.ansi import CLEAR, WHERE_IS_CURSOR
from doors.host.form import Form
from doors.host.visitor import Origin, Visitor

_ASK_ANSI = "Can your terminal show ANSI colour?"
_ANSWER_WAIT = 1.5  # seconds for a distant terminal to show that it knows ANSI
_LOOK = 0.1  # seconds between looks for its answer


class Questions(Protocol):
    """The login, or whatever is asked in its place."""

    form: Form

    def run(self) -> str | None:
        """The caller's name, or None if they didn't get in."""


class Greeting:
    """What it learns of the terminal outlasts each Call that it makes."""

    def __init__(
        self, link: Link, origin: Origin, seconds: float, clock: Clock, stopping: Sequence[Exit]
    ) -> None:
        self.level = Level.COLOR  # The terminal's own. On a small screen a Call's is plain anyway.
        self.screen = origin.screen
        self._link = link
        self._origin = origin
        self._clock = clock
        self._stopping = stopping
        self._ends = clock.monotonic() + seconds

    @property
    def time_is_up(self) -> bool:
        return self._clock.monotonic() >= self._ends

    def run(self, login_on: Callable[[Call], Questions]) -> Visitor | None:
        """Raises CallEnded if the caller goes, or the time does."""
        with self._call() as call:
            if self._knows_ansi(call) or self._origin.is_browser:
                return self._ask_who(call, login_on(call))
            call.show(call.canvas())  # It may know ANSI after all, and show our question.
        self.level = Level.PLAIN
        with self._call() as call:
            return self._ask_who(call, login_on(call))

    @contextmanager
    def _call(self) -> Iterator[Call]:
        left = self._ends - self._clock.monotonic()
        caller = Caller("", speed=self._origin.speed, screen=self.screen)
        terms = Terms(caller, self.level, None, left, None, False)
        with Call(terms, self._link, None, self._clock, Random(), self._stopping) as call:
            try:
                yield call
            except CallEnded:  # A door's last words, about going back to the BBS, don't suit.
                raise CallEnded(Exit.CARRIER) from None
            finally:
                self.screen = display_of(call).size

    def _ask_who(self, call: Call, login: Questions) -> Visitor | None:
        ansi = self.level is Level.COLOR or login.form.confirm(_ASK_ANSI)
        name = login.run()
        return Visitor(name, ansi, display_of(call).size) if name else None

    def _knows_ansi(self, call: Call) -> bool:
        """A small screen is asked too, since it may grow."""
        if not call.lag_is_known:
            self._send_if_plain(call, WHERE_IS_CURSOR)
        until = self._clock.monotonic() + _ANSWER_WAIT
        while not call.lag_is_known and self._clock.monotonic() < until:
            if call.pause(_LOOK):
                call.drop_typeahead()
        self._send_if_plain(call, CLEAR)  # The question about its encoding leaves a mark.
        return call.lag_is_known

    def _send_if_plain(self, call: Call, code: bytes) -> None:
        """A Call sends no escape code to a screen that is too small for its pictures."""
        if call.level is Level.PLAIN:
            with suppress(LinkDown):  # The Call's next wait meets it again.
                self._link.write(code)
