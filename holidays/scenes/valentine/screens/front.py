"""The top of the main menu."""

from common import Canvas, Color, big_letters
from holidays.scenes.valentine.screens import art
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    for y, row in enumerate(big_letters("Build a Valentine"), 4):
        canvas.center(y, row, Color.LIGHT_MAGENTA)
    for at, ink in enumerate("RWMRMWR"):
        canvas.paste(6 + 10 * at, 1, paint(art.MENU_HEART.replace("R", ink), canvas.level))
