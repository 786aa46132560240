"""The top of the main menu."""

from common import Canvas, Color, Drawing, big_letters
from holidays.scenes.leprechaun.screens import art


def draw_backdrop(canvas: Canvas) -> None:
    drawing = Drawing(5, 6).stamp(0, 0, art.SMALL_POT.replace("K", "w").replace("i", "K"))
    canvas.center(2, "T H E", Color.GREEN)
    words = zip(
        big_letters("LEPRECHAUN"), "▀  ", big_letters("S"), big_letters("GOLD"), strict=True
    )
    for y, (owner, apostrophe, s, gold) in enumerate(words, 3):
        canvas.center(y, [(f"{owner} {apostrophe}{s}  ", Color.LIGHT_GREEN), (gold, Color.YELLOW)])
    for x in (1, 73):
        canvas.paste(x, 3, drawing.picture(canvas.level))
