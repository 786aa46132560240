"""What the garage and Pit Row share: a scene, a sign with the menu, and the crew chief.

They are laid out alike and drawn on one canvas. On a slow line they have the same picture too, so
that going from one to the other sends little but the menu.
"""

from common import (
    HEIGHT,
    PROMPT_ROW,
    WIDTH,
    Call,
    Canvas,
    Color,
    Drawing,
    Key,
    Level,
    Shade,
    Span,
    bar,
    heading,
    hot_label,
    recolored,
    text_width,
)
from mcrace.rules.driver import Driver, Limits
from mcrace.screens.panel import MESSAGE_ROW, Panel
from mcrace.screens.pit_lane.gauges import Facts, draw_gauges

SCENE_ROW = 1
SCENE_HEIGHT = 28  # pixels
SIGN_X, SIGN_WIDTH = 51, 28
CAR_X, CAR_Y = 0, 10

_REMARK_X, _REMARK_ROW = 11, 15
_PLAIN_MENU_ROW, _PLAIN_COLUMNS = 12, 3

_CHIEF_ROW = 14
_CHIEF = """
..rrrrrr...
.rrrWWrrr..
.rrrrrrrrrr
.nnnnnnnn..
.nWknnWkn..
nnnnnnnnnn.
.nwwwwwwn..
.nkWWWWkn..
.nnkkkknn..
..nnnnnn...
"""
_WORRIED = """
.nWWnnWWn.C
nnWknnkWnnC
.nnwwwwnn..
.nwwkkwwn..
.nwkkkkwn..
"""
_LEAN_CHIEF = """
..rrrrrr...
.rrrrrrrr..
.rrrrrrrrrr
...........
.nnnnnnnn..
nnnknnknnn.
.nnnnnnnn..
.nknnnnkn..
.nnkkkknn..
..nnnnnn...
"""
_LEAN_FROWN = ".nnnnnnnn. .nnkkkknn. .nknnnnkn."
_LOCKER = {"z": Shade(("░", Color.CYAN, Color.BLACK), half="k", mono="k")}


class Workshop(Panel):
    def __init__(self, call: Call, title: str, beside: "Workshop | None" = None) -> None:
        super().__init__(call)
        self._title = title
        if beside:
            self._canvas = beside._canvas

    def _draw_frame(self, driver: Driver, limits: Limits, remark: str, extra: Facts) -> None:
        """All but the scene and the menu. It overlaps the scene's last row, so it comes after."""
        canvas = self._canvas
        heading(canvas, self._title, self._call.name)
        canvas.fill(0, _REMARK_ROW, WIDTH, MESSAGE_ROW - _REMARK_ROW)
        _draw_chief(canvas, remark, is_worried=not driver.ready)
        draw_gauges(canvas, driver, limits, extra)

    def _start_page(self) -> None:
        """In plain text, where there is no frame."""
        heading(self._canvas, self._title, self._call.name)
        self._canvas.fill(0, 1, WIDTH, MESSAGE_ROW - 1)

    def _choose(self, choices: dict[str, str], lit: str, *, main: bool = False) -> str:
        canvas = self._canvas
        canvas.center(PROMPT_ROW, "")
        # Over the longer menu that may have hung here.
        canvas.hot_spot(SIGN_X, SCENE_ROW, SIGN_WIDTH, SCENE_HEIGHT // 2, Key.CLICK)
        shown = {key: label for key, label in choices.items() if label}
        if canvas.plain:
            _list_in_columns(canvas, shown)
        # In plain text one column would not fit, so the bar's own list goes off the canvas.
        y = HEIGHT if canvas.plain else SCENE_ROW
        choice = bar(self._call, canvas, SIGN_X + 1, y, choices, lit=[*shown].index(lit), main=main)
        self.say("")
        return choice


def stamp_sign(scene: Drawing, lines: int) -> None:
    """A board for the menu, which hangs from the heading."""
    bottom = 2 * lines
    scene.box(SIGN_X, 0, SIGN_WIDTH, bottom + 1, "n")
    scene.box(SIGN_X + 1, 0, SIGN_WIDTH - 2, bottom, "k")
    scene.box(SIGN_X, bottom + 1, SIGN_WIDTH, 1, "k")


def _draw_chief(canvas: Canvas, remark: str, *, is_worried: bool) -> None:
    canvas.paste(0, _CHIEF_ROW, _portrait(canvas, is_worried=is_worried).picture(canvas.level))
    canvas.write(0, MESSAGE_ROW - 1, "Crew chief", Color.WHITE, Color.BLUE)
    if canvas.scenery:
        room = WIDTH - _REMARK_X
        canvas.write(_REMARK_X, _REMARK_ROW, f' "{remark}"', Color.BLACK, Color.GREY, width=room)
        canvas.write(_REMARK_X, _REMARK_ROW + 1, "▀", Color.GREY)
    else:
        canvas.write(_REMARK_X + 1, _REMARK_ROW, f'"{remark}"', Color.LIGHT_CYAN)


def _portrait(canvas: Canvas, *, is_worried: bool) -> Drawing:
    portrait = Drawing(_REMARK_X, 10, _LOCKER)
    if canvas.scenery and canvas.level is Level.COLOR:
        portrait.box(0, 0, portrait.width, portrait.height, "z").stamp(0, 0, _CHIEF)
        return portrait.stamp(0, 4, _WORRIED) if is_worried else portrait
    inks = "ww" if canvas.level is Level.MONO else "rn"
    portrait.stamp(0, 0, recolored(_LEAN_CHIEF, "rn", inks))
    return portrait.stamp(0, 6, recolored(_LEAN_FROWN, "rn", inks)) if is_worried else portrait


def _list_in_columns(canvas: Canvas, choices: dict[str, str]) -> None:
    entries = [hot_label(canvas.palette, key, label) for key, label in choices.items()]
    if canvas.width < WIDTH:
        _pack(canvas, entries)
        return
    x = 0
    for first in range(_PLAIN_COLUMNS):
        column = entries[first::_PLAIN_COLUMNS]
        for row, entry in enumerate(column, _PLAIN_MENU_ROW):
            canvas.write(x, row, entry)
        x += max(map(text_width, column)) + 2


def _pack(canvas: Canvas, entries: list[list[str | Span]]) -> None:
    """As many to a line as there is room for."""
    lines = entries[:1]
    for entry in entries[1:]:
        joined = [*lines[-1], "  ", *entry]
        if text_width(joined) <= canvas.width:
            lines[-1] = joined
        else:
            lines.append(entry)
    for row, line in enumerate(lines, _PLAIN_MENU_ROW):
        canvas.write(0, row, line)
