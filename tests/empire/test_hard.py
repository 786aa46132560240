"""The hard player on set positions: its openings, its leagues, its lines and its quick judge."""

from collections import Counter
from random import Random

import pytest

from empire.commands import upkeep
from empire.rules import legal
from empire.rules.computer import advise, easy, futures, lanes, think
from empire.rules.computer.forecast import Forecast
from empire.rules.computer.openings import BOOK
from empire.rules.computer.plans import Plan
from empire.rules.computer.sides import Side, side_of
from empire.rules.computer.stalemate import find_line
from empire.rules.europe import CENTRES, POWERS, REACH
from empire.rules.game import Skill
from empire.rules.judge import Verdict, judge, skip_idle_seasons
from empire.rules.orders import MOVE, SUPPORT, order_for, read_order
from empire.rules.position import opening, read_season
from empire.store import games, sysop
from tests.empire.helpers import position, reports_of, set_position
from tests.support.shared import EFFORT

TURKEY = "ANK CON SMY"
BALKANS = "BUL GRE RUM SER"
AUSTRIA = "BUD TRI VIE"
ITALY = "NAP ROM VEN"
WEST = "BRE MAR PAR SPA POR BEL HOL LON LVP EDI"
NORTH = "BER KIE MUN DEN NWY SWE STP"
WESTERN_HOST = "F MAO, F SPA/SC, F MAR, F POR, A GAS, A BUR, F ENG, F IRI, A BRE, A RUH"
NORTHERN_HOST = "A MUN, A SIL, A PRU, A LVN, A STP, A BER, F BOT"
SOUTHERN_WALL = "A BOH, A TYR, F PIE, F LYO, F WES, F NAF"

# The great line from St Petersburg to Spain, held from the south, with 17 centres on each side.
MAIN_LINE = position(
    "S1912M",
    {
        "TURKEY": f"A MOS, A SEV, A WAR, A UKR, A GAL, {SOUTHERN_WALL}",
        "FRANCE": f"{WESTERN_HOST}, {NORTHERN_HOST}",
    },
    {
        "TURKEY": f"{TURKEY} {BALKANS} {AUSTRIA} {ITALY} TUN SEV MOS WAR",
        "FRANCE": f"{WEST} {NORTH}",
    },
)
# The same, but shared by three powers, of which none can hold without another's support.
SHARED_LINE = position(
    "S1912M",
    {
        "TURKEY": "A MOS, A SEV, A UKR, F WES, F PIE",
        "AUSTRIA": "A WAR, A GAL, A BOH",
        "ITALY": "A TYR, F LYO, F NAF",
        "FRANCE": f"{WESTERN_HOST}, {NORTHERN_HOST}",
    },
    {
        "TURKEY": f"{TURKEY} BUL RUM SEV MOS",
        "AUSTRIA": f"{AUSTRIA} SER GRE WAR",
        "ITALY": f"{ITALY} TUN",
        "FRANCE": f"{WEST} {NORTH}",
    },
)
# Conrad von Metzke's line of 1966, on which ten units hold 15 centres against two powers.
METZKE = position(
    "S1912M",
    {
        "TURKEY": f"A SEV, A UKR, A GAL, A BUD, {SOUTHERN_WALL}",
        "FRANCE": WESTERN_HOST,
        "GERMANY": f"{NORTHERN_HOST}, A MOS, A WAR",
    },
    {
        "TURKEY": f"{TURKEY} {BALKANS} {AUSTRIA} {ITALY} TUN SEV",
        "FRANCE": WEST,
        "GERMANY": f"{NORTH} MOS WAR",
    },
)
# Eric Verheiden's smallest southern line: 13 units, 13 centres, and not one to spare.
VERHEIDEN = position(
    "S1912M",
    {
        "AUSTRIA": "A UKR, A BUD, A TRI, A PIE, F TYS, A RUM, A SEV, A SER, A ALB, A VEN, A TUS, "
        "F NAP, F ION",
        "FRANCE": "F TUN, F WES, F LYO, A MAR, F SPA/SC, F NAF, A TYR, A BUR",
        "GERMANY": "A VIE, A GAL, A WAR, A MOS, A BOH, A SIL, A LVN",
    },
    {
        "AUSTRIA": f"{TURKEY} {BALKANS} {ITALY} BUD TRI SEV",
        "FRANCE": f"{WEST} TUN",
        "GERMANY": f"{NORTH} MOS WAR VIE",
    },
)
LINES = {
    "main": (MAIN_LINE, ("TURKEY",)),
    "shared": (SHARED_LINE, ("AUSTRIA", "ITALY", "TURKEY")),
    "Metzke": (METZKE, ("TURKEY",)),
    "Verheiden": (VERHEIDEN, ("AUSTRIA",)),
}
SEVENTEEN = f"{WEST} {NORTH}"


