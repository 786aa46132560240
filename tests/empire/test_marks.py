"""Orders drawn on the map: each kind's sign, and that none hides anything on a crowded board."""

import re
from itertools import product

import pytest

from common import Canvas, Color, Level
from empire.rules.europe import CENTRES
from empire.rules.orders import read_order
from empire.screens.map import drawing, marks, overlay, sheet, signs, thrift, views
from empire.screens.map.viewport import Viewport
from empire.screens.web.signs import under_units
from tests.empire.helpers import position
from tests.empire.real_games import real_game, report_of
from tests.support.shared import EFFORT

AROUND_BELGIUM = Viewport(0, 0, 79, 22).around(["BEL"])
WEST = position(
    "F1903M",
    {"FRANCE": "A PAR, A PIC", "GERMANY": "A BUR, A MUN", "ENGLAND": "A LON, F NTH, F ENG"},
    {"FRANCE": "PAR BRE", "GERMANY": "MUN", "ENGLAND": "LON"},
)
HEADS = set("<>^vXxo+-≈■")


def drawn(board, part=None, level=Level.MONO):
    """The glyph in each cell."""
    part = part or sheet.close_up(AROUND_BELGIUM, board.units)
    canvas = Canvas(level, width=part.width, height=part.height, large=True)
    drawing.draw_board(canvas, 0, 0, part, board)
    return {(x, y): cell[0] for y, row in enumerate(canvas.rows) for x, cell in enumerate(row)}


def added(board, part=None, level=Level.MONO):
    """The glyphs that are there only because of the orders."""
    bare = drawn(marks.pending(board.position), part, level)
    return {spot: glyph for spot, glyph in drawn(board, part, level).items() if glyph != bare[spot]}


def shapes(board):
    """With every piece of a double line as =, and every arrowhead as >."""
    return set("".join(added(board).values()).translate(str.maketrans("═║╔╗╚╝<^v", "======>>>")))


def text_of(cells):
    return "".join(cells[spot] for spot in sorted(cells, key=lambda spot: spot[::-1]))


@pytest.mark.parametrize(
    ("orders", "expected"),
    [
        (["A BUR - MAR"], "=>"),
        (["A MUN S A BUR"], "∙o"),
        (["A PAR S A PIC - BRE"], "∙+"),
        (["A PAR H"], "■"),
        (["A PAR D"], "-"),
        (["F NTH C A LON - HOL"], "≈"),
        (["A LON - HOL", "F NTH C A LON - HOL"], "≈>"),
        (["A LON - HOL"], "≈>"),
    ],
)
def test_each_pending_order_has_its_own_shape_without_colour(orders, expected):
    assert shapes(marks.pending(WEST, [*map(read_order, orders)])) == set(expected)


@pytest.mark.parametrize(
    ("orders", "expected"),
    [
        ({"FRANCE": ["A PAR - BUR"]}, "=X"),
        ({"FRANCE": ["A PAR S A PIC - BRE"]}, "∙x"),
        ({"FRANCE": ["A PAR - BUR", "A PIC S A PAR - BUR"]}, "=>∙+!"),
        ({"ENGLAND": ["A LON - HOL"]}, "≈X"),
        ({"FRANCE": ["A PAR - MOS", "A PIC H"]}, ""),
    ],
    ids=["bounce", "failed support", "dislodgement", "no convoy", "void and hold"],
)
def test_each_result_has_its_own_shape_and_is_in_the_key(orders, expected):
    board = marks.judged(report_of(WEST, orders))
    assert shapes(board) == set(expected)
    key = "".join(sign for (sign, _), _ in signs.key(board, Level.MONO))
    assert set(expected.replace("=", "═")) <= set(key)


def test_an_arrow_runs_unbroken_from_the_unit_and_points_at_its_target():
    board = marks.pending(WEST, [read_order("A BUR - GAS")])
    line = added(board)
    cells = drawn(board)
    [(x, y)] = [spot for spot, glyph in line.items() if glyph in HEADS]
    right, down = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}[line[x, y]]
    left, top = sheet.close_up(AROUND_BELGIUM, board.units).labels["GAS"]
    assert (x + right - left, y + down - top) in [(1, 0), (2, 0), (3, 0)]
    while onward := [at for at in line if abs(at[0] - x) + abs(at[1] - y) == 1]:
        del line[x, y]
        x, y = onward[0]
    assert list(line) == [(x, y)]
    assert {cells[x + 1, y], cells[x - 1, y], cells[x, y - 1]} & set("A:Ge")


