"""The event loop behind a call: the link, the sysop's screen, the signals and the timers.

A door has one thread, and a game runs on it until it has something to show or a key to wait for.
Then `run_once` is called over and over. Each turn sends what output is due, takes in keys from the
caller and from the sysop, and looks at the carrier and the timers. If the call is over it raises
CallEnded, which unwinds the game from wherever it was waiting.
"""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from common.call.display import Display
from common.call.keyboard import ENOUGH_TO_JUDGE, LINE_DELAY, Keyboard, Press
from common.call.link_driver import LinkDriver
from common.call.terms import Terms
from common.call.timers import Timers
from common.clock import Clock
from common.errors import CallEnded, Exit
from common.link import Link, NoLink
from common.term import ansi
from common.term.canvas import Canvas
from common.term.cells import Level, believed_size
from common.term.keys import TAKE_BACK_ESCAPE, Click, CursorReport, Key

if TYPE_CHECKING:  # Most calls have no sysop's screen.
    from common.call.console import Command, Console, Status

_POLL = 0.2  # seconds between looks at the carrier and the timers
_POLL_WITH_CONSOLE = 0.08  # the sysop's typing waits this long at most
_PROBE_WAIT = 0.5
_DOUBLE_CLICK = 0.4  # seconds
_LAST_KEYS = 0.4  # seconds in which keys typed before the link closed still count
_NOTICE_STAYS = 3.0
_FAREWELL_WAIT = 3.0
_SYSOP_STEP = 5 * 60
_PASTE_DROPPED = "Pasted text can't be used here, and was ignored."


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
        self.driver = LinkDriver(link, terms.caller, clock)
        self.timers = Timers(clock.monotonic(), terms.seconds, terms.idle_seconds)
        self.display = Display(terms, self.driver.size, is_slow=self.driver.is_slow)
        self.keyboard = Keyboard()
        self.presses = self.keyboard.presses
        self.answered_at: float | None = None
        self.chat_wanted = False
        self.silence = math.inf  # seconds for which no key is known to have come
        self._terms = terms
        self._console = console
        self._clock = clock
        self._signals = signals
        self._speed = "local" if self.is_local else str(terms.caller.speed or link.speed or "")
        self._heard_at = -math.inf
        self._last_click: Click | None = None  # if it was the last thing heard
        self._awaits_probe = False
        self._notice_since = 0.0
        self._mirrored: Status | None = None
        self._ended_at_console: Exit | None = None
        self._adapt_driver()

    def begin(self) -> None:
        """Learn the terminal's encoding, if nobody has said it. A late answer still counts."""
        self.run_once(0)
        self._probe_if_due()
        until = self._clock.monotonic() + _PROBE_WAIT
        while self._awaits_probe and self.driver.down_since is None:
            if (left := until - self._clock.monotonic()) <= 0:
                break
            self.run_once(left)

    def end(self, last_words: str | None) -> None:
        """Leave the terminal tidy. None means that nobody is there to see it."""
        if last_words is None:
            self.driver.discard_output()
            self.driver.finish(0.1, self._signals)
            return
        self.notify(last_words)
        self.driver.queue(self.display.leave())
        patience = _FAREWELL_WAIT + self.driver.seconds_to_send
        self.driver.finish(patience if self.driver.blocked_since is None else 0.1, self._signals)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        if not canvas.plain:  # Only a clear screen hides the probe's mark.
            self._probe_if_due()
        self._adapt_driver()
        self._mirrored = None
        for piece in self.display.paint(canvas):
            if piece == ansi.SCREEN_FULL:
                self._wait_to_go_on()
                if self.display.has_new_setup:  # The rest was laid out for the old one.
                    return
                continue
            self.driver.queue(piece)
            if self.driver.has_piece:
                self._drain()
                if skippable and self.presses:
                    return
        self._drain()

    def query(self) -> None:
        """Ask where the cursor is. The answer shows that the terminal has drawn all before it."""
        self.answered_at = None
        self.driver.queue(ansi.WHERE_IS_CURSOR)
        self._drain()

    def notify(self, text: str) -> None:
        self.display.notice = text
        self._notice_since = self._clock.monotonic()

    def wait_for_input(self, timeout: float) -> None:
        """As `run_once`, for a wait that only a key can end: a closed link will bring none."""
        self.run_once(timeout)
        if self.driver.down_since is not None and not self.presses:
            raise CallEnded(Exit.CARRIER)

    def burst_goes_on(self) -> bool:
        """Wait until another key comes, or until it is too late for one to be of the same burst."""
        return self._key_comes_within(self.driver.burst_gap)

    def burst_trickles(self) -> bool:
        """Whether the rest of a paste may still be on its way, as it can be on a paced line."""
        gap = self.driver.trickle_gap
        return bool(gap) and (len(self.presses) > 1 or self._key_comes_within(gap))

    def gather_burst(self) -> None:
        """Wait for enough of a burst that is still arriving to tell what it is."""
        while len(self.presses) < ENOUGH_TO_JUDGE and self.burst_goes_on():
            pass

    def gather_paste(self) -> None:
        """After a line has been read: wait for enough to tell whether more came with it."""
        keyboard = self.keyboard
        self.gather_burst()
        if not keyboard.line_came_whole:
            return
        while keyboard.holds_only_short_lines and self.driver.down_since is None:
            if (left := self._heard_at + LINE_DELAY - self._clock.monotonic()) <= 0:
                break
            self.run_once(left)
            self.gather_burst()
        keyboard.join_delayed_lines()

    def drop_paste(self) -> None:
        """From the next key to the end of its burst."""
        if not self.presses:
            return
        self.keyboard.drop_burst()
        while not self.presses:
            self.gather_paste()
            if not self.keyboard.goes_on:
                break
            self.keyboard.drop_joined()
        self.notify(_PASTE_DROPPED)

    def run_once(self, timeout: float) -> None:
        timeout = min(timeout, _POLL)
        if self._console:
            self._poll_console(self._console, timeout if self.is_local else 0)
            timeout = min(timeout, _POLL_WITH_CONSOLE)
        began = self._clock.monotonic()
        events = self.driver.poll(timeout)
        now = self._clock.monotonic()
        # A key that came while the game was busy may have come at any time. So only a look that
        # finds none, or a wait, shows a silence.
        self.silence = self.silence + now - began if events else now - self._heard_at
        for event in events:
            if isinstance(event, CursorReport):
                self._take_report(event)
            elif event == TAKE_BACK_ESCAPE:
                self.keyboard.take_back_escape()
            else:
                self._press(event, by_sysop=False)
        if not self.is_local:
            self.display.measure(self.driver.size)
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
        has_been_read = now - self._notice_since > 2 * _NOTICE_STAYS and not self.timers.is_asking
        if self.display.notice and has_been_read and self.display.notice_hides_prompt:
            self.display.notice = ""

    def _key_comes_within(self, gap: float) -> bool:
        count = len(self.presses)
        while len(self.presses) == count and self.silence < gap and self.driver.down_since is None:
            self.run_once(gap - self.silence)
        return len(self.presses) > count

    def _probe_if_due(self) -> None:
        display = self.display
        if not (display.was_probed or display.known_encoding or display.level is Level.PLAIN):
            display.was_probed = self._awaits_probe = True
            self.driver.queue(ansi.ENCODING_PROBE)
            self.query()

    def _take_report(self, report: CursorReport) -> None:
        """Only the first answer to a query counts, or a second could shorten a reaction."""
        if self.answered_at is None:
            self.answered_at = self._clock.monotonic()
        if self._awaits_probe and report.column == ansi.COLUMN_AFTER_UTF8_PROBE:
            self.display.probed_encoding = "utf-8"
        self._awaits_probe = False

    def _adapt_driver(self) -> None:
        display = self.display
        self.driver.adapt(display.known_encoding or "cp437", plain=display.level is Level.PLAIN)
        display.rubs_out = self.driver.is_pc

    def _wait_to_go_on(self) -> None:
        """At "More" on a small screen. A caller who knows what is coming may answer it at once."""
        self._drain()
        if self.presses:
            return
        while not (self.presses or self.display.notice or self.display.has_new_setup):
            self.wait_for_input(math.inf)
        if self.presses and self.presses[0].key in (Key.ENTER, " "):
            self.keyboard.take_hot({})

    def _drain(self) -> None:
        self.run_once(0)
        while self.driver.has_output:
            before = self._clock.monotonic()
            self.run_once(math.inf)
            if self.driver.blocked_since is None:
                self.timers.excuse(before, self._clock.monotonic())

    def _press(self, key: str | Click, *, by_sysop: bool) -> None:
        now = self._clock.monotonic()
        if key == self._last_click and now - self._heard_at < _DOUBLE_CLICK:
            return  # It would land on the next screen.
        self._last_click = key if isinstance(key, Click) else None
        if isinstance(key, Click):
            canvas = self.display.canvas
            if canvas is None or Level.PLAIN in (canvas.level, self.display.level):
                key = Key.CLICK  # Plain text has scrolled away from its hot spots.
            else:
                key = canvas.key_at(*key) or Key.CLICK
        has_been_read = self.is_local or now - self._notice_since > _NOTICE_STAYS
        if self.timers.heard(now) or has_been_read or self.display.notice_hides_prompt:
            self.display.notice = ""
        joined = self.silence < self.driver.burst_gap
        self.keyboard.add(Press(key, by_sysop, now, self.answered_at, joined))
        self._heard_at = now
        self.silence = 0.0

    def _poll_console(self, console: "Console", timeout: float) -> None:
        from common.call.console import Command, Resized, Status

        caller = self._terms.caller
        minutes = self.timers.minutes_left(self._clock.monotonic())
        status = Status(caller.name, caller.node, self._speed, minutes, not self.is_local)
        painter = self.display.painter
        if painter and (status != self._mirrored or self.driver.has_output):
            self._mirrored = status
            console.mirror(painter.shown, painter.cursor, status)
        began = self._clock.monotonic()
        events = console.poll(0 if self.driver.has_output else timeout)
        self.silence += self._clock.monotonic() - began
        for event in events:
            if isinstance(event, Command):
                self._obey(event)
            elif isinstance(event, Resized):
                self.display.measure(believed_size(*event) if self.is_local else None)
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
