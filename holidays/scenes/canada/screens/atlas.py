"""The map of Canada.

Its shapes follow Natural Earth's, which are in the public domain. The far North is drawn a little
small and the Atlantic provinces a little large, so that each can be seen and clicked.
"""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from common import Canvas, Cell, Color, Drawing, Level, Picture, recolored, size_of
from holidays.scenes.canada.rules.provinces import BY_KEY, Province
from holidays.scenes.canada.screens.art import SMALL_FLAG
from quiz.screens.drawing import paint
from quiz.screens.stage import TOP

# A pixel is a province's key, "u" for another country, or a dot for water.
LAND = """
    .........................MMMM.uuuuuuuuuuuuuuuu..........
    ........................MMMMM.uuuuuuuuuuuuuuuuu.........
    .....................M.MMMMM..uuuuuuuuuuuuuuuuuu........
    uuuu............LL..MM..MMMM...uuuuuuuuuuuuuuuuu........
    uuuuu............LLM.....MMM......uuuuuuuuuuuuuu........
    uuuuuu...............MM.M...........uuuuuuuuuuuu........
    uuuuuuu.......LLL.......MMMM.........uuuuuuuuuuuu.......
    uuuuuuKK......LL.LL...M................uuuuuuuuuu.......
    uuuuuKKKLLLL....LLMM..M.M.MMMMMM........uuuuuuuuu.......
    uuuuKKKKLLLLL...LLMMM...M.MMMMMMMM........uuuuuuu.......
    uuuKKKKKLLLLLLM..MMMM..MM....MMMMMMM........uuuuu.......
    uuKKKKKKLLLLLLMM.......MM..MM..MMMMMM.........uu........
    uKKKKKKKLLL..LMMMMMM.M.MMM.MM...MMM.M...................
    uKKKKKKKLLLL.LLMMMMMMMMMMMMMM..MMMMM....................
    .uAKKKKKLLLLLLLLMMMMMMMMMMMM.....MMMM...................
    ..uAKKKKLLLLLLLLLMMMMMMMMMM.MM.....MM...................
    ..uAAAKKLLLLLLLLLLLLMMMMMM..MM..........................
    ..uAAAAAKLLLLLL.LLLLMMMMM.......FFF.....................
    ..uAAAAAAALLL...LLLLMMMMM.......FFFF...J................
    ...AAAAAAABBBLLLLLLLMMMM........FFFFF..FJ...............
    ...AAAAAAABBBBBCCCCCDDDD.........FFFFFFFFJJ.............
    .A.AAAAAAABBBBBCCCCCDDDD.........FFFFFFFFJJJJJJ.........
    .A.AAAAAABBBBBBCCCCCDDDD..........FFFFFFFJJJJJJJ........
    ...AAAAAABBBBBBCCCCCDDDDD.........FFFFFFJJJJJJJF.J......
    ...AAAAAABBBBBBCCCCCDDDDDDDE......FFFFFFJJJJFFFF.JJ.JJ..
    ....AAAAABBBBBCCCCCDDDDDDDEEEEE..FFFFFFFFFFFFFF..JJJJJ..
    ..A.AAAAABBBBBCCCCCDDDDDDEEEEEE..FFFFFFFFFFFF....JJJJJJ.
    ..A.AAAAAABBBBCCCCCDDDDDEEEEEEEE..FFFFFFF........JJ..J..
    ..AA.AAAAABBBBCCCCCDD.DDEEEEEEEE..FFFFFF..FFF...........
    ...A.AAAAABBBBCCCCCDD.DDEEEEEEEEEEFFFFFFFFFFF...........
    ....uuuuAABBBCCCCCCDDDDDEEEEEEEEEEFFFFFFFGGGG..III..H...
    ...uuuuuuuBBBCCCCCCDDDDDEEEEEEEEEEFFFFFFFGGGG......HH...
    ...uuuuuuuuuuuuCCCCDDDDDEEEEEEEEEEFFFFFFFuGGGGHH.HHHH...
    ..uuuuuuuuuuuuuuuuuuuuuuEEEEE..EEEEFFFFFFuGGG..HHHH.....
    ..uuuuuuuuuuuuuuuuuuuuuuuuu.....EEEFFFFFFuuu..HHH.......
    ..uuuuuuuuuuuuuuuuuuuuuuuu......EEEEEEEuuuu...HH........
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu..EEEEuuuu..............
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuu.uu..EE...uuu..............
    .uuuuuuuuuuuuuuuuuuuuuuuuuuu..uu.EEEuuuuuuu.............
    .uuuuuuuuuuuuuuuuuuuuuuuuuuu..uuuEE..uuuuu..............
    .uuuuuuuuuuuuuuuuuuuuuuuuuuu..uuu...uuuuu...............
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu...............
"""
TEXT_MAP = """
                %  ,,,:::
             %%% ,: : ::,,
    ,##%%%,   %%::  , ::::::,
  ,####%%%%%:,,,:,::::,  ,::::
 ### K %%%%%%:::::::' '     ''
  ::###% L %%%%: M :       ,::, #,
  :::::::%%%%%%%::: Hudson :::::###,
  ::::::####:::::###  Bay   :::## J #  ,
   : A :# B : C :# D %%%,  :::::::::' # J #
  , ::::####:::::###%%%%%%,:: F ::'
   ' '::####:::::##%%% E %%:::::### (I) ,
                    ~~~~%%%%::' # G %% H
     U.S.A.    Great  ~ ~~%~~      %%'
               Lakes  ~ %%~
""".strip("\n").splitlines()
_PIXELS = LAND.split()
WIDTH = len(_PIXELS[0])
_WATER = "."
_ABROAD = "u"


