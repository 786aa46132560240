"""What the monsters give, drawn large as it is handed over and small in the bag."""

from common import Level, Picture
from hallow.rules import Gift
from quiz.screens.drawing import paint

_LARGE = {
    Gift.CANDY_CORN: """
        ......WW..........................WW......
        .....WWWW......YYYYYYYYYYYY......WWWW.....
        .....WWWW......YYYYYYYYYYYY......WWWW.....
        ....WWWWWW.....YYYYYYYYYYYY.....WWWWWW....
        ...oooooooo.....oooooooooo.....oooooooo...
        ...oooooooo.....oooooooooo.....oooooooo...
        ..oooooooooo.....oooooooo.....oooooooooo..
        ..oooooooooo.....oooooooo.....oooooooooo..
        .YYYYYYYYYYYY.....WWWWWW.....YYYYYYYYYYYY.
        .YYYYYYYYYYYY......WWWW......YYYYYYYYYYYY.
        .YYYYYYYYYYYY......WWWW......YYYYYYYYYYYY.
        ..YYYYYYYYYY........WW........YYYYYYYYYY..
    """,
    Gift.CHOCOLATE: """
        ..................................
        ..............W.Wrrrrrrrrrrrrrrr.w
        ...nn.nnn.nnn.wWwrrrrrrrrrrrrrrrww
        ....n.nnn.nnn..WwrrrrYYYYYYYrrrrw.
        ..nnn.nnn.nnn.WwWrrYYYYYYYYYYYrrww
        ...............WwrrYYrrrrrrrYYrrw.
        nnnnn.nnn.nnn.wWwrrYYYYYYYYYYYrrww
        nnnnn.nnn.nnn..wWrrrrYYYYYYYrrrrw.
        nnnnn.nnn.nnn.WWwrrrrrrrrrrrrrrrww
        ...............wWrrrrrrrrrrrrrrr.w
        ..................................
        ..................................
    """,
    Gift.LOLLIPOP: """
        .......................mmmmmm...
        .....................mmWWWWWWmm.
        .....................mWWmmmmWWm.
        .............C...C..mWWmmWWmmWWm
        .............CC.CC..mWmmWWWWmmWm
        WWWWWWWWWWWWWWCCCWWWmWmmWmmWmmWm
        wwwwwwwwwwwwwwCCCwwwmWmmWmmmmWWm
        .............CC.CC..mWmmWWmmWWmm
        .............C...C..mWWmmWWWWmmm
        .....................mWWmmmmmmm.
        .....................mmWWWWWWmm.
        .......................mmmmmm...
    """,
    Gift.TOFFEE: """
        CC..............................CC
        CCCC........ccWWccccWW........CCCC
        .CCCC.....ccWWccccWWcccc.....CCCC.
        CccCCC...cWWccccWWccccWWc...CCCccC
        CCCccCC.cWWccccWWccccWWccc.CCccCCC
        .CCCCcCYWWccccWWccccWWccccYCcCCCC.
        .CCCCcCYWccccWWccccWWccccWYCcCCCC.
        CCCccCC.ccccWWccccWWccccWW.CCccCCC
        CccCCC...ccWWccccWWccccWW...CCCccC
        .CCCC.....WWccccWWccccWW.....CCCC.
        CCCC........cccWWccccW........CCCC
        CC..............................CC
    """,
    Gift.WORMY_APPLE: """
        .......n.ggg........GGG.
        .......nggg........GG.GG
        ..rrrr.n.rrrr......GGGGG
        .rrrrrrrrrrrrr.....GG...
        rrWWrrrrrrrrrrr....GG...
        rWWrrrrrrr...rr...GGG...
        rWrrrrrrrr.GGGGGGGGG....
        rrrrrrrrrr.GGGGGGGG.....
        rrrrrrrrrrr..rr.........
        .rrrrrrrrrrrrr..........
        ..rrrrrrrrrrr...........
        ...rrrr.rrrr............
    """,
}
_SMALL = {
    Gift.CANDY_CORN: "...W...  ..WWW..  ..ooo..  ..ooo..  .YYYYY.  .YYYYY.",
    Gift.CHOCOLATE: ".......  nnnwrrr  nnnwYYr  nnnwrrr  .......  .......",
    Gift.LOLLIPOP: "..mmm..  .mWWWm.  .mWmWm.  ..mmm..  ...W...  ...W...",
    Gift.TOFFEE: ".......  C.cWc.C  CCWccCC  CCccWCC  C.cWc.C  .......",
    Gift.WORMY_APPLE: "..n..GG  .rnr.G.  rWrrrG.  rrrGGG.  rrrrr..  .rrr...",
}
TYPED = {
    Gift.CANDY_CORN: " /_\\ ",
    Gift.CHOCOLATE: "[###]",
    Gift.LOLLIPOP: "--(@)",
    Gift.TOFFEE: ">(_)<",
    Gift.WORMY_APPLE: "(`)~~",
}
_LIGHTER = str.maketrans("rno", "cwc")  # or monochrome would lose them


def large_gift(gift: Gift, level: Level) -> Picture:
    return _picture(_LARGE[gift], level)


def small_gift(gift: Gift, level: Level) -> Picture:
    return _picture(_SMALL[gift], level)


def _picture(pixels: str, level: Level) -> Picture:
    return paint(pixels.translate(_LIGHTER) if level is Level.MONO else pixels, level)
