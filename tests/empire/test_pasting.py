"""Pasted orders stay in the editor, and no stray key does what can't be undone."""

import pytest

from common import Level
from common.testing import After
from empire.rules.game import Standing
from empire.store import games, letters
from tests.empire.helpers import position, squeezed
from tests.support.sweeps import sweep

LEVELS = [Level.COLOR, Level.PLAIN]
both_levels = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture
def in_1905(club):
    units = {"FRANCE": "A PAR, A VEN, F BRE", "AUSTRIA": "A VIE"}
    club.start(board=position("S1905M", units, {"FRANCE": "PAR VEN BRE", "AUSTRIA": "VIE"}))
    return club


def nobody_has_voted_or_left(club):
    members = club.game.members
    return all(member.standing is Standing.ACTIVE and not member.votes_to_end for member in members)


def orders_of_france(club):
    return sorted(map(str, games.visit(club.home, club.id, "Fay").orders))


@sweep(level=LEVELS, end=["\r", "\r\n", "\n"], between=["", "q", "Done", "  ", "France:"])
def test_no_line_of_a_paste_leaves_the_editor(in_1905, level, end, between):
    speed = 9600 if end == "\r\n" else None
    paste = end.join(["A Par H", between, "A Ven-Tri", ""])
    link = in_1905.call("Fay", ["s0\re", paste], level=level, speed=speed)
    assert orders_of_france(in_1905) == ["A PAR H", "A VEN - TRI"]
    assert nobody_has_voted_or_left(in_1905)
    assert "Number or order" in link.screens[-1].splitlines()[-1]


@sweep(level=LEVELS, parting=["\r\n", ", "])
def test_the_outcome_of_each_order_is_shown(in_1905, level, parting):
    paste = parting.join(["par-mun", "ven-tri", "bre-nor", "bre-eng"]) + "\r\n"
    steps = ["s0\re", paste, *["\r"] * (parting == ", ")]
    shown = squeezed(" ".join(in_1905.call("Fay", steps, level=level).screens))
    for outcome in ("Refused: par-mun", "doesn't border Munich", "Taken: ven-tri"):
        assert outcome in shown


@both_levels
def test_a_long_paste_is_answered_line_by_line(in_1905, level):
    places = ["mun", "ber", "kie", "war", "mos", "sev", "ank", "smy", "con", "bul", "gre", "ser"]
    lines = [f"par-{place}" for place in places]
    link = in_1905.call("Fay", ["s0\re", "\r".join([*lines, "par-bur\r"]), " "], level=level)
    shown = squeezed(" ".join(link.screens))
    assert all(f"Refused: {line}" in shown for line in lines)
    assert orders_of_france(in_1905) == ["A PAR - BUR"]


@sweep(level=LEVELS, keys=["ve", "xy", "Ven-Tri\r"])
def test_a_vote_or_a_resignation_needs_a_key_pressed_after_the_question(in_1905, level, keys):
    in_1905.call("Fay", ["s0\r", keys], level=level)
    assert nobody_has_voted_or_left(in_1905)


@both_levels
@pytest.mark.parametrize(("steps", "locks"), [("bc", False), (["bcy"], False), ("bcy", True)])
def test_asking_for_computers_is_confirmed(club, level, steps, locks):
    club.call("Ann", steps, level=level)
    assert (games.find(club.home, 1).deadline is not None) == locks


@sweep(level=LEVELS, delay=[0.06, 0.25], between=["", "q"])
def test_a_paste_may_pause_after_each_line(in_1905, level, delay, between):
    first, *others = (f"{line}\r\n" for line in ["A Xyz", "par h", between, "ven-tri", "edi-nth"])
    steps = ["s0\re", first, *(After(delay, line) for line in others)]
    shown = squeezed(in_1905.call("Fay", steps, level=level).screens[-1])
    assert orders_of_france(in_1905) == ["A PAR H", "A VEN - TRI"]
    assert nobody_has_voted_or_left(in_1905)
    assert "Refused: A Xyz" in shown


