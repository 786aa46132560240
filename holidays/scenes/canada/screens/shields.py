"""The thirteen shields, each made of layers of sprites and then cut to its outline."""

from common import Drawing, mirrored, recolored

WIDTH = 21
HEIGHT = 28
_CHIEF = 8  # the height of the band across the top

# How many pixels are cut from both ends of each row.
_POINTED = (0,) * 20 + (1, 1, 2, 3, 4, 5, 7, 9)
_ROUND = (11, 11, 7, 5, 3, 2, 2, 1, 1, *(0,) * 10, 1, 1, 2, 2, 3, 5, 7, 11, 11)

_Layer = tuple[int, int, str]  # a sprite, after its corner


def _band(y: int, height: int, letter: str) -> _Layer:
    return 0, y, f"{letter * WIDTH} " * height


def _field(letter: str) -> _Layer:
    return _band(0, HEIGHT, letter)


def _symmetric(left: str) -> str:
    """The last column is the middle one."""
    return " ".join(row + row[-2::-1] for row in left.split())


_LION = """
    ...YYYYY...YYYYY.
    Y..YrYrY........Y
    YY.YYYYYYYYYYYYY.
    .YYYYYYYYYYYYYY..
    .....YY.....Y.YY.
    ...YYY.....YY..YY
"""
_LEAF = """
    ....Y....
    ...YYY...
    YY.YYY.YY
    YYYYYYYYY
    .YYYYYYY.
    ..YYYYY..
    ....Y....
    ....Y....
"""
_SMALL_LEAF = """
    ...g...
    g.ggg.g
    ggggggg
    .ggggg.
    ...g...
"""
_ST_GEORGE = (_band(0, _CHIEF, "W"), _band(3, 2, "r"), (9, 0, "rrr " * _CHIEF))
_GOLD_LION = (_band(0, _CHIEF, "r"), (2, 1, _LION))