def hard(board, power, seed=1):
    return think(board, power, Skill.HARD, Random(seed))


def written(orders):
    return sorted(map(str, orders))


def read_all(text):
    return [read_order(each) for each in text.split(", ") if each]


def after(board, orders):
    outcome = judge(board, orders)
    assert [result for result in outcome.results if result.verdict is Verdict.VOID] == []
    return skip_idle_seasons(outcome.position)


def at_the_years_end(fall, orders):
    board = after(fall, orders)
    if board.season.has_retreats:
        return after(board, {power: hard(board, power) for power in POWERS})
    return board


@pytest.mark.parametrize("power", POWERS)
def test_each_power_draws_among_three_or_more_named_openings(power):
    drawn = [advise(opening(), power, Random(seed)) for seed in range(40)]
    played = {advice.opening: tuple(written(advice.motives)) for advice in drawn}
    assert set(played) == {each.name for each in BOOK[power]}
    assert len(set(played.values())) >= 3


@pytest.mark.parametrize(("power", "page"), [(p, page) for p in POWERS for page in BOOK[p]])
def test_every_opening_is_legal_and_is_followed_up_with_a_gain(power, page):
    spring = read_all(page.spring)
    assert len(spring) == opening().orders_wanted(power)
    fall = after(opening(), {power: spring})
    winter = at_the_years_end(fall, {power: hard(fall, power)})
    assert winter.centre_counts()[power] > len(spring)


def test_the_lepanto_goes_on_to_tunis_unless_home_is_in_danger():
    lepanto = {"ITALY": read_all("F NAP - ION, A ROM - APU")}
    advice = advise(
        after(opening(), lepanto | {"AUSTRIA": read_all("F TRI - ALB")}), "ITALY", Random(1)
    )
    assert advice.opening == "Lepanto"
    assert "F ION C A APU - TUN" in written(advice.motives)
    attacked = after(opening(), lepanto | {"AUSTRIA": read_all("A VIE - TYR")})
    assert advise(attacked, "ITALY", Random(1)).opening == ""


def test_the_book_is_only_for_the_true_opening_position():
    board = position("S1901M", {"FRANCE": "A PAR"}, {"FRANCE": "PAR"})
    assert [order.place for order in hard(board, "FRANCE")] == ["PAR"]


@pytest.mark.parametrize(
    ("leader", "second", "league"),
    [(13, 5, ("ITALY",)), (14, 11, ("ITALY", "TURKEY")), (14, 12, ("ITALY",)),
     (16, 15, ("ITALY", "TURKEY"))],
)  # fmt: skip
def test_a_league_forms_when_a_leader_nears_a_win_and_a_close_second_joins_late(
    leader, second, league
):
    centres = sorted(CENTRES)
    owners = {
        "FRANCE": centres[:leader],
        "TURKEY": centres[leader:][:second],
        "ITALY": centres[-2:],
    }
    board = position("S1910M", {}, {power: " ".join(its) for power, its in owners.items()})
    assert side_of(board, "ITALY").powers == league


