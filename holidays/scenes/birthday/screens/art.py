"""The party and its coins, as sprites."""

from common import Color, Shade

SHADES = {
    "$": Shade(("$", Color.YELLOW, Color.BROWN), half="n", mono="w"),
    # In monochrome the wall and the cloth are black, so that what is before them stands out.
    "x": Shade.flat("b"),
    "z": Shade.flat("c"),
}
WALL = "x"
CLOTH = "z"

BIG_CANDLE = ".Y YY YY rr WW WW WW WW"
SMALL_CANDLE = "Y Y W W"
FLAG = "####### .#####. ..###.. ...#..."
FLAG_COLORS = "RYGMC"
BALLOON = """
    ..###..
    .#####.
    ##W####
    ##W####
    #######
    .#####.
    ..###..
    ...#...
    ...w...
    ...w...
    ....w..
    ....w..
    ...w...
    ...w...
"""
CONFETTI = (
    (15, 2),
    (19, 10),
    (24, 12),
    (30, 10),
    (41, 10),
    (52, 10),
    (59, 12),
    (63, 2),
    (2, 2),
    (76, 0),
)

CHILD_HEIGHT = 22
GIRL = """
    ......W......
    ......M......
    .....MMM.....
    .....MMM.....
    ....YYYYY....
    ....mmmmm....
    ...MMMMMMM...
    .kkkkkkkkkkk.
    kkknnnnnnnkkk
    kknnnnnnnnnkk
    kknnnnnnnnnkk
    kknnnnnnnnnkk
    kknnnnnnnnnkk
    .knnnnnnnnnk.
    ...nnnnnnn...
    ....nnnnn....
    ...YYYnYYY...
    ..YYYYYYYYY..
    .YYYYYYYYYYY.
    .YYYYYYYYYYY.
    .nnYYYYYYYnn.
    .nnYYYYYYYnn.
"""
BOY = """
    ......W......
    ......G......
    .....GGG.....
    .....GGG.....
    ....WWWWW....
    ....ggggg....
    ...GGGGGGG...
    ..nnnnnnnnn..
    .nnpppppppnn.
    .nnpppppppnn.
    .ppppppppppp.
    .ppppppppppp.
    ..ppppppppp..
    ..ppppppppp..
    ...ppppppp...
    ...ppppppp...
    ...rrrrrrr...
    ..rrrrrrrrr..
    .WWWWWWWWWWW.
    .rrrrrrrrrrr.
    .pprrrrrrrpp.
    .pprrrrrrrpp.
"""
FACE_CORNER = (3, 8)  # within a child

PRESENT = """
    .YY...YY.
    ..YY.YY..
    rrrrYrrrr
    rrrrYrrrr
    YYYYYYYYY
    rrrrYrrrr
    rrrrYrrrr
    rrrrYrrrr
"""
# Digits stand for a flavour's top, side, sponge and filling.
SLICE = """
    ........Y...
    ........Y...
    ........W...
    ......11W111
    ...111111111
    111111111111
    333333333332
    333333333332
    444444444442
    333333333332
"""
PLATE = "WWWWWWWWWWWW ..wwwwwwww.."
COIN = """
    .YYY.
    YYYYY
    YY$YY
    YY$YY
    YYYYY
    .YYY.
"""
COINS_IN_A_STACK = 10
STACK = """
    .YYY.
    YYYYY
    YYYYY
    nnnnn
    YYYYY
    nnnnn
    YYYYY
    nnnnn
    YYYYY
    nnnnn
    YYYYY
    .nnn.
"""
PIGGY_BANK = """
    ....MM................
    ....MMM...............
    ...MMMMMMMkkkkkMMM....
    ..MMMMMMMMMMMMMMMMM..M
    ..MMkMMMMMMMMMMMMMMM.M
    .MMMkMMMMMMMMMMMMMMMM.
    mmmMMMMMMMMMMMMMMMMM..
    kmkMMMMMMMMMMMMMMMMM..
    mmmMMMkMMMMMMMMMMMMm..
    ..MkkkMMMMMMMMMMMMmm..
    ...MMMMMMMMMMMMMmmm...
    .....mmmmmmmmmmmmm....
    .....MMM......MMM.....
    .....mmm......mmm.....
"""

# For plain text. Each digit is where that piece's mark goes.
SKETCH = r"""
          i   i   i   i
        .-|---|---|---|-.
     .-'   7    |    0   '-.
    /  6   '-.  |  .-'   1  \
   |-----------> <-----------|
   |\  5   .-'  |  '-.   2  /|
   | '-.   4    |    3   .-' |
    \   '---------------'   /
     '-.~~~~~~~~~~~~~~~~~.-'
        '---------------'
"""
PIGGY_SKETCH = r"""
      ^..^ ___===___
     ( oo )         )~
      '--'\  _____  /
           ||     ||
"""
