"""The top of the main menu."""

from itertools import cycle

from common import Canvas, Color
from holidays.scenes.birthday.screens import art
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    draw_name(canvas, 4, "Happy Birthday", Color.LIGHT_MAGENTA)
    for x, color in zip(range(12, 65, 8), cycle(art.FLAG_COLORS)):
        canvas.paste(x, 1, paint(art.FLAG.replace("#", color), canvas.level))
    for x, color in ((3, "R"), (69, "G")):
        canvas.paste(x, 1, paint(art.BALLOON.replace("#", color), canvas.level)[:6])
