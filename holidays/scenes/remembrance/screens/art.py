"""Sprites. In a person, R is skin, and is recoloured from one family to the next."""

from common import Color, Shade

SHADES = {
    "1": Shade(("░", Color.MAGENTA, Color.BLUE), half="b", mono="k"),  # the sky, from the top
    "2": Shade(("▒", Color.MAGENTA, Color.BLUE), half="b", mono="b"),
    "3": Shade(("░", Color.LIGHT_RED, Color.MAGENTA), half="m", mono="b"),
    "4": Shade(("▒", Color.LIGHT_RED, Color.MAGENTA), half="m", mono="b"),
    "5": Shade(("▒", Color.YELLOW, Color.RED), half="n", mono="b"),
    "s": Shade.flat("b"),  # the night above it
    "f": Shade(("▒", Color.GREEN, Color.BLACK), half="k", mono="k"),  # far grass
    "d": Shade(("░", Color.GREEN, Color.BLACK), half="k", mono="k"),  # near grass
    "t": Shade(("▒", Color.BLACK, Color.RED), half="r", mono="b"),  # tiles in shadow
    "v": Shade(("▒", Color.LIGHT_RED, Color.RED), half="r", mono="w"),  # a petal's fold
    "l": Shade(("░", Color.GREY, Color.BLACK), half="k", mono="k"),  # the lane
    "e": Shade.flat("w"),  # a wall
    "h": Shade(("░", Color.BLACK, Color.GREY), half="w", mono="b"),  # a wall in shadow
}
SKY = "ssss1122334455"

LAPEL_POPPY = """
...........
..RRR.RRR..
.RRRRrRRRR.
RRRrrrrrRRR
RRrrkkkrrRR
.rrrkYkrrr.
RRrrkkkrrRR
RRRrrrrrRRR
.RRRRrRRRR.
..RRRgRRRGG
.....g.GGg.
.....gGg...
"""

POPPY = """
.RR.RR.
RRRrRRR
RRrkrRR
rRkkkRr
RRRrRRR
.RRRRR.
...G...
.G.G.G.
..GGG..
...G...
"""
CROSS = """
..WW...
..WW...
WWWWWW.
WWWWWW.
..WW...
..WW...
..WW...
..WW...
..WW...
.wwww..
"""
SMALL_POPPY = ".RRR. RRkRR RRrRR .RRR. ..G.. ..G.."
SMALL_CROSS = "..W.. WWWWW ..W.. ..W.. ..W.. ..W.."

GREAT_POPPY = """
.....RRRRR...RRRRR.....
...RRRRRRRR.RRRRRRRR...
..RRRvvvvvvrvvvvvvRRR..
.RRRRvvvvvvrvvvvvvRRRR.
RRvvvvvvrrrrrrrvvvvvvRR
RRvvvvvvrrrrrrrvvvvvvRR
Rvvvvvrrrrkkkrrrrvvvvvr
Rvvvvvrrrkkkkkrrrvvvvvr
.rrvvvrrkkYkYkkrrvvvrr.
..rvvvrrkkkgkkkrrvvvr..
.RRrrrrrkkYkYkkrrrrrRR.
RRRRRrrrrkkkkkrrrrRRRRR
Rvvvvvvrrrkkkrrrvvvvvvr
Rvvvvvvrrrrrrrrrvvvvvvr
.vvvvvvvvvrrrvvvvvvvvv.
.vvvvvvvvvrrrvvvvvvvvv.
..rrvvvvvvvrvvvvvvvrr..
...rvvvvvvvgvvvvvvvr...
...........Gg..........
...........Gg......GG..
...GG......Gg....GGGg..
...gGGG....Gg..GGGgg...
....ggGGG..Gg.GGggg....
......gggG.GgGgg.......
.........ggGg..........
...........Gg..........
"""
GREAT_CROSS = """
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
...WWWWWWWWWWWWWWWWw...
...WWWWWWWWWWWWWWWWw...
...WWWWWWWrrrWWWWWWw...
...wwwwwwrrrrrwwwwww...
.........rrkrr.........
.........rrrrr.........
.........WrrrW.........
.........WWgWw.........
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
.........WWWWw.........
..RRR....WWWWw.........
.RRkRR...WWWWw....RRR..
..RRR....WWWWw...RRkRR.
...g.....WWWWw....RRR..
...g...WWWWWWWWw...g...
.g.g...WWWWWWWWw...g.g.
..gg.wwwwwwwwwwwww.gg..
...g.wwwwwwwwwwwww.g...
"""

