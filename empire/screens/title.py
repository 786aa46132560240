"""The title. It imports nothing of the game's, since a caller is waiting for it."""

from common import Assets, Call, title_screen

TITLE = "Empire 1901"


def show_title(call: Call, assets: Assets) -> None:
    title_screen(call, assets.picture("EMPIRE", call.level))
