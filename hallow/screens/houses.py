"""Drawing the street: three rows of five houses."""

from common import Canvas, Color, Level, color_of, from_pixels
from hallow.rules.street import House, Night

_PER_ROW = 5
_TOP = 1
_ACROSS, _DOWN = 16, 7
_PLAIN_TOP = 2
_PLAIN_ACROSS, _PLAIN_DOWN = 14, 5

# ^ is the roof, # the wall, | the door and * the window.
_HOUSE = """
    ...............
    ......^^^..^^..
    ....^^^^^^^^^..
    ..^^^^^^^^^^^..
    ^^^^^^^^^^^^^^^
    .#############.
    .#********####.
    .#********####.
    .#********#|||.
    .#********#|||.
    .#********#|||.
    .#********#|||.
    .##########|||.
    ggggggggggggggg
"""
_PUMPKIN = """
    YYYYnYYY
    YYnnnnYY
    YnYnnYnY
    YnnnnnnY
    YnnYYnnY
    YYnnnnYY
"""
_LIT = "YYYYYYYY " * 6
_DARK = "........ " * 6
# Roof, wall and door.
_LIT_PAINTS = ("rmn", "mcr", "rcn")
_DARK_PAINT = "bb."
_MONO_PAINT = "wn."
_STARS = ((1, 0), (18, 1), (33, 0), (47, 1), (66, 0), (78, 1))


def draw_street(canvas: Canvas, night: Night) -> None:
    for at, house in enumerate(night.houses):
        row, column = divmod(at, _PER_ROW)
        visited = house.letter in night.visited
        if canvas.plain:
            y = _PLAIN_TOP + row * _PLAIN_DOWN
            _type_house(canvas, column * _PLAIN_ACROSS, y, house, visited)
        else:
            _paint_house(canvas, column * _ACROSS, _TOP + row * _DOWN, house, visited)
    for x, y in () if canvas.plain else _STARS:
        canvas.write(x, _TOP + y, "·", Color.WHITE)


def _paint_house(canvas: Canvas, x: int, y: int, house: House, visited: bool) -> None:
    """Once a monster has had its visitor, it puts the light out."""
    lit = house.monster and not visited
    window = (_PUMPKIN if house.has_pumpkin else _LIT) if lit else _DARK
    paint = _LIT_PAINTS[ord(house.letter) % len(_LIT_PAINTS)] if lit else _DARK_PAINT
    if lit and canvas.level is Level.MONO:  # Shading would blur so small a face.
        window = window.replace("n", ".")
        paint = _MONO_PAINT
    pixels = _HOUSE.translate(str.maketrans("^#|", paint))
    for panes in window.split():
        pixels = pixels.replace("*" * len(panes), panes, 1)
    canvas.paste(x, y, from_pixels(pixels.split(), canvas.level))
    mark = "√" if visited else house.letter
    ink = Color.GREEN if visited else Color.WHITE
    canvas.write(x + 11, y + 4, f" {mark} ", ink, color_of(paint[-1]))
    canvas.hot_spot(x, y, _ACROSS, _DOWN, house.letter)


def _type_house(canvas: Canvas, x: int, y: int, house: House, visited: bool) -> None:
    if visited:
        window = " --- "
    elif house.has_pumpkin:
        window = "(^v^)"
    else:
        window = "[   ]" if house.monster else "#####"
    door = " " if visited else house.letter
    rows = ("  ________", " /________\\", f" |{window} _ |", f" |_____|{door}||")
    for line, text in enumerate(rows, y):
        canvas.write(x, line, text)
