"""The bulletins, the month's end and the nightly job."""

from common import Home, plural, post_stories, write_bulletins
from tick import store
from tick.screens.look import PALETTE
from tick.screens.scores import draw_scores
from tick.screens.stories import story_of_month


def post_bulletins(home: Home) -> None:
    with home.locked():  # or a slower node could post an older list over a newer one
        scores = store.scores(home)
        month = store.month(home)
        write_bulletins(home, "TICKTOP", lambda canvas: draw_scores(canvas, scores, month), PALETTE)


def announce_winner(home: Home) -> None:
    if winner := store.take_new_winner(home):
        home.log(f"{winner.name} won {winner.first_day:%B %Y} with ${winner.winnings}")
        post_stories(home, [story_of_month(winner)])


def maintain(home: Home) -> list[str]:
    forgotten = store.forget_old_plays(home)
    announce_winner(home)
    post_bulletins(home)
    return [f"dropped {plural(forgotten, 'old row')} from TICK.USE; the bulletins are current"]
