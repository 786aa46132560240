"""What the standings, the lanes, the podium and the hall of fame all draw with."""

from collections.abc import Sequence
from typing import Literal

from common import (
    WIDTH,
    Canvas,
    Color,
    Drawing,
    Level,
    RichText,
    Shade,
    big_letters,
    recolored,
    size_of,
)
from mcrace.rules.table import Paint, Rank
from mcrace.screens.paints import COATS

SCENE_ROWS = 22
_SHADES = {
    "a": Shade(("░", Color.DARK_GREY, Color.BLACK), half="k", mono="k"),  # asphalt
    "d": Shade(("▒", Color.BLUE, Color.BLACK), half="b", mono="k"),  # deep sky
    "e": Shade(("░", Color.LIGHT_MAGENTA, Color.BLUE), half="b", mono="k"),  # the city's glow
    "f": Shade.flat("w"),  # concrete
    "h": Shade(("░", Color.BLACK, Color.GREY), half="w", mono="K"),  # and in shadow
    "i": Shade(("░", Color.BLACK, Color.BROWN), half="n", mono="K"),  # the grain of wood
    "l": Shade(("░", Color.LIGHT_CYAN, Color.BLUE), half="b", mono="k"),  # a beam of light
    "s": Shade.flat("b"),  # sky
    "t": Shade.flat("k", mono="K"),  # rubber
    "u": Shade(("▒", Color.RED, Color.BLACK), half="r", mono="k"),  # a fold in velvet
    "v": Shade.flat("r"),  # velvet
    "y": Shade(("▓", Color.YELLOW, Color.RED), half="Y", mono="w"),  # gold in shadow
}
# A slow line gets these in flat colours, which cost fewer bytes.
_LEAN_SHADES = {
    **_SHADES,
    "a": Shade.flat("k"),
    "u": _SHADES["v"],
    **dict.fromkeys("del", _SHADES["s"]),
}

# In a car, 1 stands for the paint and 2 for its shine.
SMALL_CAR = """
    .............
    .ttt.121.....
    .tWt111111111
    .ttt......tt.
"""
CAR = """
    1111........
    .tt..22.....
    tttt1t11....
    tWWt1111111.
    .tt......tt1
"""
BIG_CAR = """
    22222.....................
    .1111...1111..............
    ...t...11WWt1..tt.........
    .tttt..11WWW1.tttt........
    tttttt111111111111111.....
    ttWWtt122222222221111111..
    tttttt11111111111111ttt111
    .tttt...............ttt...
"""
SMALL_CUP = """
    YYYYYYYY
    Y.YYYY.Y
    .YYYYYY.
    ...YY...
    ...YY...
    ..YYYY..
"""
CUP = """
    ..YYYYYYY..
    YYYYYYYYYYY
    Y.YWYYYyY.Y
    Y.YWYYYyY.Y
    YYYWYYYyYYY
    ..YWYYYyY..
    ...YYYYY...
    ....YYY....
    .....Y.....
    ...YYYYY...
"""
_FLOODLIGHT = "ttttttt tWtWtWt ttttttt tWtWtWt ttttttt"
# In a fan, 1 stands for the hair, 2 for the skin and 3 for the shirt.
_FANS = (".11. .22. 3333 3333", "2112 3223 .33. .33.", ".11. .22. 3333 3333", ".112 .223 333. 333.")
_SHAPE = ".... .BB. .BB. BBBB"
_LOOKS = ("nRc", "rnw", "wRm", "bnr", "nRg", "rRb", "wnc")
_FAN_WIDTH = 5
TIER_HEIGHT = 4


def has_art(canvas: Canvas) -> bool:
    return canvas.pictures and not canvas.plain


def new_scene(canvas: Canvas) -> Drawing:
    return Drawing(WIDTH, 2 * SCENE_ROWS, _SHADES if canvas.scenery else _LEAN_SHADES)


def painted(sprite: str, paint: int) -> str:
    coat = COATS[Paint(paint)]
    return recolored(sprite, "12", coat.body + coat.shine)


def as_seen(canvas: Canvas, paints: Sequence[int]) -> Sequence[int]:
    """A dark car would fade away in monochrome."""
    return [Paint.WHITE] * len(paints) if canvas.level is Level.MONO else paints


def ink_of(paint: int) -> Color:
    return COATS[Paint(paint)].ink


def short_rank(rank: Rank) -> str:
    return rank.name.replace("ADVANCED", "ADV.")


def stand(scene: Drawing, middle: int, floor: int, sprite: str) -> None:
    """Lay a sprite with its feet just above the pixel row `floor`."""
    width, height = size_of(sprite)
    scene.stamp(middle - width // 2, floor - height, sprite)


def sign(
    canvas: Canvas,
    x: int,
    y: int,
    text: RichText,
    ink: Color,
    paper: Color = Color.BLACK,
    width: int | None = None,
    align: Literal["left", "center", "right"] = "center",
) -> None:
    """Words in a picture. Blue is only a backdrop, so in monochrome it gives way to black."""
    if canvas.level is Level.MONO and paper is Color.BLUE:
        paper = Color.BLACK
    canvas.write(x, y, text, ink, paper, width=width, align=align)


def lettering(text: str, color: str) -> str:
    """Big letters as a sprite, five pixels high."""
    rows = []
    for glyphs in big_letters(text):
        rows.append("".join(color if glyph in "▀█" else "." for glyph in glyphs))
        rows.append("".join(color if glyph in "▄█" else "." for glyph in glyphs))
    return " ".join(rows)


def draw_crowd(scene: Drawing, y: int, tiers: int, *, scenery: bool) -> None:
    """Without scenery the fans are only shapes in the dusk."""
    scene.box(0, y, WIDTH, tiers * TIER_HEIGHT, "k" if scenery else "s")
    for tier in range(tiers):
        for seat, x in enumerate(range(-2 * (tier % 2), WIDTH, _FAN_WIDTH)):
            fan = _FANS[(seat * 3 + seat // 3 + tier) % len(_FANS)]
            look = _LOOKS[(seat + 3 * tier) % len(_LOOKS)]
            sprite = recolored(fan, "123", look) if scenery else _SHAPE
            scene.stamp(x, y + tier * TIER_HEIGHT, sprite)


def draw_floodlight(scene: Drawing, middle: int, y: int, floor: int) -> None:
    scene.box(middle, y, 1, floor - y, "w")
    scene.stamp(middle - 3, y, _FLOODLIGHT)


def draw_beam(scene: Drawing, middle: int, top: int, floor: int, widest: int) -> None:
    """A spotlight and its cone. `top` is the first pixel of a cell."""
    for y in range(top + 2, floor, 2):
        half = 2 + (widest // 2 - 2) * (y - top) // (floor - top - 2)
        scene.box(middle - half, y, 2 * half + 1, 2, "l")
    scene.stamp(middle - 2, top, ".www. wWWWw")


def draw_checks(scene: Drawing, x: int, y: int, width: int) -> None:
    """One row of cells of a chequered flag."""
    scene.stamp(x, y, f"{('Wk' * width)[:width]} {('kW' * width)[:width]}")
