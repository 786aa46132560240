"""The top of the main menu."""

from common import Canvas, Color, mirrored
from holidays.scenes.remembrance.screens import art
from quiz.screens.drawing import paint
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    canvas.center(2, "T H E   S O L D I E R S", Color.WHITE)
    draw_name(canvas, 3, "Return", Color.WHITE)
    canvas.paste(12, 1, paint(art.LAPEL_POPPY, canvas.level))
    canvas.paste(56, 1, paint(mirrored(art.LAPEL_POPPY), canvas.level))
