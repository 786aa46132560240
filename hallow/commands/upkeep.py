"""The bulletins, the nightly job, and what `doors check` asks."""

from common import Home, write_bulletins
from hallow.screens.look import PALETTE
from hallow.screens.scores import draw_bulletin
from hallow.store import sets
from hallow.store.scores import scores


def post_bulletins(home: Home) -> None:
    with home.locked():  # or a slower node could post an older list over a newer one
        listed = scores(home)
        write_bulletins(home, "HALLTOP", lambda canvas: draw_bulletin(canvas, listed), PALETTE)


def maintain(home: Home) -> list[str]:
    post_bulletins(home)
    return ["the bulletins are current"]


def inspect(home: Home) -> list[str]:
    sets.starting_set(home)  # A call would stop here, if anywhere.
    playable, faults = sets.survey(home)
    doubts = [
        f"{found.path}: {doubt}" for found in playable for doubt in [*found.doubts, *found.as_read]
    ]
    return [*doubts, *(f"not offered as questions: {fault}" for fault in faults)]
