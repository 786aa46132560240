"""What passes between a door and DOS's own screen and keyboard, however it is cut up."""

import pytest

from doors.bridge.console import DoorOnConsole, PcKeyboard

OUTPUT = b"\x1b[0mGo\x1b[6n\x1b[0;1m!"
KEYS = b"a\0\x48\0\x3bb"  # with Up, and F1


class Pieces:
    def __init__(self, data, cut):
        self._pieces = [data[:cut], data[cut:]]
        self.written = b""

    def read(self, timeout):
        return self._pieces.pop(0)

    def write(self, data):
        self.written += data
        return len(data)


@pytest.mark.parametrize(
    ("is_local", "shown", "answer"),
    [(True, b"\x1b[0;37mGo\x1b[0;1m!", b"\x1b[1;1R"), (False, b"\x1b[0mGo\x1b[0;1m!", b"")],
)
def test_the_driver_gets_no_query_and_at_the_desk_no_bare_reset(is_local, shown, answer):
    for cut in range(len(OUTPUT)):
        door = Pieces(OUTPUT, cut)
        console = DoorOnConsole(door, is_local=is_local)
        assert console.read(0) + console.read(0) == shown
        assert door.written == answer


def test_an_arrow_becomes_a_terminals_and_a_function_key_is_dropped():
    for cut in range(len(KEYS)):
        keyboard = PcKeyboard(Pieces(KEYS, cut))
        assert keyboard.read(0) + keyboard.read(0) == b"a\x1b[Ab"
