"""Other boards' callers, and pupils: none passes for a local player, nor the reverse."""

import pytest

from common import Home
from common.testing import dial, home_for
from doors.menu import MENU
from doors.players.changes import prepare_for_guest
from mcrace.cli import DOOR as MCRACE
from tick import store
from tick.cli import DOOR as TICK

PUPIL = "class:pupil"
BOARD = "board:ABC"


@pytest.fixture
def player(data, clock):
    """The name that an account gets in a game."""

    def call(name, user_id=None, game=TICK):
        names = []
        door = game._replace(play=lambda call, home: names.append(call.name))
        flags = ["--user-id", user_id] if user_id else []
        dial(door, data, [], name=name, clock=clock, arguments=flags)
        return names[0]

    return call


@pytest.mark.parametrize("guest", [PUPIL, BOARD])
@pytest.mark.parametrize("other", [None, "7", "host", "board:XYZ"])
@pytest.mark.parametrize("guest_is_first", [True, False])
def test_a_guest_is_nobody_else_even_once_ids_are_forgotten(
    player, doors, guest, other, guest_is_first
):
    ids = [guest, other] if guest_is_first else [other, guest]
    assert [player("Al", each) for each in ids] == ["Al", "Al (2)"]
    assert doors("players", "forget-ids") == 0
    assert [player("Al", each) for each in reversed(ids)] == ["Al (2)", "Al"]


def test_a_shared_id_gives_no_claim_on_a_marked_name(player):
    assert [player("Al"), player("Al", PUPIL)] == ["Al", "Al (2)"]
    assert player("Al (2)", PUPIL) == "Al (2) (2)"


def test_a_guest_gets_nothing_of_a_player_from_before_the_roster(player, data, clock):
    store.record_win(Home(data, "tick", clock), "Al", 1500)
    assert [player("Al", PUPIL), player("Al"), player("Al", PUPIL)] == ["Al (2)", "Al", "Al (2)"]


def test_nor_by_way_of_another_game(player, data, clock):
    store.record_win(Home(data, "tick", clock), "Al", 1500)
    prepare_for_guest(home_for(MENU, data, clock), "Al", PUPIL)
    assert [player("Al", PUPIL, MCRACE), player("Al", PUPIL), player("Al", "7")] == [
        "Al (2)",
        "Al (2)",
        "Al",
    ]


def test_a_renamed_guest_is_still_one(player, doors):
    player("[ABC]Al", BOARD)
    player("[ABC]Bo", BOARD)
    assert doors("players", "rename", "[ABC]Al", "[ABC]Bo", "--yes") == 0
    assert [player("[ABC]Bo"), player("[ABC]Bo", BOARD)] == ["[ABC]Bo (2)", "[ABC]Bo"]


@pytest.mark.parametrize(
    "old, new, why",
    [
        ("[ABC]Al", "Al", "Begin the name with [ABC]"),
        ("[ABC]Al", "[XYZ]Al", "Begin the name with [ABC]"),
        ("Bo", "[ABC]Al", "don't call from the same place"),
        ("Bo", "Cy", "don't call from the same place"),
        ("Cy", "Bo", "don't call from the same place"),
    ],
)
def test_no_rename_crosses_the_line(player, doors, capsys, old, new, why):
    for name, user_id in [("[ABC]Al", BOARD), ("Bo", None), ("Cy", PUPIL)]:
        player(name, user_id)
    assert doors("players", "rename", old, new, "--yes") == 2
    assert why in capsys.readouterr().err


def test_a_swap_and_its_undoing_keep_the_two_apart(player, doors, capsys):
    def both():
        return [player("[ABC]Al"), player("[ABC]Al", BOARD)]

    assert both() == ["[ABC]Al", "[ABC]Al (2)"]
    assert doors("players", "swap", "[ABC]Al", "[ABC]Al (2)") == 0
    undo = capsys.readouterr().out.split()[-1]
    assert both() == ["[ABC]Al (2)", "[ABC]Al"]
    assert doors("restore", undo) == 0
    assert both() == ["[ABC]Al", "[ABC]Al (2)"]


def test_a_guest_outlasts_a_roster_from_before_their_first_call(player, doors, capsys):
    player("Bo")
    assert doors("players", "ban", "Bo") == 0
    undo = capsys.readouterr().out.split()[-1]
    player("Al", PUPIL)
    assert doors("restore", undo) == 0
    assert [player("Al"), player("Al", PUPIL)] == ["Al (2)", "Al"]
