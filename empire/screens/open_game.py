"""A game that has not begun: its seats, joining it, and waiting in it."""

from collections.abc import Mapping
from typing import NamedTuple

from common import (
    Call,
    Canvas,
    Color,
    Column,
    any_key,
    menu,
    plural,
    table,
)
from empire.rules import lobby, seasons, terms
from empire.rules.game import Attendance, Game, House, Member
from empire.screens import options, words
from empire.screens.look import (
    Line,
    confirm,
    confirm_for_good,
    page,
    write_note,
)

_SEAT_COLUMNS = (
    Column("#", 1),
    Column("Player", 35),
    Column("Seasons missed", 14, "right"),
    Column("", 16),
)


class OpenGame(NamedTuple):
    """What its screen shows."""

    game: Game
    house: House
    records: Mapping[str, Attendance]


def show_barred(call: Call, room: OpenGame, reason: str) -> None:
    any_key(call, _open_game(call, room, reason))


def offer_seat(call: Call, room: OpenGame) -> bool:
    return confirm(call, _open_game(call, room), "Join this game?")


def waiting_room(call: Call, room: OpenGame, note: str) -> str:
    """W to withdraw, C to ask for computers, P to wait for people after all, O or Q."""
    game = room.game
    house = room.house
    canvas = _open_game(call, room, note)
    member = game.member(call.name)
    choices: dict[str, str] = {}
    if member and lobby.can_ask_for_computers(game, house):
        canvas.center(16, "If every player agrees, computers fill the empty seats.")
        if not game.deadline:
            canvas.center(17, "It then starts at midnight, and nobody may withdraw.")
        asked = member.wants_computers
        choices |= {"P": "People only"} if asked else {"C": "Computers, please"}
    if (choices or game.computers) and not lobby.would_be_ranked(game, house):
        canvas.center(18, f"With fewer than {lobby.QUORUM} people, the game gives no points.")
    if lapses := seasons.lapses_at(game):
        canvas.center(19, f"If nobody else joins before {lapses:%Y-%m-%d}, the game lapses.")
    if terms.can_choose(game, call.name, house):
        choices = {"O": "Options"} | choices
    if game.deadline or note:  # A note means that the caller has only just come in.
        choice = menu(call, canvas, "", choices | {"Q": "Quit to the main menu"}, default="Q")
    else:
        call.drop_typeahead()
        choices = {"Y": "Yes", "N": "No"} | choices | {"Q": ""}
        choice = menu(call, canvas, "Withdraw from this game?", choices, default="N")
    question = "Once every player has agreed, it can't be undone. Agree?"
    if choice == "C" and not confirm_for_good(call, canvas, question):
        return "P"
    return {"Y": "W", "N": "Q"}.get(choice, choice)


def _open_game(call: Call, room: OpenGame, note: str = "") -> Canvas:
    game = room.game
    canvas = page(call, words.game_name(game), words.status(game))
    seats: list[Line] = [
        (
            (_seat_name(game, member, call.name), Color.WHITE),
            words.attendance(room.records[member.name]) if room.records else "hidden",
            "wants computers" if member.wants_computers else "",
        )
        for member in game.members
    ]
    empty = "(a computer, unless somebody joins)" if game.computers else "(empty)"
    seats += [(empty, "", "")] * (lobby.SEATS - len(seats))
    table(canvas, 2, _SEAT_COLUMNS, [(str(seat), *row) for seat, row in enumerate(seats, 1)])
    wanted = plural(lobby.QUORUM - len(game.members), "more player")
    lines = (
        ["It starts at midnight, when the powers are dealt.", "Nobody may withdraw now."]
        if game.deadline
        else [f"With {wanted} it will start the next day."]
    )
    canvas.center(12, options.in_full(game, room.house), Color.LIGHT_CYAN)
    for y, line in enumerate(lines, 13):
        canvas.center(y, line)
    write_note(canvas, note)
    return canvas


def _seat_name(game: Game, member: Member, caller: str) -> str:
    hidden = "(you)" if member is game.member(caller) else words.ANONYMOUS
    return words.public_name(game, member) or hidden
