"""One call: the title, and then the visit."""

from pathlib import Path

from common import Assets, Call, Home, title_screen
from mcrace.screens.look import PALETTE, TITLE
from mcrace.settings import HIGH_SPEED_MODEM


def play(call: Call, home: Home) -> None:
    if home.settings[HIGH_SPEED_MODEM]:
        call.use_flow_control()
    assets = Assets(home, Path(__file__).parents[1] / "assets")
    title_screen(call, assets.picture("MCRACE", call.level), PALETTE, words=TITLE)
    from mcrace.play.visit import Visit  # Only now: the caller was waiting for the title.

    Visit(call, home, assets).run()
