"""The top of the main menu."""

from common import Canvas, Color, big_letters, mirrored
from holidays.scenes.remembrance.screens import art
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    canvas.center(2, "T H E   S O L D I E R S", Color.WHITE)
    for y, row in enumerate(big_letters("Return"), 3):
        canvas.center(y, row, Color.WHITE)
    canvas.paste(12, 1, paint(art.LAPEL_POPPY, canvas.level))
    canvas.paste(56, 1, paint(mirrored(art.LAPEL_POPPY), canvas.level))
