"""Whole games, through the screens."""

from random import Random

import pytest

from common import Level
from common.errors import Exit
from common.testing import HANG_UP
from empire.rules.europe import POWERS
from empire.rules.game import Skill
from empire.rules.orders import read_order
from empire.rules.position import Refused, read_season
from empire.store import games, letters
from tests.empire.helpers import NAMES, position, set_position, squeezed
from tests.support.sweeps import ansi_and_plain

ENTER = ["s0\r"]
every_level = pytest.mark.parametrize("level", Level)

# What is typed at Enter moves, season by season. England's convoy is picked from the menus.
CAMPAIGN = {
    "Spring 1901": {
        "Ann": "bud-ser\r", "Eve": "lon-nth\rlvp-yor\r", "Fay": "A Paris - Burgundy\r",
        "Gus": "kie-den\r", "Ivo": "nap-ion\r", "Rex": "stp-bot\r", "Tom": "con-bul\r",
    },
    "Fall 1901": {
        "Eve": "yor\ranorway\rnth\rcyork\rnorway\r", "Rex": "bot-swe\r", "Ivo": "ion-tun\r",
    },
    "Christmas Eve 1901": {"Eve": "build f lon\r", "Gus": "1\rb1\r", "Rex": "b stp/nc\r"},
    "Spring 1902": dict.fromkeys(NAMES.values(), "") | {"Gus": "kie-ruh\r"},
    "Fall 1902": {"Gus": "mun-bur\rruh s mun-bur\r"},
    "All Hallows' Eve 1902": {"Fay": "1\rrgas\r"},
    "Christmas Eve 1902": {"Ann": "build a bud\r"},
    "Spring 1903": dict.fromkeys(NAMES.values(), ""),
    "Fall 1903": {"Fay": "gas-spa\r"},
}  # fmt: skip


def test_seven_callers_from_begin_game_to_1903(club):
    """There is no nightly job here: each day's first caller judges."""
    club.call("Ann", ["b"])
    for name in list(NAMES.values())[1:]:
        club.call(name, ["s0\ry"], level=Level.PLAIN)
    for season, typing in CAMPAIGN.items():
        club.clock.shift(days=2)
        for name, keys in typing.items():
            level = {"Eve": Level.COLOR, "Gus": Level.MONO}.get(name, Level.PLAIN)
            link = club.call(
                name, [*ENTER, "e" if keys else "?", *keys.splitlines(keepends=True)], level=level
            )
            assert f"Game 0: {season}" in link.screens[2]
            assert not keys or "Saved: " in link.screens[-1]
    club.clock.shift(days=2)
    seen = club.call("Una", [*ENTER, "h", "o1901\r", " ", " ", "q", "o1902\r", " ", " ", " ", " "])
    news = "\n".join(seen.screens)
    for told in (
        "Fleet North Sea convoys Yorkshire to Norway", "Gains Norway.",
        "Dislodged by the attack from Munich", "Army Paris moves to Burgundy",
        "Army Burgundy retreats to Gascony",
    ):  # fmt: skip
        assert told in news
    assert "1903 4 4 4 4 4 5 4" in squeezed(seen.screens[3])
    [game] = games.listed(club.home, "Una")
    units = game.game.position.units
    assert [str(units[at]) for at in ("NWY", "LON", "STP", "SPA", "BUR")] == [
        "A NWY", "F LON", "F STP/NC", "A SPA", "A BUR",
    ]  # fmt: skip
    assert len(game.game.people) == 7


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("par-mun", "Paris doesn't border Munich."),
        ("par-burgandy", "No province is called 'burgandy'. Did you mean Burgundy?"),
        ("mun-ruh", "The army in Munich is Germany's."),
        ("par s", "A support reads"),
        ("9", "The numbers run from 1 to 3."),
        ("cancel mar", "You have given no order in Marseilles."),
        ("ber", "You have no order to give in Berlin."),
    ],
)
def test_a_slip_is_explained_and_leaves_the_saved_orders(club, typed, complaint):
    club.start()
    link = club.call("Fay", ["s0\re", "par-pic\r", *[f"{typed}\r"] * 2], level=Level.PLAIN)
    assert link.screens[-1].count(complaint) == 2
    assert games.visit(club.home, club.id, "Fay").orders == [read_order("A PAR - PIC")]


