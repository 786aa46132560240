"""The host under load: callers at the menu by every way in, and a crowd at the login. Linux only.

    bench_host.py

Each caller presses an arrow every two seconds or so, and the time runs to the first byte of the
answer. Those who wait, on telnet and the web, have each been shown the login screen.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import asyncssh
from websockets.asyncio.client import connect

from common import Clock, Home
from doors.host import accounts

CALLERS = 250
WAITING = 1000
_WAYS = ("telnet", "rlogin", "ssh", "web")
_DOORS = [sys.executable, "-Pm", "doors"]
_PASSWORD = "hoot hoot"
_KEYS = 10  # from each caller
_BETWEEN_KEYS = 2.0  # seconds
_ARRIVING_AT_ONCE = 8
_FROM_ONE_ADDRESS = 50
_PATIENCE = 120  # seconds


class Load(NamedTuple):
    median: float  # seconds
    percentile_95: float
    alone: float  # the median for one caller, with nobody else there
    peak_kib: int  # of the host's own process, from its start


class Site(NamedTuple):
    ports: dict[str, int]
    secret: str
    pid: int


class Terminal:
    """Just enough of one: it answers where its cursor is."""

    def __init__(
        self, read: Callable[[], Awaitable[bytes]], send: Callable[[bytes], Awaitable[object]]
    ) -> None:
        self._send = send
        self._shown = b""
        self._heard = asyncio.Event()
        self._heard_at = 0.0
        self.listening = asyncio.create_task(self._listen(read))

    async def see(self, words: bytes) -> None:
        async with asyncio.timeout(_PATIENCE):
            while words not in self._shown:
                self._heard.clear()
                await self._heard.wait()

    async def answer_to(self, keys: bytes) -> float:
        self._heard.clear()
        began = time.perf_counter()
        await self._send(keys)
        await asyncio.wait_for(self._heard.wait(), _PATIENCE)
        return self._heard_at - began

    async def _listen(self, read: Callable[[], Awaitable[bytes]]) -> None:
        while data := await read():
            self._heard_at = time.perf_counter()
            self._shown += data
            self._heard.set()
            if b"\x1b[6n" in data:
                await self._send(b"\x1b[1;2R")


def load() -> Load:
    if sys.platform == "linux":
        import resource

        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with _hosting() as site:
        return asyncio.run(_measure(site))


async def _measure(site: Site) -> Load:
    door_is_free = asyncio.Semaphore(_ARRIVING_AT_ONCE)
    async with AsyncExitStack() as stack:

        async def arrive(number: int, way: str) -> Terminal:
            async with door_is_free:
                terminal = await _dial(site, way, number, stack)
                if way in ("telnet", "web"):
                    await terminal.see(b"Your name")
                    if number >= CALLERS:
                        return terminal
                    await terminal.answer_to(f"Caller {number}\r{_PASSWORD}\r".encode())
                await terminal.see(b" left)")
                return terminal

        first = await arrive(0, "telnet")
        alone = await _press_keys(first, Random(0))
        waiting = await asyncio.gather(
            *map(arrive, range(CALLERS, CALLERS + WAITING), cycle(("telnet", "web")))
        )
        callers = [first, *await asyncio.gather(*map(arrive, range(1, CALLERS), cycle(_WAYS)))]
        await asyncio.sleep(_BETWEEN_KEYS)
        each = await asyncio.gather(*map(_press_keys, callers, map(Random, range(CALLERS))))
        if any(terminal.listening.done() for terminal in [*callers, *waiting]):
            raise SystemExit("the host dropped a connection")
        status = Path(f"/proc/{site.pid}/status").read_text()
        for terminal in [*callers, *waiting]:
            terminal.listening.cancel()
    delays = [delay for delays in each for delay in delays]
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return Load(median(delays), quantiles(delays, n=20)[-1], median(alone), peak)


async def _press_keys(terminal: Terminal, chance: Random) -> list[float]:
    delays = []
    for turn in range(_KEYS):
        await asyncio.sleep(chance.uniform(0.25, 1.75) * _BETWEEN_KEYS)
        delays.append(await terminal.answer_to(b"\x1b[D" if turn % 2 else b"\x1b[C"))
    return delays


async def _dial(site: Site, way: str, number: int, stack: AsyncExitStack) -> Terminal:
    """Every 127.x.x.x is this machine."""
    source = (f"127.0.1.{1 + number // _FROM_ONE_ADDRESS}", 0)
    port = site.ports[way]
    if way == "web":
        socket = await connect(f"ws://127.0.0.1:{port}/ws", local_addr=source, proxy=None)
        stack.callback(socket.transport.abort)
        return Terminal(lambda: socket.recv(decode=False), socket.send)
    if way == "ssh":
        ssh = await asyncssh.connect(
            "127.0.0.1", port, local_addr=source, username=f"Caller {number}", password=_PASSWORD,
            config=None, known_hosts=None, client_keys=None, agent_path=None,
        )  # fmt: skip
        stack.callback(ssh.abort)
        door: asyncssh.SSHClientProcess[bytes] = await ssh.create_process(
            term_type="ansi", encoding=None
        )
        return _terminal_on(door.stdout, door.stdin)
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=source)
    stack.callback(writer.close)
    if way == "rlogin":
        writer.write(f"\0{site.secret}\0[ABC]Caller {number}\0ansi/115200\0".encode())
    return _terminal_on(reader, writer)


def _terminal_on(
    reader: asyncio.StreamReader | asyncssh.SSHReader[bytes],
    writer: asyncio.StreamWriter | asyncssh.SSHWriter[bytes],
) -> Terminal:
    async def send(data: bytes) -> None:
        writer.write(data)

    return Terminal(lambda: reader.read(65536), send)


@contextmanager
def _hosting() -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "DOORS.CFG").write_text("idle_seconds = 3600")
        home = Home(Path(folder), "doors", Clock())
        accounts.set_password(home, "Caller", _PASSWORD, new=True)
        with accounts.ACCOUNTS.change(home) as everyone:
            everyone[:] = [everyone[0]._replace(name=f"Caller {each}") for each in range(CALLERS)]
        board = subprocess.check_output(
            [*_DOORS, "boards", "add", "ABC", "--json", "--data", folder]
        )
        words = [*_DOORS, "host", "--data", folder, "--nodes", "255", "--login-seconds", "3600"]
        words += [f"--{way}=0" for way in _WAYS]
        with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host:
            try:
                assert host.stdout
                ports = {}
                while "Ready" not in (line := host.stdout.readline() or sys.exit("no host")):
                    if found := re.search(r"Listening for (?:the )?(\w+) .* port (\d+)", line):
                        ports[found[1].lower()] = int(found[2])
                yield Site(ports, json.loads(board)["secret"], host.pid)
            finally:
                host.terminate()


if __name__ == "__main__":
    print(load())
