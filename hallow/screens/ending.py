"""The end of a night: the tally, and a jack-o'-lantern for each right answer."""

from common import PROMPT_ROW, WIDTH, Canvas, Color, Key, big_letters, heading, offer, plural
from hallow.rules import PUMPKINS, Night
from hallow.screens import bag
from hallow.screens.look import PALETTE, TITLE, carved
from quiz.rules.quiz import Ending
from quiz.screens.drawing import paint
from quiz.screens.round import Round
from quiz.screens.stage import wait_at_ending

_GROUND_ROW = PROMPT_ROW - 1
_BANNER = "Happy Halloween!"
_BANNER_ROWS = 3
_MOST_LARGE_LANTERNS = 20
# Narrow enough for ten to stand in a row.
_LANTERN = "...gg..  .oogoo.  oYoooYo  oYoooYo  ooooooo  oYoooYo  ooYYYoo  .ooooo."
_SMALL_LANTERN = "..g..  .ogo.  oYoYo  ooooo"
_TYPED_LANTERN = (" _|_  ", "(^.^) ", "(vvv) ")
_TYPED_A_ROW = 13
_TYPED_ROW = 13
_ENDINGS = {
    Ending.FINISHED: "Your bag is full!",
    Ending.TIME_UP: "Time is up!",
    Ending.GAVE_UP: "Home early!",
}


def show_ending(round_: Round, night: Night, ending: Ending, place: int | None) -> None:
    canvas = round_.call.canvas(PALETTE)
    heading(canvas, TITLE, round_.player)
    if canvas.plain:
        _type_lanterns(canvas, night.right)
        bag.draw_bag(canvas, 0, 2, night.bag)
        x, y = 0, 7
    else:
        top = _draw_lanterns(canvas, night.right)
        y = top - bag.HEIGHT - 1
        if y > _BANNER_ROWS:
            for row, letters in enumerate(big_letters(_BANNER), (y - _BANNER_ROWS + 2) // 2):
                canvas.center(row, letters, Color.YELLOW)
        bag.draw_bag(canvas, 0, y, night.bag)
        x, y = bag.WIDTH + 2, y + 1
    lines = [
        (_headline(night, ending), Color.YELLOW),
        (f"You answered {plural(night.right, 'question')} correctly.", Color.WHITE),
        (f"You got {plural(night.treats, 'treat')}.", Color.LIGHT_GREEN),
        (f"You got {plural(night.apples, 'wormy apple')}.", Color.LIGHT_RED),
        (_verdict(night, place), Color.YELLOW),
    ]
    step = 1 if canvas.plain else 2
    for at, line in enumerate(lines):
        canvas.write(x, y + at * step, [line])
    offer(canvas, "", {Key.ENTER: "Go on"})
    wait_at_ending(round_, canvas)


def _verdict(night: Night, place: int | None) -> str:
    if place is not None:
        cheer = "A perfect night!" if night.treats == night.length else "Well done!"
        return f"{cheer} Number {place + 1} in town."
    return "Come back soon!"


def _headline(night: Night, ending: Ending) -> str:
    if ending is Ending.FINISHED and night.length < PUMPKINS:  # The bag has room to spare.
        return "That was the last door!"
    return _ENDINGS[ending]


def _draw_lanterns(canvas: Canvas, count: int) -> int:
    """In rows, from the ground up. Returns the top row of the screen that they take."""
    lantern = _LANTERN if count <= _MOST_LARGE_LANTERNS else _SMALL_LANTERN
    picture = paint(carved(lantern, canvas.level), canvas.level)
    across = len(picture[0]) + 1
    a_row = (WIDTH + 1) // across
    y = _GROUND_ROW
    for placed in range(0, count, a_row):
        y -= len(picture)
        in_row = min(a_row, count - placed)
        left = (WIDTH + 1 - in_row * across) // 2
        for at in range(in_row):
            canvas.paste(left + at * across, y, picture)
    canvas.write(0, _GROUND_ROW, "▀" * WIDTH, Color.GREEN)
    return y


def _type_lanterns(canvas: Canvas, count: int) -> None:
    if not canvas.pictures:
        return
    shape = _TYPED_LANTERN if count <= 2 * _TYPED_A_ROW else _TYPED_LANTERN[:2]
    rows = [
        part * min(_TYPED_A_ROW, count - placed)
        for placed in range(0, count, _TYPED_A_ROW)
        for part in shape
    ]
    for y, row in enumerate(rows, _TYPED_ROW):
        canvas.write(0, y, row)
