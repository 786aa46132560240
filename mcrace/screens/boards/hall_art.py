"""The hall of fame's three rooms: the champions' wall, the records' cases and the week's cups.

They are lists, so on a slow line each must fit a working screen's bytes. There the trophies stand
on black, with no room around them.
"""

from collections.abc import Collection

from common import WIDTH, Canvas, Drawing, recolored
from mcrace.rules.month import Feat
from mcrace.screens.boards import board_art as art
from mcrace.screens.pit_lane.engine_art import ENGINE_SPRITES

PLAQUE_WIDTH = 16  # inside its frame
PLAQUES = [(x, y) for y in (2, 7, 12) for x in (23, 42, 61)]  # the first column and row of each
CASE_WIDTH = 19
CASES = [(x, y) for y in (1, 11) for x in (0, 20, 40, 60)]
CASE_LABEL = 6  # rows below the top of a case
CUP_LABEL_ROW = 11

_GRAND_CUP = """
    .......YYY.......
    ......YWYYY......
    .......YYY.......
    ...YYYYYYYYYYY...
    YYYYWWYYYYYyyYYYY
    Y..YWWYYYYYyyY..Y
    Y..YWWYYrYYyyY..Y
    Y..YWWrrrrryyY..Y
    YY.YWWYrrrYyyY.YY
    .YYYWWYrYrYyyYYY.
    ...YYYYYYYYyyY...
    ....YYYYYYyyy....
    .....YYYYYyy.....
    ......YYYYy......
    .......YYy.......
    .......YYy.......
    ......YYYYy......
    .......YYy.......
    .....YYYYYyy.....
    ....YYYYYYYyy....
"""
_TALL_CUP = """
    .....YYY.....
    ..YYYYYYYYY..
    YYYWYYYYyyYYY
    Y.YWYYYYyyY.Y
    Y.YWYYYYyyY.Y
    YYYWYYYYyyYYY
    ..YYYYYYyyY..
    ...YYYYYyy...
    ....YYYYy....
    .....YYy.....
    .....YYy.....
    .....YYy.....
    ....YYYYy....
    ...YYYYYyy...
"""
_CUPS = (
    recolored(art.CUP, "YyW", "nrR"),
    recolored(art.CUP, "Yy", "Ww"),
    art.CUP,
    _TALL_CUP,
)
_EXHIBITS = {
    **{Feat(number): engine for number, engine in enumerate(ENGINE_SPRITES)},
    Feat.STREAK: """
        .....R.....
        ....RR..R..
        .R..RRR.R..
        .RRRRoRRRR.
        RRRRoooRRRR
        RRoooYoooRR
        RRooYYYooRR
        RRoYYWYYoRR
        .RRYWWWYRR.
        ..RRYWYRR..
    """,
    Feat.BIGGEST_WIN: """
        ...gg.g.gg.....
        ....ggggg......
        .....YYY.......
        ...gggWggg.....
        ..gggWWWWgg....
        .gGggWgggggg...
        .gGggWWWgggg...
        .gGggggWgggg.YY
        .gggWWWWggggYYY
        ..ggggWggggYYYY
    """,
    Feat.GRANDSTAND: """
        .wR.....wY....wR.
        .w......w.....w..
        rrWWrrWWrWWrrWWrr
        rrWWrrWWrWWrrWWrr
        wkkkkkkkkkkkkkkkw
        wkRkRkRkRkRkRkRkw
        wkckgkmkrkckgkmkw
        wRkRkRkRkRkRkRkRw
        wrkckgkmkrkckgkrw
        wwwwwwwwwwwwwwwww
    """,
}
_UNCLAIMED = str.maketrans("YRCGMownrcgmbKWkt", "BBBBBBBBBBBBBBckk")
_ROPE = "YY.................. YYr................r nn.rr............rr. nn...rrrrrrrrrrrr..."


def draw_champions_wall(canvas: Canvas, plaques: int) -> None:
    """The first `plaques` have names on them."""
    scene = art.new_scene(canvas)
    scene.box(0, 34, WIDTH, 2, "n").box(0, 36, WIDTH, 8, "a")
    if canvas.scenery:
        scene.box(0, 2, WIDTH, 32, "u")
        for x in range(21, WIDTH, 19):
            scene.stamp(x, 36, _ROPE).box(x, 40, 2, 3, "n").box(x - 1, 43, 4, 1, "Y")
    scene.box(0, 2, 21, 34, "s")
    art.draw_beam(scene, 10, 2, 26, 21)
    art.stand(scene, 10, 26, _GRAND_CUP)
    scene.box(0, 26, 21, 2, "W").box(1, 28, 19, 14, "w").box(1, 28, 19, 2, "h")
    scene.box(0, 42, 21, 2, "W")
    for number, (x, y) in enumerate(PLAQUES):
        frame = "Y" if number < plaques else "w"
        scene.box(x - 1, 2 * y - 1, PLAQUE_WIDTH + 2, 8, frame)
        scene.box(x, 2 * y, PLAQUE_WIDTH, 6, "k")
    canvas.paste(0, 0, scene.picture(canvas.level))


def draw_cases(canvas: Canvas, held: Collection[int]) -> None:
    """A record that nobody holds is only an outline."""
    scene = art.new_scene(canvas)
    if canvas.scenery:
        scene.box(0, 2, WIDTH, 42, "n")
    for feat, (x, row) in zip(Feat, CASES, strict=True):
        shelf = 2 * (row + CASE_LABEL)
        if canvas.scenery:
            scene.box(x, 2 * row, CASE_WIDTH, shelf - 2 * row, "a")
        exhibit = _EXHIBITS[feat] if feat in held else _EXHIBITS[feat].translate(_UNCLAIMED)
        art.stand(scene, x + CASE_WIDTH // 2, shelf, exhibit)
    canvas.paste(0, 0, scene.picture(canvas.level))


def draw_cup_shelf(canvas: Canvas) -> None:
    scene = art.new_scene(canvas)
    shelf = 2 * CUP_LABEL_ROW
    if canvas.scenery:
        scene.box(0, 2, WIDTH, 42, "v")
        for x in range(1, WIDTH, 4):
            scene.box(x, 2, 1, 42, "u")
    for cup, (x, _) in zip(_CUPS, CASES, strict=False):
        if canvas.scenery:
            _draw_alcove(scene, x + 1, shelf)
        art.stand(scene, x + CASE_WIDTH // 2, shelf - 2, cup)
    scene.box(0, shelf - 2, WIDTH, 2, "i")
    scene.box(1, shelf + 9, WIDTH - 2, 44 - shelf - 9, "n")
    canvas.paste(0, 0, scene.picture(canvas.level))


def _draw_alcove(scene: Drawing, x: int, floor: int) -> None:
    width = CASE_WIDTH - 2
    for y in range(3, floor):
        inset = {3: 4, 4: 2, 5: 1}.get(y, 0)
        scene.box(x + inset, y, width - 2 * inset, 1, "s")
    art.draw_beam(scene, x + width // 2, 4, floor, width - 2)
