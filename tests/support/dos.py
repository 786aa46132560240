"""A bridge as a real process, and DOS boards in real DOSBoxes that use it. POSIX only."""

import signal
import subprocess
from contextlib import ExitStack
from functools import partial

from build.emulator import HEADLESS, Board
from tests.support.board import PATIENCE, Line, needs
from tests.support.dropfiles import door_sys_lines, write_lines
from tests.support.shared import command, environment


def door_sys(board, **changes):
    lines = door_sys_lines(**{"_2": 115200, "_5": 115200} | changes)
    return write_lines(board.drive / "DOOR.SYS", lines)


class Site(ExitStack):
    """A machine on which `doors install dosbox` has been run."""

    def __init__(self, folder, doors=None):
        """`doors` makes the words that run that command, if it is not this checkout's."""
        needs("dosbox", "nasm")
        super().__init__()
        self.folder = folder
        self.porch = folder / "the porch"
        self.data = folder / "data"
        self._doors = doors or partial(command, "doors")
        words = self._doors("install", "dosbox", "--to", self.porch, "--data", self.data)
        subprocess.run(words, input=b"", capture_output=True, env=environment(), check=True)

    def start_bridge(self, **options):
        words = self._doors("bridge", self.porch, "--data", self.data)
        bridge = self.enter_context(Line("pipe", None, encoding="utf-8", columns=250, rows=100))
        bridge.terminal.feed(b"\x1b[20h")  # A pipe's lines end in LF alone.
        bridge.launch(words, **options).expect("Ready")
        self.callback(bridge.process.send_signal, signal.SIGTERM)
        return bridge

    def board(self, name="c"):
        return Board(self.folder / name, self.porch)

    def caller(self):
        return self.enter_context(Line("connect", None))

    def call(self, board, caller, batch):
        """Start DOSBox, and wait for its batch file to dial the caller."""
        return caller.launch(board.command(batch), env=self._environment)

    def start(self, board, batch):
        """For a batch file that has no caller."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        dosbox = subprocess.Popen(board.command(batch), env=self._environment, **quiet)
        self.enter_context(dosbox)
        self.callback(dosbox.kill)
        return dosbox

    def run(self, board, batch):
        assert self.start(board, batch).wait(PATIENCE) == 0

    @property
    def channel_bytes(self):
        return b"".join(path.read_bytes() for path in self.porch.glob("TO*"))

    def log_of(self, name):
        path = self.data / f"{name}.LOG"
        return path.read_text() if path.exists() else ""

    @property
    def _environment(self):
        return environment(HOME=str(self.folder), **HEADLESS)
