"""The field at dawn, and the door that a soldier comes home to."""

from collections.abc import Sequence
from typing import NamedTuple

from common import Drawing, Level, Picture, recolored, size_of
from holidays.scenes.remembrance.rules.homecoming import Homecoming, Memorial
from holidays.scenes.remembrance.screens import art
from quiz.screens.drawing import in_rows

DOORSTEP_WIDTH = 30
_HEIGHT = 42
_HORIZON = 12
_MOST_DRAWN = 10  # of soldiers, and of memorials
_CROWDED = 5  # So many memorials leave wild poppies no room.
_LARGE = {Memorial.POPPY: art.POPPY, Memorial.CROSS: art.CROSS}
_SMALL = {Memorial.POPPY: art.SMALL_POPPY, Memorial.CROSS: art.SMALL_CROSS}
_GREAT = {Memorial.POPPY: art.GREAT_POPPY, Memorial.CROSS: art.GREAT_CROSS}
_SKINS = "RRnRn"
_CLOTHES = (("b", "c"), ("m", "c"), ("c", "m"))  # a mother's and a child's
_POPPY_SPACING = 9  # between wild ones at the horizon. Nearer ones are further apart.


class Layout(NamedTuple):
    """In pixels."""

    width: int
    height: int
    horizon: int
    fence: int
    verge: int  # the foot of the field, which is left to the heads of those in the lane


_ASIDE = Layout(30, 42, horizon=8, fence=22, verge=4)
ENDING = Layout(79, 36, horizon=10, fence=24, verge=4)


def aside(state: Homecoming, level: Level) -> Picture:
    return field_and_lane(_ASIDE, state.home, state.memorials).picture(level)


def field_and_lane(layout: Layout, home: int, memorials: Sequence[Memorial]) -> Drawing:
    """Those who came home stand in the lane. Behind them is the field.

    A long game has more than could be told apart, and only the newest are drawn.
    """
    width, height, horizon, fence, verge = layout
    memorials = memorials[-_MOST_DRAWN:]
    drawing = _dawn(width, horizon, fence, height)
    if len(memorials) < _CROWDED:
        _scatter_poppies(drawing, horizon, fence)
    drawing.box(0, fence, width, height - fence, "l")
    drawing.stamp(0, fence, f"{'wk' * width} {'w' * width} {'wk' * width} {'wk' * width}")
    sizes = _LARGE if _fit(len(memorials), art.POPPY, width) else _SMALL
    _line_up(drawing, [sizes[each] for each in memorials], horizon, fence - verge)
    _line_up(drawing, _people(home, width)[-_MOST_DRAWN:], fence - verge, height)
    return drawing


def field_with(width: int, memorials: Sequence[Memorial], grown: float) -> Drawing:
    """The newest stands in front, and has `grown` from 0 to 1."""
    *earlier, newest = memorials[-_MOST_DRAWN:]
    drawing = _dawn(width, _HORIZON, _HEIGHT, _HEIGHT)
    _scatter_poppies(drawing, _HORIZON, _HEIGHT)
    great = _GREAT[newest].split()
    wide, high = size_of(_GREAT[newest])
    side = (width - wide) // 2
    half = (len(earlier) + 1) // 2
    for left, group in ((0, earlier[:half]), (width - side, earlier[half:])):
        _line_up(drawing, [_LARGE[each] for each in group], _HORIZON + 4, _HEIGHT - 6, left, side)
    hidden = high - round(high * grown)
    return drawing.stamp(side, _HEIGHT - high - 2 + hidden, " ".join(great[hidden:]))


def doorstep(home: int, *, arrived: bool) -> Drawing:
    """Each soldier has a family of his own. `home` is his number."""
    drawing = Drawing(DOORSTEP_WIDTH, _HEIGHT, art.SHADES)
    for y, letter in enumerate("ss1122"):
        drawing.box(0, y, DOORSTEP_WIDTH, 1, letter)
    for y, letter in enumerate("rrttrrtt", 2):
        inset = max(0, 7 - y)
        drawing.box(inset, y, DOORSTEP_WIDTH - 2 * inset, 1, letter)
    drawing.stamp(20, 0, "wwww .wK. .wK. .wK.")
    drawing.box(0, 10, DOORSTEP_WIDTH, 2, "h").box(0, 12, DOORSTEP_WIDTH, 26, "e")
    drawing.box(0, 38, DOORSTEP_WIDTH, 4, "h")
    drawing.box(18, 12, 12, 26, "r").box(19, 13, 10, 25, "Y")
    skin = _skin(home)
    mother, child = _CLOTHES[home % len(_CLOTHES)]
    drawing.stamp(19, 14, recolored(art.TALL_MOTHER, "Rb", skin + mother))
    if arrived:
        drawing.stamp(0, 12, recolored(art.TALL_SOLDIER, "R", skin))
    else:
        drawing.stamp(3, 16, art.WINDOW)  # He will stand in front of it.
    pose = art.GLAD_CHILD if arrived else art.WAITING_CHILD
    return drawing.stamp(12, 26, recolored(pose, "Rm", skin + child))


def _dawn(width: int, horizon: int, foot: int, height: int) -> Drawing:
    """A village against the sunrise, and grass from there to the `foot` of the field."""
    drawing = Drawing(width, height, art.SHADES)
    for y, letter in enumerate(art.SKY[-horizon:]):
        drawing.box(0, y, width, 1, letter)
    drawing.stamp(width // 6 - 3, horizon - 4, art.SUN)
    drawing.stamp(width - 14, horizon - 8, art.COTTAGE)
    if width > DOORSTEP_WIDTH:
        drawing.stamp(width - 26, horizon - 10, art.CHURCH)
        drawing.stamp(1, horizon - 8, art.TREE).stamp(25, horizon - 6, art.TREE)
    drawing.box(0, horizon, width, 4, "f").box(0, horizon + 4, width, foot - horizon - 4, "d")
    return drawing


def _scatter_poppies(drawing: Drawing, horizon: int, foot: int) -> None:
    for y in range(horizon, foot, 2):
        blossom = "R" if y < horizon + 4 else "RR rr"
        spacing = _POPPY_SPACING + y - horizon
        # The arithmetic scatters them, in the same places every time.
        for x in range(y * y // 4 % spacing, drawing.width, spacing):
            drawing.stamp(x + x * y % 5, y, blossom)


def _people(home: int, width: int) -> list[str]:
    """A mother and child stand among the soldiers, for as long as one row holds them all."""
    people = [recolored(art.SOLDIER, "R", _skin(number)) for number in range(1, home + 1)]
    family = [art.MOTHER, art.CHILD]
    if _fit(home + len(family), art.SOLDIER, width):
        people[home // 2 : home // 2] = family
    return people


def _fit(count: int, sprite: str, width: int) -> bool:
    """Whether so many can stand in one row, with a pixel between them."""
    wide, _ = size_of(sprite)
    return count * (wide + 1) - 1 <= width


def _line_up(
    drawing: Drawing, sprites: Sequence[str], top: int, bottom: int, left: int = 0, width: int = 0
) -> None:
    """Sprites of one size, in rows across `width` or the whole drawing."""
    if not sprites:
        return
    corners = in_rows(len(sprites), sprites[0], left, top, width or drawing.width, bottom - top)
    for (x, y), sprite in zip(corners, sprites, strict=True):
        drawing.stamp(x, y - y % 2, sprite)


def _skin(number: int) -> str:
    return _SKINS[number % len(_SKINS)]
