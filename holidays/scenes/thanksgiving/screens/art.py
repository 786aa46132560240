"""The dishes, the family and their dining room, as sprites."""

from common import Color, Shade

SHADES = {
    "t": Shade(("▒", Color.YELLOW, Color.BROWN), half="n", mono="w"),  # crust
    "o": Shade(("▒", Color.YELLOW, Color.RED), half="n", mono="w"),  # orange
    # In monochrome the wall and the cloth are black, so that what is before them stands out.
    "x": Shade.flat("r"),
    "z": Shade.flat("b"),
    "e": Shade.flat("b", mono="b"),
}
WALL = "x"
CLOTH = "z"
TABLE_EDGE = "e"  # It is the cloth's colour, and shows only in monochrome.

DISH_WIDTH = 14
DISH_HEIGHT = 10
DISHES = {
    "Roast turkey": """
        ...........W..
        ...........WWW
        ...nnnnn..WW..
        ..nYYnnnnrnn..
        .nYnnnnrnnnnr.
        .nnnnnrnnnnnr.
        .nnnnnrnnnnr..
        Ggnnnnnrrrr.gG
        WWWWWWWWWWWWWW
        ..wwwwwwwwww..
    """,
    "Corn cob": """
        ..............
        gg............
        .ggg.YYYYYYY..
        ..ggYnYnYnYnY.
        ggggYYYYYYYYYY
        ggggnYnYnYnYnY
        ..ggYYYYYYYYY.
        .gggggggg.....
        WWWWWWWWWWWWWW
        ..wwwwwwwwww..
    """,
    "Potatoes": """
        ......YY......
        ......YY......
        ....WnnnnW....
        ..WWWnnnnnWW..
        .WWWWWnWWnWWW.
        .WWWWWWWWWWWW.
        cccccccccccccc
        .cCCccccccccc.
        ..cccccccccc..
        ....cccccc....
    """,
    "Bread": """
        ..............
        ..............
        ..nnnnnnnnnnn.
        .nnYnnYnnWWWWn
        nnYnnYnnWWWWWn
        nnnnnnnnWWWWWn
        .nnnnnnnnWWWn.
        .nnnnnnnnWWWn.
        .nnnnnnnnnnnn.
        wwwwwwwwwwwwww
    """,
    "Pumpkin pie": """
        ..............
        ......WW......
        .....WWWW.....
        ..nnnWWWWnnn..
        .noooooooooon.
        nnoooooooooonn
        YYYYYYYYYYYYYY
        .YwYYwYYwYYwY.
        .wwwwwwwwwwww.
        ..wwwwwwwwww..
    """,
    "Apple cider": """
        ...rr.........
        ...ww.........
        ...wwwww......
        ..wwww.w......
        .oooooow...gg.
        .oooooo...g...
        oooooooo.RRRR.
        ooooooooRRRRRr
        ooooooooRRRRRr
        oooooooo.rrrr.
    """,
    "Pizza": """
        ..nnnnnnnnnn..
        .nnnnnnnnnnnn.
        .YYYYYYYYrrYY.
        ..YrrYYYYrrY..
        ...rrYYYYYY...
        ...YYYYrrYY...
        ....YYYrrY....
        .....YYYY.....
        .....YYY......
        ......Y.......
    """,
    "Burger": """
        ....nnnnnn....
        ..nnnnWnnnnn..
        .nnWnnnnnWnnn.
        .nnnnnnnnnnnn.
        GGGGGGGGGGGGGG
        .rrrrrrrrrrrr.
        YYYYYYYYYYYYYY
        .kkkkkYYkkkkk.
        .nnnnnnnnnnnn.
        ..nnnnnnnnnn..
    """,
    "Soda pop": """
        .......YYYY...
        .......Y......
        .......Y......
        ..wwwwwwwwww..
        ...mmmmmmmm...
        ...mmmmmWWW...
        ...WWWWWWmm...
        ....mmmmmm....
        ....mmmmmm....
        ....mmmmmm....
    """,
    "Fries": """
        ....Y...Y.....
        ..Y.Y.Y.Y..Y..
        ..Y.Y.Y.Y.YY..
        ..YYYnYnYYY...
        ..rrYnYnYnrr..
        ..rrrrrrrrrr..
        ...RRRRRRRR...
        ...RRRRRRRR...
        ...RRRRRRRR...
        ....rrrrrr....
    """,
    "Popcorn": """
        ....W.YW.W....
        ..WWWWYWWWY.W.
        .WYWWWWWYWWWW.
        ..Y.W.WWY.WW..
        ..rrWWrrWWrr..
        ..rrWWrrWWrr..
        ..rrWWrrWWrr..
        ...rWWrrWWr...
        ...rWWrrWWr...
        W..rWWrrWWr.W.
    """,
    "Ice cream": """
        ......RR......
        .....rRRr.....
        ....MMMMMM....
        ...MMMMMMMM...
        ...WWWWWWWW...
        ...WnWWnWWW...
        ....tttttt....
        ....tttttt....
        .....nnnn.....
        ......nn......
    """,
}
EMPTY_PLATE = """
    ..............
    ..............
    ..............
    ..............
    ....WWWWWW....
    ..WWWwwwwWWW..
    .WWWwwwwwwWWW.
    ..WWWWWWWWWW..
    ....wwwwww....
    ..............
"""

