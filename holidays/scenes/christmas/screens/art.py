"""The tree, what hangs on it, the room and the presents. Places are in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from common import Color, Shade, mirrored, recolored
from holidays.scenes.christmas.rules import Trimming

# In monochrome the wall and the floor are left dark, so that what stands on them shows.
SHADES = {
    "x": Shade.flat("r"),  # wallpaper
    "s": Shade(("░", Color.BLACK, Color.RED), half="r", mono="k"),  # its stripes
    "f": Shade(("░", Color.BROWN, Color.BLACK), half="k", mono="k"),  # floor
    "d": Shade(("▒", Color.BLACK, Color.GREEN), half="g", mono="b"),  # under a bough
    "e": Shade.flat("g", mono="b"),  # a bough
    "t": Shade(("░", Color.BLACK, Color.GREY), half="w", mono="g"),  # stone
    "u": Shade.flat("b"),  # night sky, and the rug
}

TREE_TOP = 6
TREE = """
    ..............e..............
    .............eee.............
    ............eeeee............
    ...........eeeeeee...........
    ..........eeeeeeeee..........
    .........eeeeeeeeeee.........
    ........eeeeeeeeeeeee........
    .......eeeeeeeeeeeeeee.......
    .........dddeeeeedddd........
    ........edddeeeeedddde.......
    .......eeeeeeeeeeeeeee.......
    ......eeeeeeeeeeeeeeeee......
    .....eeeeeeeeeeeeeeeeeee.....
    ....eeeeeeeeeeeeeeeeeeeee....
    .......dddddeeeeeddddd.......
    ......edddddeeeeeddddde......
    .....eeeeeeeeeeeeeeeeeee.....
    ....eeeeeeeeeeeeeeeeeeeee....
    ...eeeeeeeeeeeeeeeeeeeeeee...
    ..eeeeeeeeeeeeeeeeeeeeeeeee..
    .....ddddddeeeeeeedddddd.....
    ....eddddddeeeeeeedddddde....
    ...eeeeeeeeeeeeeeeeeeeeeee...
    ..eeeeeeeeeeeeeeeeeeeeeeeee..
    .eeeeeeeeeeeeeeeeeeeeeeeeeee.
    eeeeeeeeeeeeeeeeeeeeeeeeeeeee
    .............nnn.............
    .............nnn.............
    ..........RRRRRRRRR..........
    ..........rrrrrrrrr..........
    ...........RRRRRRr...........
    ...........RRRRRRr...........
    ...........RRRRRRr...........
"""


class Ornament(NamedTuple):
    """Its place is from the tree's left edge and the top of the room."""

    x: int
    y: int
    sprite: str


class Glint(NamedTuple):
    """An ornament too fine for pixels."""

    x: int
    y: int
    glyph: str
    ink: Color


def _ornaments(sprite: str, *corners: tuple[int, int]) -> list[Ornament]:
    return [Ornament(x, y, sprite) for x, y in corners]


def _glints(glyph: str, inks: list[Color], *places: tuple[int, int]) -> list[Glint]:
    return [Glint(x, y, glyph, inks[at % len(inks)]) for at, (x, y) in enumerate(places)]


_STAR = """
    ....Y....
    ...YYY...
    YYYYWYYYY
    .YYYWYYY.
    ..YYYYY..
    .YYY.YYY.
    .Y.....Y.
"""
_CANE = "eWWe WeeW Weer ...W ...r ...W"
_BELL = "..Y.. .YYY. .YYY. YYYYY ..r.."
_RED_BAUBLE = ".R. RRR RRR .R."
_BLUE_BAUBLE = ".C. CCC CCC .C."

TRIMMINGS: dict[Trimming, Sequence[Ornament | Glint]] = {
    Trimming.GOLD_GARLANDS: [
        Ornament(3, 24, "YY....YY.......YY....YY ..YYYY..YYYYYYY..YYYY.."),
        Ornament(8, 12, "YY...YYY...YY ..YYY...YYY.."),
    ],
    Trimming.RED_BAUBLES: _ornaments(_RED_BAUBLE, (13, 8), (4, 26), (22, 26), (8, 14), (18, 14)),
    Trimming.GOLDEN_LIGHTS: _glints(
        "*",
        [Color.YELLOW],
        *((14, 6), (11, 10), (17, 10), (11, 16), (17, 14), (6, 20)),
        *((22, 20), (11, 20), (17, 20), (3, 28), (25, 28), (21, 26)),
    ),
    Trimming.CANDY_CANES: [
        Ornament(8, 26, _CANE),
        Ornament(17, 26, mirrored(_CANE)),
        Ornament(12, 14, _CANE),
    ],
    Trimming.BLUE_BAUBLES: _ornaments(_BLUE_BAUBLE, (7, 20), (19, 20), (13, 26)),
    Trimming.PINK_GARLANDS: [
        Ornament(1, 30, "MM....MMM.........MMM....MM ..MMMM....MMMMMMM....MMMM.."),
        Ornament(5, 18, "MM....MM...MM....MM ..MMMM.......MMMM.."),
    ],
    Trimming.BELL: [Ornament(12, 20, _BELL)],
    Trimming.COLORED_LIGHTS: _glints(
        "■",
        [Color.LIGHT_CYAN, Color.LIGHT_MAGENTA, Color.LIGHT_BLUE],
        *((17, 16), (7, 16), (21, 16), (5, 22), (23, 22), (10, 22)),
        *((18, 22), (7, 28), (21, 28), (7, 26), (11, 14)),
    ),
    Trimming.ICICLES: _glints(
        "│",
        [Color.LIGHT_CYAN],
        *((7, 14), (21, 14), (4, 20), (24, 20), (2, 26)),
        *((26, 26), (1, 32), (27, 32), (7, 32), (21, 32)),
    ),
    Trimming.STAR: [Ornament(10, 0, _STAR)],
}

