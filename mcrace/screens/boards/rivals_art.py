"""The staging lanes, the poster that hangs beside them, and a note on a tow truck."""

from collections.abc import Sequence

from common import WIDTH, Canvas, Color, Drawing, mirrored, recolored
from mcrace.rules.table import Paint
from mcrace.screens.boards import board_art as art
from mcrace.screens.boards.board_art import SCENE_ROWS, TIER_HEIGHT
from mcrace.screens.paints import COATS

LANES_END = SCENE_ROWS - 1  # the row below the last lane
BAY_WIDTH = 16
SIDE = 66  # the first column of what stands beside the lanes
SIDE_WIDTH = WIDTH - SIDE
NOTE_LEFT = 20
NOTE_WIDTH = 39
NOTE_ROW = 5

_UNDER_HEADING = 2
# In one colour, and on black: at its fullest the list must still fit a working screen's bytes.
_LEAN_CAR = """
    .............
    11...11......
    .111111111111
    .111......11.
"""
_OUTLAW = """
    ...11111...
    ..1111111..
    .111222111.
    .111111111.
    .1kkkkkkk1.
    .1kWkkkWk1.
    .1ppppppp1.
    .1ppppppp1.
    .1pWWWWkp1.
    .1pkkkkRp1.
    ..1111111..
    ...11111...
"""
_LAMPS = "YYYGR"
_LAMP = ".11. 1111 1111 .11."
_MARSHAL = """
    .......WkWkWk
    .......kWkWkW
    ..rrr..WkWkWk
    .rrrrrrkWkWkW
    .RkRkR.w.....
    .RRRRR.w.....
    .kRRRk.w.....
    .RkkkR.w.....
    ..RRR..R.....
    WkWkWkWW.....
    WkWkWkW......
    WkWkWk.......
    RkWkWk.......
    .kWkWk.......
    .ccccc.......
    .cc.cc.......
    .cc.cc.......
    ttt.ttt......
"""
_HEADLAMP = ".wwww. wYYYYw wYWWYw wYWWYw wYYYYw .wwww."
_BEACONS = "YYYYwwRRRRwwYYYYwwRRRRwwYYYY " * 2
_HOOK = """
    ...YYY.
    ...YYY.
    ....W..
    ....WW.
    W....WW
    WW...WW
    .WWWWW.
    ..WWW..
"""
_MIRROR = "WWWW... WccW... WccWww. WWWW.ww"


