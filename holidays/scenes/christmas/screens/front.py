"""The top of the main menu."""

from common import Canvas, Color, big_letters
from holidays.scenes.christmas.screens import art
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    for y, row in enumerate(big_letters("Trim a Tree"), 3):
        canvas.center(y, row, Color.LIGHT_RED)
    for x in (4, 64):
        canvas.paste(x, 1, paint(art.LITTLE_TREE, canvas.level))