def test_an_ambiguous_name_asks_and_an_order_can_be_cancelled(club):
    club.start()
    link = club.call("Eve", ["s0\re", "edi-nor\r", "norwegian\r", "lon h\r", "lon\rx", "\rr"])
    assert "Which is 'nor'?" in link.screens[3]
    assert "Fleet Edinburgh moves to Norwegian Sea" in link.screens[-1]
    assert "No order yet for: London, Liverpool." in link.screens[-1]


def test_the_review_points_out_a_support_for_a_move_that_was_not_ordered(club):
    club.start()
    club.order("Fay", "A MAR S A PAR - BUR", "A PAR - PIC")
    assert "unit in Paris is not ordered to" in club.call("Fay", ["s0\rr"]).screens[-1]
    club.order("Fay", "A PAR - BUR")
    assert "is not ordered to" not in club.call("Fay", ["s0\rr"]).screens[-1]


def test_several_orders_on_a_line_by_name_or_number(club):
    club.start()
    link = club.call(
        "Fay", ["s0\r\r", "par-bur, 1 mao; 2 s 3-bur\r", "2h\r", "cancel 3\r", "done\r"]
    )
    assert "supports Par-Bur" in link.screens[3]
    assert "Units: 3 of 3 ordered" in link.screens[4]
    assert "1 unit without orders" in link.screens[-1]
    saved = games.visit(club.home, club.id, "Fay").orders
    assert [*map(str, saved)] == ["F BRE - MAO", "A MAR H"]


def test_a_list_takes_the_names_that_an_order_does(club):
    units = {"ITALY": "F ION, F NAP, A VEN", "AUSTRIA": "F TYS", "FRANCE": "F MAO"}
    club.start(board=position("S1903M", units, {"ITALY": "ROM", "FRANCE": "PAR"}))
    club.call("Ivo", ["s0\re", "nap\r", "s", "tys\r", "hold\r"])
    assert games.visit(club.home, club.id, "Ivo").orders == [read_order("F NAP S F TYS")]
    link = club.call("Fay", ["s0\re", "1\r?", "qaspain\r", "spa/nc\r"])
    assert "Entering orders" in link.screens[3]
    assert "That fits more than one." in link.screens[4]
    assert "moves to Spain (north coast)" in link.screens[5]


def test_an_army_is_told_until_its_whole_convoy_is_ordered(club):
    units = {"ENGLAND": "A LON, F ENG, F MAO"}
    club.start(board=position("S1903M", units, {"ENGLAND": "LON", "FRANCE": "PAR"}))
    link = club.call("Eve", ["s0\re", "lon-por\r", "eng c lon-por\r", "mao c lon-por\r"])
    assert "Saved. But it needs a convoy" in link.screens[3]
    assert ["to Por (?)" in screen for screen in link.screens[3:]] == [True, True, False]


def test_the_game_menu_tells_how_the_last_moves_went(club):
    units = {"FRANCE": "A BUR, A PIC", "GERMANY": "A MUN, A RUH"}
    club.start(board=position("F1903M", units, {"FRANCE": "PAR MAR", "GERMANY": "MUN"}))
    club.order("Gus", "A MUN - BUR", "A RUH S A MUN - BUR")
    club.order("Fay", "A PIC - BEL")
    club.night()
    screen = club.call("Fay", ENTER).screens[-1]
    assert "Fall 1903: 1 order failed." in screen
    assert "The army in Burgundy must retreat." in screen
    club.night()
    assert "Gains Belgium." in club.call("Fay", ENTER).screens[-1]
    assert "Fall 1903" not in club.call("Una", ENTER).screens[-1]


