"""One call, as a game sees it: show a canvas, wait for a key. Any of these may end the call."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

from common.call.display import Display
from common.call.event_loop import EventLoop
from common.call.terms import Terms
from common.clock import Clock
from common.dropfile import Caller
from common.errors import CallEnded, Exit, SetupError
from common.link import Link
from common.term import ansi
from common.term.canvas import Canvas, Palette
from common.term.cells import Level
from common.term.keys import LATE_TAIL, Key

if TYPE_CHECKING:
    from random import Random

    from common.call.console import Console

_LAST_WORDS = {
    Exit.FAULT: "Sorry, something went wrong in this door. Please tell the sysop.",
    Exit.SETUP: "Sorry, this door needs the sysop's attention. Please tell them.",
    Exit.TIME: "Your time is up. Thanks for playing!",
    Exit.IDLE: "No key for too long, so back to the BBS you go.",
    Exit.SYSOP: "The sysop has sent you back to the BBS.",
}


class Call:
    """The caller, as a game sees them. The kit makes it; games only use it.

    Any method that shows or waits may end the call, by an exception that only the kit catches.
    """

    node: int | None  # as the BBS numbers it
    is_sysop: bool  # in local play, or at the sysop level
    is_local: bool  # at the sysop's own keyboard
    seconds_waited: float  # a stopwatch that stands still while a slow line draws, and in a chat

    def __init__(
        self,
        terms: Terms,
        link: Link,
        console: "Console | None",
        clock: Clock,
        chance: "Random | None",
        signals: Sequence[Exit] = (),
    ) -> None:
        self._loop = EventLoop(terms, link, console, clock, signals)
        self._caller = terms.caller
        self._link = link
        self._clock = clock
        self._mouse = False
        self._name = terms.caller.name
        self._notes_read: list[str] = []
        self._admit: Callable[[], None] = lambda: None
        self._keep_wishes: Callable[[str], None] = lambda wishes: None
        self.node = terms.caller.node
        self.is_sysop = terms.is_sysop
        self.is_local = self._loop.is_local
        self._chance = chance
        self.seconds_waited = 0.0

    def __enter__(self) -> Self:
        try:
            self._loop.begin()
        except BaseException as ending:
            self._end(ending)
            raise
        return self

    def __exit__(self, kind: object, ending: BaseException | None, traceback: object) -> None:
        self._end(ending)

    def _end(self, ending: BaseException | None) -> None:
        """However the call ends, the caller gets a last word and a tidy terminal."""
        last_words: str | None = ""
        if isinstance(ending, CallEnded):
            usual = _LAST_WORDS.get(ending.code)
            last_words = usual if ending.last_words is None else ending.last_words
        elif isinstance(ending, SetupError):
            last_words = _LAST_WORDS[Exit.SETUP]
        elif isinstance(ending, Exception):
            last_words = _LAST_WORDS[Exit.FAULT]
        self.use_mouse(False)
        self._loop.end(last_words)

    @property
    def name(self) -> str:
        """The player, who is the only one of that name in the data folder."""
        self._admit()
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    @property
    def level(self) -> Level:
        """Of the caller's terminal. A resize, or the caller, may change it during a call."""
        return self._loop.display.level

    @cached_property
    def chance(self) -> "Random":
        """The only source of luck that a game should use."""
        from random import Random  # No title needs it.

        return self._chance or Random()

    @property
    def minutes_left(self) -> int | None:
        """Rounded up. None if there is no limit."""
        return self._loop.timers.minutes_left(self._clock.monotonic())

    @property
    def seconds_left(self) -> int | None:
        """None if there is no limit."""
        return self._loop.timers.seconds_left(self._clock.monotonic())

    def canvas(self, palette: Palette | None = None, *, large: bool = False) -> Canvas:
        """A blank screen to draw on. A `large` one fills an ANSI terminal, up to 160 x 60."""
        return self._loop.display.new_canvas(palette, large=large)

    def suits(self, canvas: Canvas) -> bool:
        """False once the terminal has changed. Ask before using a canvas that is kept for long."""
        return self._loop.display.suits(canvas)

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        """Send a new canvas whole, or what has changed of the last one.

        On a slow line a key cuts a skippable picture short. The key is kept for `key`.
        """
        self._loop.show(canvas, skippable=skippable)

    def notify(self, text: str) -> None:
        """Put one line over the last row, until a key is pressed after it has been read."""
        self._loop.notify(text)

    def key(self) -> str:
        """Wait for a key of some text: one character, or a Key. For a choice, see `hot_key`."""
        loop = self._loop
        self._wait_for_whole_key()
        key = loop.keyboard.take().key
        loop.display.note_key(ends_an_answer=key == Key.ENTER)
        if key == Key.ENTER:  # Before any answer, or a quick caller would seem to be pasting.
            loop.gather_paste()
        return key

    def hot_key(self, labels: Mapping[str, str] = {}, *, before_text: str = "") -> str:
        """Wait for a key that acts at once. An Enter that comes with it is swallowed.

        So is the rest of its label, if that is typed out. Pasted text is dropped, and gives "".
        The keys in `before_text` lead straight to a prompt for text, so text may come with them.
        """
        loop = self._loop
        self._wait_for_whole_key()
        if loop.burst_trickles():
            loop.gather_burst()
        if not loop.presses or loop.keyboard.holds_a_paste(labels, before_text):
            loop.drop_paste()
            return ""
        loop.display.note_key(ends_an_answer=True)
        return loop.keyboard.take_hot(labels).key

    def _wait_for_whole_key(self) -> None:
        """On a bad line, Esc may be the first half of an arrow key."""
        loop = self._loop
        while self.pause(math.inf):
            press = loop.presses[0]
            left = press.at + LATE_TAIL - self._clock.monotonic()
            if press.key != Key.ESCAPE or press.by_sysop or len(loop.presses) > 1 or left <= 0:
                return
            if loop.driver.down_since is not None:
                return
            loop.wait_for_input(left)

    @property
    def is_pasting(self) -> bool:
        """Whether more words or lines came together with the line that has just been read."""
        return self._loop.keyboard.text_goes_on

    @property
    def key_was_stray(self) -> bool:
        """Whether the key just read repeats the one before, however slowly, or was mashed.

        Mashed is within a quarter of a second of a letter. Ask before acting on a hidden key.
        """
        return self._loop.keyboard.was_stray

    def peek(self) -> str | None:
        """The next key, if there is one already. It is kept for `key`."""
        loop = self._loop
        self._wait(0, loop.display.canvas)  # A canvas that no longer suits is left to its owner.
        return loop.presses[0].key if loop.presses else None

    def drop_typeahead(self) -> None:
        """Forget the keys that have been pressed and not yet read, and the rest of a paste.

        Do so before a question whose answer can't be undone.
        """
        loop = self._loop
        is_arriving = self.pause(0)
        while is_arriving:
            loop.presses.clear()
            is_arriving = loop.burst_goes_on()

    def pause(self, seconds: float) -> bool:
        """Wait, unless there is a key to read. Returns whether there is; it is kept for `key`.

        Long work calls `pause(0)` between its steps, so that a hang-up is noticed.
        """
        return self._wait(seconds)

    def _wait(self, seconds: float, redrawable: Canvas | None = None) -> bool:
        if seconds:
            self._admit()
        loop = self._loop
        now = self._clock.monotonic
        until = now() + seconds
        loop.wait_for_input(0)
        while True:
            if loop.chat_wanted:
                from common.call.chat import hold_chat  # Few calls have one.

                hold_chat(loop, self.name, self._clock)
            if redrawable and not self.suits(redrawable):
                return False
            if loop.display.canvas and loop.display.is_stale:
                loop.show(loop.display.canvas, skippable=not loop.display.canvas.plain)
            if loop.presses or now() >= until:
                return bool(loop.presses)
            before = max(now(), loop.driver.clear_at)
            loop.wait_for_input(max(0.0, until - now()))
            self.seconds_waited += max(0.0, now() - before)

    def frames(self, count: int, seconds: float) -> Iterator[int]:
        """Number the frames of an animation, each when it is due. Draw and show each one.

        Frames that the line has no time for are dropped, and a key skips to the last.
        """
        now = self._clock.monotonic
        step = seconds / max(1, count - 1)
        frame = 0
        start = now()
        while frame < count - 1:
            began = now()
            yield frame
            drawn = max(now(), self._loop.driver.clear_at)
            if self.pause(max(start + (frame + 1) * step, drawn) - now()):
                break
            # The next frame will take about as long to draw, so it is the one due by then.
            frame = max(frame + 1, int((now() + drawn - began - start) / step))
        yield count - 1

    def ping(self) -> None:
        """Find out whether the terminal answers queries. A moment later, `lag_is_known` tells."""
        if self.level is not Level.PLAIN:
            self._loop.query()

    @property
    def lag_is_known(self) -> bool:
        """Whether `time_reaction` will leave the line's delay out."""
        return self.is_local or self._loop.answered_at is not None

    def time_reaction(self, signal: Canvas, limit: float) -> float:
        """Show a signal, and return the seconds from its being seen to a key.

        Negative if the key came first; infinite if none came within `limit`. A query follows the
        signal, and its answer and the key come back over the same line, so the lag cancels out.
        An answer that comes together with the key proves nothing, and then the lag is counted.
        """
        from common.call.reaction import time_reaction  # Few doors have a use for it.

        asks_terminal = self.lag_is_known and not self.is_local
        return time_reaction(self._loop, self._clock, signal, limit, asks_terminal=asks_terminal)

    def use_mouse(self, wanted: bool) -> None:
        """Ask a remote ANSI terminal for clicks. Locally the mouse always works.

        Old terminals print the request as text, so let the caller choose.
        """
        if wanted != self._mouse and self.level is not Level.PLAIN:
            self._mouse = wanted
            self._loop.driver.queue(ansi.MOUSE_ON if wanted else ansi.MOUSE_OFF)

    def use_flow_control(self) -> None:
        """RTS/CTS for the rest of the call, if it is on a serial port."""
        self._link.use_flow_control()


