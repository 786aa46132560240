"""The leprechaun, his gold and his shamrocks, as sprites."""

from common import Color, Shade

# Sky and lawn are black in monochrome, so that whatever stands before them can be seen.
SHADES = {
    "s": Shade.flat("b"),  # sky
    "z": Shade(("░", Color.CYAN, Color.BLUE), half="b", mono="k"),  # haze
    "l": Shade.flat("g"),  # lawn
    "h": Shade(("▒", Color.BLACK, Color.GREEN), half="g", mono="b"),  # far hills, dark leaves
    "e": Shade(("▒", Color.LIGHT_GREEN, Color.GREEN), half="g", mono="w"),  # sunlit leaves
    "t": Shade(("▒", Color.BLACK, Color.BROWN), half="n", mono="b"),  # shaded bark
    "d": Shade(("▒", Color.BLACK, Color.GREY), half="K", mono="g"),  # shaded rock
    "f": Shade(("▓", Color.WHITE, Color.RED), half="W", mono="W"),  # face
    "a": Shade(("▒", Color.LIGHT_RED, Color.BROWN), half="R", mono="g"),  # ginger hair
    "i": Shade.flat("k", mono="g"),  # iron
}

HEAD = """
    ....ggggggggggggggg....
    ....gGGGGGGGGGGGGGg....
    .....gGGGGGGGGGGGg.....
    .....gGGGGGGGGGGGg.....
    .....gGGGYYYYYGGGg.....
    .....kkkkYkkkYkkkk.....
    .....kkkkYkkkYkkkk.....
    .g...ggggYYYYYgggg...g.
    .gGGGGGGGGGGGGGGGGGGGg.
    ..ggggggggggggggggggg..
    ...aaafffffffffffaaa...
    ...aaafffffffffffaaa...
    .ffaaffkWfffffkWffaaff.
    .ffaaffkkfffffkkffaaff.
    ..faappfffpppfffppaaf..
    ..faappfffpppfffppaaf..
    ..aaafkkWWWWWWWkkfaaa..
    ..aaafWkkkkkkkkkWfaaa..
    ..aaaaaakkRRRkkaaaaaa..
    ...aaaaaakkkkkaaaaaa...
    ...aaaaaaaaaaaaaaaaa...
    ....aaaaaaaaaaaaaaa....
    ......aaaaaaaaaaa......
    ........aaaaaaa........
"""
EYES_ROW = 12  # of the head, where the wink is laid over it
WINK = """
    .............WWWW
    .............kkkk
"""
# Its other arm is drawn apart.
BODY = """
    ......kkgg.........ggkk......
    ....kkGGGgg.......ggGGGkk....
    ...kGGGGGGgYrrrrrYgGGGGGGk...
    ......GGGGggrrrrrggGGGgGGGk..
    ......kGGGGgrrYrrgGGGGkGGGk..
    ......kGGGGgrrrrrgGGGGkGGGk..
    ......kkkkkkYYYYYkkkkkkGGGk..
    ......kkkkkkYkkkYkkkkkkGGGk..
    ......kGGGGgYYYYYgGGGGkfffk..
    ......kGGGGgggggggGGGGkfffk..
    ......kkgggggkkkgggggkkkkk...
    .......kggggk...kggggk.......
    ........kWWWk...kWWWk........
    ....kk..krrrk...krrrk..kk....
    ....kiiiiYYik...kiYYiiiik....
    .....iiiiiiik...kiiiiiii.....
"""
ARM = """
    ............kkkk
    .........kkkGGGG
    ffffffkkkGGGGGGG
    ffffffGGGGGGGGkk
    ..ffffGGGGGkkk..
    ..ffffkkkkk.....
"""
HAND = "fff fff"

SMALL_HEAD = """
    ...GGGGGGG...
    ...GGGGGGG...
    ...GGGGGGG...
    ...kkkYkkk...
    .GGGGGGGGGGG.
    .ggggggggggg.
    .fafkfffkfaf.
    .fafkfffkfaf.
    ..apfffffpa..
    ..apfffffpa..
    ..aakWWWkaa..
    ..aaakkkaaa..
    ...aaaaaaa...
    ....aaaaa....
"""
# Each of these goes under the small head.
RUNNING = (
    """
    ....kGGrrGGk.ff..
    ffkkGGGrrGGGkff..
    ffGGGkGGGGkGGk...
    .kkkkkkYYkkkk....
    .....kGGGGk......
    ii..kGGkkGGk.....
    iiWWGGk..kGGk....
    iikkkk....kWW..i.
    i..........iiiii.
    ...........iiii..
    """,
    """
    ....kGGrrGGk.....
    ffkkGGGrrGGGkk...
    ffGGGkGGGGkGGff..
    .kkkkkkYYkkkkff..
    .....kGGGGk......
    .....kGGGGGGk....
    .....kGGkkGGk....
    ...iiWWk..WWk....
    ...ii....iiiii...
    ...iii...iiii....
    """,
)
JIG = """
    ..kkGGrrrGGkkff
    .kGGGGrrrGGGGff
    kGGkGGGYGGGkkk.
    kGGkkkYYYkkk...
    .kffGGGGGGGk...
    ..ffGGkkkGGGkk.
    ...kGGk..kGGWWi
    ...kGGk...kkkii
    ....WW.......ii
    .i..WW.......i.
    .iiiiii........
    ..iiiii........
"""

