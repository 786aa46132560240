"""The event loop behind a call: the link, the sysop's screen, the signals and the timers.

A door has one thread, and a game runs on it until it has something to show or a key to wait for.
Then `run_once` is called over and over. Each turn sends what output is due, takes in keys from the
caller and from the sysop, and looks at the carrier and the timers. If the call is over it raises
CallEnded, which unwinds the game from wherever it was waiting.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from common.call.link_driver import LinkDriver
from common.call.terms import Terms
from common.call.timers import Timers
from common.clock import Clock
from common.errors import CallEnded, Exit
from common.link import Link, NoLink
from common.term import ansi
from common.term.canvas import Align, Canvas
from common.term.cells import HEIGHT, WIDTH, Color, Level, Row
from common.term.keys import Click, CursorReport, Key

if TYPE_CHECKING:  # Most calls have no sysop's screen, and are not in plain text.
    from common.call.console import Command, Console, Status
    from common.term.plain import PlainPainter

_POLL = 0.2  # seconds between looks at the carrier and the timers
_POLL_WITH_CONSOLE = 0.08  # the sysop's typing waits this long at most
_PROBE_WAIT = 0.5
_LAST_KEYS = 0.4  # seconds in which keys typed before the link closed still count
_NOTICE_STAYS = 3.0
_FAREWELL_WAIT = 3.0
_MOST_TYPED_AHEAD = 4096
_SYSOP_STEP = 5 * 60


class Press(NamedTuple):
    key: str
    by_sysop: bool
    at: float
    answered_at: float | None  # when the terminal had answered the last query, if it had


class EventLoop:
    def __init__(
        self,
        terms: Terms,
        link: Link,
        console: "Console | None",
        clock: Clock,
        signals: Sequence[Exit],
    ) -> None:
        self.is_local = isinstance(link, NoLink)
        self.driver = LinkDriver(link, terms.caller.speed, clock)
        self.timers = Timers(clock.monotonic(), terms.seconds, terms.idle_seconds)
        self.presses: deque[Press] = deque()
        self.canvas: Canvas | None = None
        self.answered_at: float | None = None
        self.chat_wanted = False
        self._terms = terms
        self._console = console
        self._clock = clock
        self._signals = signals
        self._speed = "local" if self.is_local else str(terms.caller.speed or link.speed or "")
        self._answer: CursorReport | None = None
        self._notice = ""
        self._notice_since = 0.0
        self._notice_shown = ""
        self._mirrored: Status | None = None
        self._ended_at_console: Exit | None = None
        self._use_encoding(terms.encoding or "cp437")

    def begin(self) -> None:
        """Learn the terminal's encoding, if nobody has said it."""
        self.run_once(0)
        if self._terms.encoding or self._terms.level is Level.PLAIN:
            return
        self.driver.queue(ansi.ENCODING_PROBE)
        self.query()
        until = self._clock.monotonic() + _PROBE_WAIT
        while not self._answer and self.driver.down_since is None:
            if (left := until - self._clock.monotonic()) <= 0:
                break
            self.run_once(left)
        if self._answer and self._answer.column == ansi.COLUMN_AFTER_UTF8_PROBE:
            self._use_encoding("utf-8")

    def end(self, last_words: str | None) -> None:
        """Leave the terminal tidy. None means that nobody is there to see it."""
        if last_words is None:
            self.driver.discard_output()
            self.driver.finish(0.1, self._signals)
            return
        self.notify(last_words)
        if self.notice_changed:
            canvas = self.canvas or Canvas(self._terms.level)
            # A last word must not wait behind the rest of a picture.
            rows = canvas.rows if canvas.plain else self._painter.shown
            self.driver.queue(b"".join(self._paint(canvas, rows, None)))
        self.driver.queue(self._painter.leave())
        patience = _FAREWELL_WAIT + self.driver.seconds_to_send
        self.driver.finish(patience if self.driver.blocked_since is None else 0.1, self._signals)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        for piece in self._paint(canvas, canvas.rows, canvas.cursor):
            self.driver.queue(piece)
            if self.driver.has_piece:
                self._drain()
                if skippable and self.presses:
                    return
        self._drain()

    def query(self) -> None:
        """Ask where the cursor is. The answer shows that the terminal has drawn all before it."""
        self._answer = self.answered_at = None
        self.driver.queue(ansi.WHERE_IS_CURSOR)
        self._drain()

    def notify(self, text: str) -> None:
        self._notice = text
        self._notice_since = self._clock.monotonic()

    @property
    def notice_changed(self) -> bool:
        return self._notice != self._notice_shown

    def wait_for_input(self, timeout: float) -> None:
        """As `run_once`, for a wait that only a key can end: a closed link will bring none."""
        self.run_once(timeout)
        if self.driver.down_since is not None and not self.presses:
            raise CallEnded(Exit.CARRIER)

    def run_once(self, timeout: float) -> None:
        timeout = min(timeout, _POLL)
        if self._console:
            self._poll_console(self._console, timeout if self.is_local else 0)
            timeout = min(timeout, _POLL_WITH_CONSOLE)
        for event in self.driver.poll(timeout):
            if isinstance(event, CursorReport):
                self._answer = event
                self.answered_at = self._clock.monotonic()
            else:
                self._press(event, by_sysop=False)
        now = self._clock.monotonic()
        down_since = self.driver.down_since
        if self._signals:
            raise CallEnded(self._signals[0])
        if self._ended_at_console:
            raise CallEnded(self._ended_at_console)
        if down_since is not None and now - down_since > _LAST_KEYS:
            raise CallEnded(Exit.CARRIER)
        if warning := self.timers.check(now, self.driver.blocked_since):
            self.notify(warning)
            self.driver.queue(ansi.BELL)

    def _use_encoding(self, encoding: str) -> None:
        level = self._terms.level
        self.driver.set_encoding(encoding)
        self._painter: ansi.AnsiPainter | PlainPainter
        if level is Level.PLAIN:
            from common.term import plain

            self._painter = plain.PlainPainter(encoding)
        else:
            self._painter = ansi.AnsiPainter(level, encoding)

    def _paint(
        self, canvas: Canvas, rows: Sequence[Row], cursor: tuple[int, int] | None
    ) -> Iterator[bytes]:
        fresh = canvas is not self.canvas
        self.canvas = canvas
        self._notice_shown = self._notice
        self._mirrored = None
        if self._notice:
            strip = Canvas(canvas.level)
            text = f"* {self._notice}" if canvas.plain else self._notice
            align: Align = "left" if canvas.plain else "center"
            strip.write(0, 0, text, Color.WHITE, Color.RED, width=WIDTH, align=align)
            rows = [*rows[: HEIGHT - 1], strip.rows[0]]
            if canvas.plain:  # Once printed, it scrolls away by itself.
                self._notice = self._notice_shown = ""
        return self._painter.paint(rows, cursor, fresh=fresh)

    def _drain(self) -> None:
        self.run_once(0)
        while self.driver.has_output:
            before = self._clock.monotonic()
            self.run_once(math.inf)
            if self.driver.blocked_since is None:
                self.timers.excuse(before, self._clock.monotonic())

    def _press(self, key: str | Click, *, by_sysop: bool) -> None:
        if isinstance(key, Click):
            key = (self.canvas and self.canvas.key_at(*key)) or Key.CLICK
        now = self._clock.monotonic()
        if self.timers.heard(now) or self.is_local or now - self._notice_since > _NOTICE_STAYS:
            self._notice = ""
        if len(self.presses) < _MOST_TYPED_AHEAD:
            self.presses.append(Press(key, by_sysop, now, self.answered_at))

    def _poll_console(self, console: "Console", timeout: float) -> None:
        from common.call.console import Command, Status

        caller = self._terms.caller
        minutes = self.timers.minutes_left(self._clock.monotonic())
        status = Status(caller.name, caller.node, self._speed, minutes, not self.is_local)
        if status != self._mirrored or self.driver.has_output:
            self._mirrored = status
            console.mirror(self._painter.shown, self._painter.cursor, status)
        for event in console.poll(0 if self.driver.has_output else timeout):
            if isinstance(event, Command):
                self._obey(event)
            else:
                self._press(event, by_sysop=True)

    def _obey(self, command: "Command") -> None:
        from common.call.console import Command

        if command is Command.END_CALL:
            self._ended_at_console = Exit.SYSOP
        elif command is Command.TERMINAL_GONE:
            self._console = None
            self.chat_wanted = False
            if self.is_local:
                self._ended_at_console = Exit.CARRIER
        elif command is Command.CHAT:
            self.chat_wanted = not self.chat_wanted and not self.is_local
        else:
            self.timers.give(_SYSOP_STEP if command is Command.MORE_TIME else -_SYSOP_STEP)
