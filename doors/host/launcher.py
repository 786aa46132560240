"""Launching a door as a BBS does: a drop file, a process of its own, and the line's handle."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from common.term.cells import USUAL_SIZE, Size
from common.version import VERSION
from doors.host.accounts import USER_ID

Channel = Literal["serial", "socket"]

_SECURITY = 0  # sysop_level can't be set this low, so no caller of ours is ever a sysop
_GRACE = 5  # seconds for a door to save and go
# On Windows, SIGTERM kills outright.
_PLEASE_STOP = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM)


class Visitor(NamedTuple):
    name: str
    ansi: bool
    node: int
    speed: int
    screen: Size = USUAL_SIZE


def door32(visitor: Visitor, channel: Channel, handle: int, minutes: int) -> bytes:
    lines = [1 if channel == "serial" else 2, handle, visitor.speed, f"Porchlight {VERSION}", 1]
    lines += [visitor.name, visitor.name, _SECURITY, minutes, int(visitor.ansi), visitor.node]
    return "".join(f"{line}\r\n" for line in lines).encode()


def screen_flag(visitor: Visitor) -> list[str]:
    """DOOR32.SYS has no place for the size. A screen that holds everything needs no mention."""
    columns, rows = visitor.screen
    is_small = columns < USUAL_SIZE[0] or rows < USUAL_SIZE[1]
    return ["--screen", f"{columns}x{rows}"] if is_small else []


@contextmanager
def launched(
    command: Sequence[str], data: Path, drop_file: bytes, handle: int, flags: Sequence[str]
) -> Iterator["subprocess.Popen[bytes]"]:
    """Afterwards the door has exited, and its node folder is gone."""
    # A folder for each call: one that stood empty for days would be swept out of /tmp.
    with tempfile.TemporaryDirectory(prefix="porchlight-", ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "DOOR32.SYS"
        path.write_bytes(drop_file)
        words = [*command, str(path), "--data", str(data), "--user-id", USER_ID, *flags]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(words, stdin=quiet, stdout=quiet, **_lending(handle)) as process:
            try:
                yield process
            finally:
                with suppress(OSError, subprocess.TimeoutExpired):
                    process.send_signal(_PLEASE_STOP)
                    process.wait(_GRACE)
                process.kill()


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
