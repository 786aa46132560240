"""Dragsters and their crews, drawn in pixels: two to a cell, a letter for each colour."""

from collections.abc import Iterable

from common import Canvas, Color, Level, Picture, from_pixels
from mcrace.rules.driver import Driver

# On the strip. "x" is the car's paint.
_RACER = """
WWW.................
.w...Y..ww..........
.KKK.ww.xWx.........
KKKKKwwxxxxxxxx.....
KKwKKxxxxxxxxxxxxKKx
.KKK.............KK.
"""
_RACER_WRECKED = """
......Y...R.........
.KKK.RYR.RY.....KK..
KKwKKRYYRYYR.xx.KK..
.KKKxxxRxxxxxx......
..w.wwxxxx.x......w.
WW.W....ww....x..KK.
"""
RACER_WIDTH = 20

# In the garage.
_CHASSIS = """
WWWWWWWWW.......................................
.rrrrrrrr.......................................
...w...w........................................
...w..w.........................................
....w.w...............wwww......................
....ww...............w.YYYw.....................
....w................w.YkkCw....................
.....................wrrYYrrrr..................
............rrrrrrrrrrrrrrrrrrrrrr..............
............rrrrrrrrrrrrrrrrrrrrrrrrrrr.........
............rrrrYYYYrrYYYYrrYYYrrYYrrrrrrrrr....
............rrrrrrYYYYrrYYYrrYrrrrrrrrrrrrrrrr..
............rrrrrrrrrrrrrrrrrrrrrrrrrrrKKKrrrrrr
......................................KKwKK..www
......................................KKwKK.....
.......................................KKK......
"""
_TIRE = """
....KKKKK....
..KKKKKKKKK..
.KKKKKKKKKKK.
.KKKKwwwKKKK.
KKKKwwkwwKKKK
KKKKwwkwwKKKK
.KKKKwwwKKKK.
.KKKKKKKKKKK.
..KKKKKKKKK..
....KKKKK....
"""
_BALD_TIRE = """
.............
.............
....KKwKK....
..KwKKKKKKw..
.KKKKwwwKKKK.
.wKKwwkwwKKK.
.KKKwwkwwKKw.
.KKKKwwwKKKK.
KKKKKKKKKKKKK
KKwKKKKKKwKKK
"""
_ENGINES = (
    "\n\n\n\n\n\n..www...\n.wwwww..",
    "\n\n\n\n\n..ccc...\n.wwwwww.\n.wKwKww.",
    "\n\n\n\n..nnnn..\n.wwwwww.\nwwwwwwww\nwKwKwKww",
    "\n\n.w.w.w..\n.w.w.w..\nbbbbbbbb\nwwwwwwww\nwwwwwwww\nwKwKwKwK",
    ".WWWWWR.\n.wwwwwr.\n..wwww..\n.YYYYYY.\n.nnnnnn.\nwwwwwwww\nwwwwwwww\nwKwKwKwK",
)
_FIRE = "...R....\n.R.RR..R\n.RRYR.RR\nRRYYRRYR\nRYYYYYYR\nrrYYYYrr"
_WRECK = """
..........KKKKK.................................
........KKKKKKKKK...............................
........KKKwwwKKK..............rr...............
........KKKwwwKKK.............rrrr.....w........
.........KKKKKKK.rr..........rrYrrr...w.........
...W......rrrrrrrrrr...w....rrYYrrrrrw..........
..WW.....rrrrYYrrkrrr.w.w..rrrrrk..rrr..........
.WWr.w..rrrrrrYYkrrrrrw..wrrrrrk.....r......KKK.
WWr...wrrrkrrrrrrrrkrrrrrrrrrrr..r........wKKwKK
Wr..w..rrrrrrwwwwrrrrrrrkrrrr.......w..r....KKK.
"""
_HAND = ".r.\n.n.\nwww\n.w.\nb.b\nb.b"
GARAGE_WIDTH, GARAGE_HEIGHT = 48, 8  # in cells


def racer(paint: str, level: Level, *, wrecked: bool = False) -> Picture:
    art = (_RACER_WRECKED if wrecked else _RACER).replace("x", paint)
    return _compose(RACER_WIDTH, 6, [(0, 0, art.strip("\n"))], level)


def draw_car(canvas: Canvas, x: int, y: int, driver: Driver) -> None:
    """The driver's own dragster, with whatever is wrong with it."""
    if driver.wrecked:
        layers = [(0, 6, _WRECK.strip("\n"))]
    else:
        tire = (_TIRE if driver.tread else _BALD_TIRE).strip("\n")
        layers = [(0, 0, _CHASSIS.strip("\n")), (13, 0, _ENGINES[driver.engine_number])]
        layers += [(0, 6, tire), *([(13, 2, _FIRE)] if driver.blown else [])]
    canvas.paste(x, y, _compose(GARAGE_WIDTH, 2 * GARAGE_HEIGHT, layers, canvas.level))
    if driver.blown or driver.wrecked:
        for row, smoke in enumerate(("░▒░░", "▒░")):
            canvas.write(x + 24 - 2 * row, y + row, smoke, Color.GREY)


def draw_crew(canvas: Canvas, x: int, y: int, hands: int, room: int) -> None:
    layers = [(4 * at, 0, _HAND) for at in range(hands)]
    canvas.paste(x, y, _compose(4 * room, 6, layers, canvas.level))


def _compose(
    width: int, height: int, layers: Iterable[tuple[int, int, str]], level: Level
) -> Picture:
    pixels = [["."] * width for _ in range(height)]
    for left, top, art in layers:
        for y, row in enumerate(art.split("\n"), top):
            for x, letter in enumerate(row, left):
                if letter != ".":  # A dot lets the layer below show.
                    pixels[y][x] = letter
    return from_pixels(pixels, level)
