"""The ending: a card for each right answer, pegged out on strings."""

from collections.abc import Sequence
from math import ceil

from common import WIDTH, Color, Drawing, Level, Picture, big_letters
from holidays.scenes.valentine.rules import Decoration
from holidays.scenes.valentine.screens import art
from holidays.scenes.valentine.screens.pictures import draw_cupid
from quiz.screens.stage import ENDING_ROWS

_ON_A_STRING = 5
_CARD_WIDTH = 13
_CARD_HEIGHT = 14
_CARD_PITCH = 16
_STRING_PITCH = 18
_SMALL_IN_ROW = 10
_SMALL_WIDTH = 7
_SMALL_HEIGHT = 6
_MOST_WITH_GAPS = 4  # rows of small cards
_SMALL_COLORS = list(zip("rmwbbrm", "WYRMWYW", strict=True))  # paper, and ink


def hung_up(designs: Sequence[Decoration], shown: int, level: Level) -> Picture:
    """Room is left for them all, though only the first `shown` have arrived."""
    drawing = Drawing(WIDTH, 2 * ENDING_ROWS, art.SHADES)
    if len(designs) > 2 * _ON_A_STRING:
        _draw_small_cards(drawing, len(designs), shown)
        return drawing.picture(level)
    drawing.box(0, 0, WIDTH, drawing.height, "v")
    strings = ceil(len(designs) / _ON_A_STRING)
    on_each = ceil(len(designs) / max(1, strings))
    for string in range(strings):
        first = string * on_each
        _draw_string(drawing, string * _STRING_PITCH, designs[first:][:on_each], shown - first)
    if not designs:
        _draw_hearts(drawing)
    if strings < 2:
        _draw_greeting(drawing)
    return drawing.picture(level)


def _draw_string(drawing: Drawing, y: int, designs: Sequence[Decoration], shown: int) -> None:
    drawing.write(0, y, "─" * WIDTH, Color.GREY)
    left = (WIDTH - _CARD_WIDTH - _CARD_PITCH * (len(designs) - 1)) // 2
    for at, decoration in enumerate(designs[: max(0, shown)]):
        _draw_card(drawing, left + _CARD_PITCH * at, y + 2, art.DESIGNS[decoration])


def _draw_card(drawing: Drawing, x: int, y: int, design: art.Design) -> None:
    drawing.box(x + _CARD_WIDTH, y + 1, 1, _CARD_HEIGHT - 1, "W")  # its inside page
    drawing.box(x, y, _CARD_WIDTH, _CARD_HEIGHT, design.paper)
    drawing.box(x + _CARD_WIDTH // 2, y - 2, 1, 2, "Y")  # the peg
    drawing.stamp(x + 2, y + 2, design.sprite)
    drawing.write(
        x + (_CARD_WIDTH - len(design.greeting)) // 2, y + 12, design.greeting, Color.WHITE
    )


def _draw_small_cards(drawing: Drawing, count: int, shown: int) -> None:
    """Each has only a heart: nothing else can be made out at this size."""
    rows = ceil(count / _SMALL_IN_ROW)
    pitch = _SMALL_HEIGHT + (2 if rows <= _MOST_WITH_GAPS else 1)
    top = 2
    if rows * pitch < _STRING_PITCH:
        _draw_greeting(drawing)
    else:
        top = (drawing.height - pitch * rows + 2) // 4 * 2
    for at in range(min(count, shown)):
        row, column = divmod(at, _SMALL_IN_ROW)
        paper, ink = _SMALL_COLORS[at % len(_SMALL_COLORS)]
        x = (_SMALL_WIDTH + 1) * column
        y = top + pitch * row
        heart = art.LITTLE_HEART.replace("W", ink)
        drawing.box(x, y, _SMALL_WIDTH, _SMALL_HEIGHT, paper).stamp(x + 1, y + 1, heart)


def _draw_hearts(drawing: Drawing) -> None:
    """In place of cards."""
    for at, ink in enumerate("RMRWRMR"):
        heart = art.DESIGNS[Decoration.HEART].sprite.replace("M", ink)
        drawing.stamp(2 + 11 * at, 2 + 4 * (at % 2), heart)


def _draw_greeting(drawing: Drawing) -> None:
    drawing.box(0, _STRING_PITCH, WIDTH, _STRING_PITCH, "u")
    draw_cupid(drawing, 3, _STRING_PITCH)
    for line, (words, ink) in enumerate((("YOU ARE", Color.WHITE), ("LOVED!", Color.YELLOW))):
        for at, row in enumerate(big_letters(words)):
            drawing.write(56 - len(row) // 2, _STRING_PITCH + 2 + 8 * line + 2 * at, row, ink)
