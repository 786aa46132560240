"""A caller's terminal, which also holds a door to what every real terminal can take."""

import codecs
import re

import pyte
from wcwidth import wcswidth


class Terminal:
    def __init__(self, answer, *, encoding="cp437", rows=24):
        self.received = bytearray()
        self.screen = pyte.Screen(80, rows)
        self.screen.write_process_input = lambda text: answer(text.encode())
        self._stream = pyte.Stream(self.screen)
        self._decode = codecs.getincrementaldecoder(encoding)("replace").decode
        self._used_column_80 = False
        self._lines = dict.fromkeys(range(rows), "")  # pyte's own `display` is slow

    def feed(self, data):
        self.received += data
        self._stream.feed(self._decode(data))
        rows = (self.screen.buffer[y] for y in self.screen.dirty)
        self._used_column_80 |= any(row[79].data != " " for row in rows)
        self._lines |= dict.fromkeys(self.screen.dirty)
        self.screen.dirty.clear()

    @property
    def text(self):
        for y in [y for y, line in self._lines.items() if line is None]:
            row = self.screen.buffer[y]
            self._lines[y] = "".join([row[x].data for x in range(80)]).rstrip()
        return "\n".join(self._lines.values()).rstrip()

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"\n{self.text}"

    def cell_of(self, words):
        """The cell where `words` begin."""
        y, line = next(row for row in enumerate(self.screen.display) if words in row[1])
        return self.screen.buffer[y][line.index(words)]

    def assert_well_behaved(self, *, plain):
        assert not self._used_column_80
        _check_bytes(bytes(self.received), plain)


class Tape:
    """Many times quicker than a Terminal, for long runs. It follows only the cursor's column."""

    _TOKEN = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z])|([\r\n\b\a])|([^\x1b\r\n\b\a]+)")

    def __init__(self, answer, *, encoding):
        self.received, self._encoding = bytearray(), encoding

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
            elif control == "\r":
                column = 0
            else:
                column += int(numbers) if code == "C" else wcswidth(text) - (control == "\b")
            assert 0 <= column <= 79, text
        _check_bytes(bytes(self.received), plain)


def _check_bytes(sent, plain):
    assert not re.search(rb"(?<!\r)\n|\r\r\n", sent), "a bad line end"
    assert not re.search(rb"[\xff\x00-\x06\x0e-\x1a\x1c-\x1f]", sent), "a forbidden byte"
    assert all(int(row) <= 24 for row in re.findall(rb"\x1b\[(\d+);\d+H", sent))
    assert not (plain and b"\x1b" in sent)
    assert b"Traceback" not in sent
