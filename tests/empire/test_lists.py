"""How the lines of a list bear on each other, read whole and pasted. All are model-written."""

import pytest

from common import Level
from empire.rules.judge import judge
from empire.rules.orders import read_order
from empire.rules.typed import read_text
from empire.store import games
from tests.empire.helpers import position

SPRING = position(
    "S1903M",
    {"FRANCE": "A PAR, A MAR, A GAS, A BUR, A EDI, F NTH, F NWG, F ENG", "GERMANY": "A MUN"},
    {"FRANCE": "PAR"},
)
REMOVAL = position("W1903A", {"FRANCE": "A PIC, A BEL, A BUR"}, {"FRANCE": "PAR BRE"})
BUILDS = position("W1903A", {"FRANCE": "A SPA"}, {"FRANCE": "PAR BRE MAR SPA"})
TO_SPAIN = "A MAR S A GAS - SPA"
BOTH_SUPPORT = "A GAS S A PAR - BUR, A MAR S A PAR - BUR"

# For each position and the orders that are taken, the texts. The first of each is also pasted.
WHOLLY_READ = [
    (SPRING, TO_SPAIN, """Army Marseilles SUPPORT Army Gascony\n-> Spain.  (*cut*)
        | Mar S Gas\n-> Spain. | Mar S Gas\n- Spa; | Mar S Gas\n\n-> Spa | > Mar S Gas\n> -> Spa
        | Mar SM Gas-Spa"""),
    (SPRING, f"{TO_SPAIN}, A PAR H", "Mar S Gas\n-> Spa, Par H | - Mar S Gas\n  - Spa\n- Par H"),
    (SPRING, "F NTH S F ENG - BEL", "Nth S English\nChannel -> Bel"),
    (SPRING, BOTH_SUPPORT, """Mar,\nGas S Par-Bur | Mar, Gas S Par-Bur | 1. Mar, Gas S Par-Bur
        | Mar and Gas support Par-Bur | Mar and Gas S Par\n-> Bur"""),
    (SPRING, f"{BOTH_SUPPORT}, A PAR - BUR", """Par-Bur supported by Mar and Gas
        | par-bur mar s par-bur gas s par-bur"""),
    (SPRING, "F NTH C A EDI - NWY, F NWG C A EDI - NWY", "Nth, Nwg C Edi-Nwy"),
    (SPRING, "A MAR H, A PAR H", """Par and Mar hold | Hold Par, Mar | par h mar h
        | A Par Std, Mar stays in Marseilles"""),
    (SPRING, "A MAR - PIE, A PAR - PIC", """Hi GM,\nHere are my orders:\nPar-Pic\nMar-Pie\nThanks
        | Par-Pic/Mar-Pie | Par-Pic\tMar-Pie | par-pic mar-pie | #1 Par-Pic\n#2 Mar-Pie
        | The army at Paris move to Picardy via land.\n-----\nMar-Pie"""),
    (SPRING, "A BUR H, A EDI H, A GAS H, A MAR H, A PAR - PIC, F ENG H, F NTH H, F NWG H",
     "Par-Pic, everyone else holds | All units hold\nPar-Pic"),
    (BUILDS, "A MAR B, A PAR B", """Build armies in Paris and Marseilles | Build A Par A Mar
        | +A Par +A Mar | A Par\nA Mar\nwaive | A Par\nA Mar\n1 build waived
        | Build A Par\nBuild A Mar\nwaived"""),
    (SPRING, "F ENG - NTH, F NTH - NWY", "Eng-Nth Nth-Nwy"),
    (REMOVAL, "A BUR D", "Remove:\nA Bur | Hi GM,\nA Bur\nThanks"),
]  # fmt: skip
PARTLY_REFUSED = [
    (SPRING, "", """Mar S Gas\n-> Picc | Mar S Gas\nSpain | Mar S Gas\nSpian | Mar S Gas\n-> Spa?
        | Mar S Gas\n# note\n-> Spa | Mar S Gas\nSpa via convoy | Mar S Gas, Spa, Par H"""),
    (SPRING, "", """If Mun-Ruh then\nBur-Mun\nelse\nBur H | If Germany stabs\nBur-Mun
        | Do not\nBur-Mun | Plan B:\nBur-Mun | Next turn:\nBur-Mun | Fallback: Bur-Mun, Par-Pic
        | Last turn:\nFrance: Bur-Mun\nFrance: Par-Pic | In case Mun-Ruh\nBur-Mun
        | Cancel\nPar-Pic | # Old orders\nPar-Pic"""),
    (SPRING, "", """Par-Gas\nMar H\nOR\nPar-Pic | Par-Gas\nor Par-Pic | Par-Gas or\nPar-Pic
        | Par-Gas\nactually no | All units hold\nexcept Par | Par-Xyz, the rest hold"""),
    (SPRING, "", """Mar, Gsa S Par-Bur | Mra, Gas S Par-Bur | Par, Gas - Bur | Par-Gas/Par-Pic
        | Support Par-Bur with Mar, Gas | Mar S Par and Gas to Bur | Mar S Gas Spa-Por
        | Edi-Nwy via land | Par stays in Pic | Bur supported by Mar"""),
    (SPRING, "A MAR H", """/*\nPar-Pic\n*/\nMar H | # Par-Pic\nMar H | // Par-Pic\nMar H
        | /* Par-Pic */\nMar H | ~Par-Pic~\nMar H | Mar H\nOld orders:\nBur-Mun
        | Mar H\nAlternatively:\nBur-Mun | Last turn:\nBur-Mun\nThis turn:\nMar H
        | Par-Pic or Gas\nMar H | Mar H\nLet me know if that is late"""),
    (REMOVAL, "A BUR D", """A Pic\nA Bel\nRemove A Bur | A Pic and A Bel stay. Remove A Bur
        | Keep:\nA Pic\nA Bel\nRemove:\nA Bur | Remove A Bur\nKeep\nA Bel
        | A Pic\nA Bel\nRemove:\nA Bur"""),
    (REMOVAL, "", """A Pic\nA Bel\nsurvive | A Pic, A Bel hold | Keep\nA Pic\nA Bel
        | Don't disband\nA Pic | Remove A Bur, A Pic, A Bel hold"""),
    (BUILDS, "", "Waive\nA Par | Waive\nPar | Waive, Par"),
    (BUILDS, "", """Par\nwaived | Par, waived | Par. Waived. | A Par\n- waived | Par\n(unused)
        | Par\nno build | Par\nbuild waived | Par; waived"""),
    (SPRING, "", """Edi-Nth Nth-Nwy | Edi-Nth\nNth-Nwy | A Edi-Nth, F Nth-Nwy
        | Edi-Nwg Nwg-Nth Nth-Bel | Edi to North Sea and North Sea to Norway"""),
]  # fmt: skip