@sweep(level=LEVELS, delay=[0, 0.1])
def test_a_script_may_give_orders_and_go_on(in_1905, level, delay):
    keys = ["par-bur\r", "ven-tri\r", "\r", "r"]
    steps = [keys[0], *(After(delay, key) for key in keys[1:])] if delay else ["".join(keys)]
    assert (
        "No order yet for: Brest." in in_1905.call("Fay", ["s0\re", *steps], level=level).terminal
    )


@sweep(level=LEVELS, order=["bre-mao", "bre h", "B Stp/nc"])
def test_one_pasted_order_begins_no_game(club, level, order):
    club.call("Ann", [f"{order}\r\n", After(0.1, "budapest\r\n")], level=level)
    assert not games.listed(club.home, "Ann")


@both_levels
def test_half_an_arrow_key_does_not_end_a_letter(in_1905, level):
    steps = ["s0\rlwp", "Dear all,", "\x1b", After(0.5, "[D"), " and", " so on", "\r/s\r"]
    in_1905.call("Fay", steps, level=level)
    assert letters.readable(in_1905.home, in_1905.id, "Una")[0].text == "Dear all, and so on"


@sweep(
    level=LEVELS,
    steps=[
        ["s0\repar h\rven-tri\r"],
        ["s0\r", "eA Par H\r\nA Ven-Tri\r\n"],
        ["s0\r", "EA PAR H, VEN-TRI\r"],
    ],
)
def test_a_macro_may_go_through_the_menus_and_give_orders(in_1905, level, steps):
    in_1905.call("Fay", steps, level=level)
    assert orders_of_france(in_1905) == ["A PAR H", "A VEN - TRI"]


@sweep(level=LEVELS, first=["edi-nth", "England's orders"])
def test_a_paste_that_begins_with_e_does_not_open_the_editor(in_1905, level, first):
    link = in_1905.call("Fay", ["s0\r", f"{first}\rpar h\r"], level=level)
    assert "Pasted text" in link.screens[-1]
    assert not orders_of_france(in_1905)


@both_levels
@pytest.mark.parametrize(
    ("paste", "orders"),
    [
        ("France:\r1. A Par-Bur (bounce)\rAustria:\rA Ven H\r", ["A PAR - BUR"]),
        ("Bre S Par\r- Pic\r", ["F BRE S A PAR - PIC"]),
        ("Par H\rBre-Pic\rto Bel\r", ["A PAR H"]),
        ("par h, " * 153 + "bre s par-pic\r", []),
    ],
    ids=["headings", "broken line", "broken and illegal", "too long"],
)
def test_no_half_of_an_order_is_saved(in_1905, level, paste, orders):
    in_1905.call("Fay", ["s0\re", paste], level=level)
    assert orders_of_france(in_1905) == orders


@sweep(level=LEVELS, key=["m", "a"])
def test_a_move_is_picked_by_either_key(in_1905, level, key):
    link = in_1905.call("Fay", ["s0\re", "2\r", key, "bur\r"], level=level)
    assert orders_of_france(in_1905) == ["A PAR - BUR"]
    assert "ttack" not in link.screens[-3].splitlines()[-1]


@both_levels
def test_builds_may_be_listed_or_waived(club, level):
    club.start(board=position("W1902A", {"FRANCE": "A BEL"}, {"FRANCE": "PAR BRE MAR BEL"}))
    link = club.call("Fay", ["s0\re", "Builds:\rA Par\rF Bre\rwaive\r"], level=level)
    assert orders_of_france(club) == ["A PAR B", "F BRE B"]
    assert "3 taken, 0 refused" in link.screens[-1]


@both_levels
def test_a_support_listed_before_its_move_is_not_doubted(in_1905, level):
    link = in_1905.call("Fay", ["s0\re", "bre s par-pic\rpar-pic\rven-xyz\r"], level=level)
    assert "not ordered" not in link.screens[-1].rpartition("2 taken, 1 refused")[2]