@pytest.mark.parametrize("seed", range(3))
def test_it_leaves_a_neighbours_empty_centre_to_deny_the_eighteenth(seed):
    centres = {"ITALY": "VEN ROM", "TURKEY": "TRI"}
    at_peace = position(
        "F1910M",
        {"FRANCE": "A PAR", "ITALY": "A VEN", "AUSTRIA": "F ADR"},
        centres | {"FRANCE": WEST},
    )
    assert written(hard(at_peace, "AUSTRIA", seed)) in (["F ADR - TRI"], ["F ADR - VEN"])
    units = {"FRANCE": "A PIE, A TUS", "ITALY": "A VEN, A ROM", "AUSTRIA": "F ADR"}
    centres |= {"FRANCE": SEVENTEEN, "AUSTRIA": "SER"}
    at_war = position("F1910M", units, centres)
    orders = {power: hard(at_war, power, seed) for power in ("AUSTRIA", "ITALY")}
    assert written(orders["AUSTRIA"]) == ["F ADR S A VEN"]
    orders["FRANCE"] = read_all("A PIE - VEN, A TUS S A PIE - VEN")
    assert at_the_years_end(at_war, orders).centre_counts()["FRANCE"] == 17


@pytest.mark.parametrize("seed", range(3))
def test_it_gives_up_a_free_centre_to_stand_the_leader_off_from_the_eighteenth(seed):
    units = {"FRANCE": "F WES", "ITALY": "F ION"}
    board = position("F1910M", units, {"FRANCE": SEVENTEEN, "ITALY": "NAP"})
    assert written(hard(board, "ITALY", seed)) == ["F ION - TUN"]


def test_two_computers_combine_to_take_a_centre_from_the_leader_without_a_word():
    units = {"FRANCE": "A TUN", "AUSTRIA": "F ION", "ITALY": "F TYS"}
    centres = {"FRANCE": f"{WEST} BER KIE MUN DEN TUN", "AUSTRIA": "BUD", "ITALY": "VEN"}
    board = position("F1910M", units, centres)
    orders = {"AUSTRIA": hard(board, "AUSTRIA", 1), "ITALY": hard(board, "ITALY", 2)}
    assert after(board, orders).units["TUN"].power != "FRANCE"


def test_members_of_a_league_attack_only_the_leader_and_close_on_it():
    units = {
        "FRANCE": "A MUN, A PIE, F WES, A PRU",
        "AUSTRIA": "A BUD, A SER, A VIE",
        "TURKEY": "A BUL, A RUM, F AEG, A SEV",
    }
    centres = {"FRANCE": f"{WEST} BER KIE MUN DEN", "AUSTRIA": f"{AUSTRIA} SER GRE",
               "TURKEY": f"{TURKEY} BUL RUM SEV"}  # fmt: skip
    board = position("F1910M", units, centres)
    orders = {power: hard(board, power) for power in ("AUSTRIA", "TURKEY")}
    winter = at_the_years_end(board, orders)
    for power in orders:
        assert set(winter.centres_by_power()[power]) >= set(centres[power].split())
    assert {"TYR", "BOH", "GAL"} & set(winter.units)
    assert "ION" in winter.units


def test_a_unit_with_nothing_to_do_supports_a_neighbour_against_a_runaway():
    units = {"FRANCE": "F WES", "ITALY": "A TUN", "ENGLAND": "F NAF"}
    centres = {"FRANCE": f"{NORTH} BRE PAR MAR", "ITALY": "TUN", "ENGLAND": "LON"}
    assert written(hard(position("F1910M", units, centres), "ITALY")) == ["A TUN S F NAF"]


def test_it_finds_the_published_supports():
    line = find_line(METZKE, Side(("TURKEY",)).units(METZKE))
    assert [str(order) for order in line.orders if order.verb == SUPPORT] == [
        "A BUD S A GAL", "F NAF S F WES", "F PIE S F LYO", "A SEV S A UKR", "A TYR S A BOH",
    ]  # fmt: skip
    assert len(line.centres) == 15