def texts(written):
    return [text.strip() for text in written.split(" | ")]


def in_words(orders):
    return ", ".join(sorted(map(str, orders)))


@pytest.mark.parametrize("case", WHOLLY_READ + PARTLY_REFUSED, ids=lambda case: case[2][:20])
def test_a_list_is_read_as_it_was_meant(case):
    board, orders, written = case
    for text in texts(written):
        reading = read_text(board, "FRANCE", text)
        assert in_words(reading.orders) == orders, text
        assert bool(reading.unread) == (case in PARTLY_REFUSED), text


def paste(club, *lists):
    for text in lists:
        club.call("Fay", ["s0\re", text.replace("\n", "\r") + "\r"], level=Level.PLAIN)
    return in_words(games.visit(club.home, club.id, "Fay").orders)


@pytest.mark.parametrize("case", WHOLLY_READ + PARTLY_REFUSED, ids=lambda case: case[2][:20])
def test_a_paste_saves_the_same(club, case):
    board, orders, written = case
    club.start(board=board)
    assert paste(club, texts(written)[0]) == orders


def test_an_order_that_is_taken_back_leaves_the_former_one(club):
    club.start(board=SPRING)
    assert paste(club, "Par H", "Par-Gas\nor\nPar-Pic") == "A PAR H"


@pytest.mark.parametrize(("text", "is_kept"), [("the rest hold", True), ("all hold", False)])
def test_the_rest_are_the_units_with_no_order(club, text, is_kept):
    club.start(board=SPRING)
    orders = paste(club, "Par-Pic", text)
    assert ("A PAR - PIC" in orders) == is_kept
    assert orders.count(" H") == 8 - is_kept


def test_a_choice_on_the_next_line_is_named_as_the_reason():
    _, unread = read_text(SPRING, "FRANCE", "Par-Gas\nor Par-Pic")
    assert ["'or'" in reason for _, reason in unread] == [True, True]


def dislodged_from(*provinces):
    attacks = {
        "BUR": ["A MUN - BUR", "A RUH S A MUN - BUR"],
        "PIE": ["A VEN - PIE", "A TUS S A VEN - PIE"],
    }
    units = {"FRANCE": "A BUR, A PIE", "GERMANY": "A MUN, A RUH, A VEN, A TUS"}
    orders = [read_order(order) for at in provinces for order in attacks[at]]
    return judge(position("S1903M", units, {}), {"GERMANY": orders}).position


@pytest.mark.parametrize(
    "text", ["Retreat to Gas", "Bur withdraws to Gas", "A Bur (*dislodged*) retreats to Gas"]
)
def test_retreats(text):
    assert in_words(read_text(dislodged_from("BUR"), "FRANCE", text).orders) == "A BUR R GAS"


@pytest.mark.parametrize("text", ["Retreat to Mar", "Bur R Gas, Pie, OTB"])
def test_a_retreat_that_could_be_of_either_unit_is_refused(text):
    assert not read_text(dislodged_from("BUR", "PIE"), "FRANCE", text).orders


def test_a_pasted_tab_parts_two_orders(club):
    club.start(board=SPRING)
    assert paste(club, "Par-Pic\tMar-Pie") == "A MAR - PIE, A PAR - PIC"
