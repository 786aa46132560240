"""A caller who presses keys at random, and hangs up at each prompt the first time it comes."""

import re
import traceback
from collections import Counter
from random import Random

import pytest

from common import Level, prompt
from common.errors import Exit
from common.testing import HANG_UP, After, dial
from tests.hallow.player import write_sums
from tests.proof.every_door import DOORS_AND_SCENES, GUIDES, LESSON, busy_board
from tests.support.shared import EFFORT
from tests.support.sweeps import combinations
from tests.support.tape import Tape

KEYS_A_PROMPT = 25 * EFFORT
KEYS_IN_A_SCENE = 120 * EFFORT  # The rest of its door has had a run of its own.
# Fewer than this would mean that the caller is stuck near the door, and the test proves nothing.
PROMPTS = {
    "tick": 8, "mcrace": 12, "hallow": 9, "empire": 16, "holidays": 8, "booksearch": 8,
    "wordsearch": 8, "doors": 20,
}  # fmt: skip
NOISE = [
    *"abcdefghijklmnopqrstuvwxyz0123456789?/- é", "\r", "\r\n", "\b", "\x7f", "\t", "\x1b",
    "\x1b[A", "\x1b[B", "\x1b[6~", "\x1b[<0;30;12M", "\x1b[2J", "\x03", "9" * 90 + "\r",
]  # fmt: skip
ANSWERS = ["\r", "\r", "0\r", "1\r", "1\r", "2\r", "500\r", "par-bur\r", "nor\r", "/s\r", "\x1b"]
GAME_PACKAGES = {"quiz", *PROMPTS}


def prompt_now():
    """The two innermost lines of a game's code that are waiting, and whether it is for text."""
    frames = [frame for frame, _ in traceback.walk_stack(None)]
    lines = [
        (frame.f_globals["__name__"], frame.f_lineno)
        for frame in frames
        if frame.f_globals.get("__name__", "").partition(".")[0] in GAME_PACKAGES
    ]
    return tuple(lines[:2]), any(frame.f_code is prompt.__code__ for frame in frames)


def offered(screen):
    keys = ["\r"]
    for low, high in re.findall(r"\[(\w|\?)(?:-(\w))?\]", screen):
        keys += map(chr, range(ord(low), ord(high or low) + 1))
    return keys


class RandomCaller:
    """It favours the keys that lead to prompts it has seldom seen."""

    def __init__(self, seed, keys):
        self.keys = keys
        self.chance, self.pressed = Random(seed), 0
        self.visits, self._led_to, self._last = Counter(), {}, None

    def step(self, link):
        here, typing = prompt_now()
        self._led_to[self._last], self._last = here, None
        self.visits[here] += 1
        if self.visits[here] == 1 or self.pressed >= self.keys:
            link.hang_up()
        self.pressed += 1
        link.then(After(self.chance.choice([0.05, 0.6, 2, 7]), self.step))
        if self.chance.random() < 0.1:
            return self.chance.choice(NOISE)
        keys = ANSWERS if typing else offered(link.terminal.text)
        appeal = [1 / (0.5 + self.visits[self._led_to.get((here, key))]) for key in keys]
        [key] = self.chance.choices(keys, appeal)
        self._last = (here, key)
        return key


TERMINALS = [
    (Level.COLOR, (40, 24)), (Level.COLOR, None), (Level.COLOR, (80, 23)), (Level.MONO, None),
    (Level.PLAIN, None),
]  # fmt: skip
RUNS = [(guide, *terminal) for guide, terminal in combinations(DOORS_AND_SCENES, TERMINALS)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("guide", "level", "screen"),
    RUNS,
    ids=[f"{guide.label}-{level}-{screen}" for guide, level, screen in RUNS],
)
def test_no_fault_no_stuck_door_and_nothing_off_the_screen(data, clock, guide, level, screen):
    """`dial` checks every byte sent, and lets any exception through."""
    write_sums(busy_board(data), name="SUMS.DAT")
    (data / "TICK.CFG").write_text("plays_per_day = 0")
    (data / "EMPIRE.CFG").write_text("hard_computers = OFF")
    prompts = PROMPTS["booksearch" if guide is LESSON else guide.name]
    keys = KEYS_A_PROMPT * prompts if guide in GUIDES else KEYS_IN_A_SCENE
    caller = RandomCaller(f"{guide.label} {level}", keys)
    while caller.pressed < caller.keys:
        chance = caller.chance
        link = dial(
            guide.door, data, [After(1, caller.step), HANG_UP], clock=clock, level=level,
            chance=chance, name=chance.choice(["Fay", "Fay", "Fay", "W" * 64, "\x1b[5mAl"]),
            encoding=chance.choice(["cp437", "utf-8"]), speed=chance.choice([None, None, 9600]),
            is_sysop=chance.random() < 0.3, terminal=Tape, screen=screen,
            arguments=guide.arguments,
        )  # fmt: skip
        assert b"\x1b[5m" not in link.terminal.received
        if link.code != Exit.LEFT:
            assert link.code == Exit.CARRIER
            assert clock.seconds - link.hung_up_at < 1
        clock.shift(hours=chance.choice([0, 0, 0, 9]))
    print(f"{guide.name}, {level}: hung up at {len(caller.visits)} prompts")
    assert len(caller.visits) >= prompts
    assert not list(data.glob("*.BAD"))
