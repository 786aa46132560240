"""Who can be challenged, and the words that pass between them."""

from collections.abc import Sequence
from math import ceil

from common import PROMPT_ROW, Call, Canvas, Color, heading, menu, prompt, shorten, wrap, yes_no
from mcrace.rules.arrival import News, Topic
from mcrace.rules.challenges import Match
from mcrace.rules.driver import Driver
from mcrace.rules.table import LONGEST_TAUNT
from mcrace.screens.boards.board_art import has_art, sign
from mcrace.screens.boards.rivals_art import NOTE_LEFT, NOTE_ROW, NOTE_WIDTH, draw_tow_truck
from mcrace.screens.boards.rivals_lanes import draw_in_lanes, draw_in_words
from mcrace.screens.look import PALETTE, dollars

_RIVALS_A_PAGE = 9
_HINT_ROW = PROMPT_ROW - 1
_NOTE_LINES = 5


def choose_match(
    call: Call, matches: Sequence[Match], driver: Driver, *, may_taunt: bool
) -> tuple[Match, str] | None:
    pages = ceil(len(matches) / _RIVALS_A_PAGE)
    page = 0
    canvas = call.canvas(PALETTE)
    while matches:
        shown = matches[page * _RIVALS_A_PAGE :][:_RIVALS_A_PAGE]
        aside = f"Your engine: {driver.engine.name}"
        aside += f"  Page {page + 1} of {pages}" if pages > 1 else ""
        _draw_page(canvas, shown, aside)
        keys = f"1-{len(shown)}" if len(shown) > 1 else "1"
        choices = {keys: "Challenge", "M": "More" if pages > 1 else "", "Q": "Back"}
        answer = menu(call, canvas, "", choices, redraws=True)
        if answer == "Q":
            break
        if answer == "M":
            page = (page + 1) % pages
        elif answer.isdecimal():
            match = shown[int(answer) - 1]
            if not may_taunt or call.peek() is not None:  # A key typed ahead is for the lights.
                return match, ""
            if has_art(canvas):
                _draw_page(canvas, shown, aside, match)
            if (taunt := _ask_taunt(call, canvas, match)) is not None:
                return match, taunt
        if not answer.isdecimal() or not has_art(canvas):
            canvas = call.canvas(PALETTE)
    return None


def ask_reply(call: Call, taunt: News) -> str:
    """The note comes unasked for, so a reply takes a key to begin it and a yes to send it."""
    answer = "*"
    while answer == "*":
        canvas = call.canvas(PALETTE)
        _draw_note(canvas, taunt)
        call.drop_typeahead()
        choices = {"R": "Reply", "Q": "Crumple it up"}
        answer = menu(call, canvas, "", choices, default="Q", redraws=True)
    if answer == "Q":
        return ""
    hint = f"{shorten(taunt.who, 24)} will read it next time. Enter alone sends none."
    canvas.center(_HINT_ROW, hint, Color.LIGHT_CYAN)
    if not (reply := prompt(call, canvas, "Your reply:", limit=LONGEST_TAUNT)):
        return ""
    call.drop_typeahead()
    canvas.center(_HINT_ROW, f'"{shorten(reply, 76)}"', Color.WHITE)
    return reply if yes_no(call, canvas, "Send it?") else ""


def _draw_page(
    canvas: Canvas, matches: Sequence[Match], aside: str, chosen: Match | None = None
) -> None:
    if has_art(canvas):
        draw_in_lanes(canvas, matches, chosen)
    else:
        draw_in_words(canvas, matches)
    heading(canvas, "Challenge a caller", aside)


def _ask_taunt(call: Call, canvas: Canvas, match: Match) -> str | None:
    hint = f"Taunt {shorten(match.rival.name, 20)}? Enter alone sends none. Esc goes back."
    if not has_art(canvas):
        canvas = call.canvas(PALETTE)  # Or the whole list might be printed again.
    canvas.center(_HINT_ROW, hint, Color.YELLOW)
    while True:
        taunt = prompt(call, canvas, "Your taunt:", limit=LONGEST_TAUNT)
        if taunt is None or not call.is_pasting:
            return taunt
        call.drop_typeahead()
        canvas.center(_HINT_ROW, "One line, please. Enter alone sends none.", Color.YELLOW)


def _draw_note(canvas: Canvas, taunt: News) -> None:
    who = shorten(taunt.who, 30)
    outcome = f"{who} beat your car, and left this."
    if taunt.topic is Topic.DEFENDED:
        outcome = f"{who} left this, and then lost! You won {dollars(taunt.amount)}."
    if has_art(canvas):
        draw_tow_truck(canvas)
        lines = wrap(f'"{taunt.words}"', NOTE_WIDTH - 4)[:_NOTE_LINES]
        for y, line in enumerate(lines, NOTE_ROW + (_NOTE_LINES - len(lines)) // 2):
            sign(canvas, NOTE_LEFT, y, line, Color.BLACK, Color.GREY, NOTE_WIDTH)
        y = NOTE_ROW + _NOTE_LINES
        sign(canvas, NOTE_LEFT, y, f"- {who}  ", Color.RED, Color.GREY, NOTE_WIDTH, "right")
        canvas.center(_HINT_ROW, outcome, Color.WHITE)
    else:
        for y, line in enumerate([outcome, "", *wrap(f'"{taunt.words}"', 76)], 2):
            canvas.write(0, y, line)
    heading(canvas, "A note on your tow truck")
