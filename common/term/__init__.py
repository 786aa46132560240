"""The caller's terminal: bytes into keys, and a canvas of cells into bytes. No I/O."""
