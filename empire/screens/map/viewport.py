"""Which part of the close-up is on the screen, and where in it each province's label goes.

Close up, a square of the grid is two columns by one row. The cells are laid half a square off,
so that a border runs through the middle of a cell.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from itertools import product
from math import ceil
from typing import NamedTuple

from empire.rules.europe import NAMES
from empire.screens.map.grid import GRID_HEIGHT, GRID_WIDTH, heart_of, region_at

Spot = tuple[int, int]  # column and row

LABEL_WIDTH = 5
_LEAST_COVER = 0.7  # of a stray label's cells: with less, it would seem to name a neighbour


class Viewport(NamedTuple):
    """In cells."""

    left: int
    top: int
    width: int
    height: int

    def moved(self, right: int, down: int) -> "Viewport":
        left = max(0, min(2 * GRID_WIDTH - self.width, self.left + right))
        top = max(1, min(GRID_HEIGHT - self.height, self.top + down))
        return self._replace(left=left, top=top)

    def paged(self, right: int, down: int) -> "Viewport":
        """There are three pages each way, which overlap."""
        across = ceil((2 * GRID_WIDTH - self.width) / 2)
        downward = ceil((GRID_HEIGHT - self.height) / 2)
        return self.moved(right * across, down * downward)

    def resized(self, like: "Viewport") -> "Viewport":
        """About its middle."""
        resized = self._replace(width=like.width, height=like.height)
        return resized.moved((self.width - like.width) // 2, (self.height - like.height) // 2)

    def around(self, provinces: Iterable[str]) -> "Viewport":
        columns, rows = zip(*map(home_of, provinces), strict=True)
        left = (min(columns) + max(columns) + LABEL_WIDTH - self.width) // 2
        top = (min(rows) + max(rows) + 2 - self.height) // 2
        return self.moved(left - self.left, top - self.top)

    def shows(self, province: str) -> bool:
        """Whether its heart is in view."""
        x, y = home_of(province)
        fits_across = 0 <= x - self.left <= self.width - LABEL_WIDTH
        return fits_across and 0 <= y - self.top <= self.height - 2

    def spots(self) -> Iterable[Spot]:
        return product(
            range(self.left, self.left + self.width), range(self.top, self.top + self.height)
        )

    def labels(self, occupied: Container[str]) -> dict[str, Spot]:
        """A province whose heart is out of view is named in the part that shows, if there is room.

        An occupied one needs a second row, since a name without its unit would mislead.
        """
        labels = {province: home_of(province) for province in NAMES if self.shows(province)}
        free = set(self.spots())
        cover: dict[str, Counter[Spot]] = defaultdict(Counter)
        for spot in free:
            for region in corners_of(*spot):
                cover[region][spot] += 1
        for province in sorted(cover.keys() & NAMES, key=lambda at: (at not in labels, at)):
            rows = 2 if province in occupied else 1
            if corner := labels.get(province) or _stray(province, rows, cover[province], free):
                labels[province] = corner
                free.difference_update(_box(corner, rows))
        return labels


def corners_of(column: int, row: int) -> list[str]:
    """The regions in a cell's quarters: north-west, north-east, south-west, south-east."""
    return [region_at(x, y) for y in (row - 1, row) for x in ((column - 1) // 2, column // 2)]


def home_of(province: str) -> Spot:
    x, y = heart_of(province)
    return 2 * x - 1, y


def _box(spot: Spot, rows: int) -> list[Spot]:
    return [(spot[0] + x, spot[1] + y) for x in range(LABEL_WIDTH) for y in range(rows)]


def _stray(province: str, rows: int, cover: Counter[Spot], free: set[Spot]) -> Spot | None:
    """The free spot that is most inside the province, and of those the nearest to its heart."""
    home_x, home_y = home_of(province)
    quarters = {
        spot: sum(cover[cell] for cell in box)
        for spot in cover
        if free.issuperset(box := _box(spot, rows))
    }
    return min(
        (spot for spot in quarters if quarters[spot] >= _LEAST_COVER * 4 * LABEL_WIDTH * rows),
        key=lambda at: (-quarters[at], abs(at[0] - home_x) + 2 * abs(at[1] - home_y), at),
        default=None,
    )
