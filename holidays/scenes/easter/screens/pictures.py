"""The pictures: the warren with its doors, the rabbit with the basket, and the dance.

Places are in pixels.
"""

from collections.abc import Sequence
from enum import Enum, auto

from common import WIDTH, Color, Drawing, big_letters, mirrored, recolored
from holidays.scenes.easter.rules import DOORS, EGGS
from holidays.scenes.easter.screens import art
from quiz.screens.drawing import in_rows
from quiz.screens.stage import ASIDE_WIDTH, ENDING_ROWS, ROWS, TOP

DOORS_IN_A_ROW = 5
PLOT_WIDTH = 11  # of a door, with the grass round it
PLOT_HEIGHT = 10
_HEIGHT = 2 * ROWS
_HILL_WIDTH = 57
_RIM = _HEIGHT - 6  # of the basket
_EGG_PITCH = 5  # in its heap
_EGG_RISE = 4
_MOST_HELD = 18  # More eggs would hide the rabbit's face.
_DANCERS_IN_A_ROW = 5


class Mood(Enum):
    GLAD = auto()
    SORRY = auto()


def corner_of(door: str) -> tuple[int, int]:
    row, column = divmod(DOORS.index(door), DOORS_IN_A_ROW)
    return 2 + column * PLOT_WIDTH, 2 + row * PLOT_HEIGHT


def middle_of(door: str) -> tuple[int, int]:
    """As a column and a row of the screen."""
    x, y = corner_of(door)
    return x + 4, TOP + y // 2 + 1


def painted(egg: int, sprite: str = "") -> str:
    pattern = sprite or art.EGGS[egg % len(art.EGGS)]
    return recolored(pattern, "12", art.PAINTS[egg % len(art.PAINTS)])


