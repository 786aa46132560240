"""The top of the main menu."""

from common import Canvas, Color
from holidays.scenes.christmas.screens import art
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    draw_name(canvas, 3, "Trim a Tree", Color.LIGHT_RED)
    for x in (4, 64):
        canvas.paste(x, 1, paint(art.LITTLE_TREE, canvas.level))
