"""Rabbits, eggs and doors, as sprites. Where paint goes, 1 is a bright colour and 2 a dim one."""

from common import Color, Shade

# Sky and lawn are black in monochrome, so that whatever stands before them can be seen.
SHADES = {
    "s": Shade.flat("c"),  # sky
    "z": Shade(("▒", Color.GREEN, Color.CYAN), half="c", mono="k"),  # far fields
    "l": Shade.flat("g"),  # lawn
    "e": Shade(("▒", Color.LIGHT_MAGENTA, Color.GREY), half="M", mono="w"),  # inside an ear
    "t": Shade(("▒", Color.YELLOW, Color.BROWN), half="n", mono="w"),  # wicker
    "i": Shade.flat("k"),  # inside a burrow
}
PAINTS = ("Ym", "Cb", "Mb", "Wr", "Rb", "Yb", "Cm")
DOOR_PAINTS = "bmr"

DOOR = """
    ..22222..
    .2222222.
    222222222
    222222222
    222222222
    222222222
    222222222
    222222222
"""
DOOR_AJAR = """
    ..222....
    .2222....
    22222....
    22222....
    22222....
    22222....
    22222....
    22222....
"""
FRAME = """
    ..WWWWWWW..
    .WWWWWWWWW.
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
    WWWWWWWWWWW
"""
EGGS = (
    """
    ..111..
    .11111.
    .11111.
    2121212
    1212121
    1111111
    .22222.
    ..111..
    """,
    """
    ..111..
    .11111.
    .22222.
    1111111
    1111111
    1212121
    .11111.
    ..111..
    """,
    """
    ..111..
    .11111.
    .12111.
    1111121
    1111111
    1211211
    .11111.
    ..111..
    """,
)
SMALL_EGG = """
    ..kk..
    .k11k.
    k1111k
    k2222k
    k1111k
    k1111k
    .k11k.
"""
CHICK = """
    ..YYY..
    .YYYYY.
    .YkYkY.
    .YYrYY.
    YYYYYYY
    YYYYYYY
    .YYYYY.
    ..r.r..
"""
HATCHLING = """
    .......Y.Y.......
    ......YYYYY......
    ....YYYYYYYYY....
    ...YYYYYYYYYYY...
    ...YYkYYYYYkYY...
    ...YYkYYYYYkYY...
    Y..YYYYrrrYYYY..Y
    YY.YYYYYrYYYYY.YY
    YYYYYYYYYYYYYYYYY
    .YYYYYYYYYYYYYYY.
    .mYYYmYYYYYmYYYm.
    .mmYmmmYmYmmmYmm.
    .WWWWWWWWWWWWWWW.
    .WWWWWWWWWWWWWWW.
    .WbWWWbWWWbWWWbW.
    ..WbbbWbbbWbbbW..
    ..WWWWWWWWWWWWW..
    ...WWWWWWWWWWW...
    ....WWWWWWWWW....
    ......WWWWW......
"""

EAR = """
    .WWW.
    WWWWW
    WWeeW
    WWeeW
    WWeeW
    WWeeW
    WWeeW
    WWeeW
    .WWWW
    .WWWW
"""
FLOPPED_EAR = """
    ..........
    ..........
    ..........
    ..........
    ...WWWWW..
    .WWWWWWWWW
    WWWWwWeeWW
    WWWw.WeeWW
    Ww....WWWW
    ......WWWW
"""
FACE = """
    ....WWWWWWWWWWW....
    ..WWWWWWWWWWWWWWW..
    .WWWWkkWWWWWkkWWWW.
    .WWWWkkWWWWWkkWWWW.
    WWWWWkkWWWWWkkWWWWW
    WWWWWWWWmmmWWWWWWWW
    WWeeWWWWWmWWWWWeeWW
    WWeeWkWWWkWWWkWeeWW
    WWWWWWkkkkkkkWWWWWW
    .WWWWWWkrrrkWWWWWW.
    .wWWWWWWkkkWWWWWWw.
    ..wwWWWWWWWWWWWww..
    ....wmmwwwwwmmw....
    .....mmmmYmmmm.....
"""
MOUTH_ROW = 7  # of the face, where the sorry mouth is laid over it
SORRY_MOUTH = """
    .....WWWWkWWWW.....
    .....WWWWkWWWW.....
    .....WWkkWkkWW.....
    .....WkWWWWWkW.....
"""
COAT = """
    ....bbbbbbbbbbbbbbb....
    ...bbbbbbbbbbbbbbbbb...
    ..bbbbbbmmbbbmmbbbbbb..
    .bbbbbbbbbbbbbbbbbbbbb.
    .bbbbbbbbbbYbbbbbbbbbb.
    .bbbbbbbbbbbbbbbbbbbbb.
    .bbbbbbbbbbbbbbbbbbbbb.
    .bbbbbbbbbbbbbbbbbbbbb.
    .WWWbbbbbbbYbbbbbbbWWW.
    WWWWWbbbbbbbbbbbbbWWWWW
    WWWWWbbbbbbbbbbbbbWWWWW
    .WWWbbbbbbbbbbbbbbbWWW.
    ...bbbbbbbbbbbbbbbbb...
    ...bbbbbbbbbbbbbbbbb...
"""

