"""The map's screens, laid out for the room that there is: all Europe, or a part close up."""

from collections.abc import Mapping, Sequence
from math import ceil

from common import (
    HEIGHT,
    PROMPT_ROW,
    Call,
    Canvas,
    Color,
    Level,
    Span,
    heading,
    hot_label,
    text_width,
    wrap,
)
from empire.rules.europe import CENTRES, POWERS
from empire.screens.look import INKS, PALETTE, Line
from empire.screens.map import sheet, signs
from empire.screens.map.drawing import draw_board
from empire.screens.map.grid import GRID_HEIGHT, GRID_WIDTH
from empire.screens.map.marks import Board
from empire.screens.map.terrain import TONES, UNCLAIMED
from empire.screens.map.viewport import Viewport

KEYPAD = "789456123"  # from the north-west
# Columns and rows of the whole map. None may be larger: a quick line's bytes would not cover it.
USUAL_WHOLE = (65, 22)
LARGER_WHOLES = ((120, 36), (79, 44), (99, 31), (79, 33), (88, 25))
_MOST_CELLS_CLOSE_UP = 3800
_UNITS_KEY: Sequence[Line] = (["aF Fr. army"], ["fE En. fleet"])
_NAMES_KEY: Sequence[Line] = (
    ["PAR centre"],
    ["bur other"],
    [],
    ["Zoom  ", ("7 8 9", PALETTE.hot)],
    ["to:   ", ("4 5 6", PALETTE.hot)],
    ["      ", ("1 2 3", PALETTE.hot)],
)
_ROWS_ROUND_A_MAP = 3  # a heading above, and two of the key below


def new_canvas(call: Call) -> Canvas:
    """A slow line can't afford to fill a large screen."""
    return call.canvas(PALETTE, large=call.canvas().scenery)


def prompt_row(canvas: Canvas) -> int:
    return max(HEIGHT, canvas.height) - (HEIGHT - PROMPT_ROW)


