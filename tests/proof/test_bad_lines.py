"""What goes wrong on a line, against every door: scripted, with a fake clock.

Rows that need a real process are in test_bad_hosts.py, and crashes in test_crashes.py.
"""

import gc
import sys
import tracemalloc
from random import Random

import pytest

from common import Level
from common.errors import Exit
from common.testing import HANG_UP, After, dial
from tests.proof.every_door import GUIDES, SCENES, busy_board, each_of, every_door, every_game
from tests.proof.ledgers import LEDGERS
from tests.support.tape import Tape

FOR_EVER = After(10**6)


@pytest.fixture
def screen_after(tmp_path):
    """The last screen of a call on a new board. Steps come a second apart."""

    def call(guide, *steps, **options):
        data = tmp_path / str(len(list(tmp_path.iterdir())))
        data.mkdir()
        timed = [After(0.9, step) for step in (*steps, HANG_UP)]
        return dial(guide.door, data, timed, level=Level.PLAIN, **options).screens[-1]

    return call


@every_door
def test_every_spelling_of_enter_is_one_key(screen_after, guide):
    once = screen_after(guide, "\r")
    for spelling in (["\r\n"], ["\r\0"], ["\r", "\n"], ["\n"]):
        assert screen_after(guide, *spelling) == once
    assert screen_after(guide, "\r\r") != once


@every_door
def test_telnet_commands_and_control_keys_are_no_keys_and_get_no_reply(data, guide):
    noise = [b"\xff\xfd\x01", b"\xff\xfa\x1f\x00", b"\x50\x00\x18\xff", b"\xf0", b"\3\x1a\x1c\x13"]
    link = dial(guide.door, data, noise)
    assert [seen.cost for seen in link.seen[1:]] == [0] * len(noise)


TO_A_TEXT_PROMPT = {
    "tick": None, "mcrace": "   w", "hallow": " q", "empire": " s", "holidays": "1 q",
    "booksearch": " q", "wordsearch": " w", "doors": "ww",
}  # fmt: skip


@pytest.mark.parametrize("erase", ["\x7f", "\b"])
@each_of([guide for guide in GUIDES if TO_A_TEXT_PROMPT[guide.name]])
def test_erasing_at_each_doors_text_prompt(data, guide, erase):
    way = TO_A_TEXT_PROMPT[guide.name]
    steps = [*way, erase * 3, f"76{erase}9"]
    link = dial(guide.door, busy_board(data), steps, name="Fay", is_sysop=way.endswith("q"))
    empty, erased, typed = link.screens[-3:]
    assert erased == empty
    assert [new for new in typed.split() if new not in empty.split()] == ["79"]


@every_door
def test_a_silent_line_ends_at_the_idle_limit(data, clock, guide):
    assert dial(guide.door, data, [guide.way_in, FOR_EVER], clock=clock).code == Exit.IDLE
    assert clock.seconds < 310


@every_door
def test_so_does_one_that_has_stopped_reading(data, clock, guide):
    def stop_reading(link):
        link.accepts_output = False
        return "?"

    steps = [guide.way_in, stop_reading, *[After(20, "\r")] * 99]
    assert dial(guide.door, data, steps, clock=clock).code == Exit.IDLE
    assert clock.seconds < 315


@every_door
def test_carrier_falls_at_a_prompt(data, clock, guide):
    def carrier(signal, keys):
        return lambda link: setattr(link, "carrier_signal", signal) or keys

    steps = [After(1, carrier(True, guide.way_in)), After(1, carrier(False, "NO")), FOR_EVER]
    assert dial(guide.door, data, steps, clock=clock).code == Exit.CARRIER
    assert clock.seconds < 3


@every_door
def test_under_a_flood_of_keys_memory_stays_flat_and_time_runs_out(data, guide):
    """Objects are counted, since to trace each one would make this ten times as slow."""
    held = []

    def flood(link):
        gc.collect(0)
        held.append(sys.getallocatedblocks())
        return b"~" * 32

    steps = [After(0.5, guide.way_in), *[After(0.5, flood)] * 40]
    assert dial(guide.door, data, steps, seconds=14, idle=12, terminal=Tape).code == Exit.TIME
    assert min(held[-5:]) - max(held[:5]) < 250  # and 500 keys came between


@pytest.mark.parametrize(("start", "flood"), [(b"\x1b[", b"1"), (b"\xff\xfa", b"x")])
@every_door
def test_under_an_endless_sequence_memory_stays_flat_and_idleness_ends_it(
    data, guide, start, flood
):
    def measure(link):
        tracemalloc.start()
        return start

    steps = [After(0.5, guide.way_in), After(0.5, measure), *[After(0.5, flood * 256)] * 40]
    try:
        link = dial(guide.door, data, steps, seconds=14, idle=12, terminal=Tape)
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()
    assert link.code == Exit.IDLE


@pytest.mark.parametrize("level", Level)
@every_door
def test_a_sysops_files_reach_the_caller_harmless(data, guide, level):
    """`dial` checks the line ends, the width and every byte."""
    bad = b"Mine\n\r\r\n\x1b[2J\x1b[5m\x1b]0;title\a\xff\x1b[99;99H" + b"wide" * 50 + b"\nMine"
    guide = SCENES[0] if guide.name == "holidays" else guide  # Its menu has no picture to replace.
    stem = {"holidays": "valent", "booksearch": "books", "wordsearch": "wordsrch"}.get(guide.name)
    for suffix in ("ANS", "ASC", "HLP"):
        path = data / f"{stem or guide.name}.{suffix}"
        path.write_bytes(b"\x1b[2J" + bad.replace(b"\x1b[2J", b""))
    steps = [guide.way_in, "?", "a"]
    link = dial(guide.door, data, steps, level=level, chance=Random(1), arguments=guide.arguments)
    assert all("Mine" in screen for screen in (link.screens[0], "".join(link.screens[2:])))
    assert not any(code in link.terminal.received for code in (b"\x1b[5m", b"\x1b]"))


NAMES = ["Al", "Mad Max", "Mad Hatter", "A B C", "René", "x" * 63 + "1", "x" * 63 + "2"]


@every_game
def test_each_name_is_one_player(data, clock, guide):
    ledger = LEDGERS[guide.name](data, clock)
    for name in [*NAMES, "MAD MAX", "RENÉ"]:
        ledger.turn(name)
    assert [ledger.turns_of(name) for name in NAMES] == [1, 2, 1, 1, 2, 1, 1]
