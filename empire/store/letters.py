"""The mail."""

from datetime import date

from common import player_key
from empire.rules import mail
from empire.rules.europe import POWERS
from empire.rules.game import Game, Member
from empire.rules.mail import Letter
from empire.rules.position import read_season
from empire.store import codec
from empire.store.tables import MAY_READ, Tables, transaction


@transaction
def readable(tables: Tables, game_id: int, name: str) -> list[Letter]:
    """Oldest first."""
    rows = tables.run(
        "SELECT id, season, sender, recipient, text FROM letters "
        f"WHERE game = :game AND {MAY_READ} ORDER BY id",
        game=game_id,
        player=player_key(name),
    )
    with codec.reading():
        return [_letter(*row) for row in rows]


@transaction
def mark_read(tables: Tables, game_id: int, name: str, last: Letter) -> None:
    game = tables.game(game_id)
    if member := game.member(name):
        member = member._replace(mail_read=max(member.mail_read, last.id))
        tables.save(game, game.with_member(member))


@transaction
def check_can_write(tables: Tables, game_id: int, name: str) -> None:
    _writer(tables, tables.game(game_id), name)


@transaction
def send(tables: Tables, game_id: int, name: str, recipient: str, text: str) -> None:
    game = tables.game(game_id)
    writer = _writer(tables, game, name)
    mail.check_letter(game, name, recipient, text)
    reader = game.ruler(recipient) if recipient != mail.EVERYONE else None
    tables.run(
        "INSERT INTO letters VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id,
        game.position.season.code,
        tables.now.date().isoformat(),
        writer.power,
        recipient,
        player_key(name),
        reader and player_key(reader.name),
        text,
    )


def _letter(number: int, season: str, sender: str, recipient: str, text: str) -> Letter:
    powers = codec.known(sender, POWERS), codec.known(recipient, (mail.EVERYONE, *POWERS))
    return Letter(number, read_season(season), *powers, str(text))


def _writer(tables: Tables, game: Game, name: str) -> Member:
    """Letters dated ahead count as today's: the clock has been set back."""
    sent = "game = ? AND from_player = ? AND day >= ?"
    values = game.id, player_key(name), tables.now.date().isoformat()
    days = tables.run(f"SELECT day, count(*) FROM letters WHERE {sent} GROUP BY day", *values)
    for day, _ in days:
        with codec.reading():
            believed = tables.home.believable(date.fromisoformat(day)).isoformat()
        if believed != day:
            tables.run("UPDATE letters SET day = ? WHERE day = ?", believed, day)
    return mail.check_can_write(game, name, sum(letters for _, letters in days))
