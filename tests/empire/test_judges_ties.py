"""Two close cases for the judge: a tie among units to disband, and an order given twice."""

from empire.rules.judge import judge
from empire.rules.orders import read_order
from tests.empire.helpers import position


def test_of_units_as_far_from_home_the_first_by_name_and_not_by_code_is_disbanded():
    board = position("W1901A", {"RUSSIA": "A LVN, A LVP, A STP"}, {"RUSSIA": "EDI STP"})
    assert set(judge(board, {}).position.units) == {"LVN", "STP"}  # Liverpool is before Livonia.


def test_an_order_that_is_given_twice_does_not_contradict_itself():
    board = position("S1901M", {"FRANCE": "A PAR"}, {"FRANCE": "PAR"})
    order = read_order("A PAR - BUR")
    assert set(judge(board, {"FRANCE": [order, order._replace()]}).position.units) == {"BUR"}