BIG_POT = """
    ......YYYYY......
    ....YYYnYYYYY....
    ...YYnYYYYnYYY...
    ..YYYYYYnYYYYnY..
    .wwwwwwwwwwwwwww.
    .iiiiiiiiiiiiiii.
    ..iiiiiiiiiiiii..
    .iiwwiiiiiiiiiii.
    iiwwiiiiiiiiiiiii
    iiwiiiiiiiiiiiiii
    iiiiiiiiiiiiiiiii
    .iiiiiiiiiiiiiii.
    ..iiiiiiiiiiiii..
    ...iiiiiiiiiii...
"""
POT = """
    ...YYY...
    .YYYYYYY.
    KKKKKKKKK
    .iiiiiii.
    iiwiiiiii
    iiiiiiiii
    .iiiiiii.
    ..i...i..
"""
SMALL_POT = """
    .YYY.
    YYYYY
    KKKKK
    iiiii
    iiiii
    .iii.
"""
CART = """
    rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    .rRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRr....
    ..rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr.....
    ...rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr......
"""
WHEEL = """
    ..iii..
    .iwwwi.
    iwwwwwi
    iwwiwwi
    iwwwwwi
    .iwwwi.
    ..iii..
"""
CLOUD = """
    ....WWW.....
    ..WWWWWWWW..
    WWWWWWWWWWWW
    .wwwwwwwwww.
"""
PUFF = """
    ..WW..
    .WWWW.
    WWWWWW
    .wwww.
"""
TOADSTOOL = """
    .rrr.
    rWrrr
    rrrWr
    ..W..
"""

BIG_SHAMROCK = """
    ......GG.GG......
    .....GGGGGGG.....
    .....GGGGGGG.....
    .....GGGgGGG.....
    .GG...GGgGG...GG.
    GGGG...GgG...GGGG
    GGGGGG..g..GGGGGG
    .GGgggggggggggGG.
    GGGGGG..g..GGGGGG
    GGGGG...g...GGGGG
    .GGG....g....GGG.
    ........g........
    ........gg.......
    .........gg......
"""
SHAMROCK = """
    ...GG.GG...
    ...GGGGG...
    ....GGG....
    GG...G...GG
    GGGG.g.GGGG
    .GGGgggGGG.
    GGGG.g.GGGG
    GG...g...GG
    .....g.....
    ......g....
"""
SMALL_SHAMROCK = """
    ..G.G..
    ..GGG..
    G..G..G
    GGGgGGG
    G..g..G
    ....g..
"""
TINY_SHAMROCK = """
    .GGG.
    .GGG.
    GG.GG
    GGgGG
    ..g..
"""
TINY_POT = """
    .YY.
    YYYY
    iiii
    .ii.
"""

# For plain text.
PEEKING = r"""
     .-~~~-.          _____
   (~       ~)       |     |         /\
  (  ~   ~    )     _|_[#]_|_       /  \
   `-._   _.-'       ( o o )       /    \
       | |       .--ww-----ww--.  /______\
  _____| |______/_______________\____||____
"""
PRESENTING = r"""
                  _____
     $$$$$       |     |
    $$$$$$$     _|_[#]_|_
   (=======)     ( ^ ^ )
   /       \     { \_/ }
   \_______/=====/`vvv'\
                  _/ \_
"""
ESCAPING = r"""
                              _____
                             |     |
                            _|_[#]_|_
   -=    {load:^15}     ( o - )
  -=    \~~~~~~~~~~~~~~~/====/`vvv'\
   -=    `-(o)-----(o)-'     __/ \,
"""
PLAIN_POT = (" $$$ ", "(___)")
PLAIN_SHAMROCK = ("  (v)  ", "(>-+-<)", "   j   ")