# The rest is for the kit and the host. They are not methods, since every method is public.


def caller_of(call: Call) -> Caller:
    return call._caller


def notes_read_in(call: Call) -> list[str]:
    """Those of the caller's own notes that they have chosen to read in the paper."""
    return call._notes_read


def admit_with(call: Call, admit: Callable[[], None]) -> None:
    """It is run before each wait, and before the player's name is given."""
    call._admit = admit


def look_at_line(call: Call) -> None:
    """End the call if it is over. Unlike `Call.pause`, this never draws, chats or waits."""
    call._loop.wait_for_input(0)


def give_time(call: Call, seconds: float) -> None:
    call._loop.timers.give(seconds)


def allow_idleness(call: Call, seconds: float) -> None:
    call._loop.timers.allow_idleness(seconds)


def display_of(call: Call) -> Display:
    return call._loop.display


def keep_wishes_with(call: Call, keep: Callable[[str], None]) -> None:
    call._keep_wishes = keep


def keep_wishes(call: Call) -> None:
    call._keep_wishes(str(call._loop.display.wishes))


def drop_words_after_wrong_key(call: Call) -> None:
    if call._loop.keyboard.words_go_on:
        call._loop.drop_paste()


def wait_while_it_suits(call: Call, canvas: Canvas) -> bool:
    """For a key, which is kept. False as soon as the canvas should be drawn afresh.

    That includes a change that came while it was being sent. Each change is reported once, or a
    door that keeps its canvas would spin.
    """
    display = call._loop.display
    if not call.suits(canvas) and not display.has_changed_untold:
        return True
    has_key = call._wait(math.inf, canvas)
    display.note_shape_known()
    return has_key
