"""Standard output and error, for what runs without a caller."""

import errno
import sys
from contextlib import suppress

from common.errors import SetupError, reason
from common.link import system
from common.text import clean


def say(text: str, end: str = "\n") -> None:
    """To standard output, which may lack the script of a caller's name, or have lost its reader."""
    if not sys.stdout:
        return
    encoding = sys.stdout.encoding or "ascii"
    try:
        # One write, unlike print's two, so that jobs which share a log don't split a line.
        sys.stdout.write(text.encode(encoding, "replace").decode(encoding) + end)
        sys.stdout.flush()
    except OSError as error:
        sys.stdout = None  # Python's last flush would only fail again.
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise SetupError(f"can't print: {reason(error)}. Send the output elsewhere.") from None


def confirm(warning: str) -> bool | None:
    """Ask the sysop to type YES, on standard input. None if that has ended, or is closed."""
    say(f"{warning}\nType YES to go on: ", end="")
    try:
        answer = sys.stdin.readline(80) if sys.stdin else ""
    except (KeyboardInterrupt, UnicodeDecodeError):
        return False
    except OSError:
        return None
    return answer.strip().upper() in ("Y", "YES") if answer else None


def complain(command: str, message: str) -> None:
    """One line on standard error, which may be the caller's line, or closed."""
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(f"{command}: {clean(message)}{system.line_end(2)}")
            sys.stderr.flush()
