"""A seeded call through each door, on a clock that doesn't wait: for pictures and byte counts."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from common import Call, Canvas, Clock, Door, Level, Picture
from common.call.terms import Terms
from common.door.arguments import parse_door_arguments
from common.door.homes import home_from_options
from common.dropfile import Caller
from common.errors import CallEnded
from common.link import Link, LinkDown
from doors.games import shipped_games
from doors.menu import MENU

CALLER = "Night Owl"
SLOW_LINE = 9600  # bits a second
# The bytes that a screen may cost there, in colour and CP437. A quicker line allows TITLE.
TITLE = 9600
SCENE = 4800
WORKING = 2400
TURN = 480  # for a key that changes one part of a screen


class Stop(NamedTuple):
    keys: str | Callable[[str], str]  # or chosen from the words on the screen; "" then hangs up
    name: str
    budget: int
    quiet: float = 3.0  # seconds without output, after which the keys are pressed
    cue: bytes = b""  # They are not pressed until this has been sent.


TOURS = {
    "doors": [Stop("", "menu", TITLE)],
    "tick": [
        Stop("", "title", TITLE),
        Stop(" ", "menu", WORKING),
        Stop("i", "help", WORKING),
        Stop("qp", "board", WORKING),
        Stop("162", "squares", TURN),
        Stop("5", "dragon", SCENE),
    ],
    "mcrace": [
        Stop("", "title", TITLE),
        Stop(" ", "news", WORKING),
        Stop("\r", "garage", WORKING),
        Stop("p", "pit-row", WORKING),
        Stop("qs", "standings", SCENE),
        Stop(" r", "strip", SCENE),
        Stop(" ", "lights", SCENE),
        Stop(" ", "race", SCENE, quiet=0.25, cue=b"GO!"),
        Stop("q", "back-in-the-garage", WORKING),
    ],
    "hallow": [
        Stop("", "title", TITLE),
        Stop(" ", "menu", WORKING),
        Stop("p", "street", SCENE),
        Stop("a", "monster", SCENE, quiet=0.9),
        Stop("1", "answer", SCENE, quiet=0.9),
    ],
    "empire": [
        Stop("", "title", TITLE),
        Stop(" ", "menu", WORKING),
        Stop("pfe", "game", WORKING),
        Stop("m", "map", SCENE),
        Stop("5", "close-up", SCENE),
        Stop("qe", "orders", SCENE),
        Stop("par-bur\r", "an-order", SCENE),
        Stop("\rdy", "news", WORKING),
        Stop("m", "whole-results", SCENE),
        Stop("5", "results", SCENE),
        Stop("t", "sandbox", SCENE),
    ],
    "holidays": [
        Stop("", "menu", TITLE),
        Stop("4", "canada", TITLE),
        Stop(" ", "canada-menu", WORKING),
        Stop("p", "canada-map", SCENE, quiet=0.9),
        Stop(" ", "question", SCENE, quiet=0.9),
    ],
    "booksearch": [
        Stop("", "title", TITLE),
        Stop(" ", "menu", WORKING),
        Stop("p", "library", SCENE, quiet=0.9),
        Stop(" ", "question", SCENE, quiet=0.9),
    ],
    "wordsearch": [
        Stop("", "title", TITLE),
        Stop(" ", "menu", WORKING),
        Stop("p", "ready", WORKING),
        Stop("s", "grid", SCENE),
    ],
}


class Shown(NamedTuple):
    stop: Stop
    rows: Picture
    cost: int  # bytes
    seconds: float  # from the stop's keys until the last of those bytes has crossed the line


class Hurried(Clock):
    """It begins on the evening of the tour, and never waits."""

    seconds = 0.0

    def monotonic(self) -> float:
        return self.seconds

    def now(self) -> datetime:
        return datetime(2026, 10, 14, 20, tzinfo=UTC) + timedelta(seconds=self.seconds)

    def sleep(self, seconds: float) -> None:
        self.seconds += seconds


class _Typist(Link):
    """Hangs up after the last stop."""

    def __init__(self, stops: Sequence[Stop], clock: Clock, speed: int | None) -> None:
        self.stop, *self._ahead = stops
        self.screen = ""
        self.sent = bytearray()
        self.pressed_at = 0.0
        self.drawn_at = 0.0  # when all that was sent will have crossed the line
        self._byte_time = 10 / speed if speed else 0.0
        self._clock = clock
        self._last_busy = 0.0

    def read(self, timeout: float) -> bytes:
        self._clock.sleep(max(timeout, 1e-4))
        coming = self._ahead[0] if self._ahead else self.stop
        if self._clock.monotonic() - self._last_busy < coming.quiet or coming.cue not in self.sent:
            return b""
        if not self._ahead:
            raise LinkDown
        self.stop = self._ahead.pop(0)
        self.pressed_at = self._last_busy = self._clock.monotonic()
        keys = self.stop.keys(self.screen) if callable(self.stop.keys) else self.stop.keys
        if not keys:
            raise LinkDown
        return keys.encode()

    def write(self, data: bytes) -> int:
        self.sent += data
        self._last_busy = self._clock.monotonic()
        self.drawn_at = max(self.drawn_at, self._last_busy) + len(data) * self._byte_time
        return len(data)

    def close(self) -> None:
        pass


class _Watched(Call):
    def __init__(self, stops: Sequence[Stop], clock: Clock, speed: int | None) -> None:
        self._typist = _Typist(stops, clock, speed)
        self.shown: list[Shown] = []
        terms = Terms(Caller(CALLER, speed=speed), Level.COLOR, "cp437", None, None, False)
        super().__init__(terms, self._typist, None, clock, Random(4))

    def show(self, canvas: Canvas, *, skippable: bool = False) -> None:
        typist = self._typist
        stop = typist.stop
        before = len(typist.sent)
        super().show(canvas)
        rows = [list(row) for row in canvas.rows]
        typist.screen = words_of(rows)
        seconds = typist.drawn_at - typist.pressed_at
        self.shown.append(Shown(stop, rows, len(typist.sent) - before, seconds))


def words_of(rows: Picture) -> str:
    return "\n".join("".join(glyph for glyph, _, _ in row) for row in rows)


def tour(
    door: Door, stops: Sequence[Stop], data: Path, speed: int | None, *flags: str
) -> list[Shown]:
    clock = Hurried()
    options, _ = parse_door_arguments(door, ["--data", str(data), *flags])
    call = _Watched(stops, clock, speed)
    try:
        door.play(call, home_from_options(door, options, clock))
    except CallEnded:
        return call.shown
    raise SystemExit(f"{door.name} ended before its tour did")


def every_tour(speed: int | None = None) -> Iterator[tuple[str, list[Shown]]]:
    """In one folder, so that the paper and the menu have something to tell."""
    with tempfile.TemporaryDirectory() as data:
        for door in (*(game.load() for game in shipped_games()), MENU):
            yield door.name, tour(door, TOURS[door.name], Path(data), speed)