def draw_lanes(
    canvas: Canvas, top: int, rows_each: int, paints: Sequence[int], wanted: int | None
) -> None:
    """`top` is the row of the columns' titles. `wanted` is the paint of the one on the poster."""
    scene = art.new_scene(canvas)
    paints = art.as_seen(canvas, paints)
    wall = 2 * top
    floor = 2 * LANES_END
    _draw_stands(scene, wall, scenery=canvas.scenery)
    if canvas.scenery:
        scene.box(0, wall + 4, BAY_WIDTH, floor - wall - 4, "f")
        scene.box(SIDE, wall, SIDE_WIDTH, floor - wall, "s")
        scene.box(SIDE, floor - 4, SIDE_WIDTH, 4, "f")
    for lane, paint in enumerate(paints):
        scene.stamp(3, wall + 4 + 2 * rows_each * lane, _car(paint, rows_each, canvas))
    if wanted is None:
        _draw_tree(scene, _UNDER_HEADING, floor - 2)
    else:
        scene.box(SIDE, _UNDER_HEADING, SIDE_WIDTH, 22, "w")
        scene.stamp(SIDE + 1, _UNDER_HEADING + 2, art.painted(_OUTLAW, wanted))
        if canvas.scenery:
            art.stand(scene, SIDE + SIDE_WIDTH // 2, floor, _MARSHAL)
    canvas.paste(0, 0, scene.picture(canvas.level))


def draw_tow_truck(canvas: Canvas) -> None:
    """The team's truck from the front, with a sheet of paper on its glass."""
    scene = art.new_scene(canvas)
    scene.box(0, 2, WIDTH, 12, "d").box(0, 14, WIDTH, 8, "s").box(0, 22, WIDTH, 8, "e")
    scene.box(0, 30, WIDTH, 14, "a")
    _draw_crane(scene)
    scene.stamp(25, 2, _BEACONS)
    for y in range(4, 28):
        inset = 16 - (y - 4) // 3 + max(0, 6 - y) * 2
        scene.box(inset, y, WIDTH - 2 * inset, 1, "R" if y == 4 else "r")
        if y >= 7:
            scene.box(inset + 2, y, WIDTH - 2 * inset - 4, 1, "c")
        if y >= 8 and canvas.scenery:
            scene.box(inset + 4, y, 2, 1, "C")
    scene.stamp(3, 20, _MIRROR).stamp(69, 20, mirrored(_MIRROR))
    scene.box(5, 38, 12, 6, "K").box(62, 38, 12, 6, "K")
    scene.box(6, 28, 67, 2, "R").box(4, 30, 71, 8, "r").box(4, 36, 71, 2, "u")
    scene.stamp(8, 30, _HEADLAMP).stamp(65, 30, _HEADLAMP)
    scene.stamp(21, 32, f"{'wk' * 18}w " * 6)
    scene.stamp(2, 38, f"{'YYYttt' * 12}YYY " * 2)
    scene.box(NOTE_LEFT + 1, 2 * NOTE_ROW, NOTE_WIDTH + 1, 17, "b")
    scene.box(NOTE_LEFT, 2 * NOTE_ROW - 1, NOTE_WIDTH, 17, "w")
    for step in range(5):
        scene.box(16 + 8 * step, 26 - step, 9, 1, "t")
    scene.box(15, 26, 3, 2, "t")
    canvas.paste(0, 0, scene.picture(canvas.level))
    art.sign(canvas, 25, 2, "T O W   T R U C K", Color.WHITE, Color.RED, 28)


def _car(paint: int, rows: int, canvas: Canvas) -> str:
    if canvas.scenery:
        return art.painted(art.CAR if rows > 2 else art.SMALL_CAR, paint)
    return recolored(_LEAN_CAR, "1", COATS[Paint(paint)].body.upper())


def _draw_crane(scene: Drawing) -> None:
    """It rises from behind the cab."""
    for step in range(11):
        scene.box(60 + 3 * step // 2, 12 - step, 4, 2, "Y")
    scene.box(76, 4, 1, 6, "w").stamp(72, 10, _HOOK)


def _draw_stands(scene: Drawing, wall: int, *, scenery: bool) -> None:
    """In whatever room there is between the heading and the lanes."""
    room = wall - 2
    has_sign = room >= 8 + TIER_HEIGHT
    scene.box(0, 2, WIDTH, room, "s")
    tiers = (room - 8 if has_sign else room) // TIER_HEIGHT
    art.draw_crowd(scene, wall - tiers * TIER_HEIGHT, tiers, scenery=scenery)
    if has_sign:
        scene.stamp(10, 3, art.lettering("STAGING LANES", "Y"))
        art.draw_floodlight(scene, 4, 2, wall)
    for y in (wall, wall + 2):
        art.draw_checks(scene, 0, y, BAY_WIDTH)


def _draw_tree(scene: Drawing, top: int, floor: int) -> None:
    scene.box(SIDE + 6, top, 1, floor - top, "K")
    scene.box(SIDE + 4, floor - 2, 5, 2, "t")
    scene.box(SIDE + 1, top + 2, 11, 5 * len(_LAMPS) + 1, "t")
    for number, lamp in enumerate(_LAMPS):
        for x in (SIDE + 2, SIDE + 7):
            scene.stamp(x, top + 3 + 5 * number, recolored(_LAMP, "1", lamp))
