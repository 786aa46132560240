"""Finding games, and changing them.

Each function is one transaction, and is called with the Home: see `in_transaction`. One that
changes a game reads it afresh, gives it to a rule, and saves what the rule returns. So what a
screen has checked is checked again under the lock, and a rule that refuses has changed nothing.
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from common import Home, player_key
from empire.rules import legal, lobby, seasons, terms
from empire.rules.game import Desk, Game, Score, Skill, Stage, Terms
from empire.rules.orders import Order
from empire.rules.position import Season
from empire.store import codec
from empire.store.transaction import Transaction, house_of, in_transaction, wall_clock

OF_PLAYER = "id IN (SELECT game FROM members WHERE player = ?)"
_LISTED_AT_ONCE = 16


class Step(NamedTuple):
    """What `advance` has done."""

    line: str  # for the log
    game: Game | None = None  # as it is now, unless it was deleted


def listed(home: Home, name: str) -> list[Desk]:
    """Every game that has a number, as this caller sees it. Others may save in between."""
    desks: list[Desk] = []
    first: int | None = 0
    while first is not None:
        some, first = _some_listed(home, name, first)
        desks += some
    return desks


def due(home: Home) -> list[Game]:
    games = [desk.game for desk in listed(home, "")]
    house = house_of(home)
    now = wall_clock(home)
    return [game for game in games if seasons.is_due(game, house, now)]


@in_transaction
def last_day(transaction: Transaction) -> date | None:
    [(seconds,)] = transaction.run("SELECT max(since) FROM games WHERE number IS NOT NULL")
    with codec.reading():
        return datetime.fromtimestamp(seconds, transaction.now.tzinfo).date() if seconds else None


@in_transaction
def find(transaction: Transaction, game_id: int) -> Game | None:
    return next(iter(transaction.games("id = ?", game_id)), None)


@in_transaction
def numbered(transaction: Transaction, number: int) -> Game | None:
    return next(iter(transaction.games("number = ?", number)), None)


@in_transaction
def practice_of(transaction: Transaction, name: str) -> Game | None:
    return next(iter(_practice_games(transaction, name)), None)


@in_transaction
def rankings(transaction: Transaction) -> list[Score]:
    statement = "SELECT name, points FROM scores WHERE points > 0 ORDER BY points DESC, player"
    return [Score(*row) for row in transaction.run(statement)]


@in_transaction
def check_limit(transaction: Transaction, name: str) -> None:
    _check_limit(transaction, name)


@in_transaction
def begin(transaction: Transaction, name: str) -> Game:
    _check_limit(transaction, name)
    in_use = {number for (number,) in transaction.run("SELECT number FROM games WHERE number >= 0")}
    return transaction.add(lobby.begin(name, in_use, transaction.now))


@in_transaction
def begin_practice(transaction: Transaction, name: str, power: str, skill: Skill) -> Game:
    """In place of any that the caller has."""
    for game in _practice_games(transaction, name):
        transaction.delete(game)
    return transaction.add(lobby.begin_practice(name, power, skill, transaction.now))


@in_transaction
def choose_terms(transaction: Transaction, game_id: int, name: str, chosen: Terms) -> Game:
    game = transaction.game(game_id)
    return transaction.save(game, terms.choose(game, name, chosen, transaction.house))


@in_transaction
def join(transaction: Transaction, game_id: int, name: str, seen: Terms | None = None) -> Game:
    game = transaction.game(game_id)
    terms.check_unchanged(game, seen or game.terms)
    joined = lobby.join(game, name, transaction.house, transaction.now)
    _check_limit(transaction, name)
    return transaction.save(game, joined)


@in_transaction
def take_over(transaction: Transaction, game_id: int, name: str, power: str) -> Game:
    game = transaction.game(game_id)
    taken = seasons.take_over(game, name, power)
    _check_limit(transaction, name)
    return transaction.save(game, taken)


@in_transaction
def withdraw(transaction: Transaction, game_id: int, name: str) -> Game:
    game = transaction.game(game_id)
    left = transaction.save(game, lobby.withdraw(game, name, transaction.house, transaction.now))
    if not left.members:
        transaction.delete(left)
    return left


@in_transaction
def ask_for_computers(transaction: Transaction, game_id: int, name: str, wanted: bool) -> Game:
    game = transaction.game(game_id)
    asked = lobby.ask_for_computers(game, name, wanted, transaction.house, transaction.now)
    return transaction.save(game, asked)


@in_transaction
def vote(transaction: Transaction, game_id: int, name: str, to_end: bool) -> Game:
    game = transaction.game(game_id)
    voted = seasons.vote(game, name, to_end, transaction.house, transaction.now)
    return transaction.save(game, voted)


@in_transaction
def resign(transaction: Transaction, game_id: int, name: str) -> Game:
    game = transaction.game(game_id)
    return transaction.save(game, seasons.resign(game, name, transaction.house, transaction.now))


@in_transaction
def visit(transaction: Transaction, game_id: int, name: str) -> Desk:
    game = transaction.game(game_id)
    if game.stage is not Stage.OPEN and (member := game.member(name)):
        game = transaction.save(game, game.with_member(member._replace(visited=True)))
    return transaction.desk(game, name)


@in_transaction
def give_orders(
    transaction: Transaction,
    game_id: int,
    name: str,
    season: Season,
    orders: Sequence[Order],
    *,
    cancel: Sequence[str] = (),
) -> Desk:
    """Cancel the orders for some provinces, and add others. If one is refused, nothing changes."""
    game = transaction.game(game_id)
    member = game.player(name)
    seasons.check_in_time(game, season, transaction.now)
    saved = [order for order in transaction.orders(game, member) if order.province not in cancel]
    for order in orders:
        saved = legal.amend(game.position, member.power, saved, order)
    transaction.save_orders(game, member, saved)
    game = transaction.save(game, game.with_member(member._replace(ready=False)))
    return transaction.desk(game, name)


@in_transaction
def set_ready(
    transaction: Transaction, game_id: int, name: str, season: Season, ready: bool
) -> None:
    game = transaction.game(game_id)
    member = game.player(name)
    seasons.check_in_time(game, season, transaction.now)
    transaction.save(game, game.with_member(member._replace(ready=ready)))


@in_transaction
def advance(
    transaction: Transaction, seen: Game, thought: Mapping[str, Sequence[Order]], chance: Random
) -> Step | None:
    """Start a game that is due, judge it or forget it.

    `thought` is what the computers chose on looking at `seen`. None means that another node has
    changed the game since, so look again.
    """
    house = transaction.house
    now = transaction.now
    game = next(iter(transaction.games("id = ?", seen.id)), None)
    if not game or (game.stage, game.position) != (seen.stage, seen.position):
        return None
    if not seasons.is_due(game, house, now):
        return None
    if seasons.lapses_at(game):
        transaction.delete(game)
        return Step("nobody else has joined, so it has lapsed")
    if game.stage is Stage.OPEN:
        return Step("started", transaction.save(game, lobby.start(game, house, now, chance)))
    if game.stage is Stage.OVER:
        transaction.delete(game)
        return Step("its number is free again")
    if seasons.computers_in(game, house).keys() != thought.keys():
        return None
    orders = {member.power: transaction.orders(game, member) for member in game.people}
    played, report = seasons.play_season(game, {**thought, **orders}, house, now)
    season = game.position.season
    row = game.id, season.code, codec.dump_report(report)
    transaction.run("INSERT INTO reports (game, season, report) VALUES (?, ?, ?)", *row)
    transaction.run("DELETE FROM orders WHERE game = ?", game.id)
    transaction.save(game, played)
    ending = f"; it is over ({played.ending})" if played.ending else ""
    return Step(f"judged {season}{ending}", played)


@in_transaction
def at_a_glance(transaction: Transaction, name: str) -> list[Desk]:
    """The caller's numbered games, and those that have not begun. It mends no date."""
    where = f"+number IS NOT NULL AND (stage = ? OR {OF_PLAYER})"
    found = transaction.games_as_stored(where, Stage.OPEN, player_key(name))
    return [transaction.desk(game, name) for game in found]


@in_transaction
def _some_listed(transaction: Transaction, name: str, first: int) -> tuple[list[Desk], int | None]:
    """Also the number that the next few begin at."""
    statement = "SELECT number FROM games WHERE number >= ? ORDER BY number LIMIT 1 OFFSET ?"
    rows = transaction.run(statement, first, _LISTED_AT_ONCE)
    following = rows[0][0] if rows else None
    games = transaction.games("number >= ? AND number < ?", first, following or len(lobby.NUMBERS))
    return [transaction.desk(game, name) for game in games], following


def _practice_games(transaction: Transaction, name: str) -> list[Game]:
    """The + keeps SQLite from going through every practice game, by the index of numbers."""
    return transaction.games(f"+number IS NULL AND {OF_PLAYER}", player_key(name))


def _check_limit(transaction: Transaction, name: str) -> None:
    games = transaction.games(f"+number IS NOT NULL AND {OF_PLAYER}", player_key(name))
    lobby.check_limit(sum(game.is_active(name) for game in games), transaction.house)
