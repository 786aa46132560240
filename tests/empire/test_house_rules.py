"""The close cases of the deal, the deadlines, the limit of games and the practice game."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from empire.rules import lobby, pauses, seasons
from empire.rules.europe import POWERS
from empire.rules.game import Member, Skill, Stage
from empire.rules.position import Refused
from empire.store import games
from empire.store.transaction import house_of

NOW = datetime(2031, 3, 14, 12, tzinfo=UTC)
A_SECOND = timedelta(seconds=1)


@pytest.fixture
def house(club):
    return house_of(club.home)


def dealt(house, people=7, seed=1):
    members = tuple(Member(f"Player {seat}") for seat in range(people))
    game = lobby.begin("", (), NOW)._replace(members=members, computers=Skill.EASY)
    return lobby.start(game, house, NOW, Random(seed))


def test_a_games_founder_may_be_dealt_any_power(house):
    assert {dealt(house, seed=seed).members[0].power for seed in range(50)} == set(POWERS)


def test_orders_are_too_late_at_the_moment_that_the_season_is_due(house):
    game = dealt(house)
    seasons.check_in_time(game, game.position.season, game.deadline - A_SECOND)
    assert seasons.is_due(game, house, game.deadline)
    with pytest.raises(Refused, match="Too late"):
        seasons.check_in_time(game, game.position.season, game.deadline)


def test_a_game_that_is_over_is_kept_for_seven_days(house):
    over = seasons.open_season(dealt(house)._replace(stage=Stage.OVER), house, NOW)
    assert over.deadline == NOW + timedelta(days=7)


@pytest.mark.parametrize(("people", "points"), [(5, -3), (4, 0)])
def test_resigning_costs_points_only_in_a_ranked_game(house, people, points):
    game = seasons.resign(dealt(house, people), "Player 0", house, NOW)
    assert game.member("Player 0").points == points


def test_a_pause_lasts_at_least_a_day(house):
    with pytest.raises(Refused, match="from 1 to 14 days"):
        pauses.propose(dealt(house), "Player 0", 0, house, NOW)


def test_a_practice_game_is_never_abandoned(house):
    game = lobby.begin_practice("Al", "FRANCE", Skill.EASY, NOW)
    for _ in range(4):
        game, _ = seasons.play_season(game, {}, house, NOW)
    assert game.is_active("Al")


def test_a_practice_game_goes_on_while_the_clock_is_behind(house):
    game = lobby.begin_practice("Al", "FRANCE", Skill.EASY, NOW)
    ready = game.with_member(game.player("Al")._replace(ready=True))
    assert seasons.is_due(ready, house._replace(clock_is_behind=True), NOW)


def test_the_limit_of_three_games_binds_taking_over_and_counts_none_that_was_left(club):
    club.start()
    games.resign(club.home, club.id, "Fay")
    for name in ("Fay", "Una"):
        for _ in range(3):
            games.begin(club.home, name)
    with pytest.raises(Refused, match=r"the sysop allows \(3\)"):
        games.take_over(club.home, club.id, "Una", "FRANCE")


def test_a_player_who_changes_an_order_is_no_longer_ready(club):
    club.start()
    games.set_ready(club.home, club.id, "Fay", club.game.position.season, True)
    assert not club.order("Fay", "A PAR - BUR").member.ready