def test_a_public_letter_is_answered_in_private(club):
    club.start()
    letters.send(club.home, club.id, "Fay", "", "Who will help me?")
    assert "nswer" not in club.call("Una", [*ENTER, "lr"]).screens[-1]
    assert "nswer" not in club.call("Fay", [*ENTER, "lr"]).screens[-1]
    club.call("Eve", [*ENTER, "lra", "I will.\r/s\r"])
    assert letters.readable(club.home, club.id, "Fay")[-1][2:] == ("ENGLAND", "FRANCE", "I will.")
    assert len(letters.readable(club.home, club.id, "Gus")) == 1


def test_a_lost_practice_game_says_so_and_offers_another(club):
    game = games.begin_practice(club.home, "Fay", "FRANCE", Skill.EASY)
    board = position("F1903M", {"FRANCE": "A SYR"}, {"GERMANY": "MUN", "ITALY": "ROM"})
    set_position(club.home, game.id, board)
    link = club.call("Fay", ["pcdy", "q", "qp", "\r"])
    assert "You have been eliminated." in link.screens[-3]
    assert "will you play?" in link.screens[-1]


def test_asking_for_computers_says_what_it_costs(club):
    assert "the game gives no points" in club.call("Ann", ["b"]).screens[-1]
    club.configure(rank_small_games="ON")
    screen = club.call("Ann", ENTER).screens[-1]
    assert "nobody may withdraw" in screen
    assert "no points" not in screen


def test_leaving_warns_of_units_without_orders_and_the_lobby_reminds(club):
    club.start()
    link = club.call("Fay", [*ENTER, "q", "n", "q", "y"])
    assert "Leave anyway?" in link.screens[3]
    assert "Leave anyway?" not in link.screens[4]
    assert "Your orders are awaited in game 0." in link.screens[-1]
    club.order("Fay", "A PAR H", "A MAR H", "F BRE H")
    assert "awaited" not in club.call("Fay", [*ENTER, "q"]).screens[-1]


@pytest.mark.parametrize("judged", [True, False])
def test_an_order_for_a_season_that_has_passed_is_refused(club, judged):
    club.start()

    def after_midnight(link):
        club.night() if judged else club.clock.shift(days=2)
        return "par-bur\r"

    link = club.call("Fay", ["s0\re", after_midnight, "q"])
    assert "Too late: Spring 1901 has passed." in link.screens[-1]
    assert "Fall 1901" in link.screens[-1]
    assert "PAR" in club.game.position.units
    assert not games.visit(club.home, club.id, "Fay").orders


@pytest.mark.parametrize("name", ["Gus", "Onlooker"])
def test_nobody_sees_anothers_orders_or_private_mail(club, name):
    club.start()

    def tour():
        own = ["r", "q", "e", "\r"] * (name == "Gus")
        steps = [*ENTER, *own, "s", " ", "n", "m", "l", "q", "q", "l", "r", "b"]
        club.clock.seconds = 0
        return club.call(name, steps, level=Level.PLAIN).screens

    letters.send(club.home, club.id, "Fay", "", "Peace to all.")
    tour()
    before = tour()
    club.order("Fay", "A PAR - BUR")
    letters.send(club.home, club.id, "Fay", "ENGLAND", "Let us carve up Germany.")
    assert tour() == before
    assert "Peace to all." in before[-1]
    with pytest.raises(Refused):
        club.order(name, "A PAR - PIC")


