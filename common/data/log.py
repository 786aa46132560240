"""A log of capped size that many nodes can share. Logging never fails a call."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from common.data.disk import open_shared
from common.text import clean

LARGEST = 256 * 1024  # bytes, before it becomes the .OLD file
_LONGEST_ENTRY = 8000


def append(path: Path, when: datetime, message: str) -> bool:
    """Whether it was written. The time has its offset, since writers may differ in zone."""
    first, *rest = message[:_LONGEST_ENTRY].rstrip().split("\n")
    lines = [f"{when.isoformat(' ', 'seconds')} {first}", *(f"    {line}" for line in rest)]
    entry = "".join(clean(line) + os.linesep for line in lines).encode()
    with suppress(OSError):
        if path.stat().st_size > LARGEST:
            path.replace(path.with_suffix(".OLD"))
    with suppress(OSError):
        descriptor = open_shared(path, os.O_WRONLY | os.O_APPEND)
        try:
            return os.write(descriptor, entry) == len(entry)
        finally:
            os.close(descriptor)
    return False