COTTAGE = """
........kk...
........kk...
....kkkkkk...
..kkkkkkkkk..
kkkkkkkkkkkkk
kkkkkkkkkkkkk
.kYYkkYkkYYk.
.kkkkkYkkkkk.
"""
CHURCH = """
..k.......
..k.......
.kkk......
.kkk......
.kYk......
.kkk.kkkk.
.kkkkkkkkk
.kkkkkkkkk
.kkkkYkYkk
.kkkkkkkkk
"""
TREE = ".k. .k. kkk kkk kkk kkk .k. .k."
SUN = "..YYYYYYY.. .YYYYYYYYY. YYYYYYYYYYY YYYYYYYYYYY"

SOLDIER = """
.kgggk.
kgggggk
ggggggg
kRRRRRk
kRkRkRk
kRRRRRk
kRRRRRk
.ggkgg.
gggggrg
ggggggg
gkkkkkg
RgggggR
.gg.gg.
.gg.gg.
.gg.gg.
.nn.nn.
"""
MOTHER = """
.......
..nnn..
.nnnnn.
nRRRRRn
nRkRkRn
nRRRRRn
n.RRR.n
.ccccc.
ccccccc
ccWWWcc
RcWWWcR
.cWWWc.
ccWWWcc
ccccccc
..R.R..
.ww.ww.
"""
CHILD = """
.......
.......
.......
.......
..nnn..
.nnnnn.
.RRRRR.
.RkRkR.
.RRRRR.
..RRR..
.mmmmm.
mmmmmmm
R.mmm.R
.mmmmm.
..R.R..
..w.w..
"""

TALL_SOLDIER = """
.....ggggg.....
....gGGgggg....
...gGggggggg...
.ggggggggggggg.
...kkkkkkkkk...
...kRRRRRRRk...
...RRkRRRkRR...
...RRRRRRRRR...
....RkRRRkR....
....RRkkkRR....
.....RRRRR.....
...gggkkkggg...
..gggggkggggg..
.ggggggYggrrgg.
.gggggggggrrgg.
.ggkgggYgggkggg
.ggkgggggggk.gg
.ggkgggYgggk.gg
.RRkkkkkkkkk.RR
.RRggggggggg.RR
.kk.gggggggg...
rrrrrgggkggg...
rrYrrgg..ggg...
rrrrrgg..ggg...
rrrrrgg..ggg...
....ggg..ggg...
....kkk..kkk...
...kkkk..kkkk..
"""
TALL_MOTHER = """
...kkkkk...
..kkkkkkk..
.kkkkRRkkk.
.kRRRRRRRk.
.kRkRRRkRk.
.kRRRRRRRk.
.kRkRRRkRk.
.kRRkkkRRk.
.kkRRRRRkk.
.kkkRRRkkk.
..bbWWWbb..
.bbbbWbbbb.
.bbbbbbrrb.
bbbbbbbrrbb
bbkbbbbbkbb
bbkWWWWWkbb
RRbWWWWWbRR
..bWWWWWb..
.bbWWWWWbb.
.bbWWWWWbb.
.bbbbbbbbb.
.bbbbbbbbb.
....k.k....
...kk.kk...
"""
WAITING_CHILD = """
..kkkkk..
.kkkkkkk.
.kRRRRRk.
.RkRRRkR.
.RRRRRRR.
.RRRkRRR.
..RRRRR..
..mmmmm..
.mmmmmmm.
.mmmmmmm.
.RmmmmmR.
..mmmmm..
.mmmmmmm.
.mmmmmmm.
...R.R...
..kk.kk..
"""
GLAD_CHILD = """
..kkkkk..
.kkkkkkk.
.kRRRRRk.
.RkRRRkR.
.RRRRRRR.
.RRkkkRR.
..RRRRR..
..mmmmm..
RmmmmmmmR
..mmmmm..
..mmmmm..
..mmmmm..
.mmmmmmm.
.mmmmmmm.
...R.R...
..kk.kk..
"""
WINDOW = """
kkkkkkkkk
kYYYkYYYk
kYYYkYYYk
kYYYkYYYk
kkkkkkkkk
kYYYkYYYk
kYYYkYYYk
kRYRkRYRk
grgrgrgrg
ggggggggg
kkkkkkkkk
.kkkkkkk.
"""

ASCII_SOLDIER = ("  _n_ ", "  (_) ", "  /|\\ ", "  / \\ ")
ASCII_POPPY = ("      ", "  (@) ", "  \\|/ ", "   |  ")
ASCII_CROSS = ("   |  ", " --+--", "   |  ", "  _|_ ")
