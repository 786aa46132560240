"""Who may write, and who may read, once powers have changed hands."""

import pytest

from empire.rules.position import Refused
from empire.store import games, letters, notes
from empire.store.transaction import in_transaction


@pytest.fixture
def send(club):
    club.start()
    return lambda *letter: letters.send(club.home, club.id, *letter)


@in_transaction
def send_fifty(transaction, game_id, name):
    game = transaction.game(game_id)
    for _ in range(50):
        letters.post(transaction, game, game.player(name), "", "Hello")


def test_a_player_who_has_resigned_gets_none_of_the_replacements_mail_and_sends_none(club, send):
    games.resign(club.home, club.id, "Fay")
    games.take_over(club.home, club.id, "Una", "FRANCE")
    send("Eve", "FRANCE", "Welcome.")
    assert club.readers_of("Welcome.") == ["Eve", "Una"]
    with pytest.raises(Refused, match="Onlookers can't send"):
        send("Fay", "", "It was mine.")


def test_an_onlooker_keeps_no_notes_and_a_letter_of_blanks_is_not_sent(club, send):
    with pytest.raises(Refused, match="Onlookers keep no notes"):
        notes.save(club.home, club.id, "Una", "Watch France.")
    with pytest.raises(Refused, match="empty"):
        send("Fay", "", " \n ")


def test_the_50_letters_a_day_are_counted_in_each_game(club, send):
    first = club.id
    club.start()
    send_fifty(club.home, first, "Fay")
    with pytest.raises(Refused, match="today's 50 letters"):
        letters.send(club.home, first, "Fay", "", "One more.")
    send("Fay", "ENGLAND", "Another war.")
    assert club.readers_of("Another war.") == ["Eve", "Fay"]


def test_reading_an_old_letter_again_makes_no_later_one_unread(club, send):
    send("Eve", "", "One.")
    send("Eve", "", "Two.")
    for letter in reversed(letters.readable(club.home, club.id, "Fay")):
        letters.mark_read(club.home, club.id, "Fay", letter)
    assert games.visit(club.home, club.id, "Fay").unread == 0
