"""What stays out of the paper."""

from datetime import UTC, datetime

from empire.rules import events, lobby
from empire.rules.events import Kind
from empire.rules.game import Ending, Member, Skill, Stage, Terms
from tests.empire.test_paper import FREE, HOMES, found, with_french

TWO_PEOPLE = lobby.begin("Tom", (), datetime(2031, 3, 14, tzinfo=UTC))._replace(
    stage=Stage.PLAYING,
    members=(Member("Tom", "TURKEY"), Member("Ann", "AUSTRIA")),
    computers=Skill.EASY,
)


def test_14_centres_are_not_near_a_win():
    assert found(TWO_PEOPLE, HOMES, with_french(*FREE[:11])) == [(Kind.LEADER, "FRANCE", "")]


def test_a_war_between_two_computers_is_not_news():
    assert found(TWO_PEOPLE, HOMES, with_french("MUN")) == []
    assert found(TWO_PEOPLE, HOMES, with_french("TRI")) == [(Kind.WAR, "FRANCE", "AUSTRIA")]


def test_the_story_of_an_anonymous_deal_does_not_give_away_the_founders_power():
    hidden = TWO_PEOPLE._replace(terms=Terms(anonymous=True))
    founded_by_ann = hidden._replace(members=hidden.members[::-1])
    assert events.of_start(hidden) == events.of_start(founded_by_ann)


def test_a_game_that_everybody_has_left_is_no_draw():
    assert events.of_ending(TWO_PEOPLE._replace(stage=Stage.OVER, ending=Ending.DESERTED)) == []
