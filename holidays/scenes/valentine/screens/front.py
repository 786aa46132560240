"""The top of the main menu."""

from common import Canvas, Color
from holidays.scenes.valentine.screens import art
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    draw_name(canvas, 4, "Build a Valentine", Color.LIGHT_MAGENTA)
    for at, ink in enumerate("RWMRMWR"):
        canvas.paste(6 + 10 * at, 1, paint(art.MENU_HEART.replace("R", ink), canvas.level))
