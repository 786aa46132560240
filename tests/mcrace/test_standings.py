"""Ties, the podium, the hall of fame, and the waits between callers' races."""

from datetime import date

from mcrace.rules import challenges, cup
from mcrace.rules.month import Champion, Outcome, Season
from mcrace.rules.tournament import Tournament
from tests.mcrace.support import FAIR_DAY
from tests.mcrace.test_rules import DAY, driver

MARCH = date(2031, 3, 1)
APRIL = date(2031, 4, 1)


def tournament_of(*records):
    return Tournament(Season(1, MARCH), records)


def challenged():
    """Al has just challenged Bo, at second 0."""
    tournament = tournament_of(driver(), driver(name="Bo"))
    _, duel = challenges.begin(tournament, 0, "Bo", "", FAIR_DAY, 0)
    return tournament, duel


def test_of_two_with_the_same_cash_the_one_with_more_wins_leads():
    tournament = tournament_of(*(driver(cash=500, races=9, wins=wins) for wins in (1, 2)))
    assert [each.wins for each in tournament.standings()] == [2, 1]


def test_a_driver_with_no_cash_gets_no_medal():
    tournament = tournament_of(driver(cash=1, races=1), driver(name="Bo", races=1))
    tournament.end_month(APRIL, 2)
    assert [medal.name for medal in tournament.podium] == ["Al"]


def test_the_hall_of_fame_goes_back_ten_years():
    tournament = tournament_of(*(Champion(f"Ace {months}", 1, MARCH) for months in range(1, 200)))
    tournament.end_month(APRIL, 2)
    assert tournament.champions[-1].name == "Ace 120"


def test_of_two_who_are_level_in_the_cup_the_poorer_leads():
    tournament = tournament_of(*(driver(cash=cash, cup_ms=200) for cash in (900, 500, 700)))
    assert cup.leaders(tournament)[0].cash == 500


def test_a_driver_stays_in_the_cup_of_the_rank_at_their_weeks_first_run():
    assert cup.with_run(cup.with_run(driver(), 0, 300), 1, 200).cup_rank == 0


def test_a_defence_against_an_equal_pays_in_full_once_in_200_races():
    tournament, duel = challenged()
    assert challenges.decide(tournament, duel, challenger_won=False) == 5000
    assert tournament.drivers[1].grudge_wait == 200


def test_a_challenge_is_not_given_up_for_lost_within_two_hours():
    tournament, _ = challenged()
    challenges.tidy_duels(tournament, DAY, 7200)
    assert tournament.duels[0].outcome == Outcome.RUNNING
    challenges.tidy_duels(tournament, DAY, 7201)
    assert tournament.duels[0].outcome == Outcome.RIVAL_WON
