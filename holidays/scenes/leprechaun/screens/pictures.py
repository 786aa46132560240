"""The pictures of the glen, and of the leprechaun in it. Places are in pixels."""

from collections.abc import Sequence

from common import WIDTH, Color, Drawing, big_letters, mirrored, size_of
from holidays.scenes.leprechaun.rules import Chase, Place
from holidays.scenes.leprechaun.screens import art
from holidays.scenes.leprechaun.screens.scenery import (
    add_tufts,
    crown,
    fir,
    hill,
    land,
    rainbow,
    rock,
    trunk,
)
from quiz.screens.drawing import in_rows
from quiz.screens.stage import ASIDE_WIDTH, ENDING_ROWS, ROWS

_HEIGHT = 2 * ROWS
_HORIZON = 22
_PEEKS = {Place.OAK: (8, 10), Place.BOULDER: (22, 6), Place.FIR: (44, 8), Place.STONE: (65, 6)}
_CLOSE_PEEKS = {Place.OAK: (7, 4), Place.BOULDER: (3, 0), Place.FIR: (0, 4), Place.STONE: (7, 2)}
_LOW_PEEKS = {Place.OAK: (3, 24), Place.BOULDER: (2, 24), Place.FIR: (-1, 26), Place.STONE: (4, 24)}
_CART_LENGTH = 44
_MOST_POTS_KEPT = 24  # that the ending has room to show
_POTS = (art.POT, art.SMALL_POT, art.TINY_POT)
_SHAMROCKS = (art.BIG_SHAMROCK, art.SHAMROCK, art.SMALL_SHAMROCK, art.TINY_SHAMROCK)


def far_view(place: Place | None, pots: int, *, has_rainbow: bool = False) -> Drawing:
    """He peeps out from the place, if there is one."""
    drawing = land(WIDTH, _HEIGHT, _HORIZON)
    if has_rainbow:
        drawing.stamp(42, 0, rainbow(_HORIZON))
    drawing.stamp(-8, _HORIZON - 4, hill(56, 4))
    add_tufts(drawing, 28)
    if place:
        drawing.stamp(*_PEEKS[place], art.SMALL_HEAD)
    drawing.stamp(5, 10, trunk(5, 16)).stamp(-2, 0, crown(22, 12))
    drawing.stamp(9, 22, hill(12, 4)).stamp(21, 19, rock(16, 7))
    drawing.stamp(35, 2, fir(17, 24)).stamp(45, 20, hill(14, 6))
    drawing.stamp(65, 15, rock(13, 13))
    return _with_hoard(drawing, pots, 1, 24, 49, 17)


def opening(place: Place) -> Drawing:
    """A pot of his gold stands in full view, to tempt the player."""
    drawing = far_view(place, 0, has_rainbow=True)
    for x, y in ((5, 34), (11, 36), (68, 34)):
        drawing.stamp(x, y, art.TOADSTOOL)
    return drawing.stamp(31, 26, art.BIG_POT)


def presenting(pots: int) -> Drawing:
    """The newest pot is still in his hand."""
    drawing = far_view(None, pots - 1)
    drawing.stamp(52, 24, art.BODY).stamp(55, 2, art.HEAD)
    drawing.stamp(37, 10, art.BIG_POT).stamp(43, 22, art.ARM)
    return drawing.write(38, 10, "*", Color.WHITE).write(51, 8, "*", Color.WHITE)


def escaping(pots: int, x: int, stride: int) -> Drawing:
    """He runs to the right, with the hoard in a cart whose tail is at `x`."""
    drawing = far_view(None, 0)
    drawing.stamp(x - 7, 36, art.PUFF).stamp(x - 14, 32, art.PUFF)
    if pots:
        _with_hoard(drawing, pots, x, 20, _CART_LENGTH, 12).stamp(x, 32, art.CART)
        drawing.stamp(x + 6, 34, art.WHEEL).stamp(x + 30, 34, art.WHEEL)
    else:
        drawing.stamp(x + 28, 34, art.PUFF).stamp(x + 38, 36, art.PUFF)
    runner = x + _CART_LENGTH + 3
    drawing.stamp(runner, 30, art.RUNNING[stride % len(art.RUNNING)])
    return drawing.stamp(runner + 2, 16, art.SMALL_HEAD)


