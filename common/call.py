"""One call, as a game sees it: show a canvas, wait for a key.

Every wait passes through `_pump`, which is the only place that looks at the line, the sysop's
keyboard, the signals and the timers. It ends the call by raising CallEnded.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from common.chat import Chat
from common.clock import Clock
from common.console import Command, Console, Status
from common.dropfile import Caller
from common.errors import CallEnded, Exit, SetupError
from common.line import Line
from common.link import Link, NoLink
from common.term import ansi
from common.term.canvas import Align, Canvas, Palette
from common.term.cells import HEIGHT, WIDTH, Color, Level
from common.term.keys import Click, CursorReport, Key
from common.term.plain import PlainPainter
from common.timers import Timers

_GLANCE = 0.2  # seconds between looks at the carrier and the timers
_GLANCE_WITH_CONSOLE = 0.05  # the sysop's typing waits this long at most
_PROBE_WAIT = 0.5
_LAST_KEYS = 0.4  # seconds in which keys typed before the line closed still count
_NOTICE_STAYS = 3.0
_FAREWELL_WAIT = 3.0
_MOST_TYPED_AHEAD = 4096
_SYSOP_STEP = 5 * 60

_LAST_WORDS = {
    Exit.FAULT: "Sorry, something went wrong in this door. The details are in the sysop's log.",
    Exit.SETUP: "Sorry, this door needs the sysop's attention. The cause is in the log.",
    Exit.TIME: "Your time is up. Thanks for playing!",
    Exit.IDLE: "No key for too long, so back to the BBS you go.",
    Exit.SYSOP: "The sysop has sent you back to the BBS.",
}


class Terms(NamedTuple):
    """Who is calling, on what kind of terminal, and within what limits (None: no limit)."""

    caller: Caller
    level: Level
    encoding: str | None  # None: ask the terminal
    seconds: float | None
    idle_seconds: float | None
    is_sysop: bool


class _Press(NamedTuple):
    key: str
    by_sysop: bool


class Call:
    def __init__(
        self,
        terms: Terms,
        link: Link,
        console: Console | None,
        clock: Clock,
        chance: Random,
        signals: Sequence[Exit] = (),
    ) -> None:
        self.name = terms.caller.name
        self.node = terms.caller.node
        self.level = terms.level
        self.is_sysop = terms.is_sysop
        self.is_local = isinstance(link, NoLink)
        self.chance = chance
        # A stopwatch for games. It stands still while a slow line draws, and during a chat.
        self.seconds_waited = 0.0
        self._terms, self._console, self._clock, self._signals = terms, console, clock, signals
        self._line = Line(link, terms.caller.speed, clock)
        self._speed = "local" if self.is_local else str(terms.caller.speed or link.speed or "")
        self._timers = Timers(clock.monotonic(), terms.seconds, terms.idle_seconds)
        self._presses: deque[_Press] = deque()
        self._report: CursorReport | None = None
        self._canvas: Canvas | None = None
        self._notice, self._notice_since, self._notice_shown = "", 0.0, ""
        self._chat_wanted = self._mouse = False
        self._status: Status | None = None
        self._use_encoding(terms.encoding or "cp437")

    @property
    def minutes_left(self) -> int | None:
        """Rounded up. None if there is no limit."""
        return self._timers.minutes_left(self._clock.monotonic())

    def canvas(self, palette: Palette | None = None) -> Canvas:
        """A blank screen to draw on."""
        return Canvas(self.level, palette)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        """Send a new canvas whole, or what has changed of the last one.

        On a slow line a key cuts a skippable picture short. The key is kept for `key`.
        """
        for piece in self._paint(canvas):
            self._line.queue(piece)
            if self._line.has_piece:
                self._drain()
                if skippable and self._presses:
                    return
        self._drain()

    def key(self) -> str:
        """Wait for a key: one character, or a Key."""
        self.pause(math.inf)
        return self._presses.popleft().key

    def peek(self) -> str | None:
        """The next key, if there is one already. It is kept for `key`."""
        return self._presses[0].key if self.pause(0) else None

    def drop_typeahead(self) -> None:
        self.pause(0)
        self._presses.clear()

    def use_mouse(self, wanted: bool) -> None:
        """Ask a remote ANSI terminal for clicks. Old ones print the request, so let the caller
        choose. Locally the mouse always works."""
        if wanted != self._mouse and self.level is not Level.PLAIN:
            self._mouse = wanted
            self._line.queue(ansi.MOUSE_ON if wanted else ansi.MOUSE_OFF)

    def pause(self, seconds: float) -> bool:
        """Wait, unless there is a key to read. Returns whether there is; it is kept for `key`.

        Long work calls `pause(0)` between its steps, so that a hang-up is noticed.
        """
        until = self._clock.monotonic() + seconds
        self._listen(0)
        while True:
            if self._chat_wanted:
                self._chat()
            self._show_notice()
            left = until - self._clock.monotonic()
            if self._presses or left <= 0:
                return bool(self._presses)
            before = max(self._clock.monotonic(), self._line.clear_at)
            self._listen(left)
            self.seconds_waited += max(0.0, self._clock.monotonic() - before)

    def frames(self, count: int, seconds: float) -> Iterator[int]:
        """Number the frames of an animation, each when it is due. Draw and show each one.

        Frames that the line has no time for are dropped, and a key skips to the last.
        """
        start, step, frame = self._clock.monotonic(), seconds / max(1, count - 1), 0
        while frame < count - 1:
            yield frame
            due = max(start + (frame + 1) * step, self._line.clear_at)
            if self.pause(due - self._clock.monotonic()):
                break
            frame = max(frame + 1, int((self._clock.monotonic() - start) / step))
        yield count - 1

    def notify(self, text: str) -> None:
        """Put one line over the last row, until a key is pressed after it has been read."""
        self._notice, self._notice_since = text, self._clock.monotonic()

    def _begin(self) -> None:
        """Before the game: learn the terminal's encoding, if nobody has said it."""
        self._pump(0)
        if self._terms.encoding or self.level is Level.PLAIN:
            return
        self._line.queue(ansi.ENCODING_PROBE)
        self._drain()
        until = self._clock.monotonic() + _PROBE_WAIT
        while not self._report and (left := until - self._clock.monotonic()) > 0:
            if self._line.down_since is not None:
                return
            self._pump(left)
        if self._report and self._report.column == ansi.COLUMN_AFTER_UTF8_PROBE:
            self._use_encoding("utf-8")

    def _end(self, last_words: str | None) -> None:
        """After the game: leave the terminal tidy. None means that nobody is there to see it."""
        if last_words is None:
            self._line.discard_output()
            self._line.finish(0.1)
            return
        self.use_mouse(False)
        self.notify(last_words)
        if last_words or self._notice_shown:
            self._line.queue(b"".join(self._paint(self._canvas or self.canvas(), last=True)))
        self._line.queue(self._painter.leave())
        self._line.finish(_FAREWELL_WAIT if self._line.blocked_since is None else 0.1)

    def _use_encoding(self, encoding: str) -> None:
        self._line.set_encoding(encoding)
        self._painter: ansi.AnsiPainter | PlainPainter = (
            PlainPainter(encoding)
            if self.level is Level.PLAIN
            else ansi.AnsiPainter(self.level, encoding)
        )

    def _paint(self, canvas: Canvas, *, last: bool = False) -> Iterator[bytes]:
        fresh, self._canvas = canvas is not self._canvas, canvas
        self._notice_shown = self._notice
        self._status = None  # The sysop's copy is out of date too.
        # A last word must not wait behind the rest of a picture.
        rows = self._painter.shown if last and not canvas.plain else canvas.rows
        if self._notice:
            strip = self.canvas()
            text = f"* {self._notice}" if canvas.plain else self._notice
            align: Align = "left" if canvas.plain else "center"
            strip.write(0, 0, text, Color.WHITE, Color.RED, width=WIDTH, align=align)
            rows = [*rows[: HEIGHT - 1], strip.rows[0]]
        yield from self._painter.paint(rows, None if last else canvas.cursor, fresh=fresh)
        if canvas.plain:  # Once printed it scrolls away by itself.
            self._notice = self._notice_shown = ""

    def _show_notice(self) -> None:
        if self._canvas and self._notice != self._notice_shown:
            self.show(self._canvas, skippable=True)

    def _drain(self) -> None:
        self._pump(0)
        while self._line.has_output:
            before = self._clock.monotonic()
            self._pump(math.inf)
            if self._line.blocked_since is None:
                self._timers.excuse(before, self._clock.monotonic())

    def _listen(self, timeout: float) -> None:
        self._pump(timeout)
        if self._line.down_since is not None and not self._presses:
            raise CallEnded(Exit.CARRIER)

    def _pump(self, timeout: float) -> None:
        timeout = min(timeout, _GLANCE)
        if self._console:
            self._attend_console(self._console, timeout if self.is_local else 0)
            timeout = min(timeout, _GLANCE_WITH_CONSOLE)
        for event in self._line.exchange(timeout):
            if isinstance(event, CursorReport):
                self._report = event
            else:
                self._press(event, by_sysop=False)
        now, down_since = self._clock.monotonic(), self._line.down_since
        if self._signals:
            raise CallEnded(self._signals[0])
        if down_since is not None and now - down_since > _LAST_KEYS:
            raise CallEnded(Exit.CARRIER)
        if warning := self._timers.check(now, self._line.blocked_since):
            self.notify(warning)
            self._line.queue(ansi.BELL)

    def _press(self, key: str | Click, *, by_sysop: bool) -> None:
        if isinstance(key, Click):
            key = (self._canvas and self._canvas.key_at(*key)) or Key.CLICK
        now = self._clock.monotonic()
        if self._timers.heard(now) or now - self._notice_since > _NOTICE_STAYS:
            self._notice = ""
        if len(self._presses) < _MOST_TYPED_AHEAD:
            self._presses.append(_Press(key, by_sysop))

    def _attend_console(self, console: Console, timeout: float) -> None:
        status = Status(self.name, self.node, self._speed, self.minutes_left, not self.is_local)
        if status != self._status or self._line.has_output:
            self._status = status
            console.mirror(self._painter.shown, self._painter.cursor, status)
        for event in console.poll(0 if self._line.has_output else timeout):
            if isinstance(event, Command):
                self._obey(event)
            else:
                self._press(event, by_sysop=True)

    def _obey(self, command: Command) -> None:
        if command is Command.END_CALL:
            raise CallEnded(Exit.SYSOP)
        if command is Command.TERMINAL_GONE:
            self._console, self._chat_wanted = None, False
            if self.is_local:
                raise CallEnded(Exit.CARRIER)
        elif command is Command.CHAT:
            self._chat_wanted = not self._chat_wanted and not self.is_local
        else:
            self._timers.give(_SYSOP_STEP if command is Command.MORE_TIME else -_SYSOP_STEP)

    def _chat(self) -> None:
        """Until the sysop presses the chat key again, or Esc. Then the game's screen is redrawn."""
        game_canvas, chat = self._canvas, Chat(self.level, self.name)
        self._presses.clear()
        self._timers.stop_clock(self._clock.monotonic())
        while self._chat_wanted:
            self.show(chat.canvas)
            while self._chat_wanted and not self._presses and self._notice == self._notice_shown:
                self._listen(math.inf)
            if self._presses:
                key, by_sysop = self._presses.popleft()
                chat.type(key, by_sysop=by_sysop)
                self._chat_wanted &= not (by_sysop and key == Key.ESCAPE)
        self._presses.clear()
        self._timers.start_clock(self._clock.monotonic())
        if game_canvas:
            self.show(game_canvas)


def conduct(call: Call, play: Callable[[Call], None]) -> None:
    """Run a game on a call. However it ends, the caller gets a last word and a tidy terminal."""
    last_words: str | None = ""
    try:
        call._begin()
        play(call)
    except CallEnded as ended:
        last_words = _LAST_WORDS.get(ended.code)
        raise
    except Exception as error:
        last_words = _LAST_WORDS[Exit.SETUP if isinstance(error, SetupError) else Exit.FAULT]
        raise
    finally:
        call._end(last_words)
