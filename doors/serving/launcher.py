"""Launching a door as a BBS does: a drop file, a process of its own, and the line's handle."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from common.dropfile import Caller
from common.dropfile.read import unpadded
from common.term.cells import USUAL_SIZE, Size, believed_size
from common.version import VERSION

Channel = Literal["serial", "socket"]

_GRACE = 5  # seconds for a door to save and go
# On Windows, SIGTERM kills outright.
_PLEASE_STOP = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM)


def door32(caller: Caller, channel: Channel, handle: int) -> bytes:
    # The spelling may be all that tells two accounts apart.
    alias = caller.spelling if unpadded(caller.spelling) == caller.name else caller.name
    lines = (
        1 if channel == "serial" else 2, handle, caller.speed or 0, f"Porchlight {VERSION}",
        caller.user_number, caller.real_name, alias, caller.security or 0, caller.minutes_left,
        int(caller.ansi), 1 if caller.node is None else caller.node,
    )  # fmt: skip
    return "".join(f"{'' if line is None else line}\r\n" for line in lines).encode()


def screen_flag(screen: Size) -> list[str]:
    """DOOR32.SYS has no place for the size. A usual one needs no mention."""
    columns, rows = believed_size(*screen) or USUAL_SIZE
    is_usual = columns == USUAL_SIZE[0] and rows - USUAL_SIZE[1] in (0, 1)
    return [] if is_usual else ["--screen", f"{columns}x{rows}"]


@contextmanager
def node_folder() -> Iterator[Path]:
    """One for each call: a folder that stood empty for days would be swept out of /tmp."""
    with tempfile.TemporaryDirectory(prefix="porchlight-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def dropped(drop_file: bytes) -> Iterator[str]:
    """Yields the path of a DOOR32.SYS."""
    with node_folder() as folder:
        path = folder / "DOOR32.SYS"
        path.write_bytes(drop_file)
        yield str(path)


@contextmanager
def launched(words: Sequence[str], handle: int) -> Iterator["subprocess.Popen[bytes]"]:
    """Afterwards the door has exited."""
    quiet = subprocess.DEVNULL
    options = _lending(handle) | apart_from_ctrl_c()
    with subprocess.Popen(words, stdin=quiet, stdout=quiet, **options) as process:
        try:
            yield process
        finally:
            with suppress(OSError, subprocess.TimeoutExpired):
                process.send_signal(_PLEASE_STOP)
                process.wait(_GRACE)
            process.kill()


if sys.platform == "win32":

    def apart_from_ctrl_c() -> dict[str, Any]:
        """Popen's arguments to keep the sysop's Ctrl-C from a child."""
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

    def _lending(handle: int) -> dict[str, Any]:
        os.set_handle_inheritable(handle, True)
        return {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})}

else:

    def apart_from_ctrl_c() -> dict[str, Any]:
        return {"start_new_session": True}

    def _lending(handle: int) -> dict[str, Any]:
        return {"pass_fds": [handle]}