def aside(chase: Chase, *, is_escaping: bool) -> Drawing:
    """His hiding place, with the hoard at its foot."""
    drawing = land(ASIDE_WIDTH, _HEIGHT, 26)
    x, y = _CLOSE_PEEKS[chase.place]
    if chase.place is not Place.BOULDER:
        body = mirrored(art.BODY) if chase.place is Place.FIR else art.BODY
        drawing.stamp(x - 3, y + 22, body)
    drawing.stamp(x, y, art.HEAD)
    if is_escaping:
        drawing.stamp(x, y + art.EYES_ROW, art.WINK)
    match chase.place:
        case Place.OAK:
            drawing.stamp(0, 0, trunk(11, 32)).stamp(-12, -10, crown(36, 16))
            drawing.stamp(9, 26, art.HAND)
        case Place.BOULDER:
            drawing.stamp(0, 20, rock(30, 12)).stamp(3, 22, art.HAND).stamp(23, 22, art.HAND)
        case Place.FIR:
            drawing.stamp(11, 0, fir(30, 34))
        case Place.STONE:
            drawing.stamp(-3, 4, rock(17, 28)).stamp(11, 24, art.HAND)
    drawing.box(0, 30, ASIDE_WIDTH, 2, "h").box(0, 32, ASIDE_WIDTH, _HEIGHT - 32, "l")  # a bank
    pots = chase.lost if is_escaping else chase.pots
    if not pots:
        return drawing.stamp(5, 36, art.TOADSTOOL).stamp(19, 34, art.TOADSTOOL)
    return _with_hoard(drawing, pots, 0, 29, ASIDE_WIDTH, 12)


def low_aside(chase: Chase, *, is_escaping: bool) -> Drawing:
    """The same, in the little that a long question leaves at the foot."""
    drawing = land(ASIDE_WIDTH, _HEIGHT, 30)
    x, y = _LOW_PEEKS[chase.place]
    if chase.place is not Place.BOULDER:
        drawing.stamp(x - 2, y + 14, art.RUNNING[0])
    drawing.stamp(x, y, art.SMALL_HEAD)
    match chase.place:
        case Place.OAK:
            drawing.stamp(-1, 20, trunk(6, 22)).stamp(-14, 16, crown(22, 14))
        case Place.BOULDER:
            drawing.stamp(0, 36, rock(17, 6))
        case Place.FIR:
            drawing.stamp(6, 20, fir(13, 22))
        case Place.STONE:
            drawing.stamp(-2, 26, rock(10, 16))
    if is_escaping:
        drawing.write(18, 24, " Hee hee! ", Color.YELLOW)
    pots = chase.lost if is_escaping else chase.pots
    if not pots:
        return drawing.stamp(22, 36, art.TOADSTOOL)
    return _with_hoard(drawing, pots, 16, 26, 14, 16)


def farewell(chase: Chase, beat: int) -> Drawing:
    """He dances a jig beside the shamrocks, and the gold that was kept."""
    drawing = land(WIDTH, 2 * ENDING_ROWS, 28)
    if chase.shamrocks <= 1:
        drawing.stamp(20, 0, rainbow(28))
    if not chase.shamrocks:
        for y, word in ((10, "GOOD"), (16, "LUCK")):
            for row, line in enumerate(big_letters(word)):
                drawing.write(41, y + 2 * row, line, Color.YELLOW)
        drawing.stamp(30, 30, art.TOADSTOOL).stamp(62, 30, art.TOADSTOOL)
    add_tufts(drawing, 30)
    drawing.stamp(2, 0, art.CLOUD)
    _add_shamrocks(drawing, chase.shamrocks)
    drawing.stamp(2, 22, mirrored(art.JIG) if beat % 2 else art.JIG).stamp(3, 8, art.SMALL_HEAD)
    return _with_hoard(drawing, min(chase.pots, _MOST_POTS_KEPT), 17, 27, 61, 8)


def _add_shamrocks(drawing: Drawing, count: int) -> None:
    """In the middle of the sky."""
    shamrock = _largest_that_fits(_SHAMROCKS, count, 61, 26)
    corners = in_rows(count, shamrock, 17, 0, 61, 26)
    lift = min((y for _, y in corners), default=0) // 2 if count > 1 else 0
    for x, y in corners:
        drawing.stamp(x, y - lift, shamrock)


def _with_hoard(drawing: Drawing, pots: int, x: int, y: int, width: int, height: int) -> Drawing:
    pot = _largest_that_fits(_POTS, pots, width, height)
    for left, top in in_rows(pots, pot, x, y, width, height):
        drawing.stamp(left, top, pot)
    return drawing


def _largest_that_fits(sprites: Sequence[str], count: int, width: int, height: int) -> str:
    for sprite in sprites:
        wide, high = size_of(sprite)
        if count <= ((width + 1) // (wide + 1)) * (height // high):
            return sprite
    return sprites[-1]