@pytest.mark.parametrize("gap", sorted(Side(("AUSTRIA",)).units(VERHEIDEN)))
def test_a_line_with_a_unit_missing_is_no_line(gap):
    units = {at: unit for at, unit in VERHEIDEN.units.items() if at != gap}
    board = VERHEIDEN._replace(units=units)
    assert find_line(board, Side(("AUSTRIA",)).units(board)) is None


def test_a_raider_behind_it_undoes_a_line_and_a_scout_before_it_does_not():
    raider = position("S1912M", {"FRANCE": "F AEG"}, {}).units
    board = METZKE._replace(units={**METZKE.units, **raider})
    assert find_line(board, Side(("TURKEY",)).units(board)) is None
    scouts = position("S1912M", {"TURKEY": "A SIL, A MAR, A MOS"}, {}).units
    board = METZKE._replace(units={**METZKE.units, **scouts})
    assert len(find_line(board, Side(("TURKEY",)).units(board)).centres) >= 15


def onslaught(board, defenders, chance):
    """All the other powers combine on one unit, and cut what supports they can."""
    attackers = [unit for unit in board.units.values() if unit.power not in defenders]
    posts = [at for at, unit in board.units.items() if unit.power in defenders]
    target = chance.choice(posts)
    orders = {unit.power: [] for unit in attackers}
    spearhead = None
    for unit in chance.sample(attackers, len(attackers)):
        beside = [to for to in REACH[unit.kind][unit.place] if to in posts]
        if target in beside and not spearhead:
            spearhead = unit
            orders[unit.power].append(order_for(unit, MOVE, target))
        elif target in beside and chance.random() < 0.7:
            orders[unit.power].append(order_for(unit, SUPPORT, target, spearhead))
        elif beside:
            orders[unit.power].append(order_for(unit, MOVE, chance.choice(beside)))
    return orders


@pytest.mark.parametrize("name", LINES)
def test_no_combination_breaks_the_orders_that_it_gives_on_a_line(name):
    board, defenders = LINES[name]
    held = {power: hard(board, power) for power in defenders}
    chance = Random(1)
    for _ in range(150):
        outcome = judge(board, held | onslaught(board, defenders, chance))
        assert not outcome.position.dislodged
        assert not outcome.destroyed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seed"), [("main", 1), ("shared", 2), ("Metzke", 3), ("Verheiden", 4)]
)
def test_it_holds_a_line_year_after_year_against_hard_attackers(name, seed):
    board, defenders = LINES[name]
    kept = set(Side(defenders).centres(board))
    chance = Random(seed)
    while board.season.year < (1915 if EFFORT > 1 else 1914):
        board = after(board, {power: think(board, power, Skill.HARD, chance) for power in POWERS})
        assert set(Side(defenders).centres(board)) >= kept


def test_it_disbands_what_the_line_can_spare():
    spare = position("W1912A", {"AUSTRIA": "A GRE"}, {}).units
    board = VERHEIDEN._replace(season=read_season("W1912A"), units={**VERHEIDEN.units, **spare})
    assert written(hard(board, "AUSTRIA")) == ["A GRE D"]


def test_it_retreats_into_a_centre_in_the_fall():
    units = {"FRANCE": "A BUR", "GERMANY": "A MUN, A PAR"}
    board = position("F1905M", units, {"FRANCE": "MAR", "GERMANY": "MUN PAR BEL"})
    board = after(board, {"GERMANY": read_all("A MUN - BUR, A PAR S A MUN - BUR")})
    assert written(hard(board, "FRANCE")) == ["A BUR R BEL"]


def test_it_builds_both_armies_and_fleets():
    centres = {"ENGLAND": "LON LVP EDI NWY BEL DEN"}
    board = position("W1903A", {"ENGLAND": "F NTH, F NWY, F BEL, F DEN, F ENG"}, centres)
    assert [order.kind for order in hard(board, "ENGLAND")] == ["A"]
    centres = {"TURKEY": f"{TURKEY} BUL GRE SER"}
    board = position("W1903A", {"TURKEY": "A BUL, A GRE, A SER, A ARM, A ALB"}, centres)
    assert [order.kind for order in hard(board, "TURKEY")] == ["F"]


