"""A link with a scripted caller at its far end."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from common.errors import Exit
from common.link import Link, LinkDown
from common.term.keys import Key
from common.testing.clock import FakeClock
from common.testing.terminal import Terminal

THINKING_TIME = 2.5  # seconds of quiet after which the caller takes the next step
HANG_UP = object()  # The step at which the caller drops the line.
_SEQUENCES = {
    Key.ENTER: "\r", Key.ESCAPE: "\x1b", Key.BACKSPACE: "\b", Key.TAB: "\t",
    Key.UP: "\x1b[A", Key.DOWN: "\x1b[B", Key.RIGHT: "\x1b[C", Key.LEFT: "\x1b[D",
    Key.HOME: "\x1b[H", Key.END: "\x1b[F", Key.PAGE_UP: "\x1b[5~", Key.PAGE_DOWN: "\x1b[6~",
    Key.CLICK: "\x1b[<0;80;24M",
}  # fmt: skip


class After(NamedTuple):
    """A step taken at a set time, whether or not the door has finished drawing."""

    seconds: float  # after the last step
    keys: object = b""  # or any other step


class Seen(NamedTuple):
    """The screen, just before a step."""

    text: str  # without its colours
    cost: int  # in bytes since the step before


class ScriptedLink(Link):
    """The caller's end of a scripted call, and afterwards its record. `dial` makes it."""

    terminal: Terminal  # as it is now, or as the call left it
    seen: list[Seen]  # one for each step
    code: Exit | None  # how the call ended

    def __init__(
        self,
        steps: Sequence[object],
        clock: FakeClock,
        *,
        encoding: str = "cp437",
        lag: float = 0.0,
        answers: bool = True,
        is_serial: bool = False,
        wire_speed: int | None = None,
        terminal: Callable[..., Any] = Terminal,
        screen: tuple[int, int] | None = None,
    ) -> None:
        self.is_serial = is_serial
        self.clock = clock
        self.lag = lag
        self.wire_speed = wire_speed
        self._answers: list[bytes] = []
        answer = self._answers.append if answers else lambda data: None
        size = {"columns": screen[0], "rows": screen[1]} if screen else {}
        self.terminal = terminal(answer, encoding=encoding, **size)
        self._screen = screen
        self.seen = []
        self.code = None
        self.writes: list[tuple[float, int]] = []  # when, and the bytes so far
        self.accepts_output = True
        self.carrier_signal: bool | None = None
        self.hung_up_at: float | None = None
        self._encoding = encoding
        self._next, *self._steps = *steps, HANG_UP
        self._incoming: list[tuple[float, bytes]] = []  # each with when it arrives
        self._stepped_at = self._active_at = clock.monotonic()
        self._counted = 0

    @property
    def screens(self) -> list[str]:
        """The text of each of `seen`."""
        return [seen.text for seen in self.seen]

    def drawn_at(self, speed: int | None) -> float:
        # When the last byte written will have crossed a wire of that speed.
        clear_at = 0.0
        sent = 0
        for when, total in self.writes:
            clear_at = max(clear_at, when) + ((total - sent) * 10 / speed if speed else 0)
            sent = total
        return clear_at

    def then(self, step: object) -> None:
        """From a step that is a function: take this step next."""
        self._steps.insert(0, step)

    def resize(self, columns: int, rows: int) -> None:
        """From a step that is a function: change the size of the caller's window."""
        self._screen = (columns, rows)
        self.terminal.resize(columns, rows)

    def measure(self) -> tuple[int, int] | None:
        return self._screen

    def hang_up(self) -> None:
        self.hung_up_at = self.clock.monotonic()
        raise LinkDown

    def type(self, keys: str | bytes) -> None:
        if isinstance(keys, Key):  # It is a string too, and would be spelled out.
            keys = _SEQUENCES[keys]
        data = keys.encode(self._encoding) if isinstance(keys, str) else keys
        self._incoming.append((self.clock.monotonic() + self.lag, data))

    def read(self, timeout: float) -> bytes:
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

    def write(self, data: bytes) -> int:
        if not self.accepts_output:
            return 0
        self.terminal.feed(data)
        self._active_at = self.clock.monotonic()
        self.writes.append((self._active_at, len(self.terminal.received)))
        while self._answers:
            self._incoming.append((self.drawn_at(self.wire_speed) + self.lag, self._answers.pop(0)))
        return len(data)

    def carrier(self) -> bool | None:
        return self.carrier_signal

    def close(self) -> None:
        pass

    def _step(self) -> None:
        self.seen.append(Seen(self.terminal.text, len(self.terminal.received) - self._counted))
        self._counted = len(self.terminal.received)
        self._stepped_at = self._active_at = self.clock.monotonic()
        step: Any = self._next.keys if isinstance(self._next, After) else self._next
        if step is HANG_UP:
            self.hang_up()
        if keys := step(self) if callable(step) else step:
            self.type(keys)
        self._next = self._steps.pop(0) if self._steps else HANG_UP


def playing(script: Callable[[Terminal], Iterator[object]]) -> list[object]:
    """Steps from a generator, which looks at the terminal and yields the next keys."""

    def step(link: ScriptedLink, moves: Iterator[object] | None = None) -> object:
        moves = moves or script(link.terminal)
        keys = next(moves, None)
        if keys is not None:
            link.then(lambda link: step(link, moves))
        return keys

    return [step]
