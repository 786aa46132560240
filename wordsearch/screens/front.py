"""The main menu, the way in to the puzzle of the day, the instructions and the farewell."""

from collections.abc import Sequence
from datetime import date

from common import (
    Assets,
    Call,
    Canvas,
    Color,
    bar,
    farewell,
    heading,
    menu,
    pager,
    shorten,
)
from quiz.screens.mouse import MouseSwitch
from wordsearch.rules.levels import MEDIUM, Difficulty
from wordsearch.rules.themes import theme_of
from wordsearch.rules.times import Go, go_of, on_the_clock, ranked
from wordsearch.screens import study
from wordsearch.screens.look import PALETTE, TITLE

_TEXT_LEFT = 26  # beside the raccoon
_MENU_TOP = 6
_NEWS_ROW = 16


def main_menu(
    call: Call,
    goes: Sequence[Go],
    today: date,
    difficulty: Difficulty,
    *,
    file_title: str | None,
    may_type: bool,
    mouse: MouseSwitch,
) -> str:
    canvas, left = backdrop(call)
    choices = {"P": f"Puzzle of the day: {theme_of(today)}", "T": "Themes"}
    if may_type:
        choices["W"] = "Words of your own"
    if file_title is not None:
        choices["F"] = f"File: {shorten(file_title, 30)}"
    choices["L"] = f"Level: {difficulty.name}, {difficulty.size} by {difficulty.size}"
    choices |= {"B": "Best times", "I": "Instructions"}
    choices |= mouse.choice
    choices |= {"Q": "Quit" if call.is_local else "Quit to the BBS", "?": ""}
    if best := ranked(goes, today):
        name = (shorten(best[0].name, 20), Color.WHITE)
        time = (on_the_clock(best[0].milliseconds), Color.LIGHT_GREEN)
        canvas.write(left, _NEWS_ROW, ["Today's best is ", name, ", in ", time, "."])
    else:
        canvas.write(left, _NEWS_ROW, "Nobody has solved it yet today.")
    canvas.write(left, _NEWS_ROW + 1, _standing(go_of(goes, call.name, today)), Color.LIGHT_CYAN)
    choice = bar(call, canvas, max(0, left - 2), _MENU_TOP, choices, main=True)
    return "I" if choice == "?" else choice


def offer_daily(call: Call, goes: Sequence[Go], today: date) -> bool:
    """Returns whether to start. A first go can't be had again, so no stray key starts one."""
    canvas, left = backdrop(call)
    own = go_of(goes, call.name, today)
    canvas.write(left, _MENU_TOP, f"The puzzle of {today}: {theme_of(today)}", Color.YELLOW)
    lines = [
        f"Find {MEDIUM.theme_words} words. Look {MEDIUM.ways}.",
        "",
        "Mark a word by its two ends, in either order.",
        "Type them, such as B3 F3, and press Enter.",
        "" if canvas.plain else "Or click them, or use the arrows and Enter.",
    ]
    for y, line in enumerate(lines, _MENU_TOP + 2):
        canvas.write(left, y, line)
    if own:
        terms = [_standing(own), "This one is for practice, and won't be listed."]
    else:
        terms = [
            "Only your first go counts, even if you hang up.",
            "The clock starts with the grid.",
        ]
    for y, line in enumerate(terms, _MENU_TOP + 8):
        canvas.write(left, y, line, Color.LIGHT_CYAN)
    call.drop_typeahead()
    return menu(call, canvas, "Ready?", {"S": "Start", "Q": "Not now"}) == "S"


def show_instructions(call: Call, assets: Assets) -> None:
    pager(call, "How to play", assets.lines("WORDSRCH.HLP"), PALETTE)


def say_goodbye(call: Call) -> None:
    farewell(call, "Inspector Ringtail tips his hat. There is a new case tomorrow!", PALETTE)


def backdrop(call: Call) -> tuple[Canvas, int]:
    """And the column where words begin."""
    canvas = call.canvas(PALETTE)
    heading(canvas, TITLE, call.name)
    study.draw_front(canvas)
    return canvas, 0 if canvas.plain else _TEXT_LEFT


def _standing(own: Go | None) -> str:
    if own is None:
        return "Your timed go is waiting."
    if own.is_finished:
        return f"Your time today is {on_the_clock(own.milliseconds)}."
    return "You have had today's timed go."
