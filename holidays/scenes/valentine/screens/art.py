"""The valentine, its decorations, and Cupid. Places are in pixels."""

from typing import NamedTuple

from common import Color, Shade
from holidays.scenes.valentine.rules import PLACES, Decoration

# In monochrome the backgrounds are left dark, so that what lies on them shows.
SHADES = {
    "h": Shade.flat("r"),  # the valentine's paper
    "t": Shade.flat("m"),  # tablecloth
    "u": Shade.flat("b"),  # sky
    "v": Shade(("░", Color.MAGENTA, Color.BLACK), half="k", mono="k"),  # behind the cards
    "l": Shade(("▓", Color.WHITE, Color.RED), half="W", mono="W"),  # lace
}


def _unfolded(left_half: str) -> str:
    """Its last column is the fold."""
    return " ".join(row + row[-2::-1] for row in left_half.split())


HEART = _unfolded("""
    ...........lllllllll........
    ........llllllllllllll......
    .......llllhhhhhhhhlllll....
    .....llllhhhhhhhhhhhhhlll...
    ....lllhhhhhhhhhhhhhhhhlll..
    ...lllhhhhhhhhhhhhhhhhhhlll.
    ...llhhhhhhhhhhhhhhhhhhhhlll
    ..llhhhhhhhhhhhhhhhhhhhhhhll
    ..llhhhhhhhhhhhhhhhhhhhhhhhl
    .llhhhhhhhhhhhhhhhhhhhhhhhhl
    .llhhhhhhhhhhhhhhhhhhhhhhhhh
    lllhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    llhhhhhhhhhhhhhhhhhhhhhhhhhh
    .llhhhhhhhhhhhhhhhhhhhhhhhhh
    .llhhhhhhhhhhhhhhhhhhhhhhhhh
    .lllhhhhhhhhhhhhhhhhhhhhhhhh
    ..llhhhhhhhhhhhhhhhhhhhhhhhh
    ...llhhhhhhhhhhhhhhhhhhhhhhh
    ...lllhhhhhhhhhhhhhhhhhhhhhh
    ....lllhhhhhhhhhhhhhhhhhhhhh
    .....lllhhhhhhhhhhhhhhhhhhhh
    ......llllhhhhhhhhhhhhhhhhhh
    ........lllhhhhhhhhhhhhhhhhh
    .........lllhhhhhhhhhhhhhhhh
    ..........lllhhhhhhhhhhhhhhh
    ...........lllhhhhhhhhhhhhhh
    ............lllhhhhhhhhhhhhh
    .............lllhhhhhhhhhhhh
    ..............lllhhhhhhhhhhh
    ...............lllhhhhhhhhhh
    ................lllhhhhhhhhh
    .................lllhhhhhhhh
    ..................llllhhhhhh
    ....................lllllhhh
    ......................llllll
    .........................lll
""")
MENU_HEART = ".RR.RR. RRRRRRR .RRRRR. ..RRR.. ...R..."
SMALL_HEART = _unfolded("""
    .....WWWWWWW...
    ...WWhhhhhhWW..
    ..WWhhhhhhhhhW.
    .WWhhhhhhhhhhhW
    .Whhhhhhhhhhhhh
    WWhhhhhhhhhhhhh
    Whhhhhhhhhhhhhh
    Whhhhhhhhhhhhhh
    Whhhhhhhhhhhhhh
    Whhhhhhhhhhhhhh
    Whhhhhhhhhhhhhh
    .Whhhhhhhhhhhhh
    .WWhhhhhhhhhhhh
    ..Whhhhhhhhhhhh
    ...WWhhhhhhhhhh
    ....Whhhhhhhhhh
    .....Whhhhhhhhh
    ......Whhhhhhhh
    .......Whhhhhhh
    .......WWhhhhhh
    ........WWhhhhh
    .........WWhhhh
    ...........WWhh
    .............WW
""")


def _by_place(*corners: tuple[int, int]) -> dict[str, tuple[int, int]]:
    return dict(zip(PLACES, corners, strict=True))


CORNERS = _by_place(
    *((5, 6), (15, 6), (31, 6), (41, 6)),
    *((6, 16), (23, 14), (40, 16)),
    *((15, 22), (31, 22)),
    (23, 30),
)
SMALL_CORNERS = _by_place(
    *((2, 4), (8, 4), (16, 4), (22, 4)),
    *((3, 9), (12, 8), (21, 9)),
    *((8, 13), (16, 13)),
    (12, 17),
)


class Design(NamedTuple):
    sprite: str  # 9 x 8
    small: str  # 5 x 4
    plain: str  # 5 columns
    greeting: str  # on its card, in up to 11 columns
    paper: str  # of its card


