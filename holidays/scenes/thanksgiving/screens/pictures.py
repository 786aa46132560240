"""The pictures: the dining room, a corner of it, and the two cupboards."""

from collections.abc import Mapping

from common import WIDTH, Drawing, Level, Picture, size_of
from holidays.scenes.thanksgiving.rules import PLACES, Dinner, Dish, Guest
from holidays.scenes.thanksgiving.screens import art
from holidays.screens.faces import SMILING, SORRY, with_hair_shown
from quiz.screens.stage import ASIDE_WIDTH, ROWS

HEIGHT = 2 * ROWS
SHELF_WIDTH = 15
SHELF_HEIGHT = 12  # with its edge, which bears the dish's name

_TABLE_TOP = 20
_HEM_TOP = 40
_SEATS = {Guest.GRANDMA: 1, Guest.BROTHER: 16, Guest.SISTER: 50, Guest.GRANDPA: 65}
_WINDOW = (31, 4)
_BACK_ROW = _TABLE_TOP - 2  # A tall dish stands up in front of the guests.
_FRONT_ROW = _TABLE_TOP + art.DISH_HEIGHT
# The table fills from the middle, so that a few dishes look like a meal.
_PLACES = (
    *((32, _BACK_ROW), (17, _FRONT_ROW), (47, _FRONT_ROW), (32, _FRONT_ROW), (17, _BACK_ROW)),
    *((47, _BACK_ROW), (2, _FRONT_ROW), (62, _FRONT_ROW), (2, _BACK_ROW), (62, _BACK_ROW)),
)
_CORNER_PLACES = ((0, _FRONT_ROW), (15, _FRONT_ROW), (0, _BACK_ROW), (15, _BACK_ROW))
_CUPBOARD_SEAT = (33, 20)


def dining_room(dinner: Dinner, faces: Mapping[Guest, str], level: Level, lift: int = 0) -> Picture:
    """The newest dish is `lift` pixels above its place."""
    drawing = _walls(WIDTH)
    drawing.stamp(*_WINDOW, art.WINDOW)
    for guest, x in _SEATS.items():
        _seat(drawing, x, _TABLE_TOP - art.GUEST_HEIGHT, guest, faces[guest], level)
    table = dinner.table
    for place, (x, y) in enumerate(_PLACES):
        if place not in table:
            drawing.stamp(x, y, art.EMPTY_PLATE)
    newest = (len(dinner.served) - 1) % PLACES
    for place in sorted(table, key=lambda place: place == newest):
        x, y = _PLACES[place]
        drawing.stamp(x, y - lift if place == newest else y, art.DISHES[table[place].name])
    return drawing.picture(level)


def aside(dinner: Dinner, level: Level, *, just_missed: bool) -> Picture:
    """The guest whose turn it is, and the latest dishes."""
    face = SORRY if just_missed else SMILING
    drawing = _walls(ASIDE_WIDTH)
    _seat(drawing, 8, _TABLE_TOP - art.GUEST_HEIGHT, dinner.guest, face, level)
    for x in (1, 23):
        drawing.stamp(x, 6, art.CANDLE)
    latest = [art.DISHES[dish.name] for dish in reversed(dinner.served)]
    sprites = latest + [art.EMPTY_PLATE] * len(_CORNER_PLACES)
    for (x, y), sprite in zip(_CORNER_PLACES, sprites, strict=False):
        drawing.stamp(x, y, sprite)
    return drawing.picture(level)


def cupboards(shelves: Mapping[Dish, tuple[int, int]], guest: Guest, level: Level) -> Picture:
    """`shelves` has the top left pixel of each dish's."""
    drawing = Drawing(WIDTH, HEIGHT, art.SHADES).box(0, 0, WIDTH, HEIGHT, art.WALL)
    for dish, (x, y) in shelves.items():
        drawing.stamp(x, HEIGHT - size_of(art.DRAWER)[1], art.DRAWER)
        drawing.box(x, y, SHELF_WIDTH, SHELF_HEIGHT, art.CLOTH)
        drawing.stamp(x, y, art.DISHES[dish.name])
    x, y = _CUPBOARD_SEAT
    _seat(drawing, x, y, guest, SMILING, level)
    return drawing.picture(level)


def _walls(width: int) -> Drawing:
    drawing = Drawing(width, HEIGHT, art.SHADES)
    drawing.box(0, 0, width, _TABLE_TOP, art.WALL)
    drawing.box(0, _TABLE_TOP, width, HEIGHT - _TABLE_TOP, art.CLOTH)
    drawing.box(0, _TABLE_TOP, width, 2, art.TABLE_EDGE)
    for sprite, y in ((art.GARLAND, 0), (art.HEM, _HEM_TOP)):
        for x in range(0, width, size_of(sprite)[0]):
            drawing.stamp(x, y, sprite)
    return drawing


def _seat(drawing: Drawing, x: int, y: int, guest: Guest, face: str, level: Level) -> None:
    body = with_hair_shown(art.GUESTS[guest], level)
    across, down = art.FACE_CORNER
    drawing.stamp(x, y, body).stamp(x + across, y + down, face)
