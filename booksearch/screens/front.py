"""The top of the main menu."""

from booksearch.screens.look import TITLE
from booksearch.screens.spines import spines
from common import WIDTH, Canvas, Color
from quiz.screens.front import draw_name


def draw_backdrop(canvas: Canvas) -> None:
    """The title on a shelf, between books."""
    draw_name(canvas, 2, TITLE, Color.YELLOW)
    for x, variety in ((1, 0), (64, 10)):
        canvas.paste(x, 1, spines(14, variety, canvas.level))
    canvas.write(0, 5, "█" * WIDTH, Color.BROWN)
    for x in (5, 71):
        canvas.write(x, 6, "▀█▀", Color.BROWN)
