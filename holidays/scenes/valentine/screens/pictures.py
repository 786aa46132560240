"""The valentine in pictures: on the table beside its tray, and small beside a question."""

from collections.abc import Mapping

from common import WIDTH, Canvas, Color, Drawing, Level, Picture, shorten
from holidays.scenes.valentine.rules import TRAY_SIZE, Decoration, Workshop
from holidays.scenes.valentine.screens import art
from quiz.screens.spots import Spots
from quiz.screens.stage import ASIDE_WIDTH, ROWS, TOP
from quiz.screens.views import paste

TRAY_KEYS = [str(number + 1) for number in range(TRAY_SIZE)]
_WIDE = 9  # a decoration, in cells
_HIGH = 4
_TRAY_X = 55
_SLOT_WIDTH = 12
_SLOT_ROWS = 7
_SLOTS = {
    key: (_TRAY_X + _SLOT_WIDTH * (at % 2), TOP + _SLOT_ROWS * (at // 2))
    for at, key in enumerate(TRAY_KEYS)
}
_CELLS = {place: (x, TOP + y // 2) for place, (x, y) in art.CORNERS.items()}
_SMALL_HEART_Y = 18
_GRASS_Y = 40
_STRAY_ARROW_XS = (1, 26, 5, 22)
_NOTE_WIDTH = WIDTH - _TRAY_X - 1


def tray_spots() -> Spots:
    return {key: (x + _SLOT_WIDTH // 2, y + _SLOT_ROWS // 2) for key, (x, y) in _SLOTS.items()}


def place_spots(workshop: Workshop) -> Spots:
    free = workshop.free_places
    return {key: (x + _WIDE // 2, y + _HIGH // 2) for key, (x, y) in _CELLS.items() if key in free}


def aside(workshop: Workshop, level: Level, *, just_missed: bool) -> Picture:
    drawing = Drawing(ASIDE_WIDTH, 2 * ROWS, art.SHADES).box(0, 0, ASIDE_WIDTH, 2 * ROWS, "u")
    drawing.box(0, _GRASS_Y, ASIDE_WIDTH, 2, "g")
    draw_cupid(drawing, 0, 0, gasping=just_missed)
    drawing.stamp(0, _SMALL_HEART_Y, art.SMALL_HEART)
    for place, decoration in workshop.valentine.items():
        x, y = art.SMALL_CORNERS[place]
        drawing.stamp(x, _SMALL_HEART_Y + y, art.DESIGNS[decoration].small)
    # When the ground is full of them, Cupid gathers them up and starts again.
    strays = (workshop.missed - 1) % len(_STRAY_ARROW_XS) + 1 if workshop.missed else 0
    for x in _STRAY_ARROW_XS[:strays]:
        drawing.stamp(x, _GRASS_Y - 6, art.STRAY_ARROW)
    return drawing.picture(level)


def draw_cupid(drawing: Drawing, x: int, y: int, *, gasping: bool = False) -> None:
    mouth = art.GASP if gasping else art.SMILE
    drawing.stamp(x, y, art.CUPID).stamp(x + 12, y + 6, mouth)


def draw_at_work(canvas: Canvas, workshop: Workshop, held: Decoration | None, lit: str) -> None:
    """The free places are lettered once a decoration is held, and it is tried in the lit one."""
    valentine = dict(workshop.valentine)
    if held and lit in _CELLS:
        valentine[lit] = held
    drawing = _table(valentine)
    for (x, y), decoration in zip(_SLOTS.values(), workshop.tray, strict=True):
        top = 2 * (y - TOP)
        drawing.box(x + 1, top, _SLOT_WIDTH - 1, 2 * (_SLOT_ROWS - 1), "u")
        drawing.stamp(x + 2, top + 2, art.DESIGNS[decoration].sprite)
    paste(canvas, drawing)
    for (key, (x, y)), decoration in zip(_SLOTS.items(), workshop.tray, strict=True):
        name = f"{key} {decoration.value.title()}"
        is_lit = key == lit or (decoration is held and lit not in _SLOTS)
        _label(canvas, x + 1, y + _HIGH + 1, name.center(_SLOT_WIDTH - 1), is_lit=is_lit)
        canvas.hot_spot(x, y, _SLOT_WIDTH, _SLOT_ROWS, key)
    for place in workshop.free_places if held else ():
        x, y = _CELLS[place]
        is_lit = place == lit
        _label(canvas, x + 3, y + (_HIGH - 1 if is_lit else 1), f" {place} ", is_lit=is_lit)
        canvas.hot_spot(x, y, _WIDE, _HIGH, place)


def draw_with_note(canvas: Canvas, workshop: Workshop, verse: list[str], player: str) -> None:
    """A signed verse lies where the tray was."""
    drawing = _table(workshop.valentine).box(_TRAY_X + 1, 2, _NOTE_WIDTH, 38, "u")
    for at, decoration in enumerate((Decoration.LOVEBIRD, Decoration.HEART)):
        drawing.stamp(_TRAY_X + 3 + 10 * at, 4, art.DESIGNS[decoration].sprite)
    paste(canvas, drawing)
    paper = Color.BLACK if canvas.level is Level.MONO else Color.BLUE
    lines = [(line, Color.WHITE) for line in verse]
    lines += [("From", Color.LIGHT_MAGENTA), (shorten(player, _NOTE_WIDTH - 2), Color.YELLOW)]
    for at, (line, ink) in enumerate(lines):
        y = TOP + 8 + 2 * at
        canvas.write(_TRAY_X + 1, y, line, ink, paper, width=_NOTE_WIDTH, align="center")


def _table(valentine: Mapping[str, Decoration]) -> Drawing:
    drawing = Drawing(WIDTH, 2 * ROWS, art.SHADES).box(0, 0, WIDTH, 2 * ROWS, "t")
    drawing.stamp(0, 0, art.HEART).stamp(1, 31, art.SCISSORS).stamp(47, 30, art.GLUE)
    for place, decoration in valentine.items():
        drawing.stamp(*art.CORNERS[place], art.DESIGNS[decoration].sprite)
    return drawing


def _label(canvas: Canvas, x: int, y: int, text: str, *, is_lit: bool) -> None:
    if is_lit:
        canvas.write(x, y, text, Color.BLACK, Color.GREY)
    else:
        canvas.write(x, y, text, Color.YELLOW)
