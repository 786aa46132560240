"""Each key goes to the prompt that it was meant for, however the caller's terminal sends it."""

from itertools import product

import pytest

from common import Level
from common.errors import Exit
from common.testing import After, dial
from tests.proof.every_door import (
    DOORS_AND_SCENES,
    GUIDES,
    at_the_menu,
    every_door,
    every_game,
    paired,
)
from tests.proof.rounds import Player

LEVELS = [Level.COLOR, Level.PLAIN]


class SendsLines(Player):
    enter = "\r\n"

    def press(self, key):
        yield from self.type(key)


class SendsUnixLines(SendsLines):
    enter = "\n"


class PressesEnterFromHabit(Player):
    def press(self, key):
        yield from self.send(key)
        yield self.enter


class OnACommodore(Player):
    """Its unshifted letters are capitals, and its Delete is 14 hex."""

    def press(self, key):
        yield from self.send(key.upper())

    def type(self, line):
        if line:
            yield from self.send(b"\xd1\xda\x14\x14")
        yield from self.send(line.upper() + self.enter)


class OnAnAtari(Player):
    enter = b"\x9b"

    def type(self, line):
        yield from self.send(line.encode() + self.enter)


@paired(DOORS_AND_SCENES, "client", [*product((SendsLines, SendsUnixLines), LEVELS)])
def test_a_client_that_sends_whole_lines_can_press_hot_keys(data, guide, client):
    player, level = client
    assert player().call(guide, data, level=level).code == Exit.CARRIER


@paired(DOORS_AND_SCENES, "level", LEVELS[::-1])
def test_an_enter_belongs_to_the_hot_key_before_it(data, guide, level):
    assert PressesEnterFromHabit().call(guide, data, level=level).code == Exit.CARRIER


@paired(DOORS_AND_SCENES, "player", [OnACommodore, OnAnAtari])
def test_an_8_bit_machine_can_type_erase_and_enter(data, guide, player):
    link = player().call(guide, data, screen=(40, 24), encoding=None)
    assert link.terminal.received.isascii()


@pytest.mark.parametrize(("level", "speed"), [(Level.COLOR, None), (Level.PLAIN, 2400)])
@paired(
    GUIDES,
    "paste",
    [
        "Please excuse my quick reply, six of us play.\r\n",
        "A Par H\r\n\r\nA Ven-Tri\r\nF Bre-Mao\r\n",
        "quit\nplay\nexit\n",
        "https://example.org/quiz?x=1",
        "Rats!\r\n",
        "Pretty long text. " * 100,
    ],
)
def test_a_paste_is_not_run_as_hot_keys(data, guide, level, speed, paste):
    link = at_the_menu(guide, data, [After(30, paste), After(9, "")], level=level, speed=speed)
    assert link.code == Exit.CARRIER
    assert "Pasted text" in link.screens[1]
    assert guide.menu in link.screens[1]
    if level is Level.COLOR:
        assert link.screens[1].startswith(link.screens[0])


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_an_expert_types_ahead_through_the_menus(data, guide, level):
    link = dial(guide.door, data, [f"{guide.way_in}*q{guide.way_out}"], level=level)
    assert link.code == Exit.LEFT


@every_door
def test_half_an_arrow_key_is_not_esc(data, guide):
    tails = [After(gap, tail) for gap in (0.1, 0.5, 0.9) for tail in ("[A", "[B", "OC", "[6~")]
    link = at_the_menu(guide, data, [step for tail in tails for step in ("\x1b", tail)])
    assert len(link.screens) == 2 * len(tails) + 1
    assert link.code == Exit.CARRIER
    assert all(guide.menu in screen for screen in link.screens)


@every_door
def test_esc_alone_still_leaves(data, guide):
    assert at_the_menu(guide, data, ["\x1b"]).code == Exit.LEFT