def test_it_takes_the_eighteenth_centre_by_the_attack_that_cannot_fail():
    units = {"FRANCE": "A PIE, A TYR, A BOH, A TUS", "ITALY": "A VEN, A TRI"}
    board = position("F1910M", units, {"FRANCE": SEVENTEEN, "ITALY": "VEN TRI ROM VIE"})
    winter = at_the_years_end(board, {power: hard(board, power) for power in units})
    assert winter.centre_counts()["FRANCE"] >= 18


def test_the_quick_judge_nearly_always_agrees_with_the_judge():
    board = opening()
    chance = Random(1)
    agreed = Counter()
    while board.season.year < 1906:
        orders = {power: think(board, power, Skill.EASY, chance) for power in POWERS}
        if board.season.has_moves:
            power = max(POWERS, key=board.orders_wanted)
            agreed.update(agreements(board, power, easy.choose(board, power, chance), chance))
        board = after(board, orders)
    assert agreed.total() > 1000
    assert agreed[True] / agreed.total() > 0.97


def agreements(board, power, orders, chance):
    """For some futures, and each province that the orders touch: do both say who ends there?"""
    units = Side((power,)).units(board)
    guesses = futures.guess(board, Side((power,)), chance, lambda: None)
    result = Forecast(board.units, units, guesses).play(Plan.of(units, orders))
    for future in map(lanes.only, range(0, lanes.FUTURES, 4)):
        given = {power: orders}
        for order, mask in guesses.items():
            if mask & future:
                given.setdefault(board.units[order.province].power, []).append(order)
        ends = judge(board, given).position.units
        for at, mask in result.ours.items():
            forecast = bool(mask & future), bool(result.theirs[at] & future)
            owner = ends[at].power if at in ends else None
            yield forecast == (owner == power, owner not in (power, None))


def test_the_same_seed_gives_the_same_orders_and_it_breathes_all_along():
    board = METZKE._replace(units={at: u for at, u in METZKE.units.items() if at != "BUD"})
    breaths = []
    orders = think(board, "TURKEY", Skill.HARD, Random(1), lambda: breaths.append(1))
    assert orders == hard(board, "TURKEY")
    assert [legal.check(board, "TURKEY", order) for order in orders] == orders
    assert len(breaths) > 30


def test_in_a_game_a_league_acts_together_but_its_plan_cannot_be_foretold(club):
    units = {
        "FRANCE": "A TUN, A MUN, A BER, A BUR",
        "AUSTRIA": "F ION, A BOH, A GAL, A SIL",
        "ITALY": "F TYS, A TYR, A PIE",
    }
    centres = {
        "FRANCE": f"{WEST} BER KIE MUN DEN TUN", "AUSTRIA": "BUD SER VIE", "ITALY": "VEN ROM",
    }  # fmt: skip
    club.configure(hard_computers="ON")
    outcomes = set()
    for seed in range(4):
        club.gather(["AUSTRIA", "ENGLAND", "FRANCE"])
        for member in club.game.members:
            games.ask_for_computers(club.home, club.id, member.name, True)
        club.night()
        games.resign(club.home, club.id, "Ann")
        set_position(club.home, club.id, position("F1910M", units, centres))
        club.clock.shift(days=2)
        upkeep.catch_up(club.home, club.id, Random(seed))
        outcome = reports_of(club.home, club.id)[0].outcome
        orders = frozenset(result.order for result in outcome.results)
        moves = {(order.place, order.target) for order in orders if order.verb == MOVE}
        aided = {(order.aided, order.target) for order in orders if order.aided and order.target}
        assert aided
        assert aided <= moves
        outcomes.add(orders)
        sysop.delete_game(club.home, club.id)
    assert len(outcomes) > 1
