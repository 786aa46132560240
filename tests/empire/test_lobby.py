"""The main menu, as the manual tells it."""

import pytest

from common import Key, Level
from common.errors import Exit
from empire.rules import lobby
from empire.rules.europe import POWERS
from empire.rules.game import Member, Stage
from empire.rules.position import Refused
from empire.store import games
from empire.store.transaction import in_transaction
from tests.empire.helpers import squeezed

SELECT = ["s", "0\r"]


def listing(club, name):
    return squeezed(club.call(name, ["l"], level=Level.PLAIN).screens[-1])


def test_the_four_statuses(club):
    club.gather(POWERS[:4])
    assert "0 Yes Open to new players" in listing(club, "ANN")
    joined = club.call("Ivo", [*SELECT, "y"]).screens
    assert all(name in joined[-2] for name in ("Ann", "Eve", "Fay", "Gus", "Join this game?"))
    assert "0 No Open, starting next day" in listing(club, "Rex")
    games.join(club.home, club.id, "Rex")
    games.join(club.home, club.id, "Tom")
    assert "Closed, starting next day" in listing(club, "Tom")
    assert "All seven seats are taken" in club.call("Una", SELECT).screens[-1]
    club.clock.shift(hours=12)
    assert "0 Yes Spring 1901" in listing(club, "Tom")


def test_withdrawal_until_the_game_is_set_to_start(club):
    club.gather(POWERS[:2])
    assert "Withdraw from this game?" in club.call("Eve", [*SELECT, "y"]).screens[-2]
    assert "the game is deleted" in club.call("Ann", [*SELECT, "y"]).screens[-1]
    assert club.game is None
    club.gather(POWERS[:5])
    assert "Withdraw from" not in club.call("Ann", [*SELECT, "y"]).screens[-1]
    with pytest.raises(Refused, match="set to start"):
        games.withdraw(club.home, club.id, "Ann")


def test_the_limit_binds_joining_and_beginning(club):
    club.configure(active_games=1)
    club.gather(POWERS[:1])
    games.begin(club.home, "Eve")
    for steps in (["b"], SELECT):
        assert "as many games as the sysop allows (1)" in club.call("Eve", steps).screens[-1]
    with pytest.raises(Refused, match="sysop allows"):
        games.join(club.home, club.id, "Eve")


def test_beginning_beside_an_open_game_is_discouraged_and_takes_the_lowest_number(club):
    club.gather(POWERS[:1])
    assert "Game 0 is already open" in club.call("Eve", ["b", "\r"]).screens[-2]
    assert "Game 1" in club.call("Eve", ["b", "y"]).screens[-1]
    games.withdraw(club.home, club.id, "Ann")
    assert games.begin(club.home, "Fay").number == 0


def test_the_last_seat_goes_to_one_of_two_who_were_offered_it(club):
    club.gather(POWERS[:6])

    def beaten_to_it(link):
        games.join(club.home, club.id, "Quick")
        return "y"

    assert "All seven seats are taken" in club.call("Slow", [*SELECT, beaten_to_it]).screens[-1]
    assert [member.name for member in club.game.members][6:] == ["Quick"]


@pytest.mark.parametrize(
    ("people", "neutral"), [(5, ["GERMANY", "ITALY"]), (6, ["ITALY"]), (7, [])]
)
def test_who_is_left_neutral(club, people, neutral):
    club.start(POWERS[:people])
    assert (club.game.stage, club.game.ranked) == (Stage.PLAYING, True)
    assert [power for power in POWERS if club.game.is_neutral(power)] == neutral


@in_transaction
def crowd(transaction):
    for number in lobby.NUMBERS:
        game = lobby.begin("", range(number), transaction.now)
        transaction.add(
            game._replace(members=tuple(Member(f"{'W' * 60}{seat}") for seat in range(7)))
        )
        transaction.run("INSERT INTO scores VALUES (?, ?, ?)", number, "W" * 64, number)


def test_255_games_are_paged_and_there_is_no_256th(club):
    crowd(club.home)
    link = club.call("Ann", ["b", "l", " " * 15, "s", "255\r", "\b\b\b254\r", " ", "r", "q", "q"])
    assert "All 255 games are in use" in link.screens[2]
    assert "254 No Closed" in squeezed(link.screens[4])
    assert "from 0 to 254" in link.screens[6]
    assert "Game 254" in link.screens[7]
    assert max(seen.cost for seen in link.seen[1:4] + link.seen[5:]) <= 2400
    assert link.code == Exit.LEFT
    assert len(games.rankings(club.home)) == 254  # A score of 0 is not listed.


def test_every_section_of_the_instructions_can_be_read(club):
    link = club.call("Ann", ["i", *(key for letter in "abcdefghijkl" for key in (letter, "q"))])
    assert "Winning the game" in link.screens[2]
    assert "It alone scores" in link.screens[-4]
    assert len(set(link.screens[3::2])) == 12
    assert max(seen.cost for seen in link.seen[1:]) <= 2400


def test_a_sysops_own_instructions_need_no_headings(club):
    (club.folder / "EMPIRE.HLP").write_text("Ask the sysop.", encoding="ascii")
    assert "Ask the sysop." in club.call("Ann", ["i", "\r"]).screens[-1]


def test_an_open_game_lapses_sixty_days_after_the_last_to_join(club):
    club.gather(["FRANCE"])
    club.night(20)
    games.join(club.home, club.id, "Al")
    assert "before 2031-06-22, the game lapses" in club.call("Al", ["s", "0\r"]).screens[-1]
    club.night(29)
    assert club.game
    assert club.night()[0] == "game 0: nobody else has joined, so it has lapsed"
    assert games.begin(club.home, "Bo").number == 0


def test_an_arrow_too_many_does_not_close_a_list(club):
    club.start()
    listed, *after = club.call("Una", ["l", Key.DOWN, Key.PAGE_DOWN]).screens[2:]
    assert "[Enter] Done" in listed
    assert after == [listed, listed]
