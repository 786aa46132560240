"""Letters between the powers of one game."""

from typing import NamedTuple

from empire.rules.europe import POWERS
from empire.rules.game import Game, Member
from empire.rules.position import Refused, Season

LONGEST_LETTER = 2000
LETTERS_A_DAY = 50
EVERYONE = ""


class Letter(NamedTuple):
    id: int
    season: Season
    sender: str  # a power
    recipient: str  # a power, or EVERYONE
    text: str


def correspondents(game: Game, name: str) -> list[str]:
    """The other powers that a person plays. Computers don't negotiate."""
    played = {member.power for member in game.people if member is not game.member(name)}
    return [power for power in POWERS if power in played]


def check_can_write(game: Game, name: str, sent_today: int) -> Member:
    """The writer. Survivors may still write when the game is over."""
    writer = game.member(name)
    if not writer or not writer.active or not writer.power:
        raise Refused("Onlookers can't send mail.")
    if sent_today >= LETTERS_A_DAY:
        raise Refused(f"You have sent today's {LETTERS_A_DAY} letters.")
    return writer


def check_letter(game: Game, name: str, recipient: str, text: str) -> None:
    if recipient != EVERYONE and recipient not in correspondents(game, name):
        raise Refused(f"Nobody reads {recipient.title()}'s mail now.")
    if not text.strip():
        raise Refused("The letter is empty, and was not sent.")
    if len(text) > LONGEST_LETTER:
        raise Refused(f"A letter has at most {LONGEST_LETTER:,} characters.")
