"""Behind a call: the line, the sysop's screen, the signals and the timers, attended in one place.

Every wait passes through `pump`, which ends the call by raising CallEnded.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from common.clock import Clock
from common.console import Command, Console, Status
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.line import Line
from common.link import Link, NoLink
from common.term import ansi
from common.term.canvas import Align, Canvas
from common.term.cells import HEIGHT, WIDTH, Color, Level, Row
from common.term.keys import Click, CursorReport, Key
from common.term.plain import PlainPainter
from common.timers import Timers

_GLANCE = 0.2  # seconds between looks at the carrier and the timers
_GLANCE_WITH_CONSOLE = 0.08  # the sysop's typing waits this long at most
_PROBE_WAIT = 0.5
_LAST_KEYS = 0.4  # seconds in which keys typed before the line closed still count
_NOTICE_STAYS = 3.0
_FAREWELL_WAIT = 3.0
_MOST_TYPED_AHEAD = 4096
_SYSOP_STEP = 5 * 60


class Terms(NamedTuple):
    """Who is calling, on what kind of terminal, and within what limits (None: no limit)."""

    caller: Caller
    level: Level
    encoding: str | None  # None: ask the terminal
    seconds: float | None
    idle_seconds: float | None
    is_sysop: bool


class Press(NamedTuple):
    key: str
    by_sysop: bool
    at: float
    answered_at: float | None  # when the terminal had answered the last query, if it had


class Switchboard:
    def __init__(
        self,
        terms: Terms,
        link: Link,
        console: Console | None,
        clock: Clock,
        signals: Sequence[Exit],
    ) -> None:
        self.is_local = isinstance(link, NoLink)
        self.line = Line(link, terms.caller.speed, clock)
        self.timers = Timers(clock.monotonic(), terms.seconds, terms.idle_seconds)
        self.presses: deque[Press] = deque()
        self.canvas: Canvas | None = None
        self.answered_at: float | None = None
        self.chat_wanted = False
        self._terms, self._console, self._clock, self._signals = terms, console, clock, signals
        self._speed = "local" if self.is_local else str(terms.caller.speed or link.speed or "")
        self._answer: CursorReport | None = None
        self._notice, self._notice_since, self._notice_shown = "", 0.0, ""
        self._mirrored: Status | None = None
        self._use_encoding(terms.encoding or "cp437")

    def begin(self) -> None:
        """Learn the terminal's encoding, if nobody has said it."""
        self.pump(0)
        if self._terms.encoding or self._terms.level is Level.PLAIN:
            return
        self.line.queue(ansi.ENCODING_PROBE)
        self.query()
        until = self._clock.monotonic() + _PROBE_WAIT
        while not self._answer and self.line.down_since is None:
            if (left := until - self._clock.monotonic()) <= 0:
                break
            self.pump(left)
        if self._answer and self._answer.column == ansi.COLUMN_AFTER_UTF8_PROBE:
            self._use_encoding("utf-8")

    def end(self, last_words: str | None) -> None:
        """Leave the terminal tidy. None means that nobody is there to see it."""
        if last_words is None:
            self.line.discard_output()
            self.line.finish(0.1, self._signals)
            return
        self.notify(last_words)
        if self.notice_changed:
            canvas = self.canvas or Canvas(self._terms.level)
            # A last word must not wait behind the rest of a picture.
            rows = canvas.rows if canvas.plain else self._painter.shown
            self.line.queue(b"".join(self._paint(canvas, rows, None)))
        self.line.queue(self._painter.leave())
        patience = _FAREWELL_WAIT + self.line.seconds_to_send
        self.line.finish(patience if self.line.blocked_since is None else 0.1, self._signals)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        for piece in self._paint(canvas, canvas.rows, canvas.cursor):
            self.line.queue(piece)
            if self.line.has_piece:
                self._drain()
                if skippable and self.presses:
                    return
        self._drain()

    def query(self) -> None:
        """Ask where the cursor is. The answer shows that the terminal has drawn all before it."""
        self._answer = self.answered_at = None
        self.line.queue(ansi.WHERE_IS_CURSOR)
        self._drain()

    def notify(self, text: str) -> None:
        self._notice, self._notice_since = text, self._clock.monotonic()

    @property
    def notice_changed(self) -> bool:
        return self._notice != self._notice_shown

    def listen(self, timeout: float) -> None:
        """As `pump`, for a wait that only a key can end: there will be none on a closed line."""
        self.pump(timeout)
        if self.line.down_since is not None and not self.presses:
            raise CallEnded(Exit.CARRIER)

    def pump(self, timeout: float) -> None:
        timeout = min(timeout, _GLANCE)
        if self._console:
            self._attend_console(self._console, timeout if self.is_local else 0)
            timeout = min(timeout, _GLANCE_WITH_CONSOLE)
        for event in self.line.exchange(timeout):
            if isinstance(event, CursorReport):
                self._answer, self.answered_at = event, self._clock.monotonic()
            else:
                self._press(event, by_sysop=False)
        now, down_since = self._clock.monotonic(), self.line.down_since
        if self._signals:
            raise CallEnded(self._signals[0])
        if down_since is not None and now - down_since > _LAST_KEYS:
            raise CallEnded(Exit.CARRIER)
        if warning := self.timers.check(now, self.line.blocked_since):
            self.notify(warning)
            self.line.queue(ansi.BELL)

    def _use_encoding(self, encoding: str) -> None:
        level = self._terms.level
        self.line.set_encoding(encoding)
        self._painter: ansi.AnsiPainter | PlainPainter = (
            PlainPainter(encoding) if level is Level.PLAIN else ansi.AnsiPainter(level, encoding)
        )

    def _paint(
        self, canvas: Canvas, rows: Sequence[Row], cursor: tuple[int, int] | None
    ) -> Iterator[bytes]:
        fresh, self.canvas = canvas is not self.canvas, canvas
        self._notice_shown, self._mirrored = self._notice, None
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
        self.pump(0)
        while self.line.has_output:
            before = self._clock.monotonic()
            self.pump(math.inf)
            if self.line.blocked_since is None:
                self.timers.excuse(before, self._clock.monotonic())

    def _press(self, key: str | Click, *, by_sysop: bool) -> None:
        if isinstance(key, Click):
            key = (self.canvas and self.canvas.key_at(*key)) or Key.CLICK
        now = self._clock.monotonic()
        if self.timers.heard(now) or self.is_local or now - self._notice_since > _NOTICE_STAYS:
            self._notice = ""
        if len(self.presses) < _MOST_TYPED_AHEAD:
            self.presses.append(Press(key, by_sysop, now, self.answered_at))

    def _attend_console(self, console: Console, timeout: float) -> None:
        caller, minutes = self._terms.caller, self.timers.minutes_left(self._clock.monotonic())
        status = Status(caller.name, caller.node, self._speed, minutes, not self.is_local)
        if status != self._mirrored or self.line.has_output:
            self._mirrored = status
            console.mirror(self._painter.shown, self._painter.cursor, status)
        for event in console.poll(0 if self.line.has_output else timeout):
            if isinstance(event, Command):
                self._obey(event)
            else:
                self._press(event, by_sysop=True)

    def _obey(self, command: Command) -> None:
        if command is Command.END_CALL:
            raise CallEnded(Exit.SYSOP)
        if command is Command.TERMINAL_GONE:
            self._console, self.chat_wanted = None, False
            if self.is_local:
                raise CallEnded(Exit.CARRIER)
        elif command is Command.CHAT:
            self.chat_wanted = not self.chat_wanted and not self.is_local
        else:
            self.timers.give(_SYSOP_STEP if command is Command.MORE_TIME else -_SYSOP_STEP)
