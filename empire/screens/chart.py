"""Drawing the board: all Europe on one screen, or a part of it close up.

From afar, a square of the atlas is half a cell. Close up it is two columns by one row, and the
cells are laid half a square off, so that a border runs through the middle of a cell.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from common import Canvas, Color, Level
from empire.rules.europe import CENTRES, NAMES, SEAS
from empire.rules.position import Position, Unit
from empire.screens.atlas import (
    ATLAS_HEIGHT,
    ATLAS_WIDTH,
    CAPITALS,
    GRID,
    IMPASSABLE,
    heart_of,
    region_at,
)
from empire.screens.look import INKS

Cell = tuple[str, int, int]


class Tone(NamedTuple):
    """How a region is coloured. There are too few papers, so unclaimed land is a dark grey ink."""

    color: Color
    lettering: Color

    @property
    def paper(self) -> Color:
        return Color.BLACK if self.color == Color.DARK_GREY else self.color


SEA = Tone(Color.BLUE, Color.CYAN)
UNCLAIMED = Tone(Color.DARK_GREY, Color.GREY)
TONES = {
    "AUSTRIA": Tone(Color.RED, Color.WHITE),
    "ENGLAND": Tone(Color.MAGENTA, Color.WHITE),
    "FRANCE": Tone(Color.CYAN, Color.BLACK),
    "GERMANY": Tone(Color.BLACK, Color.GREY),
    "ITALY": Tone(Color.GREEN, Color.BLACK),
    "RUSSIA": Tone(Color.GREY, Color.BLACK),
    "TURKEY": Tone(Color.BROWN, Color.BLACK),
}
# Where the whole map is crowded, names step aside: so many cells right, and so many down.
_NUDGES = {"CLY": (-1, -1), "WAL": (-1, 1), "KIE": (0, 1), "BRE": (-1, -1), "BOH": (1, 0),
           "VEN": (0, -1), "PIE": (-1, 0), "ROM": (-1, -1), "APU": (1, 0)}  # fmt: skip
# By the borders that leave a cell: 1 up, 2 down, 4 left, 8 right.
_LINES = "   │ ┘┐┤ └┌├─┴┬┼"
_UPRIGHT, _LEVEL = _LINES.index("│"), _LINES.index("─")
_PLAIN_LINES = "   | '.+ '.+-+++"


class Window(NamedTuple):
    """The part of the close-up that is on the screen, in cells."""

    left: int
    top: int
    width: int
    height: int

    def moved(self, right: int, down: int) -> "Window":
        left = max(0, min(2 * ATLAS_WIDTH - self.width, self.left + right))
        top = max(1, min(ATLAS_HEIGHT - self.height, self.top + down))
        return self._replace(left=left, top=top)

    def around(self, provinces: Iterable[str]) -> "Window":
        columns, rows = zip(*map(_label_corner, provinces), strict=True)
        left = (min(columns) + max(columns) + 5 - self.width) // 2
        top = (min(rows) + max(rows) + 2 - self.height) // 2
        return self.moved(left - self.left, top - self.top)

    def shows(self, province: str) -> bool:
        x, y = _label_corner(province)
        return 0 <= x - self.left <= self.width - 5 and 0 <= y - self.top <= self.height - 2


def draw_europe(canvas: Canvas, position: Position, *, with_names: bool) -> None:
    """Colour only. It fills the rows above the prompt, and leaves room for a key on the right."""
    tones = _tones(position)
    for y, (upper, lower) in enumerate(zip(GRID[::2], GRID[1::2], strict=True)):
        pairs = ((tones[a].color, tones[b].color) for a, b in zip(upper, lower, strict=True))
        canvas.paste(0, y, [list(_thrifty_row(pairs))])
    for province in NAMES:
        tone, unit = tones[province], position.units.get(province)
        x, y = heart_of(province)
        y //= 2
        if with_names:
            x, y = tag_corner(province)
            name = province if province in CENTRES else province.lower()
            canvas.write(x + 1, y, name, tone.lettering, tone.paper)
        elif province in CENTRES:
            canvas.write(x, y, "*", tone.lettering, tone.paper)
        if unit:
            canvas.write(x, y, unit.kind, *_counter(unit))


def tag_corner(province: str) -> tuple[int, int]:
    """On the whole map, the first of four cells: one for a unit, and three for the name."""
    (x, y), (right, down) = heart_of(province), _NUDGES.get(province, (0, 0))
    return x - 2 + right, y // 2 + down


def draw_close_up(canvas: Canvas, y: int, window: Window, position: Position) -> None:
    """At the left edge of the screen, from row `y` down."""
    tones, level = _tones(position), canvas.level
    rows = [
        [
            _cell(column, row, tones, level)
            for column in range(window.left, window.left + window.width)
        ]
        for row in range(window.top, window.top + window.height)
    ]
    canvas.paste(0, y, rows)
    for province in filter(window.shows, NAMES):
        column, row = _label_corner(province)
        place = column - window.left, row - window.top + y
        _draw_label(canvas, *place, province, tones[province], position)


def badge(unit: Unit) -> str:
    return f"{unit.kind}:{unit.power[:2].title()}"


def _counter(unit: Unit) -> tuple[Color, Color]:
    """A unit's ink and paper. Germany's land is black, so its units are not."""
    return (Color.BLACK, Color.GREY) if unit.power == "GERMANY" else (INKS[unit.power], Color.BLACK)


def _label_corner(province: str) -> tuple[int, int]:
    x, y = heart_of(province)
    return 2 * x - 1, y


def _draw_label(
    canvas: Canvas, x: int, y: int, province: str, tone: Tone, position: Position
) -> None:
    name = province if province in SEAS else province.title() + "*" * (province in CENTRES)
    unit = position.units.get(province)
    if canvas.level is Level.COLOR:
        canvas.write(x + (len(name) < 4), y, name, tone.lettering, tone.paper)
        colors = _counter(unit) if unit else None
    else:
        canvas.write(x + (len(name) < 4), y, name + position.centres.get(province, "")[:1])
        colors = Color.BLACK, Color.GREY
    if unit and colors:
        # A unit that must retreat shares the province with the one that beat it.
        mark = "!" if province in position.dislodged else unit.place[4:5].lower()
        canvas.write(x, y + 1, badge(unit) + mark, *colors)


def _tones(position: Position) -> dict[str, Tone]:
    tones = {IMPASSABLE: UNCLAIMED}
    for province in NAMES:
        owner = position.centres.get(CAPITALS.get(province, province))
        tones[province] = SEA if province in SEAS else TONES[owner] if owner else UNCLAIMED
    return tones


def _thrifty_row(pairs: Iterable[tuple[Color, Color]]) -> Iterator[Cell]:
    """Of the two ways to draw each cell, the one that changes fewer colours: each costs bytes."""
    ink, paper = Color.GREY, Color.BLACK
    for top, bottom in pairs:
        if top == bottom:
            ways = [(" ", ink, top), ("█", top, paper)]
        else:
            ways = [("▀", top, bottom), ("▄", bottom, top)]
        costs = {way: (way[1] != ink) + (way[2] != paper) for way in ways}
        glyph, ink, paper = min((w for w in ways if w[2] != Color.DARK_GREY), key=costs.__getitem__)
        yield glyph, Color.GREY if glyph == " " else ink, paper


def _cell(column: int, row: int, tones: dict[str, Tone], level: Level) -> Cell:
    west, east = (column - 1) // 2, column // 2
    corners = [region_at(x, y) for y in (row - 1, row) for x in (west, east)]
    nw, ne, sw, se = corners
    borders = (nw != ne) + 2 * (sw != se) + 4 * (nw != sw) + 8 * (ne != se)
    if level is not Level.COLOR:
        lines, water = (_PLAIN_LINES, "~") if level is Level.PLAIN else (_LINES, "░")
        fill = water if nw in SEAS else "#" if nw == IMPASSABLE else " "
        return lines[borders] if borders else fill, Color.GREY, Color.BLACK
    colors = [tones[corner].color for corner in corners]
    most = max(colors, key=colors.count)
    if colors.count(most) < 3:
        return _two_colors(*colors)
    if colors.count(most) == 3:  # A corner is rounded off, but a line still runs up to it.
        down, across = (
            any(corners[a] != corners[b] and colors[a] == colors[b] for a, b in pairs)
            for pairs in (((0, 1), (2, 3)), ((0, 2), (1, 3)))
        )
        borders = borders if across and down else _UPRIGHT * down + _LEVEL * across
    tone = tones[corners[colors.index(most)]]
    if tone is UNCLAIMED:
        is_wild = corners.count(IMPASSABLE) >= 3
        return "▒" if borders else "▓" if is_wild else "█", tone.color, Color.BLACK
    if not borders:
        return " ", Color.GREY, tone.paper
    is_dark = tone.paper in (Color.BLACK, Color.BLUE)
    return _LINES[borders], tone.lettering if is_dark else Color.BLACK, tone.paper


def _two_colors(nw: Color, ne: Color, sw: Color, se: Color) -> Cell:
    """The half block that is most like these four quarters."""
    if nw == sw or ne == se:
        halves, first, second = "▌▐", nw, ne
    else:
        halves, first, second = "▀▄", nw, sw
    # The sea is always the paper, so that a coast needs few changes of colour.
    if second == Color.DARK_GREY or first == SEA.paper:
        return halves[1], second, first
    return halves[0], first, second