WINDOW = """
    nnnnnnnnnnnnnnnnnnnnn
    .wwwwwwwwwwwwwwwwwww.
    .wuuuuuuuuwuuuuYYuuw.
    .wuuuuuuuuwuuuYYuuuw.
    .wuuuuuuuuwuuuYYuuuw.
    .wuuuuuuuuwuuuuYYYuw.
    .wuuuuuuuuwuuuuuuuuw.
    .wwwwwwwwwwwwwwwwwww.
    .wuuukkkuuwuuuuuuuuw.
    .wuukkkkkuwuuuuuuuuw.
    .wuuuWWWuuwuuuuguuuw.
    .wuuuWWWRuwuuuggguuw.
    .wuuurrruuwuuuggguuw.
    .wuuWWWWWuwuuggggguw.
    .wuuWWWWWuwuuuunuuuw.
    .wWWWWWWWWwWWWWWWWWw.
    .wWWWWWWWWwWWWWWWWWw.
    wwwwwwwwwwwwwwwwwwwww
"""
FIREPLACE = """
    ..Y.......ggg.......Y..
    .........ggxgg.........
    ..W......gxxxg......W..
    ..W......ggRgg......W..
    ..W.......RgR.......W..
    .YYY...............YYY.
    nnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnn
    .ttWWWttttWWWttttWWWtt.
    .ttWWWttttWWWttttWWWtt.
    .ttrrrttttgggttttbbbtt.
    .ttrrrttttgggttttbbbtt.
    .trrrrtttggggtttbbbbtt.
    .trrrttttgggttttbbbttt.
    .ttttttttttttttttttttt.
    .tttttkkkkkkkkkkkttttt.
    .ttttkkkkkRkkkkkkktttt.
    .ttttkkkkRRRkkRkkktttt.
    .ttttkkRkRoRRRRkkktttt.
    .ttttkkRRRoRRRRRkktttt.
    .ttttkRRooYYYooRRktttt.
    .ttttkRRooYYYooRRktttt.
    .ttttknnnnnnnnnnnktttt.
    wwwwwwwwwwwwwwwwwwwwwww
"""
CAT = """
    w...w....
    wwwww...w
    wkwkw...w
    wwRww...w
    .www...w.
    .wwwww.w.
    .wwwwww..
    .w.wwww..
"""
LITTLE_TREE = """
    .....Y.....
    ....YYY....
    .....g.....
    ....ggg....
    ...gRggg...
    ....ggg....
    ..ggggYgg..
    .ggCgggggg.
    ...ggggg...
    .gYgggggRg.
    ggggggggggg
    ....rrr....
"""

# The first four are low, and go under the boughs, with shadow round their bows.
PRESENTS = (
    "kRRkRRk kkkRkkk WWWRWWW WWWRWWW WWWRWWW WWWRWWW",
    "kYYkYYk kkkYkkk mmmYmmm YYYYYYY mmmYmmm mmmYmmm",
    "kWWkWWk kkkWkkk cccWccc cccWccc WWWWWWW cccWccc",
    "kRRkRRk kkkRkkk YYYrYYY rrrrrrr YYYrYYY YYYrYYY",
    "YY...YY .YYYYY. RRRYRRR RRRYRRR .rrYrr. .rrYrr. .rrYrr. .rrYrr.",
    "WW...WW .WWWWW. bbbWbbb bbbWbbb WWWWWWW bbbWbbb bbbWbbb bbbWbbb",
    "YY...YY .YYYYY. gggYggg gggYggg gggYggg YYYYYYY gggYggg gggYggg gggYggg gggYggg",
    "CC...CC .CCCCC. MMMCMMM MMMCMMM MMMCMMM MMMCMMM MMMCMMM MMMCMMM",
    ".YY.YY. ...Y... bbbYbbb CCCYCCC bbbYbbb CCCYCCC bbbYbbb CCCYCCC bbbYbbb CCCYCCC",
    ".GG.GG. ...G... WWWgWWW rrrgrrr WWWgWWW rrrgrrr WWWgWWW rrrgrrr",
)
PARCEL_BOW = "YY.YY ..Y.."
# For a heap of more than ten. Each is one ink on one paper, which costs few bytes.
PARCELS = [
    recolored("bbYbb YYYYY bbYbb bbYbb", "bY", colors)
    for colors in ("mY", "cW", "bY", "gW", "wb", "bW", "mW")
]

# In plain text. A digit is where a part of that trimming hangs, counting them from 0.
PLAIN_TREE = r"""
          9
         / \
        /212\
       /00000\
      8/7 3 7\8
      /1 2 2 1\
     /555555555\
    8/2 4 6 4 2\8
    /00000000000\
   /7 1 3 4 3 1 7\
  /555555555555555\
  ^^^^^^^| |^^^^^^^
        \___/
"""
PLAIN_GLYPHS = "~o.J@=A+!*"
PLAIN_PRESENTS = (
    (r" _\/_ ", "|_||_|"),
    (" _><_ ", "|####|"),
    (" _oo_ ", "|////|"),
    (" _%%_ ", "|::::|"),
)
