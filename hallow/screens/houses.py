"""Drawing the street: three rows of five houses."""

from common import Canvas, Color, Level, color_of
from hallow.rules import House, Night
from hallow.screens.look import LANTERN, carved
from quiz.screens.drawing import paint

_PER_ROW = 5
_TOP = 1
_ACROSS, _DOWN = 16, 7
_PLAIN_TOP = 2
_PLAIN_ACROSS, _PLAIN_DOWN = 14, 5

# ^ is the roof, # the wall, + a small window, | the door and * the big window.
_ROOFS = (
    """
    .......^...##..
    .....^^^^^.##..
    ...^^^^+^^^^#..
    ^^^^^^^+^^^^^^^
    """,
    """
    ............^..
    ...........^^^.
    ..^^^^^^^^.#+#.
    ^^^^^^^^^^^#+#.
    """,
    """
    ..........#.#.#
    ..........#####
    #.#.#.#.#.#####
    ###############
    """,
    """
    ...^.......^...
    ..^^^.....^^^..
    .^^^^^...^^^^^.
    ^^^^^^^^^^^^^^^
    """,
    """
    ....^^^^^^^....
    ..^^^^^^^^^^^..
    .^^^^^+++^^^^^.
    ^^^^^^+++^^^^^^
    """,
)
_WALLS = """
    #*********#####
    #*********#####
    #*********#####
    #*********#####
    #*********#|||#
    #*********#|||#
    #*********#|||#
    #*********#|||#
    ggggggggggggggg
    ...............
"""
_DOOR = 11  # its column
_MIRRORED_DOOR = 1
_WINDOW_PANE = "*" * 9
_WINDOW = """
    #########
    #########
    #+++#+++#
    #+++#+++#
    #+++#+++#
    #########
    #+++#+++#
    #+++#+++#
"""
# Roof, wall, small window and door.
_LIT_PAINTS = ("mcYb", "rwYm", "cmYb")
_DARK_PAINT = "bb.."
_MONO_PAINT = "wbY."


def draw_street(canvas: Canvas, night: Night) -> None:
    for at, house in enumerate(night.houses):
        row, column = divmod(at, _PER_ROW)
        visited = house.letter in night.visited
        if canvas.plain:
            y = _PLAIN_TOP + row * _PLAIN_DOWN
            _type_house(canvas, column * _PLAIN_ACROSS, y, house, visited)
        else:
            style = at + 2 * row + night.street  # so that no house is like the one above it
            _paint_house(canvas, column * _ACROSS, _TOP + row * _DOWN, house, style, visited)


def _paint_house(canvas: Canvas, x: int, y: int, house: House, style: int, visited: bool) -> None:
    """Once a monster has had its visitor, it puts the light out."""
    lit = house.monster and not visited
    colors = _LIT_PAINTS[style % len(_LIT_PAINTS)] if lit else _DARK_PAINT
    if lit and canvas.level is Level.MONO:
        colors = _MONO_PAINT
    pixels = _ROOFS[style % len(_ROOFS)] + _WALLS
    for panes in (carved(LANTERN, canvas.level) if lit and house.has_pumpkin else _WINDOW).split():
        pixels = pixels.replace(_WINDOW_PANE, panes, 1)
    door = _DOOR
    if style % 2:  # the other way round
        pixels = " ".join(row[::-1] for row in pixels.split())
        door = _MIRRORED_DOOR
    canvas.paste(x, y, paint(pixels.translate(str.maketrans("^#+|", colors)), canvas.level))
    mark = "√" if visited else house.letter
    ink = Color.GREEN if visited else Color.WHITE
    paper = color_of(colors[-1])
    canvas.write(x + door, y + 4, f" {mark} ", ink, paper)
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
