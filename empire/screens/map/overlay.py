"""Units and their orders, laid over a sheet without covering a name or one another.

Names and units take their cells first. Then each order's line looks for a way through what is
left, moves before supports. An order that finds none has its sign put in the cell after its unit,
which is kept free until then.
"""

from collections.abc import Collection, Mapping
from itertools import pairwise, product

from common import Cell, Color, Level
from empire.rules.position import Unit
from empire.screens.look import INKS
from empire.screens.map import signs
from empire.screens.map.marks import Board, Deed, Mark
from empire.screens.map.routes import RIGHT, find_way, step_between
from empire.screens.map.sheet import Sheet
from empire.screens.map.viewport import Spot

# What it costs a line, in cells of detour:
_TRESPASS = 3  # to enter a province that has nothing to do with the order
_JOSTLE = 4  # to touch the end of a name, and seem a letter of it
_FROM_A_NAME = 6  # to begin at the name, and not at the unit under it
_CROSSING = 6  # to pass under another line
_FARTHEST_REFUGEE = 4  # rows from its province's label


def badge(unit: Unit) -> str:
    return f"{unit.kind}:{unit.power[:2].title()}"


def small_badge(unit: Unit) -> str:
    return unit.kind.lower() + unit.power[0]


class Overlay:
    cells: dict[Spot, Cell]

    def __init__(
        self, sheet: Sheet, names: Mapping[str, list[Spot]], board: Board, level: Level
    ) -> None:
        """`names` are the cells that each province's name fills."""
        self.cells = {}
        self._sheet = sheet
        self._level = level
        self._labels = {province: list(spots) for province, spots in names.items()}
        self._names = {spot for spots in names.values() for spot in spots}
        self._solid = set(self._names)  # what no line may cover
        self._badges: dict[Unit, list[Spot]] = {}
        self._kept: dict[Spot, Unit] = {}  # the cell after each unit, for its sign
        self._lines: dict[tuple[str, str], list[Spot]] = {}  # of moves, by origin and target
        self._place_units(board)
        for mark in sorted(board.marks, key=lambda mark: (mark.deed.value, mark.unit.place)):
            self._draw(mark)

    def _place_units(self, board: Board) -> None:
        labels = self._sheet.labels
        for province, unit in board.units.items():
            if province in labels:
                x, y = labels[province]
                self._place(unit, (x, y + 1), is_beaten=unit in board.beaten)
                self._labels[province] += self._badges[unit]
        for province, (unit, _) in sorted(board.position.dislodged.items()):
            if province in labels and (spot := self._room_near(province)):
                self._place(unit, spot, is_beaten=True)
        marked = {mark.unit for mark in board.marks}
        for unit, spots in self._badges.items():
            self._show_coast(unit, spots, is_marked=unit in marked)
            if unit in marked and self._is_free(after := _after(spots)):
                self._kept[after] = unit

    def _place(self, unit: Unit, spot: Spot, *, is_beaten: bool) -> None:
        text = small_badge(unit) if self._sheet.is_small else badge(unit)
        is_colored = self._level is Level.COLOR
        colors = (INKS[unit.power], Color.BLACK) if is_colored else (Color.BLACK, Color.GREY)
        spots = self._badges[unit] = self._write(spot, text, colors)
        if is_beaten:
            spots += self._write(_after(spots), signs.DISLODGED, (Color.YELLOW, Color.RED))

    def _show_coast(self, unit: Unit, spots: list[Spot], *, is_marked: bool) -> None:
        """As much of "/s" as there is room for, after leaving some for a sign."""
        x, y = _after(spots)
        coast = unit.place[3:5].lower()
        for text in (coast, coast[1:]):
            if all(self._is_free((x + step, y)) for step in range(len(text) + is_marked)):
                _, ink, paper = self.cells[spots[0]]
                spots += self._write((x, y), text, (ink, paper))
                return

    def _write(self, spot: Spot, text: str, colors: tuple[int, int]) -> list[Spot]:
        spots = [(spot[0] + step, spot[1]) for step in range(len(text))]
        self.cells |= {at: (glyph, *colors) for at, glyph in zip(spots, text, strict=True)}
        self._solid.update(spots)
        return spots

    def _is_free(self, spot: Spot) -> bool:
        return self._sheet.holds(spot) and spot not in self._solid

    def _room_near(self, province: str) -> Spot | None:
        """For a dislodged unit and its sign, since the victor has the place under the name."""
        x, y = self._sheet.labels[province]
        width = self._sheet.label_width + 1
        reach = _FARTHEST_REFUGEE
        # The cell before it may be where another unit's sign will go.
        boxes = {
            (left, top): [(left + step, top) for step in range(-1, width)]
            for left, top in product(
                range(x - 2 * reach, x + 2 * reach + 1), range(y - reach, y + reach + 1)
            )
        }

        def remoteness(spot: Spot) -> float:
            abroad = sum(province not in self._sheet.corners[b][a] for a, b in boxes[spot])
            return abs(spot[0] - x) + 2 * abs(spot[1] - y - 0.6) + abroad / 2

        free = [spot for spot, box in boxes.items() if all(map(self._is_free, box))]
        return min(free, key=remoteness, default=None)

    def _draw(self, mark: Mark) -> None:
        origin = mark.unit.place[:3]
        stops = [self._place_of(province) for province in (origin, *mark.route)]
        if mark.deed is Deed.RETREAT:  # The label is the victor's now.
            stops[0] = self._badges.get(mark.unit, stops[0])
        if mark.deed is Deed.SUPPORT_MOVE:
            stops[1] = self._lines.get((mark.aided, mark.route[0]), stops[1])
        has_head = False
        legs = zip(pairwise((origin, *mark.route)), pairwise(stops), strict=True)
        if self._may_have_a_line(mark):
            for ends, (start, goal) in legs:
                if way := self._find_way(mark, ends, start, goal):
                    has_head = ends[1] == mark.route[-1]
                    self._draw_line(mark, way, has_head=has_head)
        self._kept = {spot: unit for spot, unit in self._kept.items() if unit != mark.unit}
        if not has_head and (beside := self._room_beside(mark.unit)):
            heading = step_between(stops[0][0], stops[-1][0]) if mark.route else RIGHT
            sign, ink = signs.head(mark, heading)
            sign = signs.in_ascii(sign) if self._level is Level.PLAIN else sign
            self._write(beside, sign, (ink, Color.BLACK))

    def _room_beside(self, unit: Unit) -> Spot | None:
        """After it, or failing that before it, below it or above it."""
        if not (spots := self._badges.get(unit)):
            return None
        left, y = spots[0]
        around = [_after(spots), (left - 1, y)]
        around += [(x, y + down) for down in (1, -1) for x, _ in spots]
        return next((at for at in around if self._is_free(at) and at not in self._kept), None)

    def _may_have_a_line(self, mark: Mark) -> bool:
        """In plain text a line would pass for a border. A small map has room only for moves."""
        if self._level is Level.PLAIN:
            return False
        return not (self._sheet.is_small and mark.aided)

    def _place_of(self, province: str) -> list[Spot]:
        return self._labels.get(province) or [self._sheet.unlabelled[province]]

    def _find_way(
        self, mark: Mark, ends: Collection[str], start: list[Spot], goal: list[Spot]
    ) -> list[Spot] | None:
        def toll(spot: Spot) -> int | None:
            if not self._is_free(spot) or self._kept.get(spot, mark.unit) != mark.unit:
                return None
            x, y = spot
            if spot in self.cells:  # A line must show where it begins and ends.
                is_end = any(abs(x - a) + abs(y - b) == 1 for a, b in (*start, *goal))
                return None if is_end else _CROSSING
            is_at_home = any(region in ends for region in self._sheet.corners[y][x])
            names_touched = len(self._names & {(x - 1, y), (x + 1, y)})
            if names_touched == 2:
                return None
            return (0 if is_at_home else _TRESPASS) + _JOSTLE * names_touched

        is_in_view = any(province in self._labels for province in ends)
        outsets = {spot: _FROM_A_NAME if spot in self._names else 0 for spot in start}
        return find_way(outsets, goal, toll) if is_in_view else None

    def _draw_line(self, mark: Mark, way: list[Spot], *, has_head: bool) -> None:
        for before, spot, after in zip(way, way[1:], way[2:], strict=False):
            onward = step_between(spot, after)
            if has_head and after == way[-1]:
                glyph, ink = signs.head(mark, onward)
                self._solid.add(spot)
            else:
                glyph, ink = signs.shaft(mark, step_between(spot, before), onward)
            self.cells.setdefault(spot, (glyph, ink, Color.BLACK))
        if has_head and mark.deed in (Deed.MOVE, Deed.VOYAGE):
            self._lines[mark.unit.place[:3], mark.route[-1]] = way[1:-1]


def _after(spots: list[Spot]) -> Spot:
    x, y = spots[-1]
    return x + 1, y
