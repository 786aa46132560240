"""The bag, cut away to show the top of what is in it."""

from collections.abc import Sequence

from common import Canvas, Color
from hallow.rules import Gift
from hallow.screens.candy import TYPED, small_gift
from quiz.screens.drawing import paint

WIDTH = 41
HEIGHT = 10
_LAYER = 5  # gifts
# Where each gift comes to rest, from the bag's corner.
_PLACES = [(x, y) for y in (6, 3) for x in range(1, WIDTH - 1, 8)]
_LEFT_HALF = """
    .....................
    ...............wwwwww
    .............ww......
    m...m...m...ww..m...m
    mm.mmm.mmm.mmmmmmm.mm
    mmmmmmmmmmmmmmmmmmmmm
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    m....................
    mmmmmmmmmmmmmmmmmmmmm
    ..mmmmmmmmmmmmmmmmmmm
"""


def draw_bag(canvas: Canvas, x: int, y: int, gifts: Sequence[Gift], fallen: float = 1) -> None:
    """The last gift has `fallen` this part of its way down."""
    if not canvas.pictures:
        return
    shown = _top_layers(gifts)
    below = len(gifts) - len(shown)
    label = f" and {below} more underneath " if below else ""
    if canvas.plain:
        _type_bag(canvas, x, y, shown, label)
        return
    pixels = " ".join(half[:-1] + half[::-1] for half in _LEFT_HALF.split())
    canvas.paste(x, y, paint(pixels, canvas.level))
    canvas.write(x + (WIDTH - len(label)) // 2, y + HEIGHT - 1, label, Color.WHITE, Color.MAGENTA)
    for count, (gift, (across, down)) in enumerate(zip(shown, _PLACES, strict=False), 1):
        drop = round(down * fallen) if count == len(shown) else down
        canvas.paste(x + across, y + drop, small_gift(gift, canvas.level))


def _top_layers(gifts: Sequence[Gift]) -> Sequence[Gift]:
    """A full bag settles by a layer to make room."""
    while len(gifts) > len(_PLACES):
        gifts = gifts[_LAYER:]
    return gifts


def _type_bag(canvas: Canvas, x: int, y: int, gifts: Sequence[Gift], label: str) -> None:
    typed = [TYPED[gift] for gift in gifts]
    layers = [f"| {' '.join(layer):29} |" for layer in (typed[_LAYER:], typed[:_LAYER])]
    for line, text in enumerate(["." + "^v" * 15 + "^.", *layers, f"'{label:-^31}'"], y):
        canvas.write(x, line, text)
