"""One call: the title, and then the visit."""

from pathlib import Path

from common import Assets, Call, Home, title_screen
from hallow.screens.look import PALETTE, TITLE


def play(call: Call, home: Home) -> None:
    assets = Assets(home, Path(__file__).parents[1] / "assets")
    title_screen(call, assets.picture("HALLOW", call.level), PALETTE, wait=False, words=TITLE)
    from hallow.store import sets  # Only now: the caller was waiting for the title.

    chosen = sets.starting_set(home)  # A bad set ends the call here, before any key.
    call.hot_key()
    from hallow.play.visit import visit

    visit(call, home, assets, chosen)
