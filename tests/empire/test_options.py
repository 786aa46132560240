"""Games of one's own kind: days, early judging, mail, and the sysop's limits on them."""

from datetime import timedelta

import pytest

from empire.rules.europe import POWERS
from empire.rules.game import Mail, Terms
from empire.rules.position import Refused
from empire.store import games, letters, notes, sysop
from tests.empire.helpers import position, squeezed
from tests.support.sweeps import ansi_and_plain

ENTER = ["s0\r"]
USUAL = "1 day to move; judged at the deadline; names shown; mail: all."


def test_enter_alone_gives_the_manuals_game_which_follows_the_sysop(club):
    link = club.call("Ann", ["b", "\r"])
    assert USUAL in link.screens[2]
    assert games.numbered(club.home, 0).terms == Terms()
    club.configure(move_days=3, judge_early="ON")
    assert "3 days to move; judged early" in club.call("Eve", ENTER).screens[-1]


@ansi_and_plain
def test_the_founder_chooses_and_others_see_it_before_they_join(club, level):
    club.call("Ann", ["b", "o", "d", "d", "j", "n", "m", "\r"], level=level)
    assert games.numbered(club.home, 0).terms == Terms(3, True, True, Mail.PUBLIC)
    link = club.call("Eve", ["l", *ENTER, "y"], level=level)
    assert "1 player, anonymous, public mail" in link.screens[2]
    assert "3 days to move; judged early; names hidden; mail: public only." in link.screens[3]
    assert "ptions" not in link.screens[4]
    assert "ptions" not in club.call("Ann", ENTER).screens[-1]


def test_the_sysops_limits(club):
    club.configure(most_move_days=2, choose_early="OFF", anonymous_games="OFF", limit_mail="OFF")
    link = club.call("Ann", ["b", "o", "jnm", "d", "d", "d"])
    assert link.screens[3].count("set by the sysop") == 3
    game = games.numbered(club.home, 0)
    assert game.terms == Terms(move_days=2)
    for terms in (Terms(3), Terms(2, True), Terms(2, anonymous=True), Terms(2, mail=Mail.NONE)):
        with pytest.raises(Refused, match="does not allow"):
            games.choose_terms(club.home, game.id, "Ann", terms)
    club.configure(most_move_days=0, choose_early="OFF", anonymous_games="OFF", limit_mail="OFF")
    assert "ptions" not in club.call("Eve", ["by"]).screens[-1]


def test_nobody_joins_on_other_options_than_they_saw(club):
    club.gather(POWERS[:1])

    def change_and_agree(link):
        games.choose_terms(club.home, club.id, "Ann", Terms(mail=Mail.NONE))
        return "y"

    assert "have just changed" in club.call("Eve", [*ENTER, change_and_agree]).screens[-1]
    assert len(club.game.members) == 1

    def join_and_change(link):
        games.join(club.home, club.id, "Eve")
        return "m"

    assert "those stand" in club.call("Ann", [*ENTER, "o", join_and_change]).screens[-1]
    assert club.game.terms.mail is Mail.NONE


def test_a_games_own_days_and_judging_outrank_the_sysops(club):
    club.configure(judge_early="ON", hard_computers="OFF")
    club.start(terms=Terms(move_days=4, judges_early=False))
    assert timedelta(days=3.5) <= club.game.deadline - club.game.since < timedelta(days=4.5)
    assert "I am ready" not in club.call("Fay", ENTER).screens[-1]
    club.night()
    assert str(club.game.position.season) == "Spring 1901"


def test_a_game_may_choose_early_judging(club):
    board = position("S1903M", {"AUSTRIA": "A VIE"}, {"AUSTRIA": "VIE", "ENGLAND": "LON"})
    club.start(board=board, terms=Terms(judges_early=True))
    assert "News of Spring 1903" in club.call("Ann", [*ENTER, "dy"]).screens[-1]


def test_public_mail_only(club):
    club.start(terms=Terms(mail=Mail.PUBLIC))
    club.call("Fay", [*ENTER, "lw", "Peace.\r/s\r"])
    assert [letter.text for letter in letters.readable(club.home, club.id, "Una")] == ["Peace."]
    assert "nswer" not in club.call("Eve", [*ENTER, "lr"]).screens[-1]
    with pytest.raises(Refused, match="only public"):
        letters.send(club.home, club.id, "Eve", "FRANCE", "Psst.")


