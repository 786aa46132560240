"""The top of the main menu."""

from common import Canvas, Color
from hallow.screens.look import LANTERN, TITLE, carved
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    draw_name(canvas, 3, TITLE, Color.LIGHT_RED)
    for x in (1, 69):
        canvas.paste(x, 2, paint(carved(LANTERN, canvas.level), canvas.level))
