"""The pictures that have no map: the beaver's lodge, and Parliament Hill."""

from collections.abc import Collection
from math import ceil

from common import WIDTH, Color, Drawing, Level, Picture, Shade, recolored, size_of
from holidays.scenes.canada.rules.provinces import PROVINCES, Province
from holidays.scenes.canada.rules.quest import Quest
from holidays.scenes.canada.screens import art
from quiz.screens.stage import ASIDE_WIDTH, ENDING_ROWS, ROWS

FIREWORK_FRAMES = len(art.FIREWORK)
_FIREWORKS = ((3, 1, "Y"), (18, 0, "R"), (52, 0, "C"), (67, 2, "M"))
# Plain colours, but black in monochrome.
_SHADES = {
    "s": Shade.flat("b"),  # sky
    "l": Shade.flat("g"),  # lawn
}
_RACK_TOP = 18
_RACK = (PROVINCES[10:], PROVINCES[:5], PROVINCES[5:10])  # The North is on top, as on a map.
_MOST_MARKS = ASIDE_WIDTH - 2
_LAWN_TOP = 16
MOST_BIG_FLAGS = 10
_FEW_FLAGS = 3  # They leave room for the beaver.


def aside(quest: Quest, level: Level) -> Picture:
    """The beaver, a rack with a place for each crest, and a star for each right answer."""
    drawing = Drawing(ASIDE_WIDTH, 2 * ROWS)
    if level is Level.COLOR:  # In monochrome, these would only blur the rest.
        drawing.box(0, 0, ASIDE_WIDTH, 14, "c").stamp(0, 9, art.MOUNTAINS)
        drawing.box(0, 15, ASIDE_WIDTH, 2, "g")
    drawing.box(0, 0, 1, 16, "K").stamp(1, 0, art.FLAG)
    drawing.stamp(13, 1, _furred(art.BEAVER, level))
    if quest.has_just_missed:
        drawing.stamp(13, 1, _furred(art.GLUM_FACE, level))
    _fill_rack(drawing, quest.found, level)
    marks = "".join("*" if right else "·" for right in quest.answers[-_MOST_MARKS:])
    spaced = " ".join(marks) if 2 * len(marks) <= _MOST_MARKS else marks
    drawing.box(0, drawing.height - 2, ASIDE_WIDTH - 1, 2, "r" if level is Level.COLOR else "k")
    drawing.write((ASIDE_WIDTH - len(spaced)) // 2, drawing.height - 2, spaced, Color.YELLOW)
    return drawing.picture(level)


def _furred(sprite: str, level: Level) -> str:
    # Monochrome shades brown, which would blur so small a face.
    return recolored(sprite, "nC", "wk") if level is Level.MONO else sprite


def _fill_rack(drawing: Drawing, found: Collection[Province], level: Level) -> None:
    width, height = size_of(art.EMPTY_PLACE)
    for shelf, provinces in enumerate(_RACK):
        left = (ASIDE_WIDTH - (width + 1) * len(provinces)) // 2
        top = _RACK_TOP + (height + 2) * shelf
        if level is Level.COLOR:
            drawing.box(0, top + height, ASIDE_WIDTH - 1, 1, "n")
        for place, province in enumerate(provinces):
            x = left + (width + 1) * place
            if province in found:
                drawing.stamp(x, top, art.MINIATURES[province.code])
            else:
                drawing.stamp(x, top, art.EMPTY_PLACE)
                drawing.write(x + width // 2, top + 2, "?", Color.GREY)


def parliament_hill(flags: int, frame: int, level: Level) -> Drawing:
    """With fireworks over it, and the flags on its lawn."""
    height = 2 * ENDING_ROWS
    drawing = Drawing(WIDTH, height, _SHADES)
    drawing.box(0, 0, WIDTH, _LAWN_TOP, "s").box(0, _LAWN_TOP, WIDTH, height, "l")
    for x, y, color in _FIREWORKS:
        drawing.stamp(x, y, recolored(art.FIREWORK[frame], "Y", color))
    drawing.stamp(14, 0, art.PARLIAMENT)
    if flags <= MOST_BIG_FLAGS // 2 or flags > MOST_BIG_FLAGS:  # Two big rows fill the lawn.
        for x in range(-1, WIDTH, size_of(art.TULIPS)[0] + 3):
            drawing.stamp(x, _LAWN_TOP + 2, art.TULIPS)
    if flags <= _FEW_FLAGS:
        x = WIDTH - size_of(art.BEAVER)[0] if flags else WIDTH // 2 - 6
        drawing.stamp(x, _LAWN_TOP + 3, _furred(art.BEAVER, level))
    _plant(drawing, flags)
    return drawing


def _plant(drawing: Drawing, count: int) -> None:
    """In even rows, with no flag behind another, so that all can be counted."""
    is_big = count <= MOST_BIG_FLAGS
    flag = art.FLAG if is_big else art.SMALL_FLAG
    width, height = size_of(flag)
    across = width + (3 if is_big else 1)
    down = height + 2
    rows = ceil(count / ((WIDTH + 1) // across))
    for row in range(rows):
        in_row = (count + rows - 1 - row) // rows
        left = (WIDTH + 1 - across * in_row) // 2
        y = drawing.height - down * (row + 1)
        for x in range(left, left + across * in_row, across):
            drawing.box(x, y, 1, down, "w").stamp(x + 1 if is_big else x, y, flag)