# A dancer's steps. The kick is also danced the other way round.
STANDING = """
    ...WW...WW...
    ...We...eW...
    ...We...eW...
    ...We...eW...
    ...WWWWWWW...
    ..WWkWWWkWW..
    ..WWWWmWWWW..
    ...WWWWWWW...
    ...222W222...
    ..W222W222W..
    ..W222W222W..
    ...WWWWWWW...
    ...WWW.WWW...
    ..WWWW.WWWW..
"""
KICKING = """
    ...WW........
    ...We...WWWW.
    ...We...WW.WW
    ...We...WW...
    ...WWWWWWW...
    ..WWkWWWkWW..
    W.WWWWmWWWW..
    WW.WWWWWWW...
    .WW222W222WWW
    ...222W222...
    ...222W222..W
    ...WWWWWWWWWW
    ...WWW...WWW.
    ..WWWW.......
"""
SMALL_STANDING = """
    .W.W.
    .W.W.
    WWWWW
    WkWkW
    .WWW.
    .222.
    .W.W.
"""
SMALL_KICKING = """
    .W.WW
    .W.W.
    WWWWW
    WkWkW
    .WWW.
    .222W
    .W...
"""
TULIP = """
    1.1.1
    11111
    11111
    .111.
    ..G..
    G.G.G
    .GGG.
    ..G..
"""
SUN = """
    ..YYY..
    .YYYYY.
    YYYYYYY
    YYYYYYY
    .YYYYY.
    ..YYY..
"""
CLOUD = """
    ....WWW.....
    ..WWWWWWWW..
    WWWWWWWWWWWW
    .wwwwwwwwww.
"""
NEST = """
    .......
    .......
    .......
    .......
    .......
    .......
    ttttttt
    ttttttt
"""
HANDLE = """
    ......YYYYYYYYY......
    ....YYY.......YYY....
    ...YY...........YY...
    ..YY.............YY..
    ..Y...............Y..
    .YY...............YY.
    .Y.................Y.
    .Y.................Y.
    .Y.................Y.
    .Y.................Y.
    .Y.................Y.
    .Y.................Y.
"""
DROOPING = """
    .............
    ...WW........
    ...We........
    ...We...WWW..
    ...WWWWWWWWW.
    ..WWkWWWkWWW.
    ..WWbWmWWWWW.
    ...WWWWWWW...
    ...222W222...
    ..W222W222W..
    ..W222W222W..
    ...WWWWWWW...
    ...WWW.WWW...
    ..WWWW.WWWW..
"""

# For plain text.
PLAIN_RABBIT = r"""
   (\ /)
   (^.^)     .-"-.
  c(")(")   \_____/
"""
PLAIN_EGG = r"""
    .-.
   /^v^\
   \___/
"""
PLAIN_CHICK = r"""
     __
   _(o )>
   \___)
"""
PLAIN_DANCERS = ((r" (\ /) ", r"\(^.^) ", r" _/ \, "), (r" (\ /) ", r" (^.^)/", r" ,/ \_ "))
