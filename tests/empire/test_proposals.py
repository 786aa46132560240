"""Proposed draws, pauses, and being told how a game has ended."""

from datetime import timedelta

import pytest

from empire.commands.summary import greeting
from empire.rules.europe import POWERS
from empire.rules.game import Mail, Terms
from empire.rules.position import Refused
from empire.store import games, letters, proposals
from tests.empire.helpers import NAMES, position, set_position, squeezed
from tests.support.sweeps import ansi_and_plain

ENTER = ["s0\r"]
HOMES = dict(zip(POWERS, ["VIE", "LON", "PAR", "BER", "ROM", "MOS", "CON"], strict=True))
QUIET = position("S1905M", {power: f"A {home}" for power, home in HOMES.items()}, HOMES)
EIGHTEEN = "PAR BRE MAR SPA POR BEL HOL KIE MUN DEN SWE NWY EDI LVP TUN NAP VEN TRI"


def pause(club, days=5):
    asked = proposals.propose_pause(club.home, club.id, "Fay", days).pause
    for member in club.game.people:
        if member.name != "Fay":
            proposals.agree_to_pause(club.home, club.id, member.name, asked)


def attend_and_judge(club):
    for member in club.game.people:
        games.visit(club.home, club.id, member.name)
    club.night()


@ansi_and_plain
def test_everyone_is_told_of_a_proposed_draw_but_not_of_the_votes(club, level):
    club.start(board=QUIET, terms=Terms(mail=Mail.NONE))
    club.call("Fay", [*ENTER, "v", "d", "y"], level=level)
    assert "Empire game 0: France proposes a draw." in greeting(club.home, "Tom").notes

    def tour():
        club.clock.seconds = 0
        return club.call("Tom", ["l", *ENTER, "v", "q", "s"], level=level).screens

    before = tour()
    assert "You have mail in game 0." in before[1]
    assert "draw?" in before[2]
    assert "France proposes a draw." in before[3]
    for name in ("Ann", "Eve", "Gus", "Ivo", "Rex"):
        games.vote(club.home, club.id, name, True)
    assert tour() == before
    assert "voted for peace" in club.call("Tom", [*ENTER, "v", "e"], level=level).screens[-1]


@pytest.mark.parametrize("how", ["votes to play on", "resigns", "a year passes"])
def test_a_proposed_draw_falls(club, how):
    club.start(board=QUIET)
    proposals.propose_draw(club.home, club.id, "Fay")
    with pytest.raises(Refused, match="France has proposed a draw already"):
        proposals.propose_draw(club.home, club.id, "Eve")
    attend_and_judge(club)
    assert club.game.draw
    if how == "resigns":
        games.resign(club.home, club.id, "Fay")
    elif how == "votes to play on":
        games.vote(club.home, club.id, "Fay", False)
    else:
        attend_and_judge(club)
    assert not club.game.draw


def test_no_draw_is_proposed_before_1905(club):
    club.start()
    assert "no voting to end the game before 1905" in club.call("Fay", [*ENTER, "v"]).screens[-1]
    with pytest.raises(Refused, match="before 1905"):
        proposals.propose_draw(club.home, club.id, "Fay")
    assert not letters.readable(club.home, club.id, "Eve")


@ansi_and_plain
def test_a_pause_begins_when_all_agree_and_puts_the_deadline_back(club, level):
    club.start(terms=Terms(judges_early=True))
    deadline = club.game.deadline
    first, *others, last = (member.name for member in club.game.people)
    club.call(first, [*ENTER, "v", "a", "15\r", "5\r"], level=level)
    for name in others:
        link = club.call(name, [*ENTER, "v", "y"], level=level)
        assert "Austria asks for a pause of 5 days." in link.screens[2]
    assert club.game.deadline == deadline
    link = club.call(last, [*ENTER, "v", "y"], level=level)
    assert "Yet to agree: Turkey." in squeezed(link.screens[3])
    assert "Paused. This season ends" in link.screens[-1]
    assert club.game.deadline == deadline + timedelta(days=5)
    for member in club.game.people:
        games.set_ready(club.home, club.id, member.name, club.game.position.season, True)
    club.night(2)
    assert str(club.game.position.season) == "Spring 1901"
    club.night()
    assert str(club.game.position.season) == "Fall 1901"
    assert club.game.pause is None
    assert not any(member.wants_pause for member in club.game.members)


