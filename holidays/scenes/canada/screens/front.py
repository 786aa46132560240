"""The top of the main menu."""

from common import WIDTH, Canvas, Color, size_of
from holidays.scenes.canada.screens import art
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    width = draw_name(canvas, 2, "Crest Quest", Color.WHITE)
    canvas.center(5, "▀" * width, Color.RED)
    for x in (2, WIDTH - size_of(art.FLAG)[0] - 2):
        canvas.paste(x, 2, paint(art.FLAG, canvas.level))
