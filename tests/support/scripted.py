"""A call with a scripted caller and a fake clock: no process, and no sleeping."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from common import Clock, Level
from common.call import Call, Terms, conduct
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import LineDown, Link
from common.runner import home_of
from tests.support.terminal import Terminal

THINKING_TIME = 2.5  # seconds of quiet after which the caller takes the next step
HANG_UP = object()


class FakeClock(Clock):
    def __init__(self):
        self.seconds = 0.0
        self._date = datetime(2031, 3, 14, 12, tzinfo=UTC)

    def monotonic(self):
        return self.seconds

    def now(self):
        return self._date + timedelta(seconds=self.seconds)

    def sleep(self, seconds):
        self.seconds += seconds

    def shift(self, **amount):
        """Set the date, as a sysop might. Monotonic time doesn't move."""
        self._date += timedelta(**amount)


class After(NamedTuple):
    """A step taken `seconds` after the last one, whether or not the door has finished drawing."""

    seconds: float
    keys: object = b""


class Seen(NamedTuple):
    text: str
    cost: int  # bytes since the step before


class ScriptedLink(Link):
    """A step is keys to type, an After, or a function of this link that may return keys.

    After the last step the caller hangs up.
    """

    def __init__(
        self, steps, clock, *, encoding="cp437", lag=0.0, answers=True, is_serial=False,
        terminal=Terminal,
    ):  # fmt: skip
        self.is_serial = is_serial
        self.clock, self.lag = clock, lag
        self.terminal = terminal(self._answer if answers else lambda data: None, encoding=encoding)
        self.wire_speed = None
        self._answers = []
        self.seen = []
        self.writes = []  # (when, bytes so far)
        self.accepts_output = True
        self.carrier_signal = None
        self.hung_up_at = None
        self.code = None
        self._encoding = encoding
        self._next, *self._steps = *steps, HANG_UP
        self._incoming = []  # (when it arrives, bytes)
        self._stepped_at = self._active_at = clock.monotonic()
        self._counted = 0

    @property
    def screens(self):
        return [seen.text for seen in self.seen]

    def drawn_at(self, speed):
        """When the last byte written will have crossed a wire of that speed."""
        clear_at, sent = 0.0, 0
        for when, total in self.writes:
            clear_at = max(clear_at, when) + ((total - sent) * 10 / speed if speed else 0)
            sent = total
        return clear_at

    def then(self, step):
        """Take this step next."""
        self._steps.insert(0, step)

    def hang_up(self):
        self.hung_up_at = self.clock.monotonic()
        raise LineDown

    def _answer(self, data):
        self._answers.append(data)

    def type(self, keys):
        data = keys.encode(self._encoding) if isinstance(keys, str) else keys
        self._incoming.append((self.clock.monotonic() + self.lag, data))

    def read(self, timeout):
        end = self.clock.monotonic() + max(timeout, 1e-4)
        while True:
            now = self.clock.monotonic()
            if self._incoming and self._incoming[0][0] <= now:
                return self._incoming.pop(0)[1]
            if isinstance(self._next, After):
                due = self._stepped_at + self._next.seconds
            else:
                due = self._active_at + THINKING_TIME
            if due <= now:
                self._step()
            elif now >= end:
                return b""
            else:
                self.clock.seconds = min(end, due, *(when for when, _ in self._incoming[:1]))

    def _step(self):
        self.seen.append(Seen(self.terminal.text, len(self.terminal.received) - self._counted))
        self._counted = len(self.terminal.received)
        self._stepped_at = self._active_at = self.clock.monotonic()
        step = self._next.keys if isinstance(self._next, After) else self._next
        if step is HANG_UP:
            self.hang_up()
        if keys := step(self) if callable(step) else step:
            self.type(keys)
        self._next = self._steps.pop(0) if self._steps else HANG_UP

    def write(self, data):
        if not self.accepts_output:
            return 0
        self.terminal.feed(data)
        self._active_at = self.clock.monotonic()
        self.writes.append((self._active_at, len(self.terminal.received)))
        while self._answers:
            self._incoming.append((self.drawn_at(self.wire_speed) + self.lag, self._answers.pop(0)))
        return len(data)

    def carrier(self):
        return self.carrier_signal

    def close(self):
        pass


def playing(script):
    """Steps from a generator that looks at the terminal and yields the next keys."""
    moves = []

    def step(link):
        moves.append(moves.pop() if moves else script(link.terminal))
        keys = next(moves[0], None)
        if keys is not None:
            link.then(step)
        return keys

    return [step]


def home_for(door, folder, clock):
    home = home_of(door, folder, clock)
    home.load_settings()
    return home


def converse(
    play, steps, *, clock=None, name="Night Owl", level=Level.COLOR, encoding="cp437", speed=None,
    seconds=7200, idle=300, chance=None, console=None, is_sysop=False, reads=None, **link_options,
):  # fmt: skip
    """Run `play(call)` against the steps. Returns the link, with the exit code as `code`."""
    clock = clock or FakeClock()
    link = ScriptedLink(steps, clock, encoding=reads or encoding or "cp437", **link_options)
    link.wire_speed = speed
    terms = Terms(Caller(name, speed=speed), level, encoding, seconds, idle, is_sysop)
    try:
        conduct(Call(terms, link, console, clock, chance or Random(1)), play)
        link.code = Exit.LEFT
    except CallEnded as ended:
        link.code = ended.code
    link.terminal.assert_well_behaved(plain=level is Level.PLAIN)
    return link


def dial(door, folder, steps, *, clock=None, flags=None, **options):
    clock = clock or FakeClock()
    home = home_for(door, folder, clock)
    vars(home.options).update(flags or {})
    return converse(lambda call: door.play(call, home), steps, clock=clock, **options)