def test_one_refusal_ends_the_request(club):
    club.start()
    asked = proposals.propose_pause(club.home, club.id, "Fay", 3).pause
    club.call("Eve", [*ENTER, "v", "n"])
    assert "do not want the pause" in letters.readable(club.home, club.id, "Fay")[-1].text
    proposals.propose_pause(club.home, club.id, "Gus", 14)
    with pytest.raises(Refused, match="settled meanwhile"):
        proposals.agree_to_pause(club.home, club.id, "Ann", asked)
    assert [member.name for member in club.game.people if member.wants_pause] == ["Gus"]


@pytest.mark.parametrize(("days_away", "days_later"), [(0, 0), (4, 3), (7, 5)])
def test_a_pause_ends_early_when_all_are_back(club, days_away, days_later):
    """Never sooner than without it, nor with under half a day's notice."""
    club.start(terms=Terms(move_days=3))
    deadline = club.game.deadline
    pause(club)
    club.clock.shift(days=days_away)
    for name in NAMES.values():
        assert club.game.is_paused
        club.call(name, [*ENTER, "v", "b"])
    assert not club.game.is_paused
    assert club.game.deadline == deadline + timedelta(days=days_later)


def test_a_pause_does_not_wait_for_one_who_has_gone(club):
    club.start()
    asked = proposals.propose_pause(club.home, club.id, "Fay", 3).pause
    for name in ("Ann", "Eve", "Gus", "Ivo", "Rex"):
        proposals.agree_to_pause(club.home, club.id, name, asked)
    games.resign(club.home, club.id, "Tom")
    assert club.game.is_paused


def test_a_pause_cannot_reopen_a_season_whose_deadline_has_passed(club):
    club.start()
    deadline = club.game.deadline
    asked = proposals.propose_pause(club.home, club.id, "Fay", 5).pause
    club.clock.shift(days=2)
    for name in NAMES.values():
        proposals.agree_to_pause(club.home, club.id, name, asked)
    assert club.game.deadline == deadline
    club.night()
    assert (str(club.game.position.season), club.game.is_paused) == ("Fall 1901", True)


def test_the_sysop_limits_pauses(club):
    club.start()
    with pytest.raises(Refused, match="1 to 14 days"):
        proposals.propose_pause(club.home, club.id, "Fay", 15)
    with pytest.raises(Refused, match="only watching"):
        proposals.propose_pause(club.home, club.id, "Una", 1)
    club.configure(most_pause_days=0)
    assert "paused" not in club.call("Fay", [*ENTER, "v"]).screens[-1]
    with pytest.raises(Refused, match="No pause"):
        proposals.propose_pause(club.home, club.id, "Fay", 1)


@pytest.mark.parametrize(
    ("name", "told", "line"),
    [
        ("Fay", "You have won game 0! You scored 34 points.", "you have won game 0!"),
        ("Ann", "France has won game 0.", "there is news from game 0"),
        ("Gus", "Germany has been eliminated from game 0.", "there is news from game 0"),
    ],
)
def test_the_main_menu_tells_of_the_end_until_the_game_is_opened(club, name, told, line):
    club.start()
    centres = {"FRANCE": EIGHTEEN, "AUSTRIA": "VIE"}
    set_position(club.home, club.id, position("F1909M", {"AUSTRIA": "A VIE"}, centres))
    attend_and_judge(club)
    assert greeting(club.home, name) == (line, [f"Empire: {told}"])
    link = club.call(name, [*ENTER, "q"])
    assert told in link.screens[1]
    assert told not in link.screens[-1]


def test_the_main_menu_tells_of_a_draw_and_of_a_power_lost(club):
    club.start(board=QUIET)
    for _ in range(3):
        for name in ("Fay", "Eve"):
            games.visit(club.home, club.id, name)
        club.night()
    assert "You no longer rule Turkey in game 0." in club.call("Tom", []).screens[-1]
    assert "Turkey (vacant; computer) " in squeezed(club.call("Una", ENTER).screens[-1])
    club.vote_to_end()
    assert "Game 0 has ended in a draw. You scored" in club.call("Eve", []).screens[-1]


@pytest.mark.parametrize("keys", ["ve", "vdy", "xy"])
def test_nothing_done_after_the_deadline_forestalls_a_win(club, keys):
    centres = {"FRANCE": EIGHTEEN.removesuffix(" TRI"), "AUSTRIA": "VIE"}
    club.start(board=position("F1906M", {"FRANCE": "A TYR"}, centres))
    club.order("Fay", "A TYR - TRI")
    for name in set(NAMES.values()) - {"Ann"}:
        games.vote(club.home, club.id, name, True)

    def after_midnight(link):
        club.clock.shift(days=2)
        return keys[-1]

    link = club.call("Ann", [*ENTER, *keys[:-1], after_midnight, "q"])
    assert "Too late: Fall 1906 has passed." in link.screens[-1]
    assert club.scores == {"Fay": 34}
