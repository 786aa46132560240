"""Beginning, joining and leaving games, up to the deal."""

from collections.abc import Collection
from datetime import datetime
from random import Random

from empire.rules.europe import POWERS
from empire.rules.game import Game, House, Member, Skill, Stage, midnight_after
from empire.rules.position import Refused, opening
from empire.rules.seasons import open_season

NUMBERS = range(255)
QUORUM = 5
SEATS = len(POWERS)
_UNSAVED = 0  # The store gives a game its id.
_FIRST_LEFT_OUT = ("ITALY", "GERMANY")


def check_limit(active_games: int, house: House) -> None:
    if active_games >= house.most_games:
        raise Refused(f"You are active in as many games as the sysop allows ({house.most_games}).")


def begin(name: str, numbers_in_use: Collection[int], now: datetime) -> Game:
    number = next((number for number in NUMBERS if number not in numbers_in_use), None)
    if number is None:
        raise Refused(f"All {len(NUMBERS)} games are in use. Join one, or try another day.")
    return Game(_UNSAVED, number, Stage.OPEN, opening(), (Member(name),), now)


def begin_practice(name: str, power: str, skill: Skill, now: datetime) -> Game:
    members = (Member(name, power),)
    return Game(_UNSAVED, None, Stage.PLAYING, opening(), members, now, computers=skill)


def is_closed(game: Game) -> bool:
    return len(game.members) >= SEATS


def check_can_join(game: Game, name: str) -> None:
    _check_open(game)
    if game.member(name):
        raise Refused("You are in this game already.")
    if is_closed(game):
        raise Refused("All seven seats are taken.")


def join(game: Game, name: str, house: House, now: datetime) -> Game:
    check_can_join(game, name)
    game = game.with_member(Member(name))
    return _set_to_start(game if game.deadline else game._replace(since=now), house, now)


def withdraw(game: Game, name: str, house: House, now: datetime) -> Game:
    """A game that is left with no members is to be deleted."""
    member = _waiting_member(game, name)
    if game.deadline:
        raise Refused("This game is set to start, so nobody may withdraw.")
    others = tuple(other for other in game.members if other is not member)
    return _set_to_start(game._replace(members=others), house, now)


def unseat(game: Game, name: str, house: House, now: datetime) -> Game:
    """By the sysop, even if it is set to start. With too few left, it waits for others again."""
    others = tuple(other for other in game.members if other is not game.member(name))
    if game.deadline and not game.computers and len(others) < QUORUM:
        game = game._replace(since=now, deadline=None)
    return _set_to_start(game._replace(members=others), house, now)


def can_ask_for_computers(game: Game, house: House) -> bool:
    return house.allows_computers and not game.computers and not is_closed(game)


def ask_for_computers(game: Game, name: str, wanted: bool, house: House, now: datetime) -> Game:
    member = _waiting_member(game, name)
    if not can_ask_for_computers(game, house):
        raise Refused("There is no seat here for another computer.")
    return _set_to_start(game.with_member(member._replace(wants_computers=wanted)), house, now)


def would_be_ranked(game: Game, house: House) -> bool:
    return len(game.members) >= QUORUM or house.ranks_small_games


def start(game: Game, house: House, now: datetime, chance: Random) -> Game:
    people = len(game.members)
    neutral = () if game.computers else _FIRST_LEFT_OUT[: SEATS - people]
    powers = chance.sample([power for power in POWERS if power not in neutral], people)
    dealt = zip(game.members, powers, strict=True)
    game = game._replace(
        stage=Stage.PLAYING,
        members=tuple(member._replace(power=power) for member, power in dealt),
        ranked=would_be_ranked(game, house),
    )
    return open_season(game, house, now)


def _check_open(game: Game) -> None:
    if game.stage is not Stage.OPEN:
        raise Refused("This game has begun.")


def _waiting_member(game: Game, name: str) -> Member:
    _check_open(game)
    if member := game.member(name):
        return member
    raise Refused("You are not in this game.")


def _set_to_start(game: Game, house: House, now: datetime) -> Game:
    all_agree = game.members and all(member.wants_computers for member in game.members)
    if all_agree and can_ask_for_computers(game, house):
        game = game._replace(computers=house.skill)
    if not game.deadline and (game.computers or len(game.members) >= QUORUM):
        return game._replace(since=now, deadline=midnight_after(now))
    return game
