"""The top of the main menu."""

from common import WIDTH, Canvas, Color, Drawing
from holidays.scenes.thanksgiving.screens import art
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    draw_name(canvas, 2, "Thanksgiving", Color.YELLOW)
    canvas.center(5, "~ D  I  N  N  E  R ~", Color.LIGHT_RED)
    for x, name in ((0, "Roast turkey"), (WIDTH - art.DISH_WIDTH, "Pumpkin pie")):
        drawing = Drawing(art.DISH_WIDTH, art.DISH_HEIGHT, art.SHADES)
        canvas.paste(x, 2, drawing.stamp(0, 0, art.DISHES[name]).picture(canvas.level))
