"""Who holds what."""

from common import Call, Column, any_key, table
from empire.rules.europe import CENTRES, POWERS
from empire.rules.game import Game, House
from empire.rules.seasons import WINNING_CENTRES
from empire.screens import words
from empire.screens.look import Line, named, page

_COLUMNS = (
    Column("Power", 7),
    Column("Player", 26),
    Column("Centres", 7, "right"),
    Column("Units", 5, "right"),
    Column("Notes", 20),
)


def show_standings(call: Call, game: Game, house: House) -> None:
    position = game.position
    counts = position.centre_counts()
    canvas = page(call, f"{words.game_name(game)}: standings", words.status(game))
    rows: list[Line] = [
        (
            named(power),
            words.ruler(game, power, house),
            str(counts[power]),
            str(len(position.units_of(power))),
            _remark(game, power),
        )
        for power in sorted(POWERS, key=lambda power: -counts[power])
    ]
    table(canvas, 2, _COLUMNS, rows)
    free = len(CENTRES) - counts.total()
    canvas.center(13, f"Unclaimed centres: {free}. It takes {WINNING_CENTRES} to win outright.")
    any_key(call, canvas)


def _remark(game: Game, power: str) -> str:
    member = game.ruler(power)
    notes = [] if game.position.centre_counts()[power] else ["eliminated"]
    if member and member.points:
        notes.append(f"{member.points:+} pts")
    elif member and member.active and member.missed and not member.visited:
        notes.append(f"missed {member.missed} in a row")
    return ", ".join(notes)
