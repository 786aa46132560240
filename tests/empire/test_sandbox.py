"""The sandbox orders every power and judges, and touches the game only when it is asked to."""

import pytest

from common import Level
from common.testing import After
from empire.rules.orders import read_order
from empire.rules.position import Refused, opening, read_season
from empire.rules.sandbox import Sandbox, orders_played
from empire.store import games
from tests.empire.helpers import position, squeezed
from tests.support.sweeps import sweep

BOARD = position(
    "F1902M",
    {"FRANCE": "A BUR, A RUH", "GERMANY": "A MUN, F KIE"},
    {"FRANCE": "PAR MAR", "GERMANY": "MUN KIE"},
)
ATTACK = "France:\rA Bur-Mun\rA Ruh S A Bur-Mun\r\rGermany:\rA Mun H\rF Kie-Den\r"
levels = pytest.mark.parametrize("level", [Level.COLOR, Level.PLAIN])


def ordered(sandbox, *texts):
    for text in texts:
        sandbox = sandbox.with_order(read_order(text))
    return sandbox


def saved(club, name):
    return sorted(map(str, games.visit(club.home, club.id, name).orders))


@pytest.fixture
def in_1902(club):
    club.start(board=BOARD)
    return club


def test_it_goes_on_through_retreats_and_builds_and_back():
    first = ordered(Sandbox(BOARD), "A BUR - MUN", "A RUH S A BUR - MUN", "F KIE - DEN")
    retreats = ordered(first.judged(), "A MUN R BER")
    builds = ordered(retreats.judged(), "A PAR B", "F KIE B")
    spring = builds.judged()
    assert [step.position.season.code for step in spring.steps()] == [
        "F1902M", "F1902R", "W1902A", "S1903M"
    ]  # fmt: skip
    assert sorted(spring.position.units) == ["BER", "DEN", "KIE", "MUN", "PAR", "RUH"]
    assert spring.steps()[:3] == [first, retreats, builds]
    assert set(orders_played(spring.reports()[0])) == set(first.orders)


def test_a_season_with_nothing_to_order_is_skipped():
    assert Sandbox(opening()).judged().position.season.code == "F1901M"


@pytest.mark.parametrize("text", ["A PIC H", "A BUR - BER"])
def test_an_illegal_order_is_refused(text):
    with pytest.raises(Refused):
        ordered(Sandbox(BOARD), text)


@levels
def test_it_holds_the_callers_orders_and_nobody_elses(in_1902, level):
    in_1902.order("Fay", "A BUR - BEL")
    in_1902.order("Gus", "A MUN - BOH")
    link = in_1902.call("Fay", ["s0\r", "b", "g", "\r", "f"], level=level)
    shown = squeezed(" ".join(link.screens[-4:]))
    assert "rance 1 of 2" in shown
    assert "ermany 0 of 2" in shown
    assert "to Bel" in shown
    assert "to Boh" not in shown


@pytest.mark.parametrize("name", ["Fay", "Una"])
def test_a_pasted_list_orders_every_power_and_nothing_is_stored(in_1902, name):
    before = in_1902.game.position
    steps = ["s0\r", "b", "g", ATTACK, "\r", "j", "q", "b"]
    link = in_1902.call(name, steps, level=Level.PLAIN)
    shown = squeezed(" ".join(link.screens))
    assert "4 taken, 0 refused" in shown
    assert "The army in Munich must retreat." in shown
    assert "Sandbox: All Hallows' Eve 1902" in shown
    assert "ermany 2 of 2" in squeezed(link.screens[-1]).rpartition("Sandbox: Fall 1902")[2]
    assert in_1902.game.position == before
    assert not saved(in_1902, "Fay")


def test_an_order_under_the_wrong_heading_is_refused(in_1902):
    link = in_1902.call("Una", ["s0\r", "b", "g", "Germany:\rbur h\rmun h\r"])
    assert "1 taken, 1 refused" in link.screens[-1]


def test_a_powers_name_lists_its_units_and_no_player_is_named(in_1902):
    link = in_1902.call("Una", ["s0\r", "b", "g", "france\r", "1h\r"])
    assert "Sandbox: France's orders" in link.screens[-1]
    assert "Noted: Army Burgundy holds." in link.screens[-1]
    assert not any(name in screen for screen in link.screens[-4:] for name in ("Fay", "Gus"))


@levels
@pytest.mark.parametrize(("answer", "orders"), [("y", ["A RUH - HOL"]), ("\r", ["A BUR - BEL"])])
def test_copying_is_asked_about_and_takes_only_the_callers_own(in_1902, level, answer, orders):
    in_1902.order("Fay", "A BUR - BEL")
    steps = ["s0\r", "b", "x", "f", "ruh-hol\r", "mun-boh\r", "\r", "j", "q", "c", answer]
    in_1902.call("Fay", steps, level=level)
    assert saved(in_1902, "Fay") == orders
    assert not saved(in_1902, "Gus")


@pytest.mark.parametrize("keys", [[After(120, "c")], ["c", After(120, "y")]])
def test_copying_after_the_deadline_is_refused(in_1902, clock, keys):
    left = in_1902.game.deadline.timestamp() - clock.now().timestamp()
    clock.shift(seconds=left - 60)
    link = in_1902.call("Fay", ["s0\r", "b", "f", "ruh-hol\r", "\r", *keys])
    assert "Too late: Fall 1902 has passed." in link.screens[-1]
    assert not saved(in_1902, "Fay")


def test_leaving_with_orders_that_were_not_copied_is_asked_about(in_1902):
    link = in_1902.call("Fay", ["s0\r", "b", "f", "ruh-hol\r", "\r", "q", "y"])
    assert "Leave without copying?" in link.screens[-2]
    assert "Game 0: Fall 1902" in link.screens[-1]


def test_an_onlooker_has_nothing_to_copy(in_1902):
    link = in_1902.call("Una", ["s0\r", "b", "f", "ruh-hol\r", "\r"])
    assert "Judge it" in link.screens[-1].replace("[J]", "J")
    assert "to the game" not in link.screens[-1].replace("uit to the game", "")


@sweep(way_in=[["m", "<"], ["h", "r"], ["n", "m"]], name=["Fay", "Una"])
def test_it_opens_at_a_past_season_with_no_pending_order(club, name, way_in):
    club.start()
    club.order("Gus", "A MUN - BUR")
    club.night()
    club.order("Fay", "A PAR - PIC")
    link = club.call(name, ["s0\r", *way_in, "t", "o", "f", "par-gas\r", "\r"])
    opened, as_played, *_, changed = map(squeezed, link.screens[-5:])
    assert "Sandbox: Spring 1901" in opened
    assert "rance 0 of 3" in opened
    assert "ermany 0 of 3" in opened
    assert "ermany 1 of 3" in as_played
    assert "opy mine" not in changed


def test_a_finished_game_has_one_too(club):
    club.start(board=BOARD._replace(season=read_season("S1905M")))
    for member in club.game.people:
        games.vote(club.home, club.id, member.name, True)
    link = club.call("Fay", ["s0\r", "b", "f", "bur-bel\r", "\r", "j", "q"])
    assert club.game.ending
    assert "Spring 1905 is judged" in link.screens[-1]
    assert "opy mine" not in link.screens[-1]


def test_the_maps_south_key_still_pans(club):
    club.start()
    before, after = club.call("Fay", ["s0\r", "m", "8", "s"]).screens[-2:]
    assert "Europe" in after
    assert after != before
