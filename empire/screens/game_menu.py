"""The game menu, and the questions that are asked from it."""

from collections.abc import Sequence
from datetime import datetime

from common import PROMPT_ROW, WIDTH, Call, Canvas, Color, bar, menu, plural, rule, shorten, wrap
from empire.rules import seasons
from empire.rules.europe import POWERS
from empire.rules.game import Desk, Ending, Game, House, Standing
from empire.screens import votes, words
from empire.screens.look import (
    NOTE_ROW,
    by_initial,
    confirm,
    confirm_for_good,
    margin,
    named,
    page,
    write_note,
)

_TOP = 6
_PANEL = 26
_ENDINGS = {
    Ending.CONQUEST: "{leader} has conquered Europe.",
    Ending.LAST_EMPIRE: "{leader} is the last empire left.",
    Ending.LAST_YEAR: "It is Christmas Eve 1945, and the guns are silent.",
    Ending.VOTE: "The survivors have voted for peace.",
    Ending.DESERTED: "No person is left in this game.",
}
_FATES = {
    Standing.ELIMINATED: "You have been eliminated, but may watch.",
    Standing.RESIGNED: "You have resigned, but may watch.",
    Standing.ABANDONED: "You were away too long and lost your power, but may watch.",
}


def choose(
    call: Call, desk: Desk, house: House, now: datetime, headlines: Sequence[str], note: str
) -> str:
    """Leaving, or saying that one is ready, with orders not given is asked about first."""
    game = desk.game
    canvas = page(call, f"{words.game_name(game)}: {words.status(game)}", call.name)
    for y, line in enumerate(_situation(desk, now), 2):
        canvas.write(margin(canvas), y, line, Color.WHITE if y == 2 else None)
    # Words alone are read row by row, so there nothing stands beside the choices.
    x, headline_rows, top = (
        (_PANEL, range(16, NOTE_ROW), _TOP) if canvas.pictures else (0, range(5, 8), 9)
    )
    if canvas.pictures:
        _draw_powers(canvas, game, house)
    rows = [row for text in (*votes.headlines(game), *headlines) for row in wrap(text, WIDTH - x)]
    for y, row in zip(headline_rows, rows, strict=False):
        canvas.write(x, y, row, Color.WHITE)
    write_note(canvas, note)
    choices = _choices(desk, house, call.name)
    top = min(top, NOTE_ROW - sum(map(bool, choices.values())))
    lit = list(choices).index("E" if desk.orders_missing else "M")
    while True:
        choice = bar(
            call, canvas, 0, top, choices, lit=lit, before_text="E" if "E" in choices else ""
        )
        is_final = choice == "Q" or (choice == "D" and desk.member and not desk.member.ready)
        if not (is_final and desk.orders_missing) or (choice == "Q" and game.is_practice):
            return "I" if choice == "?" else choice
        write_note(canvas, words.still_to_do(desk))
        if confirm(call, canvas, "Leave anyway?" if choice == "Q" else "Go ahead anyway?"):
            return choice
        write_note(canvas, "")
        canvas.center(PROMPT_ROW, "")


def confirm_resignation(call: Call, power: str, cost: int) -> bool:
    text = [
        f"You would give up {power.title()} for good, and another caller could take it over.",
        f"It costs {plural(cost, 'point')}." if cost else "It costs you no points.",
    ]
    return confirm_for_good(call, page(call, "Resign", text=text), "Resign?")


def ask_vacancy(call: Call, game: Game) -> str | None:
    powers = seasons.vacancies(game, call.name)
    counts = game.position.centre_counts()
    text = [
        "A replacement scores like anyone else, and can lose no points in this game.",
        " ".join(f"{power.title()} has {plural(counts[power], 'centre')}." for power in powers),
    ]
    canvas = page(call, "Take over a power", text=text)
    call.drop_typeahead()
    key = menu(call, canvas, "", {**by_initial(powers), "Q": "Quit"}, default="Q")
    return next((power for power in powers if power[0] == key), None)


def _choices(desk: Desk, house: House, name: str) -> dict[str, str]:
    game = desk.game
    choices = {"M": "Map"}
    if desk.power:
        choices |= {"E": "Enter moves", "R": "Review moves"}
        if game.is_practice:
            choices |= {"A": "Advice", "D": "Done: judge it"}
        elif seasons.waits_for_ready(game, house):
            choices["D"] = "Done: take it back" if game.player(name).ready else "Done: I am ready"
    choices |= {"N": "News", "H": "History", "B": "Sandbox", "S": "Standings"}
    if not game.is_practice:
        choices["L"] = f"Letters ({desk.unread} new)" if desk.unread else "Letters and notes"
        if desk.power:
            choices |= {"V": "Vote: draw, pause", "X": "Resign"}
    if seasons.vacancies(game, name):
        choices["T"] = "Take over a power"
    return choices | {"I": "Instructions", "Q": "Quit to main menu", "?": ""}


def _situation(desk: Desk, now: datetime) -> list[str]:
    game = desk.game
    member = desk.member
    if game.ending:
        lines = [_ENDINGS[game.ending].format(leader=game.largest_power().title())]
        if game.is_practice and game.ending is Ending.DESERTED:
            lines = ["You have been eliminated. Practice Game will start another."]
        if member and member.active and game.ranked:
            lines.append(f"You scored {plural(member.points, 'point')}.")
        if member and member.standing is Standing.ELIMINATED:
            lines.append(f"{member.power.title()} has lost its last centre.")
        return lines
    if not desk.power:
        lines = [_FATES[member.standing] if member else "You are watching this game."]
    elif desk.orders_missing:
        lines = [f"You are {desk.power.title()}. {words.still_to_do(desk)}"]
    else:
        done = "Your orders are in." if desk.orders else "You have nothing to order this season."
        lines = [f"You are {desk.power.title()}. {done}"]
    if game.deadline:
        paused = "Paused. " if game.is_paused else ""
        lines.append(f"{paused}This season ends at {words.time_left(game.deadline, now)}.")
    if game.is_practice:
        lines.append("Enter your moves or take advice. The season is judged when you are done.")
    elif member and desk.power and member.ready and not game.is_paused:
        lines.append("You are ready. It will be judged as soon as the others are.")
    elif not game.ranked:
        lines.append("This game is unranked.")
    return lines


def _draw_powers(canvas: Canvas, game: Game, house: House) -> None:
    counts = game.position.centre_counts()
    canvas.write(_PANEL, _TOP, f"{'Power':9}{'Player':22}Centres", Color.YELLOW)
    rule(canvas, _PANEL, _TOP + 1, WIDTH - _PANEL)
    for y, power in enumerate(POWERS, _TOP + 2):
        name, ink = named(power)
        canvas.write(_PANEL, y, name, ink)
        canvas.write(_PANEL + 9, y, shorten(words.ruler(game, power, house), 21))
        pips = "" if canvas.plain else "■" * counts[power]
        canvas.write(_PANEL + 31, y, f"{counts[power]:2} {pips}", ink)