@ansi_and_plain
def test_a_letter_is_written_announced_and_read(club, level):
    club.start()
    text = "Meet me in Belgium. " * 6
    club.call("Fay", [*ENTER, "lwe", f"{text}\r\rXx\b\bYours\r/q\r", "k", "\r/s\r"], level=level)
    link = club.call("Eve", [*ENTER, "l", "r", "\rqqy"], level=level)
    assert "You have mail in game 0." in link.screens[1]
    assert "France to England, Spring 1901" in link.screens[4]
    assert f"{text}Yours" in squeezed(link.screens[4])
    assert games.visit(club.home, club.id, "Eve").unread == 0


def test_the_limits_of_the_mail(club):
    club.start()
    club.call("Fay", [*ENTER, "lwp", "x" * 2010 + "\rDear", "s"])
    assert [len(each.text) for each in letters.readable(club.home, club.id, "Una")] == [2000]
    for _ in range(49):
        letters.send(club.home, club.id, "Fay", "ITALY", "Well?")
    club.clock.shift(days=-1)
    assert "today's 50 letters" in club.call("Fay", [*ENTER, "lw"]).screens[-1]
    club.clock.shift(days=2)
    letters.send(club.home, club.id, "Fay", "ITALY", "Well?")
    with pytest.raises(Refused, match="Onlookers"):
        letters.send(club.home, club.id, "Una", "", "Hello")


def test_resigning_and_taking_over(club):
    club.start()
    club.order("Fay", "A PAR - BUR")
    letters.send(club.home, club.id, "Eve", "FRANCE", "Our secret.")
    link = club.call("Fay", [*ENTER, "x", "y"])
    assert "It costs 3 points." in link.screens[-2]
    assert "You have resigned" in link.screens[-1]
    assert "ake over" not in link.screens[-1]
    link = club.call("Una", ["l", "s0\r", "t", "f", "l"])
    assert "a power is vacant" in link.screens[2]
    assert "You are France. 3 units without orders" in link.screens[5]
    assert "No letters yet" in link.screens[6]
    with pytest.raises(Refused, match="only watching"):
        club.order("Fay", "A PAR H")


def test_voting_and_judging_early(club):
    club.configure(judge_early="ON")
    centres = {"AUSTRIA": "VIE BUD", "ENGLAND": "LON"}
    club.start(POWERS[:5], position("S1905M", {"AUSTRIA": "A VIE", "ENGLAND": "F LON"}, centres))
    assert "You are ready" in club.call("Ann", [*ENTER, "dy"]).screens[-1]
    assert "News of Spring 1905" in club.call("Eve", [*ENTER, "dy"]).screens[-1]
    assert "voted to end the game" in club.call("Ann", [*ENTER, "v", "e"]).screens[-1]
    assert "voted for peace" in club.call("Eve", [*ENTER, "v", "e"]).screens[-1]
    assert "Ann 2" in squeezed((club.folder / "EMPTOP.ASC").read_text(encoding="cp437"))


def test_an_unranked_vote_promises_no_points(club):
    club.gather(POWERS[:1])
    games.ask_for_computers(club.home, club.id, "Ann", True)
    club.night()
    set_position(club.home, club.id, club.game.position._replace(season=read_season("S1905M")))
    assert "ends at once. Nobody" in squeezed(club.call("Ann", [*ENTER, "v"]).screens[-1])


def test_an_order_outlives_a_hang_up(club):
    club.start()
    assert club.call("Fay", ["s0\re", "par-bur\r", HANG_UP]).code == Exit.CARRIER
    club.night()
    assert club.game.position.units["BUR"].power == "FRANCE"


@every_level
def test_wrong_keys_are_harmless(club, level):
    club.start()
    club.night()
    chance = Random(level.value)
    keys = [*"abcdehlmnorsvwz?1239-/ é", "\r", "\r", "\b", "\x1b[A", "par", "nor", "qs0\r"]
    steps = ["".join(chance.choices(keys, k=6)) for _ in range(25)]
    assert club.call("Fay", [*ENTER, *steps], level=level).code in (Exit.LEFT, Exit.CARRIER)
    assert len(club.game.people) == 7
