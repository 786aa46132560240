"""Last month's podium, and the crowning of its champion."""

from collections.abc import Sequence

from common import (
    PROMPT_ROW,
    Call,
    Canvas,
    Color,
    any_key,
    heading,
    player_key,
    shorten,
)
from mcrace.rules.month import Medal
from mcrace.screens.boards import podium_art
from mcrace.screens.boards.board_art import has_art, sign
from mcrace.screens.boards.podium_art import CEREMONY_FRAMES, STEP_MIDDLES, STEP_WIDTH
from mcrace.screens.look import PALETTE, dollars

_CEREMONY_SECONDS = 1.8
_NAME_ROW = 19
_WORD_ROW = PROMPT_ROW - 1
# For each step, first to third: its label, the label's row, its ink and its paper.
_LABELS = (
    ("* * *  CHAMPION  * * *", 16, Color.YELLOW, Color.RED),
    ("SECOND", 17, Color.WHITE, Color.CYAN),
    ("THIRD", 18, Color.WHITE, Color.BROWN),
)
_OWN_WORDS = (
    "The crown is YOURS, champion! Now the whole town wants it.",
    "That's YOU in second place! One more step, and the crown is yours.",
    "That's YOU in third place! Take a bow, and then take aim.",
)
_NEW_MONTH = "A new month, and everyone is back to $0. The next crown could be yours."
_NOBODY = "Nobody stood on it. This month it could be you."
_PLAIN_CUP = ("  .-=====-.", " (|   1   |)", "   \\     /", "    `) (`", "    _|_|_")
_PLAIN_CROWN = ("  o   o   o", "  |\\ / \\ /|", "  | V   V |", "  |_*_*_*_|")


def podium_lines(podium: Sequence[Medal]) -> list[str]:
    return [
        f"{place}. {shorten(medal.name, 56)}, {dollars(medal.cash)}"
        for place, medal in enumerate(podium, 1)
    ]


def show_podium(call: Call, podium: Sequence[Medal]) -> None:
    canvas = call.canvas(PALETTE)
    if has_art(canvas):
        podium_art.draw_victory_lane(canvas, len(podium))
        _letter_steps(canvas, podium)
        if not podium:
            canvas.center(_WORD_ROW, _NOBODY, Color.WHITE)
    else:
        _draw_in_words(canvas, _PLAIN_CUP, podium_lines(podium) or [_NOBODY])
    heading(canvas, "Last month's podium", _month_of(podium))
    any_key(call, canvas)


def show_coronation(call: Call, podium: Sequence[Medal], own_name: str) -> None:
    """A key that cuts the fireworks short leaves the screen too."""
    canvas = call.canvas(PALETTE)
    word = _NEW_MONTH
    for medal, own_word in zip(podium, _OWN_WORDS, strict=False):
        if player_key(medal.name) == player_key(own_name):
            word = own_word
    if not has_art(canvas):
        heading(canvas, "A champion is crowned", _month_of(podium))
        _draw_in_words(canvas, _PLAIN_CROWN, [*podium_lines(podium), "", word])
    elif canvas.scenery:
        canvas.center(PROMPT_ROW, "Press any key", PALETTE.hot)
        for frame in call.frames(CEREMONY_FRAMES, _CEREMONY_SECONDS):
            _draw_ceremony(canvas, podium, word, frame)
            call.show(canvas, skippable=True)
    else:
        _draw_ceremony(canvas, podium, word, CEREMONY_FRAMES - 1)
    any_key(call, canvas)


def _month_of(podium: Sequence[Medal]) -> str:
    return f"{podium[0].month:%B %Y}" if podium else ""


def _draw_ceremony(canvas: Canvas, podium: Sequence[Medal], word: str, frame: int) -> None:
    podium_art.draw_ceremony(canvas, len(podium), frame)
    heading(canvas, "A champion is crowned", _month_of(podium))
    _letter_steps(canvas, podium)
    canvas.center(_WORD_ROW, word, Color.WHITE)


def _letter_steps(canvas: Canvas, podium: Sequence[Medal]) -> None:
    for place, (label, y, ink, paper) in enumerate(_LABELS):
        x = STEP_MIDDLES[place] - STEP_WIDTH // 2
        sign(canvas, x, y, label, ink, paper, STEP_WIDTH)
        if place < len(podium):
            medal = podium[place]
            y = _NAME_ROW if place else _NAME_ROW - 1
            name = shorten(medal.name, STEP_WIDTH - 2)
            sign(canvas, x + 1, y, name, Color.BLACK, Color.GREY, STEP_WIDTH - 2)
            sign(canvas, x + 1, y + 1, dollars(medal.cash), Color.BLUE, Color.GREY, STEP_WIDTH - 2)


def _draw_in_words(canvas: Canvas, picture: Sequence[str], lines: Sequence[str]) -> None:
    for y, line in enumerate([*picture, "", *lines] if canvas.pictures else lines, 2):
        canvas.write(2, y, line)