def test_a_convoy_is_drawn_through_the_fleet_that_was_ordered_to_carry_it():
    for sea in ("NTH", "ENG"):
        orders = [read_order("A LON - BEL"), read_order(f"F {sea} C A LON - BEL")]
        assert marks.pending(WEST, orders).marks[0].route == (sea, "BEL")


def test_a_dislodged_unit_shows_beside_the_victor_on_every_map_and_retreats_from_there():
    orders = {"FRANCE": ["A PAR - BUR", "A PIC S A PAR - BUR"]}
    after = report_of(WEST, orders).outcome.position
    assert "A:Ge!" in text_of(drawn(marks.pending(after)))
    assert "aG!" in text_of(drawn(marks.pending(after), sheet.whole(*views.USUAL_WHOLE)))
    assert "A:Ge!" in text_of(drawn(marks.pending(after), sheet.whole(*views.LARGER_WHOLES[0])))
    assert shapes(marks.pending(after, [read_order("A BUR R GAS")])) == set("°>")
    assert "A:Ge!-" in text_of(drawn(marks.judged(report_of(after, {}))))


def test_builds_and_disbands_show_on_their_units():
    winter = position("W1903A", {"GERMANY": "A BUR"}, {"FRANCE": "BRE"})
    text = text_of(drawn(marks.judged(report_of(winter, {"FRANCE": ["F BRE B"]}))))
    assert "F:Fr+" in text
    assert "A:Ge-" in text


def test_an_order_for_a_unit_that_is_not_there_is_not_drawn():
    assert added(marks.pending(WEST, [read_order("A GAS - BRE"), read_order("A BEL B")])) == {}


def test_plain_text_has_signs_but_no_lines():
    orders = [*map(read_order, ["A PAR - GAS", "F NTH C A LON - HOL", "A MUN H"])]
    assert sorted(added(marks.pending(WEST, orders), level=Level.PLAIN).values()) == [*"CHv"]


@pytest.mark.parametrize("number", [7, 3, 12][:EFFORT])
def test_on_a_crowded_board_every_name_and_unit_shows_and_every_order_has_a_sign(number):
    busiest = sorted(real_game(number), key=lambda report: -len(marks.judged(report).marks))[:2]
    retreats = max(real_game(number), key=lambda report: len(report.before.dislodged))
    for board in map(marks.judged, [*busiest, retreats]):
        middle = sheet.close_up(Viewport(25, 18, 79, 19), board.units)
        for part in (sheet.whole(*views.USUAL_WHOLE), sheet.whole(99, 31), middle):
            cells = drawn(board, part, Level.COLOR)
            badge = overlay.small_badge if part.is_small else overlay.badge
            for province, (x, y) in part.labels.items():
                name, below = (
                    "".join(cells.get((x + n, row), "") for n in range(5)) for row in (y, y + 1)
                )
                assert province in name.upper()
                assert part.is_small or province not in CENTRES or "*" in name
                assert province not in board.units or below.startswith(badge(board.units[province]))
            in_view = [mark for mark in board.marks if mark.unit.place[:3] in part.labels]
            assert sum(glyph in HEADS for glyph in added(board, part).values()) >= len(in_view)


def test_a_cheaper_spelling_looks_the_same():
    def quarters(cell):
        glyph, ink, paper = cell
        inked = {" ": "", "█": "0123", "▀": "01", "▄": "23", "▌": "02", "▐": "13"}[glyph]
        return [ink if quarter in inked else paper for quarter in "0123"]

    row = tuple(product(" █▀▌▄▐", (Color.YELLOW, Color.RED, Color.BLUE), (Color.BLUE, Color.RED)))
    spelled = thrift.cheapest_spelling(row)
    assert spelled != row
    assert [*map(quarters, spelled)] == [*map(quarters, row)]
    assert all(paper <= Color.GREY for *_, paper in spelled)


@pytest.mark.parametrize(("via", "legs"), [("", 1), (" VIA", 2)])
def test_the_page_and_the_map_agree_on_whether_an_army_sailed(via, legs):
    """A foreign fleet can't carry off an army that meant to march."""
    board = position("S1902M", {"FRANCE": "A BEL", "ENGLAND": "F NTH"}, {})
    report = report_of(board, {"FRANCE": [f"A BEL - HOL{via}"], "ENGLAND": ["F NTH C A BEL - HOL"]})
    [move] = [mark for mark in marks.judged(report).marks if mark.unit.power == "FRANCE"]
    [curves] = re.findall(r'class="FRANCE move" d="(.*?)"', under_units(report))
    assert len(move.route) == curves.count("Q") == legs
