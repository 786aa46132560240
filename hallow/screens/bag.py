"""The bag, cut away to show what is in it."""

from collections.abc import Sequence

from common import Canvas, Level, Picture, from_pixels
from hallow.rules.street import Gift

BAG_WIDTH = 40
# Where each gift comes to rest, from the bag's corner.
_PLACES = [(x, 10) for x in (8, 17, 25)] + [(x, 7) for x in (4, 12, 21, 29)]
_PLACES += [(x, 4) for x in (7, 17, 26)]

_GIFTS = {
    Gift.CANDY_CORN: "...W...  ..WWW..  ..nnn..  .nnnnn.  YYYYYYY  .YYYYY.",
    Gift.CHOCOLATE: ".......  nnnwbbb  nnnwbWb  nnnwbbb  nnnwbbb  .......",
    Gift.LOLLIPOP: "..MMM..  .MMmMM.  .MMmMM.  ..MMM..  ...w...  ...w...",
    Gift.TOFFEE: ".......  c.CCC.c  ccCCCcc  ccCCCcc  c.CCC.c  .......",
    Gift.WORMY_APPLE: "..n..GG  .rnr.G.  rrrrrG.  rrrGGG.  rrrrr..  .rrr...",
}
_LIGHTER = str.maketrans("rnb", "www")  # or monochrome would lose them
_TYPED = {
    Gift.CANDY_CORN: " /_\\ ",
    Gift.CHOCOLATE: "[###]",
    Gift.LOLLIPOP: "--(@)",
    Gift.TOFFEE: ">(_)<",
    Gift.WORMY_APPLE: "(`)~~",
}
_LEFT_HALF = """
    ..............nnnnnn
    ...........nnnn.....
    .........nnn........
    ........nn..........
    nn..nn..nn..nn..nn..
    nnnnnnnnnnnnnnnnnnnn
    .nnnnnnnnnnnnnnnnnnn
    ..nnn...............
    ...nn...............
    ...nn...............
    ..nn................
    ..nn................
    .nn.................
    .nn.................
    nn..................
    nn..................
    nn..................
    nn..................
    nn..................
    nn..................
    nn..................
    .nn.................
    .nn.................
    ..nn................
    ..nnn...............
    ....nnnn............
    ......nnnnnnnnnnnnnn
    .........nnnnnnnnnnn
"""


def draw_bag(canvas: Canvas, x: int, y: int, gifts: Sequence[Gift]) -> None:
    if not canvas.pictures:
        return
    if canvas.plain:
        _type_bag(canvas, x, y, gifts)
        return
    canvas.paste(
        x, y, from_pixels([half + half[::-1] for half in _LEFT_HALF.split()], canvas.level)
    )
    for gift, (across, down) in zip(gifts, _PLACES, strict=False):
        canvas.paste(x + across, y + down, _picture(gift, canvas.level))


def draw_falling(canvas: Canvas, x: int, y: int, gifts: Sequence[Gift], part: float) -> None:
    """The bag, with its last gift this `part` of the way down."""
    draw_bag(canvas, x, y, gifts[:-1])
    across, down = _PLACES[len(gifts) - 1]
    canvas.paste(x + across, y + round(down * part), _picture(gifts[-1], canvas.level))


def _picture(gift: Gift, level: Level) -> Picture:
    pixels = _GIFTS[gift].translate(_LIGHTER) if level is Level.MONO else _GIFTS[gift]
    return from_pixels(pixels.split(), level)


def _type_bag(canvas: Canvas, x: int, y: int, gifts: Sequence[Gift]) -> None:
    typed = [_TYPED[gift] for gift in gifts]
    layers = [f"| {' '.join(layer):29} |" for layer in (typed[5:], typed[:5])]
    for line, text in enumerate(["." + "^v" * 15 + "^.", *layers, "'" + "-" * 31 + "'"], y):
        canvas.write(x, line, text)
