"""The main menu, the instructions and the farewell."""

from collections.abc import Sequence

from common import (
    Assets,
    Call,
    Canvas,
    Color,
    bar,
    big_letters,
    farewell,
    heading,
    pager,
    rule,
    shorten,
)
from tick.rules.board import GOAL
from tick.rules.scores import Score
from tick.screens.look import PALETTE, TITLE, describe_plays

_CHOICES = {"P": "Play", "I": "Instructions", "S": "Scores", "Q": "Quit to the BBS", "?": ""}


def main_menu(call: Call, plays_left: int | None, scores: Sequence[Score]) -> str:
    canvas = call.canvas(PALETTE)
    heading(canvas, TITLE, call.name)
    if not canvas.plain:
        _draw_logo(canvas)
    canvas.center(8, ["Find ", (f"${GOAL}", Color.LIGHT_GREEN), " before the dragon finds you."])
    if scores:
        champion = (shorten(scores[0].name, 40), Color.WHITE)
        best = (f"${scores[0].dollars}", Color.LIGHT_GREEN)
        canvas.center(18, ["The one to beat is ", champion, ", with ", best, "."])
    else:
        canvas.center(18, "Nobody has got past the dragon yet.")
    canvas.center(19, f"{describe_plays(plays_left)}.", Color.LIGHT_MAGENTA)
    choices = _CHOICES | {"Q": "Quit"} if call.is_local else _CHOICES
    choice = bar(call, canvas, 0 if canvas.plain else 29, 11, choices, main=True)
    return "I" if choice == "?" else choice


def show_instructions(call: Call, assets: Assets) -> None:
    pager(call, "How to play", assets.lines("TICK.HLP"), PALETTE)


def say_goodbye(call: Call) -> None:
    farewell(call, "The dragon yawns, and counts its money. Come back tomorrow!", PALETTE)


def _draw_logo(canvas: Canvas) -> None:
    words = (("TICK TACK", Color.YELLOW), ("OH NO!", Color.LIGHT_RED))
    for y, row in enumerate(zip(*(big_letters(word) for word, _ in words), strict=True), 3):
        canvas.center(y, [(row[0], words[0][1]), "    ", (row[1], words[1][1])])
    rule(canvas, 8, 6, 63)
