"""The room in pictures: the tree, what stands round it, and the presents."""

from collections.abc import Sequence

from common import WIDTH, Color, Drawing, Level, Picture, mirrored, size_of
from holidays.scenes.christmas.rules import Piece, Tree
from holidays.scenes.christmas.screens import art
from quiz.screens.stage import ASIDE_WIDTH, ENDING_ROWS, ROWS

_FLOOR = 28
_TREE_X = 25
_HEARTH_X = 56
_RUG_Y = 34
_RUG_BEYOND_TREE = 12
_STRIPES = 6  # pixels from one stripe of the wallpaper to the next
_SNOW = ((4, 6), (8, 8), (14, 8), (10, 12), (19, 12), (15, 14), (9, 6), (4, 14))
_PRESENT_XS = (32, 40, 24, 48, 16, 56, 8, 64, 0, 72)  # from the trunk outwards
_PARCELS_IN_ROW = 13
_PARCELS_UNDER_TREE = 5
_HEAP_LAYERS = 6
_LOW_HEAP = 21  # parcels
_MOST_SPARKLES = 4


def aside(tree: Tree, level: Level) -> Picture:
    drawing = _bare_room(ASIDE_WIDTH, ROWS)
    _draw_rug(drawing, 0)
    _draw_tree(drawing, 0, tree.pieces)
    _draw_cat(drawing, tree.missed, left=0, right=21)
    return drawing.picture(level)


def whole(tree: Tree, level: Level, sparkling: Sequence[Piece] = ()) -> Picture:
    drawing = _bare_room(WIDTH, ROWS)
    _furnish(drawing)
    _draw_rug(drawing, _TREE_X)
    _draw_tree(drawing, _TREE_X, tree.pieces)
    _draw_cat(drawing, tree.missed, left=14, right=_HEARTH_X)
    for piece in sparkling[:_MOST_SPARKLES]:
        ornament = art.TRIMMINGS[piece.trimming][piece.number]
        drawing.write(_TREE_X + ornament.x, ornament.y, "*", Color.WHITE)
    return drawing.picture(level)


def with_presents(tree: Tree, level: Level) -> Picture:
    drawing = _bare_room(WIDTH, ENDING_ROWS)
    if tree.presents <= _LOW_HEAP:  # A higher one takes the furniture's room, and its bytes.
        _furnish(drawing)
    else:
        drawing.box(0, 0, WIDTH, _FLOOR, "x")
    _draw_tree(drawing, _TREE_X, tree.pieces)
    if tree.presents > len(art.PRESENTS):
        _draw_heap(drawing, tree.presents)
    else:
        for x, present in zip(_PRESENT_XS[: tree.presents], art.PRESENTS, strict=False):
            drawing.stamp(x, drawing.height - size_of(present)[1], present)
    if not tree.presents:
        drawing.stamp(_HEARTH_X + 1, _FLOOR, art.CAT)
    return drawing.picture(level)


def _draw_heap(drawing: Drawing, presents: int) -> None:
    """Each parcel hides the bow of the one that it stands on."""
    for at, (x, y) in enumerate(_heap(drawing.height)[:presents]):
        drawing.stamp(x, y - 2, art.PARCEL_BOW).stamp(x, y, art.PARCELS[at % len(art.PARCELS)])


def _heap(floor: int) -> list[tuple[int, int]]:
    """Corners for parcels: a row right across, and then rows on either side of the tree."""
    wide, high = size_of(art.PARCELS[0])
    across = [1 + (wide + 1) * at for at in range(_PARCELS_IN_ROW)]
    across.sort(key=lambda x: abs(2 * x + wide - WIDTH))
    rows = [across, *[across[_PARCELS_UNDER_TREE:]] * (_HEAP_LAYERS - 1)]
    return [(x, floor - high * layer) for layer, row in enumerate(rows, 1) for x in row]


def _bare_room(width: int, rows: int) -> Drawing:
    drawing = Drawing(width, 2 * rows, art.SHADES).box(0, 0, width, _FLOOR, "x")
    for x in range(0, width, _STRIPES):
        drawing.box(x, 0, 1, _FLOOR, "s")
    return drawing.box(0, _FLOOR, width, drawing.height - _FLOOR, "f")


def _furnish(drawing: Drawing) -> None:
    drawing.stamp(1, 4, art.WINDOW).stamp(_HEARTH_X, 4, art.FIREPLACE)
    for x, y in _SNOW:
        drawing.write(x, y, "·", Color.WHITE)


def _draw_rug(drawing: Drawing, tree_x: int) -> None:
    """It widens towards the player."""
    wide = size_of(art.TREE)[0]
    for y in range(_RUG_Y, drawing.height, 2):
        beyond = _RUG_BEYOND_TREE + y - _RUG_Y
        drawing.box(tree_x - beyond, y, wide + 2 * beyond, 2, "u")
    drawing.write(tree_x - beyond, y, "≈" * (wide + 2 * beyond), Color.LIGHT_BLUE)  # its fringe


def _draw_tree(drawing: Drawing, x: int, pieces: Sequence[Piece]) -> None:
    drawing.stamp(x, art.TREE_TOP, art.TREE)
    for piece in pieces:
        ornament = art.TRIMMINGS[piece.trimming][piece.number]
        if isinstance(ornament, art.Glint):
            drawing.write(x + ornament.x, ornament.y, ornament.glyph, ornament.ink)
        else:
            drawing.stamp(x + ornament.x, ornament.y, ornament.sprite)


def _draw_cat(drawing: Drawing, missed: int, *, left: int, right: int) -> None:
    """Each miss sends it to the other side of the tree."""
    if missed % 2:
        drawing.stamp(right, _RUG_Y, art.CAT)
    else:
        drawing.stamp(left, _RUG_Y, mirrored(art.CAT))
