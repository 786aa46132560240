"""The sixteen colours as a VGA shows them, and the nearest of them to any other."""

from functools import lru_cache

Rgb = tuple[int, int, int]

VGA: tuple[Rgb, ...] = (
    (0, 0, 0), (170, 0, 0), (0, 170, 0), (170, 85, 0),
    (0, 0, 170), (170, 0, 170), (0, 170, 170), (170, 170, 170),
    (85, 85, 85), (255, 85, 85), (85, 255, 85), (255, 255, 85),
    (85, 85, 255), (255, 85, 255), (85, 255, 255), (255, 255, 255),
)  # fmt: skip
_CUBE = (0, 95, 135, 175, 215, 255)
_FIRST_GREY = 232


def xterm_color(number: int) -> Rgb:
    """One of xterm's 256: the sixteen, then a cube of six steps a side, then greys."""
    if number < len(VGA):
        return VGA[number]
    if number >= _FIRST_GREY:
        grey = 8 + 10 * (min(number, 255) - _FIRST_GREY)
        return (grey, grey, grey)
    place = number - len(VGA)
    return (_CUBE[place // 36], _CUBE[place // 6 % 6], _CUBE[place % 6])


@lru_cache(maxsize=512)
def nearest_color(rgb: Rgb) -> int:
    red, green, blue = rgb
    distances = [(red - r) ** 2 + (green - g) ** 2 + (blue - b) ** 2 for r, g, b in VGA]
    return distances.index(min(distances))
