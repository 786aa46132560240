"""Games, orders and reports. What a screen has checked is checked again here, under the lock."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from random import Random

from common import player_key
from empire.rules import legal, lobby, seasons
from empire.rules.game import Desk, Game, House, Score, Skill, Stage
from empire.rules.orders import Order
from empire.rules.position import Season
from empire.rules.seasons import Report
from empire.store import codec
from empire.store.tables import Tables, transaction

_OF_PLAYER = "id IN (SELECT game FROM members WHERE player = ?)"


@transaction
def listed(tables: Tables, name: str) -> list[Desk]:
    """Every game that has a number, as this caller sees it."""
    return [tables.desk(game, name) for game in tables.games("number IS NOT NULL")]


@transaction
def due(tables: Tables) -> list[Game]:
    games = tables.games("number IS NOT NULL")
    return [game for game in games if seasons.is_due(game, tables.house, tables.now)]


@transaction
def find(tables: Tables, game_id: int) -> Game | None:
    return next(iter(tables.games("id = ?", game_id)), None)


@transaction
def numbered(tables: Tables, number: int) -> Game | None:
    return next(iter(tables.games("number = ?", number)), None)


@transaction
def practice_of(tables: Tables, name: str) -> Game | None:
    return next(iter(_practice_games(tables, name)), None)


@transaction
def rankings(tables: Tables) -> list[Score]:
    statement = "SELECT name, points FROM scores WHERE points > 0 ORDER BY points DESC, player"
    return [Score(*row) for row in tables.run(statement)]


@transaction
def check_limit(tables: Tables, name: str) -> None:
    _check_limit(tables, name)


@transaction
def begin(tables: Tables, name: str) -> Game:
    _check_limit(tables, name)
    in_use = {number for (number,) in tables.run("SELECT number FROM games")}
    return tables.add(lobby.begin(name, in_use, tables.now))


@transaction
def begin_practice(tables: Tables, name: str, power: str, skill: Skill) -> Game:
    """In place of any that the caller has."""
    for game in _practice_games(tables, name):
        tables.delete(game)
    return tables.add(lobby.begin_practice(name, power, skill, tables.now))


@transaction
def join(tables: Tables, game_id: int, name: str) -> Game:
    game = tables.game(game_id)
    joined = lobby.join(game, name, tables.house, tables.now)
    _check_limit(tables, name)
    return tables.save(game, joined)


@transaction
def take_over(tables: Tables, game_id: int, name: str, power: str) -> Game:
    game = tables.game(game_id)
    taken = seasons.take_over(game, name, power)
    _check_limit(tables, name)
    return tables.save(game, taken)


@transaction
def withdraw(tables: Tables, game_id: int, name: str) -> Game:
    game = _change(tables, game_id, lambda game, *terms: lobby.withdraw(game, name, *terms))
    if not game.members:
        tables.delete(game)
    return game


@transaction
def ask_for_computers(tables: Tables, game_id: int, name: str, wanted: bool) -> Game:
    return _change(
        tables, game_id, lambda game, *terms: lobby.ask_for_computers(game, name, wanted, *terms)
    )


@transaction
def vote(tables: Tables, game_id: int, name: str, to_end: bool) -> Game:
    return _change(tables, game_id, lambda game, *terms: seasons.vote(game, name, to_end, *terms))


@transaction
def resign(tables: Tables, game_id: int, name: str) -> Game:
    return _change(tables, game_id, lambda game, *terms: seasons.resign(game, name, *terms))


@transaction
def visit(tables: Tables, game_id: int, name: str) -> Desk:
    game = tables.game(game_id)
    if game.stage is Stage.PLAYING and game.is_active(name):
        game = tables.save(game, game.with_member(game.player(name)._replace(visited=True)))
    return tables.desk(game, name)


@transaction
def give_orders(
    tables: Tables,
    game_id: int,
    name: str,
    season: Season,
    orders: Sequence[Order],
    *,
    cancel: Sequence[str] = (),
) -> Desk:
    """Cancel the orders for some provinces, and add others. If one is refused, nothing changes."""
    game = tables.game(game_id)
    member = game.player(name)
    seasons.check_in_time(game, season, tables.now)
    saved = [order for order in tables.orders(game, member) if order.province not in cancel]
    for order in orders:
        saved = legal.amend(game.position, member.power, saved, order)
    tables.save_orders(game, member, saved)
    return tables.desk(tables.save(game, game.with_member(member._replace(ready=False))), name)


@transaction
def set_ready(tables: Tables, game_id: int, name: str, season: Season, ready: bool) -> None:
    game = tables.game(game_id)
    member = game.player(name)
    seasons.check_in_time(game, season, tables.now)
    tables.save(game, game.with_member(member._replace(ready=ready)))


@transaction
def advance(
    tables: Tables, seen: Game, thought: Mapping[str, Sequence[Order]], chance: Random
) -> str | None:
    """Start a game that is due, judge it or forget it, and return a line for the log.

    `thought` is what the computers chose on looking at `seen`. None means that another node has
    changed the game since, so look again.
    """
    house, now = tables.house, tables.now
    game = next(iter(tables.games("id = ?", seen.id)), None)
    if not game or (game.stage, game.position) != (seen.stage, seen.position):
        return None
    if not seasons.is_due(game, house, now):
        return None
    if game.stage is Stage.OPEN:
        tables.save(game, lobby.start(game, house, now, chance))
        return "started"
    if game.stage is Stage.OVER:
        tables.delete(game)
        return "its number is free again"
    if seasons.computers_in(game, house).keys() != thought.keys():
        return None
    orders = {member.power: tables.orders(game, member) for member in game.people}
    played, report = seasons.play_season(game, {**thought, **orders}, house, now)
    season = game.position.season
    row = game.id, season.code, codec.dump_report(report)
    tables.run("INSERT INTO reports (game, season, report) VALUES (?, ?, ?)", *row)
    tables.run("DELETE FROM orders WHERE game = ?", game.id)
    tables.save(game, played)
    return f"judged {season}" + (f"; it is over ({played.ending})" if played.ending else "")


@transaction
def history(tables: Tables, game_id: int) -> list[Report]:
    rows = tables.run("SELECT report FROM reports WHERE game = ? ORDER BY id", game_id)
    return [codec.load_report(text) for (text,) in rows]


@transaction
def news(tables: Tables, game_id: int) -> list[Report]:
    """The last Spring or Fall, and any retreats and builds since."""
    rows = tables.run(
        "SELECT report FROM reports WHERE game = :game AND id >= "
        "(SELECT coalesce(max(id), 0) FROM reports WHERE game = :game AND season LIKE '%M') "
        "ORDER BY id",
        game=game_id,
    )
    return [codec.load_report(text) for (text,) in rows]


def _change(tables: Tables, game_id: int, rule: Callable[[Game, House, datetime], Game]) -> Game:
    game = tables.game(game_id)
    return tables.save(game, rule(game, tables.house, tables.now))


def _practice_games(tables: Tables, name: str) -> list[Game]:
    return tables.games(f"number IS NULL AND {_OF_PLAYER}", player_key(name))


def _check_limit(tables: Tables, name: str) -> None:
    games = tables.games(f"number IS NOT NULL AND {_OF_PLAYER}", player_key(name))
    lobby.check_limit(sum(game.is_active(name) for game in games), tables.house)
