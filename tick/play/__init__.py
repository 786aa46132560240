"""One call: the title, and then the visit."""

from pathlib import Path

from common import Assets, Call, Home, title_screen
from tick.screens.look import PALETTE, TITLE


def play(call: Call, home: Home) -> None:
    assets = Assets(home, Path(__file__).parents[1] / "assets")
    title_screen(call, assets.picture("TICK", call.level), PALETTE, words=TITLE)
    from tick.play.visit import Visit  # Only now: the caller was waiting for the title.

    Visit(call, home, assets).run()
