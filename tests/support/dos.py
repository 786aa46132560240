"""A bridge as a real process, and DOS boards in real DOSBoxes that use it. POSIX only."""

import signal
import subprocess
import time
from contextlib import ExitStack

from build.emulator import HEADLESS, Board
from doors.cli import main
from tests.support.board import PATIENCE, Line, needs
from tests.support.dropfiles import door_sys_lines, write_lines
from tests.support.shared import command, environment


def until(is_so, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := is_so()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.01)
    return result


def door_sys(board, **changes):
    lines = door_sys_lines(**{"_2": 115200, "_5": 115200} | changes)
    return write_lines(board.drive / "DOOR.SYS", lines)


class Site(ExitStack):
    """A machine on which `doors install dosbox` has been run."""

    def __init__(self, folder):
        needs("dosbox", "nasm")
        super().__init__()
        self.folder = folder
        self.porch = folder / "the porch"
        self.data = folder / "data"
        assert main(["install", "dosbox", "--to", str(self.porch), "--data", str(self.data)]) == 0

    def start_bridge(self, words=None, **options):
        words = words or command("doors", "bridge", self.porch, "--data", self.data)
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
