"""A round cake of any size, seen from above and in front, with any of its pieces gone.

It is a pile of ellipses, each a pixel above the last, laid from the plate upward. A missing piece
is left out of every one, so the gap shows the layers of its neighbours, and the plate.
"""

from collections.abc import Collection, Mapping
from functools import cache
from math import atan2, cos, hypot, sin, tau
from typing import NamedTuple

from common import Drawing, size_of
from holidays.scenes.birthday.rules import PIECES

Point = tuple[int, int]

_LABEL_RING = 0.58  # Rings are fractions of the radius.
_CANDLE_RINGS = (0.85, 0.95, 0.8, 0.9, 0.9, 0.8, 0.95, 0.85)  # uneven, so none hides another
_ICING = "W"
_LIT = "C"
_PLATE = "w"
_DRIPS = (0, 1, 2, 2, 1, 0)  # how much further the icing has run, column by column


class Flavor(NamedTuple):
    """Its colours, as pixels' letters."""

    name: str
    top: str
    cut: str  # the knife's marks on the top
    side: str
    sponge: str
    filling: str


FLAVORS = (
    Flavor("strawberry", top="M", cut="m", side="m", sponge="Y", filling="r"),
    Flavor("chocolate", top="n", cut="k", side="n", sponge="Y", filling="r"),
    Flavor("mint", top="G", cut="g", side="g", sponge="Y", filling="r"),
)


class Shape(NamedTuple):
    """In pixels."""

    x: int  # of the middle of its top
    y: int
    across: int  # the radius of its top
    down: int  # and that radius, foreshortened
    layers: str  # from the top: s for sponge and f for filling
    candle: str  # a sprite

    def point(self, piece: int, ring: float) -> Point:
        """On the top of a piece. They are numbered clockwise from the back."""
        angle = (piece + 0.5) * tau / PIECES
        x = self.x + ring * self.across * sin(angle)
        y = self.y - ring * self.down * cos(angle)
        return round(x), round(y)

    def label_point(self, piece: int) -> Point:
        return self.point(piece, _LABEL_RING)


def uncut(flavor: Flavor) -> Flavor:
    """For a small cake, which the knife's marks would blur."""
    return flavor._replace(cut=flavor.top)


def flavor_of(number: int) -> Flavor:
    return FLAVORS[number % len(FLAVORS)]


@cache
def top_of(shape: Shape) -> dict[Point, int]:
    """The piece that each pixel of the top belongs to."""
    pixels = {}
    for y in range(-shape.down, shape.down):
        for x in range(-shape.across, shape.across + 1):
            east = x / (shape.across + 0.5)
            north = -(y + 0.5) / shape.down
            if hypot(east, north) <= 1:
                piece = int(atan2(east, north) % tau / tau * PIECES)
                pixels[shape.x + x, shape.y + y] = piece
    return pixels


def draw_cake(
    drawing: Drawing, shape: Shape, flavor: Flavor, left: Collection[int], lit: int | None = None
) -> None:
    plate = shape._replace(
        y=shape.y + len(shape.layers) + 1, across=shape.across + 2, down=shape.down + 1
    )
    top = {at: piece for at, piece in top_of(shape).items() if piece in left}
    pixels = dict.fromkeys(top_of(plate), _PLATE)
    pixels |= _sides(shape, flavor, top)
    pixels |= _topping(shape, flavor, top, lit)
    for (x, y), letter in pixels.items():
        drawing.stamp(x, y, letter)
    wide, high = size_of(shape.candle)
    for piece in left:
        x, y = shape.point(piece, _CANDLE_RINGS[piece])
        foot = y - y % 2 + 2  # Flame and wax are both bright, and so can't share a cell.
        drawing.stamp(x if x > shape.x else x + 1 - wide, foot - high, shape.candle)


def _sides(shape: Shape, flavor: Flavor, top: Mapping[Point, int]) -> dict[Point, str]:
    pixels = {}
    whole = top_of(shape)
    height = len(shape.layers)
    for depth in range(height, 0, -1):
        inside = flavor.sponge if shape.layers[depth - 1] == "s" else flavor.filling
        for x, y in top:
            has_dripped = depth <= _DRIPS[x % len(_DRIPS)] + height // 8
            outside = _ICING if has_dripped else flavor.side
            pixels[x, y + depth] = inside if (x, y + 1) in whole else outside
    return pixels


def _topping(
    shape: Shape, flavor: Flavor, top: Mapping[Point, int], lit: int | None
) -> dict[Point, str]:
    pixels = {}
    for (x, y), piece in top.items():
        if top.get((x, y + 1), piece) != piece or x == shape.x:
            pixels[x, y] = flavor.cut
        else:
            pixels[x, y] = _LIT if piece == lit else flavor.top
    return pixels
