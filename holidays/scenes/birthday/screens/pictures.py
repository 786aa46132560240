"""The pictures: the party, a corner of it, and the coins at its end."""

from collections.abc import Collection
from itertools import cycle
from math import ceil

from common import WIDTH, Color, Drawing, Level, Picture, color_of, plural, recolored, size_of
from holidays.scenes.birthday.rules import PIECES, Party
from holidays.scenes.birthday.screens import art
from holidays.scenes.birthday.screens.cake import Flavor, Shape, draw_cake, flavor_of, uncut
from holidays.screens.faces import CHEERING, SMILING, SORRY, with_hair_shown
from quiz.screens.drawing import in_rows
from quiz.screens.stage import ASIDE_WIDTH, ENDING_ROWS, ROWS

BIG_CAKE = Shape(39, 20, across=24, down=10, layers="ssssfsss", candle=art.BIG_CANDLE)
_SMALL_CAKE = Shape(14, 28, across=12, down=4, layers="sssfss", candle=art.SMALL_CANDLE)
_TABLE_TOP = 26
_PLATE = (66, 38)
_MOST_LOOSE_COINS = 19
_MOST_STACKS = 5


def party(
    flavor: Flavor, left: Collection[int], face: str, level: Level, lit: int | None
) -> Drawing:
    drawing = _walls(WIDTH, 2 * ROWS, _TABLE_TOP)
    _hang_flags(drawing)
    _stand(drawing, 1, _TABLE_TOP, art.GIRL, face, level)
    _stand(drawing, 65, _TABLE_TOP, art.BOY, face, level)
    drawing.stamp(2, 30, art.PRESENT).stamp(*_PLATE, art.PLATE)
    draw_cake(drawing, BIG_CAKE, flavor, left, lit)
    return drawing


def carry_piece(drawing: Drawing, flavor: Flavor, piece: int, progress: float) -> None:
    """From its place on the cake, at 0, to the player's plate, at 1."""
    wide, high = size_of(art.SLICE)
    from_x, from_y = BIG_CAKE.label_point(piece)
    to_x, to_y = _PLATE
    x = (1 - progress) * (from_x - wide / 2) + progress * to_x
    y = (1 - progress) * from_y + progress * to_y - high
    drawing.stamp(round(x), 2 * round(y / 2), _slice_of(flavor))


def toss_coins(drawing: Drawing, coins: int) -> None:
    """In a row, where the flags were."""
    _, high = size_of(art.COIN)
    drawing.box(0, 0, WIDTH, 4, art.WALL)
    for x, y in in_rows(coins, art.COIN, 0, 0, WIDTH - 1, high):
        drawing.stamp(x, y, art.COIN)


def aside(state: Party, level: Level, *, just_missed: bool) -> Picture:
    face = SORRY if just_missed else SMILING
    drawing = _walls(ASIDE_WIDTH, 2 * ROWS, art.CHILD_HEIGHT)
    child = art.BOY if state.cake.number % 2 else art.GIRL
    _stand(drawing, 8, art.CHILD_HEIGHT, child, face, level)
    drawing.stamp(0, 4, art.BALLOON.replace("#", "R")).stamp(22, 2, art.BALLOON.replace("#", "G"))
    draw_cake(drawing, _SMALL_CAKE, uncut(flavor_of(state.cake.number)), state.cake.left)
    drawing.box(0, 40, ASIDE_WIDTH, 2, "k")
    drawing.write(0, 40, plural(state.coins, "coin").center(ASIDE_WIDTH), Color.YELLOW)
    return drawing.picture(level)


def treasure(coins: int, level: Level) -> Drawing:
    """The coins, loose and in stacks of ten, as far as they fit. With none, there is cake."""
    table_top = 22
    height = 2 * ENDING_ROWS
    drawing = _walls(WIDTH, height, table_top)
    for (x, y), color in zip(art.CONFETTI, cycle(art.FLAG_COLORS)):
        drawing.write(x, y, "*", color_of(color))
    face = CHEERING if coins else SMILING
    _stand(drawing, 0, table_top, art.GIRL, face, level)
    _stand(drawing, 66, table_top, art.BOY, face, level)
    if not coins:
        shape = Shape(39, 21, across=20, down=6, layers="sssfss", candle=art.BIG_CANDLE)
        draw_cake(drawing, shape, uncut(flavor_of(0)), range(PIECES))
        return drawing.stamp(5, 26, art.PRESENT).stamp(65, 26, art.PRESENT)
    stacks = max(0, ceil((coins - _MOST_LOOSE_COINS) / art.COINS_IN_A_STACK))
    loose = coins - stacks * art.COINS_IN_A_STACK
    drawing.stamp(14 if stacks else 28, 10, art.PIGGY_BANK)
    for x, y in in_rows(min(stacks, _MOST_STACKS), art.STACK, 37, 12, 29, 12):
        drawing.stamp(x, y, art.STACK)
    _spread_coins(drawing, loose, table_top + 2)
    return drawing


def _spread_coins(drawing: Drawing, coins: int, top: int) -> None:
    """In two rows, set like bricks so that no coin touches another."""
    wide, high = size_of(art.COIN)
    step = (wide + 3) // 2
    left = (drawing.width - wide - step * (coins - 1)) // 2
    for coin in range(coins):
        drawing.stamp(left + step * coin, top if coin % 2 else top + high, art.COIN)


def _walls(width: int, height: int, table_top: int) -> Drawing:
    drawing = Drawing(width, height, art.SHADES).box(0, 0, width, table_top, art.WALL)
    return drawing.box(0, table_top, width, height - table_top, art.CLOTH)


def _hang_flags(drawing: Drawing) -> None:
    wide, _ = size_of(art.FLAG)
    for x, color in zip(range(0, drawing.width, wide + 1), cycle(art.FLAG_COLORS)):
        drawing.stamp(x, 0, art.FLAG.replace("#", color))


def _stand(drawing: Drawing, x: int, foot: int, child: str, face: str, level: Level) -> None:
    y = foot - art.CHILD_HEIGHT
    across, down = art.FACE_CORNER
    drawing.stamp(x, y, with_hair_shown(child, level)).stamp(x + across, y + down, face)


def _slice_of(flavor: Flavor) -> str:
    colors = flavor.top + flavor.side + flavor.sponge + flavor.filling
    return recolored(art.SLICE, "1234", colors)
