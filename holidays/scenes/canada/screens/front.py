"""The top of the main menu."""

from common import WIDTH, Canvas, Color, big_letters, size_of
from holidays.scenes.canada.screens import art
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    for y, row in enumerate(big_letters("Crest Quest"), 2):
        canvas.center(y, row, Color.WHITE)
    canvas.center(5, "▀" * len(row), Color.RED)
    for x in (2, WIDTH - size_of(art.FLAG)[0] - 2):
        canvas.paste(x, 2, paint(art.FLAG, canvas.level))
