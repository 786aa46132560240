"""One open transaction, which speaks in the rules' values and not in rows."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime, timezone
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from common import Home, player_key
from empire import settings
from empire.rules import seasons
from empire.rules.europe import POWERS
from empire.rules.game import Desk, Ending, Game, House, Member, Skill, Stage, Standing
from empire.rules.orders import Order
from empire.rules.position import Refused
from empire.store import codec
from empire.store.database import DATABASE

P = ParamSpec("P")
T = TypeVar("T")

_GAME_COLUMNS = (
    "number, stage, position, since, deadline, computers, ranked, ending, terms, draw, pause"
)
_GAME_MARKS = ", ".join("?" for _ in _GAME_COLUMNS.split())
_MEMBER_COLUMNS = ", ".join(Member._fields)
# Privacy is by person and not by power, so a replacement sees none of the earlier private mail.
# A removed player's letters are kept under an empty name, which opens none of them.
MAY_READ = (
    "(to_player IS NULL OR :player != '' AND (:player IN (from_player, to_player) "
    "OR EXISTS (SELECT 1 FROM readers WHERE letter = letters.id AND player = :player)))"
)


def house_of(home: Home) -> House:
    return House(
        most_games=home.settings[settings.ACTIVE_GAMES],
        move_days=home.settings[settings.MOVE_DAYS],
        judges_early=home.settings[settings.JUDGE_EARLY],
        allows_computers=home.settings[settings.COMPUTERS],
        skill=Skill.HARD if home.settings[settings.HARD_COMPUTERS] else Skill.EASY,
        ranks_small_games=home.settings[settings.RANK_SMALL_GAMES],
        most_move_days=home.settings[settings.MOST_MOVE_DAYS],
        allows_early_choice=home.settings[settings.CHOOSE_EARLY],
        allows_anonymity=home.settings[settings.ANONYMOUS_GAMES],
        allows_less_mail=home.settings[settings.LIMIT_MAIL],
        most_pause_days=home.settings[settings.MOST_PAUSE_DAYS],
        clock_is_behind=home.clock_is_behind,
    )


def wall_clock(home: Home) -> datetime:
    """The machine's own zone comes as today's fixed offset. Without one, a midnight that lies
    beyond a change of summer time is still midnight."""
    now = home.now()
    return now.replace(tzinfo=None) if isinstance(now.tzinfo, timezone) else now


class Transaction:
    def __init__(self, connection: sqlite3.Connection, home: Home) -> None:
        self.connection = connection
        self.home = home
        self.now = wall_clock(home)

    @cached_property
    def house(self) -> House:
        """Not read until it is wanted: a sound file is sound whatever EMPIRE.CFG holds."""
        return house_of(self.home)

    def run(self, statement: str, *values: object, **named: object) -> list[Any]:
        return self.connection.execute(statement, named or values).fetchall()

    def games(self, where: str, *values: object) -> list[Game]:
        return [self._believable(game) for game in self.games_as_stored(where, *values)]

    def games_as_stored(self, where: str = "1", *values: object) -> list[Game]:
        statement = f"SELECT id, {_GAME_COLUMNS} FROM games WHERE {where} ORDER BY number"
        rows = self.run(statement, *values)
        return [self._game(*row) for row in rows]

    def game(self, game_id: int) -> Game:
        if found := self.games("id = ?", game_id):
            return found[0]
        raise Refused("That game is no more.")

    def desk(self, game: Game, name: str) -> Desk:
        member = game.member(name)
        if not member:
            return Desk(game, None, (), 0)
        [(unread,)] = self.run(
            "SELECT count(*) FROM letters "
            f"WHERE game = :game AND id > :read AND from_player != :player AND {MAY_READ}",
            game=game.id,
            read=member.mail_read,
            player=player_key(name),
        )
        return Desk(game, member, self.orders(game, member) if member.active else (), unread)

    def add(self, game: Game) -> Game:
        statement = f"INSERT INTO games ({_GAME_COLUMNS}) VALUES ({_GAME_MARKS})"
        game = game._replace(id=self.connection.execute(statement, _row(game)).lastrowid or 0)
        self._write_members(game)
        return game

    def save(self, old: Game, game: Game) -> Game:
        """What members have won, lost or missed between the two goes on their records."""
        if game == old:
            return game
        statement = f"UPDATE games SET ({_GAME_COLUMNS}) = ({_GAME_MARKS}) WHERE id = ?"
        self.run(statement, *_row(game), game.id)
        self._write_members(game)
        for member in game.members:
            self._record(old.on_record(member.name), game.on_record(member.name))
        return game

    def delete(self, game: Game) -> None:
        self.run("DELETE FROM games WHERE id = ?", game.id)

    def orders(self, game: Game, member: Member) -> list[Order]:
        statement = "SELECT orders FROM orders WHERE game = ? AND player = ?"
        rows = self.run(statement, game.id, player_key(member.name))
        return codec.load_orders(rows[0][0]) if rows else []

    def save_orders(self, game: Game, member: Member, orders: Sequence[Order]) -> None:
        row = game.id, player_key(member.name), codec.dump_orders(orders)
        self.run("INSERT OR REPLACE INTO orders VALUES (?, ?, ?)", *row)

    def _record(self, before: Member, member: Member) -> None:
        if change := member.points - before.points:
            self._score(member.name, change)
        if member.seasons > before.seasons:
            self.run(
                "INSERT INTO attendance VALUES (:player, :name, :seasons, :missed) ON CONFLICT "
                "(player) DO UPDATE SET seasons = seasons + :seasons, missed = missed + :missed",
                player=player_key(member.name),
                name=member.name,
                seasons=member.seasons - before.seasons,
                missed=member.missed_in_all - before.missed_in_all,
            )

    def _score(self, name: str, change: int) -> None:
        self.run(
            "INSERT INTO scores VALUES (:player, :name, max(0, :change)) "
            "ON CONFLICT (player) DO UPDATE SET name = :name, points = max(0, points + :change)",
            player=player_key(name),
            name=name,
            change=change,
        )

    def _write_members(self, game: Game) -> None:
        self.run("DELETE FROM members WHERE game = ?", game.id)
        marks = ", ".join("?" * (3 + len(Member._fields)))
        self.connection.executemany(
            f"INSERT INTO members (game, seat, player, {_MEMBER_COLUMNS}) VALUES ({marks})",
            [(game.id, seat, player_key(one.name), *one) for seat, one in enumerate(game.members)],
        )

    def _game(self, game_id: int, number: int | None, *row: Any) -> Game:
        stage, position, since, deadline, computers, ranked, ending, terms, draw, pause = row
        statement = f"SELECT {_MEMBER_COLUMNS} FROM members WHERE game = ? ORDER BY seat"
        members = self.run(statement, game_id)
        with codec.reading():
            return Game(
                game_id,
                number,
                Stage(stage),
                codec.load_position(position),
                tuple(_member(*member) for member in members),
                datetime.fromtimestamp(since, self.now.tzinfo),
                deadline and datetime.fromtimestamp(deadline, self.now.tzinfo),
                computers and Skill(computers),
                bool(ranked),
                ending and Ending(ending),
                codec.load_terms(terms),
                codec.load_proposal(draw),
                codec.load_proposal(pause),
            )

    def _believable(self, game: Game) -> Game:
        """A season that was opened under a clock since found to be ahead opens now."""
        if game.since <= self.now or self.home.believable(game.since.date()) == game.since.date():
            return game
        return self.save(game, seasons.open_season(game, self.house, self.now))


def in_transaction(
    work: Callable[Concatenate[Transaction, P], T],
) -> Callable[Concatenate[Home, P], T]:
    """Turn a function of a Transaction into one of the Home. If it raises, nothing is changed."""

    def run(home: Home, /, *arguments: P.args, **named: P.kwargs) -> T:
        return DATABASE.transact(
            home, lambda connection: work(Transaction(connection, home), *arguments, **named)
        )

    return run


def _row(game: Game) -> tuple[object, ...]:
    position = codec.dump_position(game.position)
    times = [moment and int(moment.timestamp()) for moment in (game.since, game.deadline)]
    return (
        *(game.number, game.stage, position, *times, game.computers, game.ranked, game.ending),
        codec.dump_terms(game.terms),
        codec.dump_proposal(game.draw),
        codec.dump_proposal(game.pause),
    )


def _member(name: str, power: str, standing: str, *rest: Any) -> Member:
    if not isinstance(name, str) or not all(isinstance(value, int) for value in rest):
        raise TypeError(name, rest)
    return Member(name, codec.known(power, ("", *POWERS)), Standing(standing), *rest)
