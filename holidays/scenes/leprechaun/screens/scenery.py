"""Trees, rocks and rainbows of any size, as sprites, since each is seen from near and from far."""

from collections.abc import Callable
from math import hypot

from common import Color, Drawing
from holidays.scenes.leprechaun.screens import art

# Dim and bright take turns, as a cell has room for only one bright colour.
_RAINBOW = "rrYYggCC"
_FIR_TIERS = 3

Letter = Callable[[float, float], str]  # for a place, where each way runs from -1 to 1


def land(width: int, height: int, horizon: int) -> Drawing:
    drawing = Drawing(width, height, art.SHADES).box(0, 0, width, horizon, "s")
    drawing.box(0, horizon - 6, width, 6, "z")
    return drawing.box(0, horizon, width, height - horizon, "l")


def add_tufts(drawing: Drawing, top: int) -> None:
    """Of grass, scattered from this row of pixels down."""
    for y in range(top, drawing.height, 4):
        for x in range(y * 7 % 23, drawing.width, 23):
            drawing.write(x, y, "\\|/", Color.LIGHT_GREEN)


def rainbow(radius: int) -> str:
    def letter(x: float, y: float) -> str:
        depth = radius * (1 - hypot(x, (1 - y) / 2))
        return _RAINBOW[int(depth)] if 0 <= depth < len(_RAINBOW) else "."

    return _sprite(2 * radius, radius, letter)


def hill(width: int, height: int) -> str:
    """It rises by whole cells, since half of one can't be shaded."""
    rows = _sprite(width, height // 2, lambda x, y: "h" if (y + 1) / 2 > x * x else ".").split()
    return " ".join(f"{row} {row}" for row in rows)


def rock(width: int, height: int) -> str:
    """Lit from the upper left."""

    def letter(x: float, y: float) -> str:
        up = (1 - y) / 2
        if abs(x) ** 2.6 + up**2.6 > 1:
            return "."
        if hypot(x + 0.3, up - 0.1) > 1 or up < 0.1:
            return "d"
        return "W" if hypot(x + 0.45, 1.5 * (up - 0.65)) < 0.16 else "w"

    return _sprite(width, height, letter)


def crown(width: int, height: int) -> str:
    """An oak's leaves, in clumps that are each lit from the upper left. The nearest is first."""
    clumps = ((-0.5, 0.4, 0.52), (0.5, 0.4, 0.52), (0, -0.25, 0.75))

    def letter(x: float, y: float) -> str:
        for across, down, size in clumps:
            if hypot(x - across, y - down) <= size:
                from_sun = hypot(x - across + size / 3, y - down + size / 2) / size
                return "e" if from_sun < 0.55 else "g" if from_sun < 1.05 else "h"
        return "."

    return _sprite(width, height, letter)


def trunk(width: int, height: int) -> str:
    shaded = width // 3
    bark = "n" * (width - shaded - 1) + "t" * shaded
    return f".k{bark}. " * (height - 2) + f"kn{bark}t " * 2


def fir(width: int, height: int) -> str:
    def letter(x: float, y: float) -> str:
        if y > 0.8:
            return "t" if abs(x) < 0.18 else "."
        tier, down = divmod((y + 1) / 1.81 * _FIR_TIERS, 1)
        reach = (tier + 3.5 * down + 0.2) / (_FIR_TIERS + 2.5)
        if abs(x) > reach:
            return "."
        return "e" if x < -reach / 3 and down < 0.7 else "h"

    return _sprite(width, height, letter)


def _sprite(width: int, height: int, letter: Letter) -> str:
    across = [(2 * x + 1) / width - 1 for x in range(width)]
    down = [(2 * y + 1) / height - 1 for y in range(height)]
    return " ".join("".join(letter(x, y) for x in across) for y in down)
