"""The poster's picture: a marquee, and under it a boss in a sunburst."""

from math import atan2, pi

from common import PROMPT_ROW, WIDTH, Color, Drawing, Shade, big_letters, recolored, size_of
from mcrace.screens.boards.board_art import lettering
from mcrace.screens.boards.portraits import EXPRESSION_AT, Portrait

_MARQUEE_HEIGHT = 12  # pixels
_PORTRAIT_AT = (1, _MARQUEE_HEIGHT)
_SUN_AT = (15, 30)
_RAYS = 24
_FRAME = 2  # columns on each side of a title
_SQUARE = 2  # of a checkered flag
_BUNTING = "WWkk" * (WIDTH // 4 + 1)
_EVERY_LETTER = "rgnbmcwKRGYBMCWops"
_SHADES = {
    "p": Shade(("▒", Color.LIGHT_RED, Color.GREY), half="R", mono="n"),  # skin
    "s": Shade(("░", Color.LIGHT_RED, Color.GREY), half="R", mono="n"),  # stubble
    "=": Shade.flat("r"),  # the marquee
}
_DOLLAR_SIGN = "..G.. .GGGG G.G.. .GGG. ..G.G GGGG. ..G.."
_NATIONALS = """
    YY...YY....YYY....YYYYYY..YYYY...YYYYY...YY...YY....YYY....YY.......YYYYYY
    YYY..YY...YYYYY...YYYYYY...YY...YY...YY..YYY..YY...YYYYY...YY......YY.....
    YYYY.YY..YY...YY....YY.....YY...YY...YY..YYYY.YY..YY...YY..YY......YY.....
    YYYYYYY..YY...YY....YY.....YY...YY...YY..YYYYYYY..YY...YY..YY.......YYYYY.
    YY.YYYY..YYYYYYY....YY.....YY...YY...YY..YY.YYYY..YYYYYYY..YY...........YY
    YY..YYY..YY...YY....YY.....YY...YY...YY..YY..YYY..YY...YY..YYYYYY.......YY
    YY...YY..YY...YY....YY....YYYY...YYYYY...YY...YY..YY...YY..YYYYYY..YYYYYY.
"""


def backdrop(portrait: Portrait, *, scenery: bool) -> Drawing:
    color = portrait.backdrop
    dark_ray = Shade(("▒", Color.BLACK, Shade.flat(color).cell[2]), half=color, mono="k")
    drawing = Drawing(WIDTH, 2 * PROMPT_ROW, {**_SHADES, "+": Shade.flat(color), "-": dark_ray})
    if scenery:
        for y in range(_MARQUEE_HEIGHT, drawing.height, 2):
            rays = "".join("+-"[_ray_at(x, y) % 2] for x in range(WIDTH))
            drawing.stamp(0, y, f"{rays} {rays}")
    return drawing


def fits_marquee(title: str) -> bool:
    return len(big_letters(title)[0]) <= WIDTH - 2 * _FRAME


def draw_marquee(drawing: Drawing, title: str) -> None:
    letters = lettering(title, "Y")
    width = size_of(letters)[0]
    x = (WIDTH - width) // 2
    drawing.box(0, 0, WIDTH, _MARQUEE_HEIGHT, "=")
    drawing.box(x - _FRAME, 2, width + 2 * _FRAME, _MARQUEE_HEIGHT - 4, "k")
    drawing.stamp(x, 3, letters)
    for y in (0, _MARQUEE_HEIGHT - 2):
        drawing.write(0, y, " ■" * (WIDTH // 2), Color.YELLOW)
    wing = (x - _FRAME - 2) // _SQUARE
    for left in (x - _FRAME - 1 - wing * _SQUARE, x + width + _FRAME + 1):
        drawing.stamp(left, 3, _checkers(wing, 3))


def draw_nationals_marquee(drawing: Drawing, *, scenery: bool) -> None:
    drawing.stamp(0, 0, f"{_BUNTING} {_BUNTING[2:]}")
    x = (WIDTH - size_of(_NATIONALS)[0]) // 2
    if scenery:
        drawing.stamp(x + 1, 4, recolored(_NATIONALS, "Y", "="))
    drawing.stamp(x, 3, _NATIONALS)


def draw_boss(drawing: Drawing, portrait: Portrait, *, is_sulking: bool) -> None:
    x, y = _PORTRAIT_AT
    for across in (x - 1, x + 1):
        drawing.stamp(across, y, _shadow_of(portrait.head))
    drawing.stamp(x, y, portrait.head)
    expression = portrait.sulking if is_sulking else portrait.proud
    drawing.stamp(x + EXPRESSION_AT[0], y + EXPRESSION_AT[1], expression)


def draw_balloon(drawing: Drawing, x: int, y: int, width: int) -> None:
    """For two rows of speech, with its tail to the left."""
    drawing.box(x + 1, y, width - 2, 6, "w")
    drawing.box(x, y + 1, width, 4, "w")
    drawing.stamp(x - 3, y + 3, "..w www")


def draw_purse(drawing: Drawing, x: int, y: int, purse: str) -> None:
    drawing.stamp(x, y - 1, _DOLLAR_SIGN)
    figures = lettering(purse.removeprefix("$"), "G")
    drawing.stamp(x + size_of(_DOLLAR_SIGN)[0] + 1, y, figures)


def _checkers(across: int, down: int) -> str:
    return " ".join(
        "".join("Wk"[(x + y // _SQUARE) % 2] * _SQUARE for x in range(across))
        for y in range(down * _SQUARE)
    )


def _ray_at(x: int, y: int) -> int:
    return round(atan2(y - _SUN_AT[1], x - _SUN_AT[0]) * _RAYS / (2 * pi))


def _shadow_of(sprite: str) -> str:
    return recolored(sprite, _EVERY_LETTER, "k" * len(_EVERY_LETTER))
