"""What each operating system offers for locking."""

import os
import sys
from contextlib import suppress

if sys.platform == "win32":
    import msvcrt

    def try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says EACCES, but Wine sets no error number at all.
            return False
        return True

    def lock(descriptor: int) -> None:
        """`msvcrt` would only try once a second."""
        import ctypes

        exclusive = 2
        from_the_start = ctypes.create_string_buffer(32)  # an OVERLAPPED of zeros
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        if not kernel.LockFileEx(handle, exclusive, 0, 1, 0, from_the_start):
            raise ctypes.WinError(ctypes.get_last_error())

    def _unlock(descriptor: int) -> None:
        os.lseek(descriptor, 0, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)  # Closing frees it only in its own time.

else:
    import fcntl

    def try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def release(descriptor: int) -> None:
    """Unlock it, if it is locked, and close it."""
    with suppress(OSError):
        _unlock(descriptor)
    os.close(descriptor)
