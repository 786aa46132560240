"""The top of the main menu."""

from common import Canvas, Color, big_letters
from hallow.screens.look import LANTERN, TITLE, carved
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    for y, row in enumerate(big_letters(TITLE), 3):
        canvas.center(y, row, Color.LIGHT_RED)
    for x in (1, 69):
        canvas.paste(x, 2, paint(carved(LANTERN, canvas.level), canvas.level))
