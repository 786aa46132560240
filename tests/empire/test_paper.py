"""What Empire tells the paper and the menu."""

from random import Random

import pytest

from empire.cli import DOOR
from empire.commands import paper, upkeep
from empire.rules import events
from empire.rules.europe import CENTRES
from empire.rules.events import Event, Kind
from empire.rules.game import Skill
from empire.rules.position import opening, read_season
from empire.screens.stories import stories_of
from empire.screens.wordings import WORDINGS
from empire.store import games, letters
from tests.empire.helpers import position, set_position, squeezed

HOMES = opening().centres
FREE = sorted(set(CENTRES) - set(HOMES))


@pytest.fixture
def posted(monkeypatch):
    """Each story, as it would be printed."""
    texts = []

    def post(home, stories):
        texts.extend(f"{each.headline} {each.body}".format_map(each.names) for each in stories)

    monkeypatch.setattr(paper, "post_stories", post)
    return texts


def with_french(*centres):
    return {**HOMES, **dict.fromkeys(centres, "FRANCE")}


def found(game, *years):
    game = game._replace(position=game.position._replace(centres=years[-1]))
    return [(each.kind, each.power, each.victim) for each in events.of_year(game, years[:-1])]


def test_what_is_news_in_a_year(club):
    club.start()
    game = club.game
    war = (Kind.WAR, "FRANCE", "GERMANY")
    lead = (Kind.LEADER, "FRANCE", "")
    assert found(game, HOMES, with_french("SPA")) == []
    assert found(game, HOMES, with_french("MUN")) == [war]
    assert found(game, HOMES, with_french("MUN", "KIE")) == [lead, war]
    assert found(game, HOMES, with_french("BER")) == [(Kind.CAPITAL, "FRANCE", "GERMANY")]
    assert found(game, HOMES, with_french("BER", "KIE", "MUN")) == [
        lead,
        (Kind.ELIMINATION, "FRANCE", "GERMANY"),
    ]
    assert found(game, HOMES, with_french(*FREE)) == [(Kind.NEAR_WIN, "FRANCE", "")]
    assert found(game, HOMES, with_french(*FREE), with_french(*FREE[1:]), with_french(*FREE)) == []
    assert len(found(game, HOMES, with_french("BER", "LON", "ROM", "VIE", "CON"))) == 4


def test_a_long_war_is_told_once_in_four_years(club):
    club.start()
    game = club.game
    years = [HOMES, with_french("MUN")] * 5
    told = [year for year in range(1, 10) if found(game, *years[: year + 1])]
    assert told == [1, 5, 9]


def test_a_neutrals_loss_is_no_war(club):
    club.start(["AUSTRIA", "ENGLAND", "FRANCE", "RUSSIA", "TURKEY"])
    assert found(club.game, HOMES, with_french("BER")) == []


def test_every_wording_names_the_player_and_the_game_and_leaves_names_to_the_paper(club):
    club.start()
    game = club.game
    for kind in Kind:
        event = Event(kind, "AUSTRIA", "GERMANY", "BER")
        stories = [stories_of(game, [event], 1901 + at)[0] for at in range(len(WORDINGS[kind]))]
        assert len({story.headline for story in stories}) >= 5
        for story in stories:
            text = f"{story.headline} {story.body}"
            assert "Ann" not in text
            assert "Ann's Austria" in text.format_map(story.names)
            assert "Game 0" in text


def test_a_season_is_told_once_and_with_no_secret(club, posted):
    board = opening()._replace(season=read_season("F1901M"))
    club.gather()
    club.night()
    assert len(posted) == 1
    units = position("F1901M", {"FRANCE": "A BUR"}, {}).units
    set_position(club.home, club.id, board._replace(units=units))
    letters.send(club.home, club.id, "Fay", "", "xyzzy")
    club.order("Fay", "A BUR - MUN")
    club.clock.shift(days=2)
    club.call("Ann", ["q"])
    upkeep.maintain(club.home, Random(1))
    [_, war] = posted
    assert all(words in war for words in ("Fay's France", "Gus's Germany", "Munich"))
    assert "xyzzy" not in war


def test_a_win_is_in_the_paper_that_the_main_menu_opens(club):
    centres = {"FRANCE": " ".join([*FREE, "PAR", "BRE", "MAR", "LON", "EDI"]), "ITALY": "ROM VEN"}
    club.start()
    set_position(club.home, club.id, position("F1905M", {"FRANCE": "A VEN"}, centres))
    club.night()
    winner = club.game.ruler("FRANCE").name
    *_, menu, page = club.call("Zed", ["n"]).screens
    assert "ewspaper" in menu
    assert f"{winner}'s" in squeezed(page)


def test_a_vote_is_not_news_but_the_draw_is(club, posted):
    club.start(board=opening()._replace(season=read_season("S1905M")))
    posted.clear()
    for name in ("Eve", "Fay", "Gus", "Ivo", "Rex"):
        games.vote(club.home, club.id, name, True)
    club.call("Tom", ["s", "0\r", "v", "e"])
    assert club.game.member("Tom").votes_to_end
    assert posted == []
    club.call("Ann", ["s", "0\r", "v", "e"])
    [draw] = posted
    assert "Rex's Russia" in draw
    assert "vot" not in draw


def test_a_practice_game_is_private(club, posted):
    game = games.begin_practice(club.home, "Ann", "FRANCE", Skill.EASY)
    board = position("F1901M", {"FRANCE": "A BER"}, {"FRANCE": "PAR", "GERMANY": "BER"})
    set_position(club.home, game.id, board)
    games.set_ready(club.home, game.id, "Ann", board.season, True)
    upkeep.catch_up(club.home, game.id, Random(1))
    assert games.find(club.home, game.id).ending
    assert posted == []


def test_greetings_from_the_first_seat_to_the_deadline(club):
    def greeting(name):
        return DOOR.greeting(club.home, name)

    club.gather(["AUSTRIA", "ENGLAND"])
    assert greeting("Zed") == ("a game needs 3 more players", [])
    assert greeting("Ann").notes == ["Empire game 0 needs 3 more players."]
    for name in ("Fay", "Rex", "Tom"):
        games.join(club.home, club.id, name)
    assert greeting("Zed").line.endswith(": join it!")
    assert greeting("Ann").line.startswith("game 0 starts in ")
    club.night()
    club.clock.shift(seconds=club.game.deadline.timestamp() - club.clock.now().timestamp())
    club.clock.shift(hours=-5, minutes=-30)
    letters.send(club.home, club.id, "Eve", "AUSTRIA", "Hello")
    assert greeting("Ann") == (
        "orders due in 5 hours; 1 letter",
        [
            "Empire game 0: Austria has 3 orders to give within 5 hours.",
            "Empire game 0: 1 letter waiting.",
        ],
    )
    assert greeting("Zed") == ("begin a game, or practise on computers", [])
    club.order("Fay", "A PAR H", "A MAR H", "F BRE H")
    assert greeting("Fay") == ("game 0 is judged in 5 hours", [])
    club.clock.shift(hours=6)
    assert greeting("Ann").line == "1 letter waiting"
    assert greeting("Fay").line == "there is news from game 0"
    assert club.game.position.season.code == "S1901M"