DESIGNS = {
    Decoration.HEART: Design(
        """
        .MMM.MMM.
        MMMMMMMMM
        MWMMMMMMM
        MWMMMMMMM
        .MMMMMMM.
        ..MMMMM..
        ...MMM...
        ....M....
        """,
        small="MM.MM MMMMM .MMM. ..M..",
        plain="<3 <3",
        greeting="BE MINE",
        paper="r",
    ),
    Decoration.ROSE: Design(
        """
        ..MMMMM..
        .MMmmmMM.
        .MMmMmMM.
        ..MMMmM..
        ...gMg...
        GGG.g.GGG
        .GGGGGGG.
        ....G....
        """,
        small=".MMM. .MMM. G.G.G .GGG.",
        plain="@}->-",
        greeting="BEST BUDS",
        paper="b",
    ),
    Decoration.TEDDY: Design(
        """
        WW.....WW
        WwWWWWWwW
        .WWWWWWW.
        .WkWWWkW.
        WWWWWWWWW
        WWWwkwWWW
        .WWwwwWW.
        ..WWWWW..
        """,
        small="W...W .WWW. WkWkW .WWW.",
        plain="o'.'o",
        greeting="BEAR HUGS",
        paper="m",
    ),
    Decoration.LOVEBIRD: Design(
        """
        .....CCC.
        ....CCkC.
        C...CCCCY
        CCCCCCCC.
        .CbbbCCC.
        ..CbbCC..
        ...Y.Y...
        ...Y.YY..
        """,
        small="...CC C.CC. CCCC. .CC..",
        plain="\\(v)/",
        greeting="TWEETHEART",
        paper="r",
    ),
    Decoration.BOW: Design(
        """
        GG.....GG
        GGGG.GGGG
        GgGGWGGgG
        GGGGWGGGG
        GG.G.G.GG
        ..GG.GG..
        .GG...GG.
        .G.....G.
        """,
        small="GG.GG GGGGG .G.G. G...G",
        plain="|>o<|",
        greeting="FOR YOU",
        paper="r",
    ),
    Decoration.BUTTERFLY: Design(
        """
        CC.k.k.CC
        CCC.k.CCC
        CbCCkCCbC
        .CCCkCCC.
        ..YYkYY..
        .YYYkYYY.
        .YYY.YYY.
        .YY...YY.
        """,
        small="CC.CC CC.CC .Y.Y. YY.YY",
        plain="8>|<8",
        greeting="AFLUTTER!",
        paper="m",
    ),
    Decoration.LETTER: Design(
        """
        .........
        WWWWWWWWW
        wWWWWWWWw
        WwrrWrrwW
        WWrrrrrWW
        WWWrrrWWW
        WWWWrWWWW
        WWWWWWWWW
        """,
        small="WWWWW WwWwW WWrWW WWWWW",
        plain="[XOX]",
        greeting="GUESS WHO?",
        paper="c",
    ),
    Decoration.CUPCAKE: Design(
        """
        ....R....
        ....R....
        ..WWWWW..
        .WWmWWWW.
        WWWWWWmWW
        .ccccccc.
        .CcCcCcC.
        ..CcCcC..
        """,
        small=".WWW. WWWWW .CCC. .CCC.",
        plain="\\_@_/",
        greeting="SO SWEET",
        paper="b",
    ),
    Decoration.STAR: Design(
        """
        ....Y....
        ...YYY...
        YYYYYYYYY
        .YYkYkYY.
        ..YYYYY..
        ..YYYYY..
        .YYY.YYY.
        .Y.....Y.
        """,
        small="..Y.. YYYYY .YYY. .Y.Y.",
        plain="-=*=-",
        greeting="MY STAR",
        paper="b",
    ),
    Decoration.DAISY: Design(
        """
        ..WW.WW..
        ..WWWWW..
        WWWYYYWWW
        .WWYYYWW.
        ..WWWWW..
        ..WWgWW..
        .G..G..G.
        ..GGGGG..
        """,
        small="..W.. .WnW. ..W.. .GgG.",
        plain="{(o)}",
        greeting="I PICK YOU",
        paper="m",
    ),
}

CUPID = """
    ...........YYYYYY.....Y......
    .........YYYYYYYYYY...wY.....
    W.......YYYYppppYYYY..w.Y....
    WW......YYYYppppYYYY..w..Y...
    WWWW....YppkppppkppY..w..Y...
    WWWWW...YppkppppkppY..w...Y..
    .wWWWW...pppppppppp...w...Y..
    WWWWWWW..pppppppppp...w...Y..
    .wwWWWWW...pppppp.....w...YR.
    ..WWWWWWW..pppppp.YYYYYYYYYRR
    ...wwWWWwCCCCCCpppppppp...YR.
    .....WWWwCCCCCCpppppppp...Y..
    ........CCCCCCCC......w..Y...
    .......CCCcCCcCC......w..Y...
    ....pppppp..pp........w.Y....
    ....pppppp..pp........wY.....
    ....pp...ppppp........Y......
    ....pp...ppppp...............
"""
SMILE = "rrrr .rr."
GASP = ".kk. .kk."
STRAY_ARROW = "M.M MMM .M. .Y. .Y. .Y."
SCISSORS = """
    W.......W
    WW.....WW
    .WW...WW.
    ..WW.WW..
    ...WWW...
    ...WkW...
    .CCC.CCC.
    C..C.C..C
    C..C.C..C
    .CC...CC.
"""
LITTLE_HEART = "WW.WW WWWWW .WWW. ..W.."
GLUE = """
    ..Y..
    ..Y..
    .YYY.
    .YYY.
    WWWWW
    WWWWW
    WbbbW
    WbbbW
    WWWWW
    WWWWW
"""

# In plain text, each place is marked by five of its letter.
PLAIN_HEART = r"""
   .-~~~~~~~~~~~-.   .-~~~~~~~~~~~-.
  /  AAAAA BBBBB  \ /  CCCCC DDDDD  \
 |                 '                 |
  \   EEEEE      FFFFF      GGGGG   /
   `.                             .'
     `-.    HHHHH     IIIII    .-'
        `-.      JJJJJ      .-'
           `--.         .--'
               `--. .--'
                   '
"""