def close_up_viewport(canvas: Canvas) -> Viewport:
    """At the north-west corner."""
    width = min(len(canvas.rows[0]), 2 * GRID_WIDTH)
    rows = prompt_row(canvas) - _ROWS_ROUND_A_MAP
    return Viewport(0, 0, width, min(rows, GRID_HEIGHT - 1, _MOST_CELLS_CLOSE_UP // width))


def larger_whole(canvas: Canvas) -> tuple[int, int] | None:
    """The largest that fits, if any is an advance on the usual one."""
    rows = prompt_row(canvas) - _ROWS_ROUND_A_MAP
    return next((s for s in LARGER_WHOLES if s[0] <= canvas.width and s[1] <= rows), None)


def draw_close_up(
    canvas: Canvas, board: Board, steps: Mapping[str, str], viewport: Viewport
) -> int:
    """`steps` are the keys to other seasons. Returns the row for the prompt."""
    return _draw_under_heading(canvas, board, steps, sheet.close_up(viewport, board.units))


def draw_whole(canvas: Canvas, board: Board, steps: Mapping[str, str], *, with_names: bool) -> int:
    """As `draw_close_up`. A click on the map zooms to that part."""
    size = larger_whole(canvas)
    europe = sheet.whole(*size or USUAL_WHOLE)
    left, top = (_left_of(canvas, europe), 1) if size else (0, 0)
    across = ceil(europe.width / 3)
    down = ceil(europe.height / 3)
    for number, digit in enumerate(KEYPAD):
        canvas.hot_spot(left + number % 3 * across, top + number // 3 * down, across, down, digit)
    if size:
        return _draw_under_heading(canvas, board, steps, europe, with_names=with_names)
    draw_board(canvas, left, top, europe, board, with_names=with_names)
    _draw_panel(canvas, europe.width + 1, board, steps)
    return PROMPT_ROW


def title(board: Board) -> str:
    season = board.position.season
    return f"{season}: {kind}" if (kind := _kind_of_marks(board)) else f"Europe, {season}"


def _kind_of_marks(board: Board) -> str:
    return "results" if board.is_judged else "orders" if board.marks else ""


def _left_of(canvas: Canvas, part: sheet.Sheet) -> int:
    return (len(canvas.rows[0]) - part.width) // 2


def _draw_under_heading(
    canvas: Canvas,
    board: Board,
    steps: Mapping[str, str],
    part: sheet.Sheet,
    *,
    with_names: bool = True,
) -> int:
    _draw_heading(canvas, board, steps)
    draw_board(canvas, _left_of(canvas, part), 1, part, board, with_names=with_names)
    canvas.center(part.height + 1, _who_is_who(canvas, board, part))
    canvas.center(part.height + 2, _in_a_row(signs.key(board, canvas.level)))
    return part.height + _ROWS_ROUND_A_MAP


def _draw_heading(canvas: Canvas, board: Board, steps: Mapping[str, str]) -> None:
    labels = {key: hot_label(canvas.palette, key, label) for key, label in steps.items()}
    if canvas.plain:
        canvas.center(0, [f"== {title(board)} ==  ", *_in_a_row(list(labels.values()))])
        return
    heading(canvas, title(board))
    x = canvas.width + 1 - sum(text_width(label) + 2 for label in labels.values())
    for key, label in labels.items():
        canvas.hot_spot(x, 0, text_width(label), 1, key)
        x = canvas.write(x, 0, label, Color.WHITE, PALETTE.band) + 2


def _who_is_who(canvas: Canvas, board: Board, part: sheet.Sheet) -> Line:
    if canvas.level is Level.COLOR:
        counts = board.position.centre_counts()
        powers = [[(f"{power.title()} {counts[power]}", INKS[power])] for power in POWERS]
        units = "aF army, fF fleet" if part.is_small else "* centre  A army  F fleet"
        line = _in_a_row([*powers, [units]])
        if text_width(line) <= canvas.width:
            return line
        names = [[(power.title(), INKS[power])] for power in POWERS]
        return _in_a_row([[units], *names], gap=" ")
    if part.is_small:
        return ["PAR: a centre.  aF: French army.  fE: English fleet.  #: no entry"]
    return ["Par*F: France's centre.  A:Fr: French army.  F:En: English fleet.  #: no entry"]


def _draw_panel(canvas: Canvas, x: int, board: Board, steps: Mapping[str, str]) -> None:
    """Beside the usual whole map, which leaves no row for a heading."""
    width = canvas.width - x
    canvas.fill(x, 0, width, PROMPT_ROW)
    for y, line in enumerate(wrap(f"{board.position.season} {_kind_of_marks(board)}", width)):
        canvas.write(x, y, line, PALETTE.hot)
    counts = board.position.centre_counts()
    rows = [(power.title(), counts[power], TONES[power], INKS[power]) for power in POWERS]
    rows.append(("Nobody", len(CENTRES) - counts.total(), UNCLAIMED, Color.GREY))
    for y, (name, count, tone, ink) in enumerate(rows, 3):
        swatch = [("■■", tone.color)] if canvas.level is Level.COLOR else [f"{name[0]} "]
        canvas.write(x, y, [*swatch, f" {name:8}{count:2}"], ink)
    key = [*_UNITS_KEY, *(signs.key(board, canvas.level) or _NAMES_KEY)]
    for y, entry in enumerate(key, 11):
        canvas.write(x, y, entry)
    for step, (across, y) in {"<": (0, 20), "Y": (0, 21), ">": (6, 21)}.items():
        if step in steps:
            label: Line = [
                (step, PALETTE.hot),
                steps[step][1:] if step == "Y" else f" {steps[step]}",
            ]
            canvas.write(x + across, y, label)
            canvas.hot_spot(x + across, y, text_width(label), 1, step)


def _in_a_row(entries: Sequence[Line], gap: str = "  ") -> list[str | Span]:
    return [part for entry in entries for part in (gap, *entry)][1:]
