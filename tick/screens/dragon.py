"""The dragon, and its breath."""

from common import PROMPT_ROW, WIDTH, Assets, Call, Color, any_key
from tick.screens.look import PALETTE

_MOUTH = 44  # The picture right of this column is revealed in a sweep, as a jet of fire.
_FRAMES = 8


def show_dragon(call: Call, assets: Assets) -> None:
    picture = assets.picture("TICKDRGN", call.level)[: PROMPT_ROW - 1]
    canvas = call.canvas(PALETTE)
    if not canvas.plain:
        for frame in call.frames(_FRAMES, 0.7):
            reach = _MOUTH + (WIDTH - _MOUTH) * frame // (_FRAMES - 1)
            canvas.paste(0, 0, [row[:reach] for row in picture])
            call.show(canvas, skippable=True)
    canvas.paste(0, 0, picture)
    canvas.center(PROMPT_ROW - 1, "Ohhhh Noooo! The dragon leaves you bankrupt.", Color.LIGHT_RED)
    any_key(call, canvas)