_UNION_JACK = _symmetric("""
    rrWWbbbbWrr
    WWrrWWbbWrr
    bbWWrrWWWrr
    WWWWWWWWYrY
    rrrrrrrrYYY
    rrrrrrrrYYY
    WWWWWWWWWrr
    bbWWrrWWWrr
    WWrrWWbbWrr
    rrWWbbbbWrr
""")
_WAVE = """
    bb...bbb...bbb...bbb.
    bbbbbbbbbbbbbbbbbbbbb
    ..bbb...bbb...bbb...b
"""
_SUN = _symmetric("""
    ..........Y
    .....Y....Y
    .....YY..YY
    ......YY.YY
    .YY...YYYYY
    ..YYYYYYYYY
    ....YYYYYYY
    ....YYYYYYY
    YYYYYYYYYYY
    ...YYYYYYYY
    ...YYYYYYYY
    ...YYYYYYYY
""")
_ROCKIES = """
    ..........W..........
    ...W.....WWw.....W...
    ..WWw...WWWww...WWw..
    .WWWww.WWWWwww.WWWww.
    WWWwwwWWWwWwwwwWWwwww
    WwWwwwwWwwwwwwwwwwwww
    wwgggwwwwwwgggwwwwwgg
    ggggggggggggggggggggg
    ggggggggggggggggggggg
"""
_WHEAT = """
    YnYnYnYnYnYnYnYnYnYnY
    YYYYYYYYYYYYYYYYYYYYY
    YYYYYYYYYYYYYYYYYYYYY
    YnYYnYYnYYnYYnYYnYYnY
    YnYYnYYnYYnYYnYYnYYnY
"""
_SHEAF = """
    ..Y..
    Y.Y.Y
    YYYYY
    YYYYY
    .YYY.
    ..Y..
    .nnn.
    ..Y..
    .YYY.
    .YYY.
    YYYYY
    Y.Y.Y
"""
_BISON = """
    ......kkkk.........
    ....kkkkkkkk.......
    W..kkkkkkkkkkkkk...
    WkkWkkkkkknnnnnkkk.
    kkkWkkkkkknnnnnnnkk
    kWkkkkkkkknnnnnnk.k
    kkkkkkkkkknnnnnnk.k
    kkkkkkkkkkkkkknnk..
    .kkk.kkkkk...kkkk..
    .kk..kk.kk...kk.k..
    .....kk.kk...kk.k..
"""
_ROCK = """
    ..WWWWWWWWWWWWWWW.
    .wwwwwwwwwwwwwwwww
    wwwKKwwwwwwwKwwwww
    wwwwwwwKKwwwwwwwww
    wwwwwwwwwwwKKwwwww
    wwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwww
"""
_FLEUR_DE_LIS = """
    ..Y..
    .YYY.
    ..Y..
    Y.Y.Y
    YYYYY
    ..Y..
    .Y.Y.
"""
_GALLEY = """
    .........krrr......
    .........k.........
    ....kkkkkkkkkkk....
    ....kWWWWWWWWk.....
    rr.kWWWWWWWWk....rr
    k..kWWWWWWWWk....k.
    k..kWWWWWWWWk....k.
    kk..kWWWWWWWWk..kk.
    kk...kkkkkkkkk..kk.
    kkk......k.....kkk.
    .kkkkkkkkkkkkkkkk..
    ..kkWkkWkkWkkWkk...
    ...kkWkkWkkWkkW....
"""
_BEND = " ".join(("." * (y * 5 // 6) + "bbbbb").ljust(27, ".") for y in range(HEIGHT))
_ARMS_OF_SCOTLAND = """
    rrrrrrrrrrr
    rYYYYYYYYYr
    rYYYrrYYrYr
    rYrYrrrYrYr
    rYYrrrYYrYr
    rYYYrrrYrYr
    rYrrrrrrYYr
    rYYYYrrrYYr
    rYYrrrYrYYr
    .rYYYYrrYr.
    ..rYYYYYr..
    ...rrrrr...
"""
_OAKS = """
    .............gggg....
    ...........gggggggg..
    ..........gggGgggggg.
    ..........ggggggGggg.
    ...........gggggggg..
    ..g...g...g..gkkg....
    .ggg.ggg.ggg..kk.....
    .ggg.ggg.ggg..kk.....
    ..k...k...k...kk.....
    ..k...k...k..kkkk....
    ..ggggggggggggggggg..
    ...ggggggggggggggg...
    .....ggggggggggg.....
"""
_SMALL_LION = """
    .Y.Y...Y
    .YYY..Y.
    YYYY...Y
    .YYYYYYY
    Y.YYYYY.
    ..Y...Y.
    .YY..YY.
"""
_UNICORN = """
    W.......
    .W.W....
    ..WW....
    .WWWW..W
    WW.WWWW.
    ...WWWW.
    ..W...W.
    ..W...W.
"""
_PEAK = """
    ...W...
    ...W...
    ..WrW..
    ..WrW..
    .WrrrW.
    .WrYrW.
    .WrYrW.
    WrrrrrW
    WrrrrrW
    rrrYrrW
    rrrYrrW
    rrrrrrW
    rrrrrrW
    rrrrrrW
    rrrrrrW
    rrrrrrW
    rrrrrrW
"""
_RIVER = ("W..W. " * 4 + ".W..W " * 4) * 3
_FUR = """
    .bbbbb.
    bbWbWbb
    bWWbWWb
    bbbWbbb
    bbWWWbb
    .bbbbb.
"""
_ICE_EDGE = """
    WWW.WWW.WWW.WWW.WWW.W
    .W...W...W...W...W...
"""
_FOREST = " ".join("g" * width for width in (1, 3, 4, 4, 5, 7, 8, 8, 9, 11, 12, 12, 13, 15, 16))
_FOX = """
    W.......W
    WW.....WW
    WWWWWWWWW
    WWkWWWkWW
    .WWWWWWW.
    ..WWWWW..
    ...WWW...
    ....k....
"""
_GOLD_BAR = "YY YY YY"
_STAR = """
    ..Y..
    YYYYY
    .YYY.
    .Y.Y.
"""
_SMALL_SUN = "YY YY"
_QULLIQ = """
    .r..r..r
    .r.rr.rr
    .rrrrrr.
    kkkkkkkk
    .kkkkkk.
    ..kkkk..
"""
_INUKSUK = """
    ..bbb..
    ..bbb..
    bbbbbbb
    bbbbbbb
    ..bbb..
    .bbbbb.
    .bb.bb.
    .bb.bb.
    .bb.bb.
"""

# fmt: off
_LAYERS: dict[str, tuple[_Layer, ...]] = {
    "BC": (_field("W"), (0, 11, _WAVE), (0, 15, _WAVE), _band(17, 11, "b"), (0, 16, _SUN),
           (0, 0, _UNION_JACK)),
    "AB": (_field("b"), (0, 9, _ROCKIES), _band(18, 2, "n"), _band(20, 8, "Y"), (0, 20, _WHEAT),
           *_ST_GEORGE),
    "SK": (_field("g"), _band(0, _CHIEF, "Y"), (2, 1, recolored(_LION, "Yr", "rY")),
           (2, 10, _SHEAF), (8, 10, _SHEAF), (14, 10, _SHEAF)),
    "MB": (_field("g"), (1, 9, _BISON), (2, 20, _ROCK), *_ST_GEORGE),
    "ON": (_field("g"), (6, 9, _LEAF), (1, 16, _LEAF), (11, 16, _LEAF), *_ST_GEORGE),
    "QC": (_field("Y"), _band(0, 9, "b"), (1, 1, _FLEUR_DE_LIS), (8, 1, _FLEUR_DE_LIS),
           (15, 1, _FLEUR_DE_LIS), _band(9, 8, "r"), (2, 10, _LION),
           (1, 18, _SMALL_LEAF), (13, 18, _SMALL_LEAF), (7, 21, _SMALL_LEAF)),
    "NB": (_field("Y"), _band(20, 8, "b"), (0, 23, recolored(_WAVE, "b", "W")), (1, 9, _GALLEY),
           *_GOLD_LION),
    "NS": (_field("W"), (-2, 0, _BEND), (-4, 0, mirrored(_BEND)), (5, 7, _ARMS_OF_SCOTLAND)),
    "PE": (_field("W"), (0, 10, _OAKS), *_GOLD_LION),
    "NL": (_field("r"), _band(10, 2, "W"), (10, 0, "W " * HEIGHT), (1, 2, _SMALL_LION),
           (12, 1, _UNICORN), (1, 13, _UNICORN), (12, 14, _SMALL_LION)),
    "YT": (_field("b"), (8, 8, _RIVER), (0, 9, _PEAK), (14, 9, mirrored(_PEAK)), *_ST_GEORGE,
           (7, 1, _FUR)),
    "NT": (_field("r"), (0, 8, _FOREST), _band(23, 5, "g"), _band(0, 7, "W"), (0, 7, _ICE_EDGE),
           (0, 2, _WAVE), (11, 10, _FOX), (1, 12, _GOLD_BAR), (5, 16, _GOLD_BAR),
           (1, 17, _GOLD_BAR), (5, 21, _GOLD_BAR), (9, 20, _GOLD_BAR), (12, 23, _GOLD_BAR)),
    "NU": (_field("Y"), _band(0, 12, "b"), (8, 3, _STAR), (3, 6, _SMALL_SUN), (16, 6, _SMALL_SUN),
           (6, 9, _SMALL_SUN), (13, 9, _SMALL_SUN), (9, 11, "YYY"), (2, 15, _QULLIQ),
           (11, 14, _INUKSUK)),
}
# fmt: on


def shield(code: str) -> Drawing:
    """On black. `code` is a province's."""
    drawing = Drawing(WIDTH, HEIGHT)
    for x, y, sprite in _LAYERS[code]:
        drawing.stamp(x, y, sprite)
    for y, cut in enumerate(_ROUND if code == "NU" else _POINTED):
        drawing.box(0, y, cut, 1, "k").box(WIDTH - cut, y, cut, 1, "k")
    return drawing
