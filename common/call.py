"""One call, as a game sees it: show a canvas, wait for a key. Any of these may end the call."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from common.chat import hold_chat
from common.clock import Clock
from common.console import Console
from common.errors import CallEnded, Exit, SetupError
from common.link import Link
from common.switchboard import Switchboard, Terms
from common.term import ansi
from common.term.canvas import Canvas, Palette
from common.term.cells import Level

__all__ = ["Call", "Terms", "conduct"]

_LONGEST_LAG = 5.0  # seconds
_LAST_WORDS = {
    Exit.FAULT: "Sorry, something went wrong in this door. The details are in the sysop's log.",
    Exit.SETUP: "Sorry, this door needs the sysop's attention. The cause is in the log.",
    Exit.TIME: "Your time is up. Thanks for playing!",
    Exit.IDLE: "No key for too long, so back to the BBS you go.",
    Exit.SYSOP: "The sysop has sent you back to the BBS.",
}


class Call:
    """The kit makes it; games only use it."""

    def __init__(
        self,
        terms: Terms,
        link: Link,
        console: Console | None,
        clock: Clock,
        chance: Random,
        signals: Sequence[Exit] = (),
    ) -> None:
        self._board = Switchboard(terms, link, console, clock, signals)
        self._link, self._clock, self._mouse = link, clock, False
        self.name = terms.caller.name
        self.node = terms.caller.node
        self.level = terms.level
        self.is_sysop = terms.is_sysop
        self.is_local = self._board.is_local
        self.chance = chance
        # A stopwatch for games. It stands still while a slow line draws, and during a chat.
        self.seconds_waited = 0.0

    @property
    def minutes_left(self) -> int | None:
        """Rounded up. None if there is no limit."""
        return self._board.timers.minutes_left(self._clock.monotonic())

    @property
    def seconds_left(self) -> int | None:
        return self._board.timers.seconds_left(self._clock.monotonic())

    def canvas(self, palette: Palette | None = None) -> Canvas:
        """A blank screen to draw on."""
        return Canvas(self.level, palette)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        """Send a new canvas whole, or what has changed of the last one.

        On a slow line a key cuts a skippable picture short. The key is kept for `key`.
        """
        self._board.show(canvas, skippable=skippable)

    def notify(self, text: str) -> None:
        """Put one line over the last row, until a key is pressed after it has been read."""
        self._board.notify(text)

    def key(self) -> str:
        """Wait for a key: one character, or a Key."""
        self.pause(math.inf)
        return self._board.presses.popleft().key

    def peek(self) -> str | None:
        """The next key, if there is one already. It is kept for `key`."""
        return self._board.presses[0].key if self.pause(0) else None

    def drop_typeahead(self) -> None:
        self.pause(0)
        self._board.presses.clear()

    def pause(self, seconds: float) -> bool:
        """Wait, unless there is a key to read. Returns whether there is; it is kept for `key`.

        Long work calls `pause(0)` between its steps, so that a hang-up is noticed.
        """
        board, now = self._board, self._clock.monotonic
        until = now() + seconds
        board.listen(0)
        while True:
            if board.chat_wanted:
                hold_chat(board, self.level, self.name, self._clock)
            if board.canvas and board.notice_changed:
                board.show(board.canvas, skippable=True)
            if board.presses or now() >= until:
                return bool(board.presses)
            before = max(now(), board.line.clear_at)
            board.listen(max(0.0, until - now()))
            self.seconds_waited += max(0.0, now() - before)

    def frames(self, count: int, seconds: float) -> Iterator[int]:
        """Number the frames of an animation, each when it is due. Draw and show each one.

        Frames that the line has no time for are dropped, and a key skips to the last.
        """
        now, step, frame = self._clock.monotonic, seconds / max(1, count - 1), 0
        start = now()
        while frame < count - 1:
            began = now()
            yield frame
            drawn = max(now(), self._board.line.clear_at)
            if self.pause(max(start + (frame + 1) * step, drawn) - now()):
                break
            # The next frame will take about as long to draw, so it is the one due by then.
            frame = max(frame + 1, int((now() + drawn - began - start) / step))
        yield count - 1

    def ping(self) -> None:
        """Find out whether the terminal answers queries. A moment later, `lag_is_known` tells."""
        if self.level is not Level.PLAIN:
            self._board.query()

    @property
    def lag_is_known(self) -> bool:
        """Whether `time_reaction` will leave the line's delay out."""
        return self.is_local or self._board.answered_at is not None

    def time_reaction(self, signal: Canvas, limit: float) -> float:
        """Show a signal, and return the seconds from its being seen to a key.

        Negative if the key came first; infinite if none came within `limit`. A query follows the
        signal, and its answer and the key come back over the same line, so the lag cancels out.
        """
        board, now = self._board, self._clock.monotonic
        by_answer = self.lag_is_known and not self.is_local
        board.show(signal)
        if by_answer:
            board.query()
        sent = board.line.clear_at
        while not board.presses:
            seen = (board.answered_at or sent + _LONGEST_LAG) if by_answer else sent
            if now() >= seen + limit:
                return math.inf
            board.listen(max(0.0, seen + limit - now()))
        press = board.presses.popleft()
        if not by_answer:
            return press.at - sent
        if press.answered_at is None or press.answered_at != board.answered_at:
            return -1.0
        return press.at - press.answered_at

    def use_mouse(self, wanted: bool) -> None:
        """Ask a remote ANSI terminal for clicks. Locally the mouse always works.

        Old terminals print the request as text, so let the caller choose.
        """
        if wanted != self._mouse and self.level is not Level.PLAIN:
            self._mouse = wanted
            self._board.line.queue(ansi.MOUSE_ON if wanted else ansi.MOUSE_OFF)

    def use_flow_control(self) -> None:
        """RTS/CTS for the rest of the call, if it is on a serial port."""
        self._link.use_flow_control()


def conduct(call: Call, play: Callable[[Call], None]) -> None:
    """Run a game on a call. However it ends, the caller gets a last word and a tidy terminal."""
    last_words: str | None = ""
    try:
        call._board.begin()
        play(call)
    except CallEnded as ended:
        last_words = _LAST_WORDS.get(ended.code)
        raise
    except Exception as error:
        last_words = _LAST_WORDS[Exit.SETUP if isinstance(error, SetupError) else Exit.FAULT]
        raise
    finally:
        call.use_mouse(False)
        call._board.end(last_words)
