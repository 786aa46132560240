"""The title. It imports nothing of the game's, since a caller is waiting for it."""

from common import PROMPT_ROW, Assets, Call, any_key

TITLE = "Empire 1901"


def show_title(call: Call, assets: Assets) -> None:
    canvas = call.canvas()
    canvas.paste(0, 0, assets.picture("EMPIRE", call.level)[:PROMPT_ROW])
    any_key(call, canvas)