def warren(collection: Sequence[int], *, cheers: bool = False) -> Drawing:
    """The hill with no doors yet, and beside it the rabbit and the newest of the eggs."""
    drawing = _land(WIDTH, _HEIGHT, 18)
    for y in range(18):
        inset = max(0, 4 - y) ** 2 // 2
        drawing.box(inset, y, _HILL_WIDTH - 2 * inset + y * y // 60, 1, "l")
    drawing.stamp(72, 0, art.SUN)
    drawing.stamp(60, 6, recolored(art.KICKING if cheers else art.STANDING, "2", "b"))
    drawing.stamp(58, 24, art.HANDLE)
    _add_heap(drawing, collection[-EGGS:], x=58, in_a_row=4)
    return _with_basket(drawing, 58, 21, len(collection))


def add_door(drawing: Drawing, door: str, *, is_lit: bool = False) -> None:
    x, y = corner_of(door)
    drawing.box(x, y + 8, 9, 1, "w")  # the step
    if is_lit:
        drawing.stamp(x - 1, y - 1, art.FRAME)
    drawing.stamp(x, y, _in_door_paint(art.DOOR, door))
    drawing.write(x + 4, y + 2, door, Color.WHITE)
    drawing.write(x + 2, y + 4, "│ │ │", Color.BLACK).write(x + 2, y + 6, "│ │ │", Color.BLACK)
    drawing.write(x + 7, y + 4, "o", Color.YELLOW)


def add_doorway(drawing: Drawing, door: str, behind: str = "", *, is_ajar: bool = False) -> None:
    x, y = corner_of(door)
    drawing.box(x, y + 8, 9, 1, "w")
    drawing.stamp(x, y, recolored(art.DOOR, "2", "i")).stamp(x + 1, y, behind)
    if is_ajar:
        drawing.stamp(x, y, _in_door_paint(art.DOOR_AJAR, door))


def aside(collection: Sequence[int], mood: Mood, answers: int) -> Drawing:
    """The rabbit holds the basket. Its ears trade places at every answer."""
    drawing = _land(ASIDE_WIDTH, _HEIGHT, 26)
    _add_rabbit(drawing, 5, 0, mood, flops_left=answers % 2 == 1)
    _add_heap(drawing, collection[-_MOST_HELD:], x=2, in_a_row=5)
    return _with_basket(drawing, 1, ASIDE_WIDTH - 2, len(collection))


def low_aside(collection: Sequence[int], mood: Mood, answers: int) -> Drawing:
    """The same, in the little that a long question leaves at the foot."""
    drawing = _land(ASIDE_WIDTH, _HEIGHT, 34)
    rabbit = recolored(art.KICKING if mood is Mood.GLAD else art.DROOPING, "2", "b")
    drawing.stamp(-1, 26, mirrored(rabbit) if answers % 2 else rabbit).stamp(9, 24, art.HANDLE)
    _add_heap(drawing, collection[-EGGS:], x=9, in_a_row=4)
    return _with_basket(drawing, 9, 21, len(collection))


def _add_rabbit(drawing: Drawing, x: int, y: int, mood: Mood, *, flops_left: bool) -> None:
    drawing.stamp(x - 2, y + 22, art.COAT).stamp(x, y + 10, art.FACE)
    if flops_left:
        drawing.stamp(x - 2, y, art.FLOPPED_EAR).stamp(x + 11, y, mirrored(art.EAR))
    else:
        drawing.stamp(x + 3, y, art.EAR).stamp(x + 11, y, mirrored(art.FLOPPED_EAR))
    if mood is Mood.SORRY:
        drawing.stamp(x, y + 10 + art.MOUTH_ROW, art.SORRY_MOUTH)
    drawing.write(x - 2, y + 16, "=-", Color.WHITE).write(x + 19, y + 16, "-=", Color.WHITE)


def dance(rabbits: int, beat: int) -> Drawing:
    height = 2 * ENDING_ROWS
    drawing = _land(WIDTH, height, 16)
    for row, line in enumerate(big_letters("HAPPY EASTER!"), 1):
        drawing.write(16, 2 * row, line, Color.YELLOW)
    drawing.stamp(2, 1, art.SUN).stamp(66, 2, art.CLOUD)
    if rabbits <= _DANCERS_IN_A_ROW:
        tulip = recolored(art.TULIP, "1", "r")
        for egg, x in enumerate((2, 17, 49, 64)):
            drawing.stamp(x, 12, tulip).stamp(x + 6, 12, painted(egg))
    if not rabbits:
        return drawing.stamp(31, 14 + beat % 2 * 2, art.HATCHLING)
    is_large = rabbits <= 2 * _DANCERS_IN_A_ROW
    standing = art.STANDING if is_large else art.SMALL_STANDING
    kicking = art.KICKING if is_large else art.SMALL_KICKING
    steps = (kicking, standing, mirrored(kicking), standing)
    corners = in_rows(rabbits, standing, 0, 8, WIDTH, height - 8)
    if rabbits > _DANCERS_IN_A_ROW and is_large and rabbits % 2 == 0:
        # Rows of one length are set apart, so that no rabbit stands on another's ears.
        corners = [(x - 3 if y == corners[0][1] else x + 3, y) for x, y in corners]
    for at, (x, y) in enumerate(corners):
        coat = art.DOOR_PAINTS[at % len(art.DOOR_PAINTS)]
        drawing.stamp(x, y, recolored(steps[beat % len(steps)], "2", coat))
    return drawing


def _land(width: int, height: int, horizon: int) -> Drawing:
    drawing = Drawing(width, height, art.SHADES).box(0, 0, width, horizon, "s")
    drawing.box(0, horizon - 4, width, 4, "z")
    return drawing.box(0, horizon, width, height - horizon, "l")


def _add_heap(drawing: Drawing, eggs: Sequence[int], *, x: int, in_a_row: int) -> None:
    """Each row lies in the hollows of the one below, and fills from its middle."""
    places: list[tuple[int, int]] = []
    for row in range(len(eggs)):
        is_short = row % 2 == 1
        left = x + 2 if is_short else x
        columns = range(in_a_row - 1 if is_short else in_a_row)
        for column in sorted(columns, key=lambda column: abs(2 * column + 1 - in_a_row)):
            places.append((left + column * _EGG_PITCH, _RIM - 7 - row * _EGG_RISE))
    for egg, place in reversed(list(zip(eggs, places, strict=False))):
        drawing.stamp(*place, painted(egg, art.SMALL_EGG))


def _with_basket(drawing: Drawing, x: int, width: int, count: int) -> Drawing:
    drawing.box(x, _RIM, width, 1, "Y").box(x, _RIM + 1, width, 1, "n")
    drawing.box(x + 1, _RIM + 2, width - 2, 2, "t").box(x + 2, _RIM + 4, width - 4, 2, "t")
    tag = f" {count} "
    left = x + (width - len(tag)) // 2
    return drawing.box(left, _RIM + 2, len(tag), 2, "b").write(left, _RIM + 2, tag, Color.WHITE)


def _in_door_paint(sprite: str, door: str) -> str:
    return recolored(sprite, "2", art.DOOR_PAINTS[DOORS.index(door) % len(art.DOOR_PAINTS)])
