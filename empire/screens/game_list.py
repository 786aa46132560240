"""The list of games, and choosing one from it."""

from collections.abc import Sequence

from common import (
    Call,
    Canvas,
    Color,
    Column,
    heading,
    number_prompt,
    plural,
    table,
)
from empire.rules import lobby
from empire.rules.europe import POWERS
from empire.rules.game import Desk, Game, Stage
from empire.rules.position import Refused
from empire.screens import options, words
from empire.screens.look import (
    PALETTE,
    Line,
    confirm,
    page,
)
from empire.screens.paging import ROWS, page_number, page_through

_GAME_COLUMNS = (
    Column("Game", 4, "right"),
    Column("Player", 6),
    Column("Season/Status", 25),
    Column("Notes", 34),
)


def list_games(call: Call, desks: Sequence[Desk]) -> bool:
    """Returns whether the caller wants to select one."""

    def draw(canvas: Canvas, first: int) -> None:
        heading(canvas, "List Games", page_number(first, len(desks)))
        _draw_games(canvas, desks[first : first + ROWS], call.name)

    extras = {"S": "Select Game"} if desks else {}
    return page_through(call, len(desks), draw, extras).choice == "S"


def ask_number(call: Call, desks: Sequence[Desk]) -> int | None:
    """Over as many games as fit, the caller's own first and then those that are open."""
    if not desks:
        raise Refused("There are no games yet. Begin Game starts one.")
    ranked = sorted(desks, key=lambda desk: (not desk.member, desk.game.stage is not Stage.OPEN))
    canvas = page(call, "Select Game", f"{ROWS} of {len(desks)}" if len(desks) > ROWS else "")
    _draw_games(canvas, ranked[:ROWS], call.name)
    last = lobby.NUMBERS[-1]
    complaint = f"A game's number is from 0 to {last}."
    label = "Game number (Enter to go back):"
    return number_prompt(call, canvas, label, low=0, high=last, complaint=complaint)


def begin_anyway(call: Call, others: Sequence[Game]) -> bool:
    fullest = max(others, key=lambda game: len(game.members))
    text = [
        f"Game {fullest.number} is already open, with {plural(len(fullest.members), 'player')} "
        "waiting. Joining it with Select Game gets everybody playing sooner."
    ]
    return confirm(call, page(call, "Begin Game", text=text), "Begin another game anyway?")


def _draw_games(canvas: Canvas, desks: Sequence[Desk], name: str) -> None:
    rows: list[Line] = [
        (
            (str(desk.game.number), PALETTE.hot),
            ("Yes", Color.WHITE) if desk.game.is_active(name) else "No",
            words.status(desk.game),
            (_notes(desk), Color.LIGHT_GREEN if desk.member else Color.GREY),
        )
        for desk in desks
    ]
    table(canvas, 2, _GAME_COLUMNS, rows)
    if not desks:
        canvas.center(5, "There are no games yet. Begin Game starts one.")


def _notes(desk: Desk) -> str:
    game = desk.game
    if game.stage is Stage.OPEN:
        players = plural(len(game.members), "player")
        seats = f"{players}, and computers" if game.computers else players
        return _as_many_as_fit([seats, *options.in_brief(game.terms)])
    has_vacancy = game.stage is Stage.PLAYING and any(map(game.is_vacant, POWERS))
    notes = {
        desk.power.title(): bool(desk.power),
        "orders due": bool(desk.orders_missing),
        "mail": bool(desk.unread),
        "paused": game.is_paused,
        "draw?": bool(desk.power and game.draw),
        "pause?": bool(desk.power and game.pause and not game.is_paused),
        "a power is vacant": has_vacancy and not desk.member,
    }
    return _as_many_as_fit([note for note, applies in notes.items() if applies])


def _as_many_as_fit(notes: Sequence[str]) -> str:
    while len(", ".join(notes)) > _GAME_COLUMNS[-1].width:
        notes = notes[:-1]
    return ", ".join(notes)
