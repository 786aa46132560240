"""The strip by night, with the scoreboard over it. The shorter the board, the more of it shows."""

from collections.abc import Sequence

from common import WIDTH, Canvas, Drawing
from mcrace.screens.boards import board_art as art
from mcrace.screens.boards.board_art import SCENE_ROWS, TIER_HEIGHT

_GROUND = 2 * SCENE_ROWS
_BOARD_TOP = 6
_WIDE_TRACK = 10
_WALL = 2
_LEGS = (11, 66)
_SMOKE = "....WW.. .WWWWWW. WWhhWWWW .Whhhhh."


def draw_night(canvas: Canvas, last_row: int, paints: Sequence[int], countdown: str) -> None:
    """`last_row` is the board's. `paints` are the leaders', and `countdown` is up to two digits."""
    scene = art.new_scene(canvas)
    scene.box(0, 0, WIDTH, _BOARD_TOP, "s")
    scene.stamp(2, 1, art.lettering("TOP 15", "Y"))
    scene.stamp(26, 0, art.SMALL_CUP)
    scene.stamp(71 - 4 * len(countdown), 1, art.lettering(countdown, "W"))
    bottom = 2 * (last_row + 1)
    _draw_track(scene, bottom, art.as_seen(canvas, paints), scenery=canvas.scenery)
    if canvas.scenery:
        for x in (0, WIDTH - 1):
            scene.stamp(x, _BOARD_TOP, "Y r " * ((bottom - _BOARD_TOP) // 2))
    canvas.paste(0, 0, scene.picture(canvas.level))


def _draw_track(scene: Drawing, top: int, paints: Sequence[int], *, scenery: bool) -> None:
    is_wide = _GROUND - top >= _WIDE_TRACK
    track = _GROUND - _WIDE_TRACK if is_wide else max(top, _GROUND - 6)
    if track > top:
        wall = track - _WALL
        tiers = min(2, (wall - top) // TIER_HEIGHT)
        scene.box(0, top, WIDTH, wall - top, "d")
        art.draw_crowd(scene, wall - tiers * TIER_HEIGHT, tiers, scenery=scenery)
        scene.stamp(0, wall, f"{'rrrrWWWW' * 10} " * _WALL)
        for x in _LEGS:
            scene.stamp(x, top, "wK " * (track - top))
    scene.box(0, track, WIDTH, _GROUND - track, "f")
    for y in range(track, _GROUND, 2):
        art.draw_checks(scene, WIDTH - 5, y, 4)
    if is_wide:
        scene.box(0, track, WIDTH - 5, 2, "h")
        for place, paint in enumerate(paints[:2]):
            x = 46 - 37 * place
            scene.stamp(x - 8, _GROUND - 5, _SMOKE)
            scene.stamp(x, _GROUND - 9, art.painted(art.BIG_CAR, paint))
        return
    for place, paint in enumerate(paints[:4]):
        x = 60 - 18 * place
        scene.stamp(x, _GROUND - 4, art.painted(art.SMALL_CAR, paint))
