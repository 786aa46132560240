"""The close cases of who is who, and what the roster notes of a call."""

import errno
import os

import pytest

from common import Home, SetupError
from common.data.players.identity import Account, Player, renamed
from common.data.players.roster import ROSTER
from common.door.admission import enrol
from common.dropfile import Caller
from tick.cli import DOOR


def test_a_rename_onto_a_banned_name_does_not_lift_the_ban():
    players = [Player("Al", Account("al")), Player("Bo", Account("bo"), banned=True)]
    [player] = renamed(players, "Al", "Bo")
    assert (player.name, player.banned) == ("Bo", True)


def test_a_call_with_no_number_does_not_blur_two_spellings(data, clock):
    home = Home(data, "tick", clock)
    enrol(Caller("Al B", spelling="Al  B", user_number=5), DOOR, home)
    enrol(Caller("Al B"), DOOR, home)
    assert enrol(Caller("Al B", spelling="Al B", user_number=9), DOOR, home).name == "Al B (2)"


def test_a_banned_caller_is_not_noted_as_having_played(data, clock):
    home = Home(data, "doors", clock)
    with home.locked():
        ROSTER.put(home, None, Player("Al", Account("al"), banned=True))
    assert enrol(Caller("Al"), DOOR, Home(data, "tick", clock)).played == ()


def test_on_a_full_disk_only_a_player_who_is_on_the_roster_gets_in(data, clock, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    home = Home(data, "tick", clock)
    enrol(Caller("Al"), DOOR, home)
    clock.shift(days=1)
    monkeypatch.setattr(os, "fsync", full)
    assert enrol(Caller("Al"), DOOR, home).name == "Al"
    for unknown in (Caller("Bo"), Caller("Al", user_id="new")):
        with pytest.raises(SetupError, match="No space left"):
            enrol(unknown, DOOR, home)
