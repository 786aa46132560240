"""The top of the main menu."""

from common import Canvas, Color, big_letters
from holidays.scenes.easter.screens import pictures
from quiz.screens.drawing import paint


def draw_backdrop(canvas: Canvas) -> None:
    for y, (egg, hunt) in enumerate(zip(big_letters("EGG"), big_letters("HUNT"), strict=True), 3):
        canvas.center(y, [(egg, Color.YELLOW), "   ", (hunt, Color.LIGHT_MAGENTA)])
    for number, x in enumerate((4, 13, 59, 68)):
        canvas.paste(x, 2, paint(pictures.painted(number), canvas.level))
