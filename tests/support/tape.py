"""A quick stand-in for a terminal."""

import re

from wcwidth import wcswidth

from common.testing.terminal import check_bytes


class Tape:
    """Many times quicker than a Terminal, for long runs. It follows only the cursor's column."""

    _TOKEN = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z])|([\r\n\b\a])|([^\x1b\r\n\b\a]+)")

    def __init__(self, answer, *, encoding, columns=80, rows=24):
        self.received, self._encoding = bytearray(), encoding
        self._columns, self._rows = columns, rows

    def feed(self, data):
        self.received += data

    @property
    def text(self):
        """Roughly: what was last printed, with no regard to where."""
        _, cleared, last = self.received.rpartition(b"\x1b[2J")
        return re.sub(rb"\x1b\[[0-9;]*.", b"", last if cleared else last[-700:]).decode("cp437")

    def assert_well_behaved(self, *, plain):
        column = 0
        for numbers, code, control, text in self._TOKEN.findall(
            self.received.decode(self._encoding)
        ):
            if code == "H":
                column = int(numbers.partition(";")[2] or 1) - 1
                assert int(numbers.partition(";")[0] or 1) <= self._rows
            elif control == "\r":
                column = 0
            else:
                column += int(numbers) if code == "C" else wcswidth(text) - (control == "\b")
            assert 0 <= column < self._columns, text
        check_bytes(bytes(self.received), plain=plain)
