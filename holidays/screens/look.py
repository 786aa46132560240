"""The series' colours, its emblem, and a picture for each card of its menu."""

from common import Color, Palette

PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.CYAN, band=Color.BLUE)
EMBLEM = (
    "bbbYbbb",
    "bbbgbbb",
    "bbgRgbb",
    "bbgggbb",
    "bgYgggb",
    "bgggRgb",
    "ggggggg",
    "bbbnbbb",
)

# Each is 12 pixels square.
CARD_PICTURES = {
    "valentine": """
        mmmmmmmmmmmm
        mmmmmmmmmmmm
        mmRRRmmRRRmm
        mRRRRRRRRRRm
        mRWWRRRRRRrm
        mRWRRRRRRRrm
        mRRRRRRRRRrm
        mmRRRRRRRrmm
        mmmRRRRRrmmm
        mmmmRRRrmmmm
        mmmmmRrmmmmm
        mmmmmmmmmmmm
    """,
    "leprechaun": """
        gggggggggggg
        gggggYYggggg
        gggYYYYYYggg
        ggYYYWYYYYgg
        gkkkkkkkkkkg
        ggkkkkkkkkgg
        gkkKkkkkkkkg
        gkKKkkkkkkkg
        gkKkkkkkkkkg
        ggkkkkkkkkgg
        ggkkggggkkgg
        gggggggggggg
    """,
    "easter": """
        cccccccccccc
        cccccWWccccc
        ccccWWWWcccc
        cccWWWWWWccc
        cccmMmMmMccc
        ccMMMMMMMMcc
        ccYYYYYYYYcc
        ccYYYYYYYYcc
        ccbWbWbWbWcc
        cccWWWWWWccc
        gGggWWWWggGg
        gggggggggggg
    """,
    "canada": """
        WWWWWWWWWWWW
        WWWWWrrWWWWW
        WWWrWrrWrWWW
        WWWrrrrrrWWW
        WrWWrrrrWWrW
        WrrrrrrrrrrW
        WWrrrrrrrrWW
        WWWrrrrrrWWW
        WWrrrrrrrrWW
        WWWWWrrWWWWW
        WWWWWrrWWWWW
        WWWWWWWWWWWW
    """,
    "thanksgiving": """
        bbbbbbbbbbbb
        bbbrrYYrrbbb
        bYYrrYYrrYYb
        bYYYnnnnYYYb
        rrYYWnnWYYrr
        rrrrknnkrrrr
        YYYnnYYnnYYY
        bYnnnRnnnnYb
        bbnnnRnnnnbb
        bbbnnnnnnbbb
        bbbbYbbYbbbb
        gggYYggYYggg
    """,
    "halloween": """
        mmmmmmgmmmmm
        mmmmmggmmmmm
        mmoooooooomm
        mmoooooooomm
        mookkookkoom
        mookkookkoom
        moooooooooom
        moooooooooom
        mokkrrrrkkom
        morkkkkkkrom
        mmoooooooomm
        mmoooooooomm
    """,
    "remembrance": """
        wwwwwwwwwwww
        wwwrrrrrrwww
        wwrRRRRRRrww
        wrrrRRRRrrrw
        wrRRrkkrRRrw
        wrRRrkkrRRrw
        wrrrRRRRrrrw
        wwrRRRRRRrww
        wwwrrrrrrwww
        wwwwwgwwggww
        wwwwwgwggwww
        wwwwwggwwwww
    """,
    "christmas": """
        bbbbbYYbbbbb
        bWbbbYYbbbWb
        bbbbbggbbbbb
        bbbbggRgbbbb
        bbbgYggggbbb
        bbbbgggCbbbb
        WbbgRggggbbb
        bbgggggYggbW
        bbbgCggggbbb
        bgggggRggggb
        bbbbbnnbbbbb
        WWWWWnnWWWWW
    """,
    "birthday": """
        cccccccccccc
        cccYccYccYcc
        cccrccbccrcc
        cccrccbccrcc
        ccWWWWWWWWWc
        ccWmWWmWWmWc
        ccmmmmmmmmmc
        ccmmmmmmmmmc
        ccYYYYYYYYYc
        ccmmmmmmmmmc
        cWWWWWWWWWWW
        cccccccccccc
    """,
}
