"""How each monster takes an answer: a face to lay over its picture."""

from enum import Enum, auto
from typing import NamedTuple

from common import Canvas, from_pixels
from hallow.rules import Monster

_MIDDLE = 14  # of every built-in picture


class Mood(Enum):
    WAITING = auto()
    GLAD = auto()
    SORRY = auto()


class _Faces(NamedTuple):
    """The left half of each, in rows of pixels."""

    top: int  # the picture's row at which they start
    glad: str
    sorry: str


_FACES = {
    Monster.BAT: _Faces(
        6,
        "Y...W... Y..W.W.. ..W...W. ........ m.....mm m.W..... m..WWWWW m..rWrrr mY..rrrr YYY.....",
        "Y....w.. Y..ww... ...WW... ...W.... m..C..mm m..C.... m....www m...w... mY.w.... YYY.....",
    ),
    Monster.CAT: _Faces(
        7,
        "..GG.... .G..G... G....G.. ........ ........ .MM....M ...W.... W...WWWW c...rrrr ccc..rMM",
        "....ww.. ..ww.... .GG.GG.. .GG.GG.. ..C..... ..C....M ........ W.....ww c....w.. ccc.w...",
    ),
    Monster.CYCLOPS: _Faces(
        6,
        "gggggggg gggggggg gggggggg ggggg... gggg.... ggg..ggg gg..gggg gggggggg "
        "gRRggggg gggggggg g.gggggg g....... g..WWWWW gg...... ggg..rrr gggg.rrr",
        "gggggg.. gggg..gg gg..gggg gggggggg ggg..... gggWWccc gggWWc.. gggWWc.. "
        "ggggWWWW gggCgggg gggCgggg ggCCgggg ggggg... gggg.ggg ggg.gggg gggggggg",
    ),
    Monster.FRANKENSTEIN: _Faces(
        6,
        "GGGGGGGG GGG..GGG GG.GG.GG GG.GG.GG GGGGGGGG GGGGGGGg "
        "G.GGGGgg G..GGGGG GG...... GG..WWWW GGG...rr mGGG....",
        "GGGG..GG GG..GGGG GgWWWgGG GgW.WgGG GGbggGGG GGbGGGGg "
        "GGbGGGgg GGGGGGGG GGGGG... GGGG.GGG GGG.GGGG mGGGGGGG",
    ),
    Monster.GHOST: _Faces(
        6,
        "WWWWWWWW WWW..WWW WW.WW.WW WW.WW.WW WWWWWWWW WWWWWWWW "
        "WW.WWWWW WW...... WWW..... WWW...rr WWWW..rr WWWWWW..",
        "WWWW.WWW WW..WWWW WWWWWWWW WW....WW WWW..WWW WWcWWWWW "
        "WWcWWWWW WccWWWWW WWWWW... WWWW.WWW WWW.WWWW WWWWWWWW",
    ),
    Monster.MUMMY: _Faces(
        7,
        "W..Y... W.Y.Y.. WY...Y. W...... WWWWWWW ww.wwww WW..... WWW.... bWWW.rr bnnnnnn",
        "W....w. W..ww.. W.YY... W.YY... WWcWWWW wwcwwww WWWWW.. WWWW.WW bWW.WWW bnnnnnn",
    ),
    Monster.SCARECROW: _Faces(
        5,
        "Ywwwwww www.www ww.w.ww wwwwwww wRRwwwR w.wwwRR w...... ww.W.WW bww...r bbwwwww",
        "Ywww.ww ww..www wwwwwww ww..www wwcwwwR wwcwwRR wwwwwww wwwww.. bwww.ww bbw.www",
    ),
    Monster.SKELETON: _Faces(
        4,
        "WWWWWWW WW..WWW W....WW W.WW.WW WWWWWWW WWWWWW. W.WWW.. "
        "W..WWWW WW..W.W .W..... .WW.... ..WW.W. ...WWWW ....WWW",
        "WWWW.WW WWW..WW W....WW W..c.WW WW..WWW .WccWW. ..ccW.. "
        "..WWWWW ..WWW.. ..WW.WW ..W.WWW ..WWWWW ...WWWW ......W",
    ),
    Monster.SPIDER: _Faces(
        9,
        "...W.. c.W.W. ..W.W. c..... cMM... ..W... c..WWW cc.rrr",
        "....w. c.ww.. ..WWW. c.W.W. c.C... ..C... c...RR cc.R..",
    ),
    Monster.VAMPIRE: _Faces(
        6,
        "WWWWW. WWWWWW WW.WWW W.W.WW WWWWWW WWWWWW WWWWWw .WWWWW ...... W.W... WWW.rr rwW...",
        "WWWWW. WWW.WW W..WWW WWWWWW Wr.WWW WcWWWW WcWWWw WWWWWW WWW... WW.WWW W.WWWW rwWWWW",
    ),
    Monster.WEREWOLF: _Faces(
        7,
        "nnnnnnnn nnn..nnn nn.nn.nn nn.nn.nn nnnnnnww nnnnnwww n.nnww.. "
        "n..www.. nn..www. nn...... nn.W.... nn....RR bn...RRR bnn..RRR",
        "nnnn..nn nn..nnnn nnYYYnnn nnY.Ynnn nnCnnnww nnCnnwww nnnnww.. "
        "nnnwww.. nnnwwww. nnnwwww. nnwwww.. nnww..ww bnw.wwww bnnwwwww",
    ),
    Monster.WITCH: _Faces(
        8,
        "ggggggg ggggggg gg..ggg g.gg.gg g.gg.gG ggggggG "
        "gRRggGG .ggggGG ..ggggG g...... gg.WW.W ggg..rr",
        "gggg.gg gg..ggg ggggggg gWWWggg gW.WggG gCggggG "
        "gCgggGG gggggGG ggggggG ggggggg gggg... ggg.ggg",
    ),
}
# In plain text: the eyes as they are typed, then glad, then sorry.
_TYPED_EYES = {
    Monster.BAT: ("o o", "^ ^", "; ;"),
    Monster.CAT: ("(|)(|)", " ^  ^ ", " ;  ; "),
    Monster.CYCLOPS: ("( () )", "( /\\ )", "( ;; )"),
    Monster.FRANKENSTEIN: ("=o= =o=", "=^= =^=", "=;= =;="),
    Monster.GHOST: ("O O", "^ ^", "; ;"),
    Monster.MUMMY: ("(o)(o)", "(^)(^)", "(;)(;)"),
    Monster.SCARECROW: ("x  x", "^  ^", ";  ;"),
    Monster.SKELETON: ("() ()", "/\\ /\\", ";; ;;"),
    Monster.SPIDER: ("o o", "^ ^", "; ;"),
    Monster.VAMPIRE: ("o o", "^ ^", "; ;"),
    Monster.WEREWOLF: ("\\o   o/", " ^   ^ ", "/;   ;\\"),
    Monster.WITCH: ("o  o", "^  ^", ";  ;"),
}


def draw_face(portrait: Canvas, monster: Monster, mood: Mood) -> None:
    """Over the built-in picture, which is at the canvas's top left."""
    if mood is Mood.WAITING:
        return
    if portrait.plain:
        usual, glad, sorry = _TYPED_EYES[monster]
        for y, row in enumerate(portrait.rows):
            line = "".join(glyph for glyph, _, _ in row)
            portrait.write(0, y, line.replace(usual, glad if mood is Mood.GLAD else sorry))
        return
    faces = _FACES[monster]
    halves = (faces.glad if mood is Mood.GLAD else faces.sorry).split()
    face = from_pixels([half + half[::-1] for half in halves], portrait.level)
    portrait.paste(_MIDDLE - len(halves[0]), faces.top, face)