class _Look(NamedTuple):
    """Places are a column and a row of the map's cells."""

    color: str  # Dim, so that the lit province can be bright. No neighbours share one.
    shade: str  # for the colour, in monochrome
    label: tuple[int, int]
    flag: tuple[int, int]  # its top left corner
    name: tuple[int, int]  # the middle of it


_LOOKS = {
    "A": _Look("g", "▒", label=(6, 12), flag=(3, 10), name=(9, 16)),
    "B": _Look("m", "▓", label=(11, 13), flag=(8, 11), name=(11, 16)),
    "C": _Look("c", "▒", label=(16, 13), flag=(13, 11), name=(16, 17)),
    "D": _Look("m", "░", label=(22, 12), flag=(19, 10), name=(21, 17)),
    "E": _Look("g", "▓", label=(29, 15), flag=(26, 13), name=(29, 12)),
    "F": _Look("c", "▒", label=(36, 13), flag=(33, 11), name=(37, 15)),
    "G": _Look("m", "▓", label=(43, 17), flag=(40, 13), name=(44, 18)),
    "H": _Look("g", "▒", label=(50, 17), flag=(49, 18), name=(41, 18)),
    "I": _Look("r", "▓", label=(48, 14), flag=(45, 12), name=(44, 18)),
    "J": _Look("r", "▓", label=(45, 11), flag=(44, 9), name=(42, 8)),
    "K": _Look("c", "▓", label=(5, 6), flag=(2, 4), name=(5, 8)),
    "L": _Look("r", "░", label=(10, 7), flag=(8, 5), name=(17, 2)),
    "M": _Look("g", "▓", label=(21, 8), flag=(18, 6), name=(23, 9)),
}
LABELS = {key: look.label for key, look in _LOOKS.items()}
# Where the arrows take each to be. These are moved into line, so that no neighbour is skipped.
SPOTS = LABELS | {"D": (21, 13), "E": (28, 14), "F": (36, 14), "G": (43, 15), "I": (48, 15)}
_PLACES = {
    (26, 10): "Hudson",
    (28, 11): "Bay",
    (5, 0): "Arctic Ocean",
    (42, 20): "Atlantic Ocean",
    (37, 1): "Greenland",
    (3, 19): "United States",
    (22, 19): "Great",
    (22, 20): "Lakes",
    (0, 2): "U.S.",
}


def draw(canvas: Canvas, labels: Mapping[str, str], *, lit: str = "", flag_at: str = "") -> None:
    """Provinces are given by their keys."""
    is_mono = canvas.level is Level.MONO
    canvas.paste(0, TOP, _in_shades(lit) if is_mono else _in_colors(lit))
    for (x, y), words in _PLACES.items():
        if is_mono:
            canvas.write(x, TOP + y, words)
        elif _PIXELS[2 * y][x] == _WATER:
            canvas.write(x, TOP + y, words, Color.LIGHT_BLUE, Color.BLUE)
        else:
            canvas.write(x, TOP + y, words, Color.DARK_GREY, Color.GREY)
    if flag_at:
        x, y = _LOOKS[flag_at].flag
        if is_mono:  # A gap parts it from the lit province, which is white too.
            width, height = size_of(SMALL_FLAG)
            canvas.fill(x - 1, TOP + y, width + 2, height // 2)
        canvas.paste(x, TOP + y, paint(SMALL_FLAG, canvas.level))
    for key, label in labels.items():
        x, y = LABELS[key]
        canvas.write(x, TOP + y, label, Color.YELLOW if key == lit else Color.WHITE)


def write_name(canvas: Canvas, province: Province) -> None:
    x, y = _LOOKS[province.key].name
    words = f"{province.key}: {province.name}"  # A small province has no room for its name.
    canvas.write(x - len(words) // 2, TOP + y, words, Color.YELLOW)


def make_hot_spots(canvas: Canvas) -> None:
    """Each province can be clicked anywhere, and on its label."""
    for row, cells in enumerate(_cells(), TOP):
        x = 0
        for key, run in groupby(map(_owner, cells)):
            width = len(list(run))
            if key in BY_KEY:
                canvas.hot_spot(x, row, width, 1, key)
            x += width
    for key, (x, y) in LABELS.items():
        canvas.hot_spot(x - 1, TOP + y, 3, 1, key)


def _cells() -> list[list[tuple[str, str]]]:
    """The upper and the lower pixel of each."""
    rows = zip(_PIXELS[::2], _PIXELS[1::2], strict=True)
    return [list(zip(upper, lower, strict=True)) for upper, lower in rows]


def _owner(pixels: tuple[str, str]) -> str:
    upper, lower = pixels
    return upper if upper in BY_KEY or lower == _WATER else lower


def _in_colors(lit: str) -> Picture:
    colors = {key: "Y" if key == lit else look.color for key, look in _LOOKS.items()}
    colors |= {_WATER: "b", _ABROAD: "w"}
    sprite = recolored(LAND, "".join(colors), "".join(colors.values()))
    return Drawing(WIDTH, len(_PIXELS)).stamp(0, 0, sprite).picture(Level.COLOR)


def _in_shades(lit: str) -> Picture:
    """A shade fills a whole cell, so this map has half as many rows of pixels."""
    shades: dict[str, Cell] = {
        key: (look.shade, Color.GREY, Color.BLACK) for key, look in _LOOKS.items()
    }
    shades[lit] = ("█", Color.WHITE, Color.BLACK)
    shades[_WATER] = (" ", Color.GREY, Color.BLACK)
    shades[_ABROAD] = ("·", Color.GREY, Color.BLACK)
    return [[shades[_owner(pixels)] for pixels in cells] for cells in _cells()]
