"""DOSBox with no screen, as a stand-in DOS board, for the tests and the benchmark.

Its modem listens on no port. DOS dials the caller, who listens on loopback.
"""

import os
import socket
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from common import Clock
from doors.bridge.channel import Channel
from doors.bridge.lines import open_port
from doors.bridge.protocol import Order, channel_files, channel_of

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
_SOURCES = Path(__file__).parent / "dos"
_BASES = (0x3F8, 0x2F8, 0x3E8, 0x2E8)
_MODEM = "modem listenport:0"
_HIGHEST_CODE = 7
_PATIENCE = 60  # seconds


class Board:
    """Drive C: is `drive`, and P: is the folder that holds PORCH.COM."""

    def __init__(self, drive: Path, porch: Path) -> None:
        self.drive = drive
        self.porch = porch
        self._devices = {1: _MODEM}  # by port
        drive.mkdir(exist_ok=True)

    def program(self, name: str, **defined: int) -> str:
        """Assemble one of ours onto the drive. Returns the line that runs it."""
        stem = f"{name[:5].upper()}{len(list(self.drive.glob('*.COM')))}"
        flags = [f"-D{key}={value}" for key, value in defined.items()]
        target = self.drive / f"{stem}.COM"
        subprocess.run(["nasm", *flags, "-o", target, _SOURCES / f"{name}.asm"], check=True)
        return f"C:\\{stem}"

    def dial(self, number: int, speed: int = 115200, port: int = 1, *, fifo: bool = True) -> str:
        self._devices[port] = _MODEM
        return self.program(
            "dial", NUMBER=number, BASE=_BASES[port - 1], DIVISOR=115200 // speed, FIFO=int(fifo)
        )

    def wire(self, number: int) -> None:
        """Make COM1 a cable with no carrier, which reaches the caller as DOSBox starts."""
        self._devices[1] = f"nullmodem server:127.0.0.1 port:{number} transparent:1"

    def command(self, batch: Sequence[str], cycles: int = 20000) -> list[str]:
        """Runs those lines as a batch file, and exits. After CALL NOTE NAME, see `errorlevel`."""
        note = [f"IF ERRORLEVEL {code} SET CODE={code}" for code in range(_HIGHEST_CODE + 1)]
        for name, lines in (("RUN", batch), ("NOTE", [*note, "ECHO %CODE% >C:\\%1.END"])):
            text = "".join(f"{line}\r\n" for line in ["@ECHO OFF", *lines])
            (self.drive / f"{name}.BAT").write_bytes(text.encode("cp437"))
        serial = [
            f"serial{port}={self._devices.get(port, 'disabled')}"
            for port in range(1, len(_BASES) + 1)
        ]
        settings = self.drive / "dosbox.conf"
        settings.write_text("\n".join([
            "[cpu]", f"cycles=fixed {cycles}",
            "[mixer]", "nosound=true",
            "[midi]", "mpu401=none", "mididevice=none",
            "[serial]", *serial,
            "[autoexec]", f'mount C "{self.drive}"', f'mount P "{self.porch}"',
            "PATH=Z:\\;C:\\", "C:", "CALL RUN", self.program("resume"), "EXIT", "",
        ]))  # fmt: skip
        return ["dosbox", "-conf", str(settings)]

    def errorlevel(self, name: str) -> int | None:
        """None until the batch file has got that far."""
        text = self.text_of(f"{name}.END")
        return int(text) if text.strip() else None

    def text_of(self, name: str) -> str:
        path = self.drive / name
        return path.read_bytes().decode("cp437") if path.exists() else ""


class Stream(NamedTuple):
    shown: bytes  # what reached the caller
    typed: bytes  # and what reached the host
    bytes_a_second: float  # towards the caller


def noise(length: int) -> bytes:
    """Of every byte but FF, which no door sends, and which is the modem's escape here."""
    return bytes(Random(length).choices(range(0xFF), k=length))


def stream_through(
    board: Board, data: bytes, speed: int, *, fossil: bool, cycles: int = 20000
) -> Stream:
    """Send the data both ways at once, with this process as the bridge and no door to slow it."""
    clock = Clock()
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(_PATIENCE)
        batch = [board.dial(listener.getsockname()[1], speed)]
        batch += [board.program("fossil", SERVES=0)] if fossil else []
        words = board.command([*batch, "P:\\PORCH STREAM"], cycles)
        quiet = subprocess.DEVNULL
        dosbox = subprocess.Popen(words, stdout=quiet, stderr=quiet, env=os.environ | HEADLESS)
        stack.enter_context(dosbox)
        stack.callback(dosbox.kill)
        caller = stack.enter_context(listener.accept()[0])
        until = clock.monotonic() + _PATIENCE
        to_host, _ = channel_files(board.porch, channel_of(1))
        while not to_host.stat().st_size and clock.monotonic() < until:
            clock.sleep(0.01)
        channel = stack.enter_context(closing(Channel(board.porch, channel_of(1), clock)))
        channel.answer()
        channel.next_reply()
        open_port(channel, 1, speed, is_direct=False)
        arrivals: list[tuple[float, bytes]] = []
        hearing = threading.Thread(target=_hear, args=(caller, arrivals), daemon=True)
        hearing.start()
        caller.sendall(data)
        unsent, typed = data, b""
        while (unsent or len(typed) < len(data)) and clock.monotonic() < until:
            unsent = unsent[channel.write(unsent) :]
            typed += channel.read(0.01)
        channel.send(Order.EXIT, b"\0")
        hearing.join(_PATIENCE)
    shown = b"".join(piece for _, piece in arrivals)
    (began, first), (ended, _) = arrivals[0], arrivals[-1]
    return Stream(shown, typed, (len(shown) - len(first)) / (ended - began))


def _hear(caller: socket.socket, arrivals: list[tuple[float, bytes]]) -> None:
    while piece := caller.recv(65536):
        arrivals.append((time.perf_counter(), piece))
