"""The bulletins and the nightly job."""

from common import Home, plural, write_bulletins
from tick import store
from tick.screens.look import PALETTE
from tick.screens.scores import draw_scores


def post_bulletins(home: Home) -> None:
    with home.locked():  # or a slower node could post an older list over a newer one
        scores = store.scores(home)
        write_bulletins(home, "TICKTOP", lambda canvas: draw_scores(canvas, scores), PALETTE)


def maintain(home: Home) -> list[str]:
    forgotten = store.forget_old_plays(home)
    post_bulletins(home)
    return [f"dropped {plural(forgotten, 'old row')} from TICK.USE; the bulletins are current"]
