"""What every kind of line shares: who is on, logging in, and launching a door as a BBS does."""

import os
import subprocess
import sys
import threading
import traceback
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple

from common import Call, Clock, Home, Level, SetupError
from common.call import Terms, conduct
from common.commandline import say
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link
from common.runner import sibling_home
from common.version import VERSION
from doors.host.accounts import Penalties
from doors.host.login import Login
from doors.menu import MENU
from doors.programs import command_for

_ANSWER_WAIT = 1.5  # seconds for a distant terminal to show that it knows ANSI
_SECURITY = 0  # sysop_level can't be set this low, so no caller of ours is ever a sysop
_GRACE = 5  # seconds for a door to save and go


class Visitor(NamedTuple):
    name: str
    ansi: bool
    node: int
    speed: int


class Exchange:
    def __init__(
        self, home: Home, clock: Clock, options: Namespace, node_folders: Path, stopping: list[Exit]
    ) -> None:
        self.clock, self.stopping = clock, stopping
        self._home, self._options, self._node_folders = home, options, node_folders
        self._penalties = Penalties()
        self._lock = threading.Lock()
        self._on: dict[int, str] = {}
        self._threads: list[threading.Thread] = []

    def report(self, text: str) -> None:
        with self._lock, suppress(OSError):
            self._home.log(f"host: {text}")
            say(f"{self._home.now():%H:%M:%S} {text}")

    def start(self, job: Callable[[], None]) -> None:
        def run() -> None:
            with self.surviving():
                job()

        thread = threading.Thread(target=run)
        with self._lock:
            thread.start()
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def wait_for_all(self) -> None:
        while running := [thread for thread in self._threads if thread.is_alive()]:
            running[0].join()

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """One call's trouble must not take the board down."""
        try:
            yield
        except (SetupError, OSError) as error:
            self.report(f"trouble: {error}")
        except Exception:
            self._home.log(f"fault:\n{traceback.format_exc()}")
            self.report("a fault of ours; the details are in DOORS.LOG")

    def log_in(self, link: Link, node: int, speed: int) -> Visitor | None:
        home = sibling_home(MENU, self._home)  # A Home serves one thread.
        home.settings = self._home.settings
        ends = self.clock.monotonic() + self._options.login_seconds
        visitors: list[Visitor | None] = []

        def ask(call: Call) -> None:
            if call.level is Level.COLOR and not self._answers(call):
                return
            login = Login(call, home, self.clock, self._penalties, list(self._on.values()))
            ansi = call.level is Level.COLOR or login.ask_ansi()
            name = login.run()
            visitors.append(Visitor(name, ansi, node, speed) if name else None)

        with suppress(CallEnded):
            for level in (Level.COLOR, Level.PLAIN):
                left = ends - self.clock.monotonic()
                terms = Terms(Caller("", speed=speed), level, None, left, None, False)
                conduct(Call(terms, link, None, self.clock, Random(), self.stopping), ask)
                if visitors:
                    break
        if not any(visitors):
            self.report(f"Node {node}: the caller did not log in.")
        return visitors[0] if visitors else None

    def run_door(
        self,
        visitor: Visitor,
        channel: Literal["serial", "socket"],
        handle: int,
        attend: Callable[[], None] | None = None,
    ) -> None:
        """Lend the handle to a door until it exits, calling `attend` over and over meanwhile."""
        drop_file = self._write_drop_file(visitor, channel, handle)
        words = [*command_for(self._options.door), str(drop_file), "--data", str(self._home.folder)]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(words, stdin=quiet, stdout=quiet, **_lending(handle)) as door:
            self._on[visitor.node] = visitor.name
            self._report_who(f"Node {visitor.node}: {visitor.name} logged in.")
            try:
                while door.poll() is None and not self.stopping:
                    attend() if attend else self.clock.sleep(0.1)
            finally:
                door.terminate()
                with suppress(subprocess.TimeoutExpired):
                    door.wait(_GRACE)
                door.kill()
                del self._on[visitor.node]
                drop_file.unlink()
        self._report_who(f"Node {visitor.node}: {visitor.name} left (exit {door.returncode}).")

    def _answers(self, call: Call) -> bool:
        until = self.clock.monotonic() + _ANSWER_WAIT
        while not call.lag_is_known and self.clock.monotonic() < until:
            if call.pause(0.05):
                call.drop_typeahead()
        return call.lag_is_known

    def _write_drop_file(self, visitor: Visitor, channel: str, handle: int) -> Path:
        path = self._node_folders / f"NODE{visitor.node}" / "DOOR32.SYS"
        path.parent.mkdir(exist_ok=True)
        lines = [1 if channel == "serial" else 2, handle, visitor.speed, f"Porchlight {VERSION}", 1]
        lines += [visitor.name, visitor.name, _SECURITY, self._options.minutes]
        lines += [int(visitor.ansi), visitor.node]
        path.write_bytes("".join(f"{line}\r\n" for line in lines).encode())
        return path

    def _report_who(self, event: str) -> None:
        on = ", ".join(f"{name} ({node})" for node, name in sorted(self._on.copy().items()))
        self.report(f"{event} On now: {on or 'nobody'}.")


def _lending(handle: int) -> dict[str, Any]:
    """Popen's arguments to pass one handle down, and to keep the sysop's Ctrl-C from the door."""
    if sys.platform == "win32":
        os.set_handle_inheritable(handle, True)
        return {
            "startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]}),
            "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP,
        }
    else:  # noqa: RET505 - mypy needs the branch, to check each platform's own
        return {"pass_fds": [handle], "start_new_session": True}
