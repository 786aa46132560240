"""For bench.py: the DOS bridge, through a real DOSBox. Linux only, since it reads /proc."""

import os
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from bench_start import cpu_share
from emulator import HEADLESS, Board, noise, stream_through

_KEYS, _PAUSED_KEYS = 41, 7
_PAUSE = 6  # seconds; both ends have gone to sleep by then
_QUIET = 0.3  # seconds after which a screen is whole
_DOORS = str(Path(sys.executable).with_name("doors"))
_DROP_FILE = ["Bench", "THE", "SYSOP", "COM1", "115200 BAUD,N,8,1", "0", "NIGHT", "OWL", "Here"]
_DROP_FILE += ["1", "30", "60"]


class Delays(NamedTuple):
    """From a key to the first byte of its answer, in seconds."""

    usual: float
    after_pause: float  # the longest


class Idling(NamedTuple):
    """Shares of a core."""

    dosbox: float
    bridge: float


@contextmanager
def _installed() -> Iterator[tuple[Board, Path, str]]:
    with tempfile.TemporaryDirectory() as name:
        porch, data = Path(name, "porch"), str(Path(name, "data"))
        install = [_DOORS, "install", "dosbox", "--to", str(porch), "--data", data]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        board = Board(Path(name, "c"), porch)
        (board.drive / "DORINFO1.DEF").write_text("".join(f"{line}\r\n" for line in _DROP_FILE))
        yield board, porch, data


@contextmanager
def _running(words: Sequence[str], handles: Sequence[int] = ()) -> Iterator[int]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        words, stdin=quiet, stdout=quiet, stderr=quiet, env=os.environ | HEADLESS, pass_fds=handles
    ) as process:
        try:
            yield process.pid
        finally:
            process.terminate()


def share_of_rate(speed: int, *, fossil: bool) -> float:
    """Of what the port could carry. Nothing at all, if a byte was lost in either direction."""
    data = noise(speed // 2)
    with _installed() as (board, _, _):
        stream = stream_through(board, data, speed, fossil=fossil)
    return stream.bytes_a_second * 10 / speed if stream.shown == stream.typed == data else 0.0


def without_bridge() -> Delays:
    with _installed() as (board, _, data), ExitStack() as stack:
        caller, doors = map(stack.enter_context, socket.socketpair())
        words = [_DOORS, str(board.drive), "--data", data, "--socket", str(doors.fileno())]
        stack.enter_context(_running(words, [doors.fileno()]))
        return _delays(caller)


def with_bridge() -> tuple[Delays, Idling]:
    with _installed() as (board, porch, data), ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        bridge = stack.enter_context(_running([_DOORS, "bridge", str(porch), "--data", data]))
        batch = [board.dial(listener.getsockname()[1]), "P:\\PORCH DOORS"]
        dosbox = stack.enter_context(_running(board.command(batch)))
        caller = stack.enter_context(listener.accept()[0])
        caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        delays = _delays(caller)
        time.sleep(_PAUSE)
        return delays, Idling(cpu_share(dosbox), cpu_share(bridge))


def _delays(caller: socket.socket) -> Delays:
    """At the menu, where an arrow moves the light to the next door."""
    chance = Random(1)

    def answer_to(key: bytes, pause: float) -> float:
        while select.select([caller], [], [], pause + chance.random() / 10)[0]:
            caller.recv(65536)
        began = time.perf_counter()
        caller.sendall(key)
        if not select.select([caller], [], [], _PAUSE)[0]:
            raise SystemExit("the menu did not answer a key")
        return time.perf_counter() - began

    shown = b""
    while b" left)" not in shown:
        shown += caller.recv(65536) or sys.exit("the menu ended before it was drawn")
    arrows = (b"\x1b[C", b"\x1b[D")
    delays = [
        answer_to(arrows[turn % 2], _QUIET if turn < _KEYS else _PAUSE)
        for turn in range(_KEYS + _PAUSED_KEYS)
    ]
    return Delays(median(delays[:_KEYS]), max(delays[_KEYS:]))
