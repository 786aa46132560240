"""The lobby's screens: the list of games, an open game, and setting up a practice game."""

from collections.abc import Sequence

from common import (
    Call,
    Canvas,
    Color,
    Column,
    any_key,
    bar,
    heading,
    menu,
    number_prompt,
    plural,
    table,
)
from empire.rules import lobby, seasons
from empire.rules.europe import POWERS
from empire.rules.game import Desk, Game, House, Skill, Stage
from empire.rules.position import Refused
from empire.screens import words
from empire.screens.look import (
    PALETTE,
    Line,
    by_initial,
    confirm,
    confirm_for_good,
    margin,
    page,
    write_note,
)
from empire.screens.paging import ROWS, page_number, page_through

_GAME_COLUMNS = (
    Column("Game", 4, "right"),
    Column("Player", 6),
    Column("Season/Status", 25),
    Column("Notes", 28),
)
_SEAT_COLUMNS = (Column("#", 1), Column("Player", 44), Column("", 16))
_OUTLOOKS = {
    "AUSTRIA": "In the middle of everything, with no room for a mistake.",
    "ENGLAND": "Safe behind the sea. Its armies need convoys.",
    "FRANCE": "Two coasts, and Spain next door. A good first choice.",
    "GERMANY": "Quick gains, and neighbours on every side.",
    "ITALY": "Slow to start, and hard to get into.",
    "RUSSIA": "Four units, and two wars to fight with them.",
    "TURKEY": "A corner to grow from. A good first choice.",
}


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
    shown = sorted(desks, key=lambda desk: (not desk.member, desk.game.stage is not Stage.OPEN))[
        :ROWS
    ]
    canvas = page(call, "Select Game", f"{ROWS} of {len(desks)}" if len(desks) > ROWS else "")
    _draw_games(canvas, shown, call.name)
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


def show_barred(call: Call, game: Game, reason: str) -> None:
    any_key(call, _open_game(call, game, reason))


def offer_seat(call: Call, game: Game) -> bool:
    return confirm(call, _open_game(call, game), "Join this game?")


def waiting_room(call: Call, game: Game, house: House, note: str) -> str:
    """W to withdraw, C to ask for computers, P to wait for people after all, or Q."""
    canvas = _open_game(call, game, note)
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


def resume_practice(call: Call, game: Game) -> str:
    """C to continue, N for a new game, or Q."""
    member = game.members[0]
    text = [
        f"You are {member.power.title()}, against six {game.computers} computers, with "
        f"{plural(game.position.centre_counts()[member.power], 'centre')}. {words.status(game)}.",
        "A new game takes the place of this one.",
    ]
    choices = {"C": "Closing position" if game.ending else "Continue", "N": "New game", "Q": "Quit"}
    canvas = page(call, "Practice Game", text=text)
    return menu(call, canvas, "", choices, default="N" if game.ending else "C")


def choose_practice(call: Call) -> tuple[str, Skill] | None:
    """A power, which is empty for any, and the computers' level."""
    text = [
        "You against six computers, as fast as you like, and for no points. The game is saved "
        "between calls, and your generals will give advice. Which power will you play?"
    ]
    canvas = page(call, "Practice Game", text=text)
    for y, power in enumerate(POWERS, 6):
        canvas.write(margin(canvas) + 19, y, _OUTLOOKS[power])
    choices = {**by_initial(POWERS), "D": "Deal me one", "Q": "Quit"}
    key = bar(call, canvas, margin(canvas), 6, choices, lit=POWERS.index("FRANCE"))
    levels = {"E": "Easy", "H": "Hard", "Q": "Quit"}
    if key == "Q" or (level := menu(call, canvas, "Computers:", levels, default="E")) == "Q":
        return None
    power = next((power for power in POWERS if power[0] == key), "")
    return power, Skill.EASY if level == "E" else Skill.HARD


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
        return f"{players}, and computers" if game.computers else players
    has_vacancy = game.stage is Stage.PLAYING and any(map(game.is_vacant, POWERS))
    notes = {
        desk.power.title(): bool(desk.power),
        "orders due": bool(desk.orders_missing),
        "mail": bool(desk.unread),
        "a power is vacant": has_vacancy and not desk.member,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def _open_game(call: Call, game: Game, note: str = "") -> Canvas:
    canvas = page(call, words.game_name(game), words.status(game))
    seats: list[Line] = [
        ((member.name, Color.WHITE), "wants computers" if member.wants_computers else "")
        for member in game.members
    ]
    empty = "(a computer, unless somebody joins)" if game.computers else "(empty)"
    seats += [(empty, "")] * (lobby.SEATS - len(seats))
    table(canvas, 2, _SEAT_COLUMNS, [(str(seat), *row) for seat, row in enumerate(seats, 1)])
    wanted = plural(lobby.QUORUM - len(game.members), "more player")
    lines = (
        ["It starts at midnight, when the powers are dealt.", "Nobody may withdraw now."]
        if game.deadline
        else [f"With {wanted} it will start the next day."]
    )
    for y, line in enumerate(lines, 13):
        canvas.center(y, line)
    write_note(canvas, note)
    return canvas
