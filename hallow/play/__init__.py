"""One call: the title, and then the visit."""

from common import Assets, Call, Home, title_screen
from hallow.screens.look import PALETTE
from hallow.store import sets


def play(call: Call, home: Home) -> None:
    assets = Assets(home, sets.BUILT_IN)
    chosen = sets.starting_set(home)
    title_screen(call, assets.picture("HALLOW", call.level), PALETTE)
    from hallow.play.visit import visit  # Only now: the caller was waiting for the title.

    visit(call, home, assets, chosen)