GUEST_WIDTH = 13
GUEST_HEIGHT = 16
GUESTS = {
    "Grandma": """
        .....WWW.....
        ....WWWWW....
        ...wwwwwww...
        ..WWWWWWWWW..
        .WWpppppppWW.
        .WWpppppppWW.
        .WpppppppppW.
        .WpppppppppW.
        ..ppppppppp..
        ..ppppppppp..
        ...ppppppp...
        ...ppppppp...
        ..mmWmmmWmm..
        .mmmmWWWmmmm.
        mmmmmmmmmmmmm
        mmmmmmmmmmmmm
    """,
    "Brother": """
        .............
        ....Y.Y.Y....
        ...YYYYYYY...
        ..YYYYYYYYY..
        ..YpppppppY..
        ..YpppppppY..
        .ppppppppppp.
        .ppppppppppp.
        ..ppppppppp..
        ..ppppppppp..
        ...ppppppp...
        ...ppppppp...
        ...ggggggg...
        ..ggggggggg..
        .GGGGGGGGGGG.
        .ggggggggggg.
    """,
    "Sister": """
        .kk.......kk.
        kkkk.kkk.kkkk
        kkYkkkkkkkYkk
        .kkkkkkkkkkk.
        ..knnnnnnnk..
        ..nnnnnnnnn..
        .nnnnnnnnnnn.
        .nnnnnnnnnnn.
        ..nnnnnnnnn..
        ..nnnnnnnnn..
        ...nnnnnnn...
        ....nnnnn....
        ...YYYnYYY...
        ..YYYYYYYYY..
        .YYYYYYYYYYY.
        .YYYYYYYYYYY.
    """,
    "Grandpa": """
        .............
        ....nnnnn....
        ..nnnnnnnnn..
        .WnWWnnnWWnW.
        .WnnnnnnnnnW.
        .WnnnnnnnnnW.
        .nnnnnnnnnnn.
        ..nnnnnnnnn..
        ..WWWWWWWWW..
        ..WWWWWWWWW..
        ..WWWWWWWWW..
        ...WWWWWWW...
        ..ccWWWWWcc..
        .ccccWWWcccc.
        ccccccccccccc
        ccccccccccccc
    """,
}
FACE_CORNER = (3, 4)  # within a guest

WINDOW = """
    wwwwwwwwwwwwwwwww
    wcccccccccccccccw
    wcccccooooocccccw
    wcccccooooocccccw
    wcccoooYooooocccw
    wcccoooYooooocccw
    wcccooooooRoocccw
    wcccooooooRoocccw
    wccccccckcccccccw
    wccYcccckccccYccw
    wggggggkkkggggggw
    wgggggggggggggggw
    WWWWWWWWWWWWWWWWW
"""
GARLAND = """
    gggggggggggggggg
    .YYY.ggg.RRR.ggg
    YYYYY.g.RRRRR.g.
    ..Y.......R.....
"""
CANDLE = """
    ..Y..
    .YYY.
    .YYY.
    ..k..
    .WWw.
    .WWw.
    .WWw.
    .WWw.
    .WWw.
    .WWw.
    YYYYY
    ..Y..
    ..Y..
    .YYY.
"""
DRAWER = """
    nnnnnnnnnnnnnnk
    nnnnnnYYnnnnnnk
    nnnnnnnnnnnnnnk
    rrrrrrrrrrrrrrk
"""
HEM = "WWWWWWWW .WWWWWW."

# For plain text: three lines of up to 13 columns.
SKETCHES = {
    "Roast turkey": ("  .---. o o", " (   (_//", "\\_________/"),
    "Corn cob": ("\\ .-------.", "=(:::::::::)", "/ '-------'"),
    "Potatoes": ("   .-~~-.", " _(______)_", " \\________/"),
    "Bread": ("  .-------.", " ( / / / / )", " |_________|"),
    "Pumpkin pie": ("    ) ) )", " .~~~~~~~~~.", "  \\_______/"),
    "Apple cider": ("   \\~~~|_", "   |   |_)", "   (___)"),
    "Pizza": ("  (=======)", "    \\o o/", "     \\o/"),
    "Burger": ("  .-'''''-.", "  ~=======~", "  (_______)"),
    "Soda pop": ("    ___/_", "    |o  |", "    \\___/"),
    "Fries": ("   \\\\|||//", "   |'---'|", "    \\___/"),
    "Popcorn": ("   o8o8o8o", "   |! ! !|", "   |!_!_!|"),
    "Ice cream": ("     .-.", "    (___)", "     \\#/"),
}
HAIR_SKETCHES = {"Grandma": "@@@", "Brother": "\\|||/", "Sister": "o.---.o", "Grandpa": "___"}
EMPTY_SKETCH = ("", "", " Y (_____) |")
