"""A log of capped size that many nodes can share. Logging never fails a call."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from common.data.disk import open_shared
from common.text import clean

LARGEST = 256 * 1024  # bytes, before it becomes the .OLD file
_LONGEST_ENTRY = 8000


def append(path: Path, when: datetime, message: str) -> None:
    first, *rest = message[:_LONGEST_ENTRY].rstrip().split("\n")
    lines = [f"{when:%Y-%m-%d %H:%M:%S} {first}", *(f"    {line}" for line in rest)]
    with suppress(OSError):
        if path.stat().st_size > LARGEST:
            path.replace(path.with_suffix(".OLD"))
    with suppress(OSError):
        descriptor = open_shared(path, os.O_WRONLY | os.O_APPEND)
        try:
            os.write(descriptor, "".join(clean(line) + os.linesep for line in lines).encode())
        finally:
            os.close(descriptor)
