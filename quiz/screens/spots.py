"""Moving among places on a picture, by the arrow keys."""

from collections.abc import Mapping

from common import Key

Spots = Mapping[str, tuple[int, int]]  # the middle of each, as a column and a row, by its key
LETTERS = "ABCDEFGHIJKLMNOPRSTUVWXYZ"  # for keys. Q stops a game.
# Which way each points, in columns to the right and rows down.
ARROWS: dict[str, tuple[int, int]] = {
    Key.LEFT: (-1, 0),
    Key.RIGHT: (1, 0),
    Key.UP: (0, -1),
    Key.DOWN: (0, 1),
}


def moved(spots: Spots, lit: str, key: str) -> str:
    """The spot that is lit after a key. An arrow finds the nearest that way, and Tab the next."""
    if key == Key.TAB:
        keys = list(spots)
        return keys[(keys.index(lit) + 1) % len(keys)]
    right, down = ARROWS.get(key, (0, 0))
    distances = {}
    for other, (x, y) in spots.items():
        across = x - spots[lit][0]
        below = 2 * (y - spots[lit][1])  # A cell is twice as high as it is wide.
        ahead = across * right + below * down
        aside = abs(across * down + below * right)
        if ahead > 0:
            distances[other] = ahead + 3 * aside
    return min(distances, key=distances.__getitem__, default=lit)