def test_no_mail_until_the_game_is_over(club):
    board = position("S1905M", {}, {"AUSTRIA": "VIE", "ENGLAND": "LON"})
    club.start(board=board, terms=Terms(mail=Mail.NONE))
    screen = club.call("Fay", [*ENTER, "l"]).screens[-1]
    assert "played without mail" in screen
    assert "rite" not in screen
    for recipient in ("", "ENGLAND"):
        with pytest.raises(Refused, match="without mail"):
            letters.send(club.home, club.id, "Fay", recipient, "Psst.")
    club.vote_to_end()
    letters.send(club.home, club.id, "Fay", "ENGLAND", "Well played.")
    assert games.visit(club.home, club.id, "Eve").unread == 1


@ansi_and_plain
def test_a_letter_to_a_group_and_its_answer(club, level):
    club.start()
    club.call("Fay", [*ENTER, "lws", "\r", "tiegt", "\r", "Stop Russia.\r/s\r"], level=level)
    assert club.readers_of("Stop Russia.") == ["Eve", "Fay", "Gus", "Ivo"]
    assert games.visit(club.home, club.id, "Ivo").unread == 1
    link = club.call("Ivo", [*ENTER, "l", "r", "g", "Agreed.\r/s\r"], level=level)
    assert "France 3 powers" in squeezed(link.screens[3])
    assert "France to Eng Ger Ita" in link.screens[4]
    assert club.readers_of("Agreed.") == ["Eve", "Fay", "Gus", "Ivo"]
    club.call("Gus", [*ENTER, "lra", "Only you.\r/s\r"], level=level)
    assert club.readers_of("Only you.") == ["Fay", "Gus"]


def test_group_letters_and_notes_stay_with_the_person(club):
    club.start()
    letters.send(club.home, club.id, "Fay", "ENGLAND GERMANY ITALY", "Ours.")
    for name in ("Eve", "Gus", "Ivo"):
        notes.save(club.home, club.id, name, f"{name}'s plan")
    sysop.rename(club.home, "Gus", "Zoe")
    sysop.remove(club.home, "Ivo")
    sysop.remove(club.home, "Eve")
    games.take_over(club.home, club.id, "Ivo", "ITALY")
    assert club.readers_of("Ours.", ["Zoe", "Gus", "Ivo", "Eve", ""]) == ["Zoe"]
    kept = [notes.read(club.home, club.id, name) for name in ("Zoe", "Gus", "Ivo")]
    assert kept == ["Gus's plan", "", ""]


@ansi_and_plain
def test_notes_are_kept_added_to_and_erased(club, level):
    club.start(terms=Terms(mail=Mail.NONE))
    club.call("Fay", [*ENTER, "lnw", "Italy lies.\r/s\r", "w", "So do I.\r/s\r"], level=level)
    assert notes.read(club.home, club.id, "Fay") == "Italy lies.\nSo do I."
    assert "Italy lies" not in club.call("Ivo", [*ENTER, "ln"], level=level).screens[-1]
    assert "[N]otes" not in club.call("Una", [*ENTER, "l"], level=level).screens[-1]
    club.call("Fay", [*ENTER, "lnw", "Not this.\r/q\r", "d", "e", "n"], level=level)
    assert notes.read(club.home, club.id, "Fay") == "Italy lies.\nSo do I."
    club.call("Fay", [*ENTER, "lne", "y"], level=level)
    assert notes.read(club.home, club.id, "Fay") == ""


def test_missed_seasons_are_shown_for_this_game_and_for_all(club):
    club.start()
    for visitors in (["Fay", "Eve"], ["Fay"], ["Fay", "Eve"], ["Fay"]):
        for name in visitors:
            games.visit(club.home, club.id, name)
        club.night()
    screen = squeezed(club.call("Una", [*ENTER, "s", "m"]).screens[-1])
    assert "England Eve 1 2 of 4 2 of 4 France Fay 0 0 of 4 0 of 4" in screen
    sysop.delete_game(club.home, club.id)
    sysop.rename(club.home, "Eve", "Zoe")
    for name in ("Zoe", "Ann", "Una"):
        link = club.call(name, ["b"] if name == "Zoe" else [*ENTER, "y"])
    assert "1 Zoe 2 of 4 2 Ann 3 of 3 3 Una -" in squeezed(link.screens[-1])


@pytest.mark.parametrize("first_choice", [["g"], ["s", "eg", "\r"]])
def test_a_letter_outlives_a_reader_who_leaves_while_it_is_written(club, first_choice):
    club.start()

    def resign_and_send(link):
        games.resign(club.home, club.id, "Gus")
        return "/s\r"

    link = club.call("Fay", [*ENTER, "lw", *first_choice, "At dawn.\r", resign_and_send, "e"])
    assert "Nobody reads Germany's mail now. To whom instead?" in link.screens[-2]
    assert club.readers_of("At dawn.") == ["Eve", "Fay"]
