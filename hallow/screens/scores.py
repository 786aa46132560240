"""The score lists, for the caller and for the bulletins."""

from collections.abc import Sequence

from common import Call, Canvas, Color, Column, Span, any_key, heading, table
from hallow.rules.scores import Score, top_ten
from hallow.screens.look import PALETTE, TITLE, minutes_and_seconds

_BULLETIN_ROWS = 20
_PLACE = Column("#", 2, "right")
_TALLY = (Column("Treats", 6, "right"), Column("Visits", 6, "right"), Column("Time", 6, "right"))
_NOBODY = "Nobody has brought a treat home yet."


def show_scores(call: Call, set_name: str, scores: Sequence[Score], lit: int | None = None) -> None:
    canvas = call.canvas(PALETTE)
    heading(canvas, TITLE, f"Top ten: {set_name}")
    rows = [
        [*_cells(place, score), (score.day.isoformat(), Color.GREY)]
        for place, score in enumerate(scores, 1)
    ]
    columns = (_PLACE, Column("Trick-or-treater", 32), *_TALLY, Column("On", 10))
    table(canvas, 3, columns, rows, lit=lit)
    canvas.center(17, "Most treats first, then fewest visits, then time." if scores else _NOBODY)
    any_key(call, canvas)


def draw_bulletin(canvas: Canvas, scores: Sequence[Score]) -> None:
    """One screen, so the more sets there are, the fewer of each one's best are shown."""
    heading(canvas, TITLE, "The fullest bags")
    names = sorted({score.set_name for score in scores})[:_BULLETIN_ROWS]
    rows = [
        [(name if place == 1 else "", Color.LIGHT_MAGENTA), *_cells(place, score)]
        for name in names
        for place, score in enumerate(top_ten(scores, name)[: _BULLETIN_ROWS // len(names)], 1)
    ]
    table(
        canvas, 2, (Column("Questions", 14), _PLACE, Column("Trick-or-treater", 28), *_TALLY), rows
    )
    if not scores:
        canvas.center(5, _NOBODY)


def _cells(place: int, score: Score) -> list[Span]:
    return [
        (str(place), Color.YELLOW),
        (score.name, Color.WHITE),
        (str(score.treats), Color.LIGHT_GREEN),
        (str(score.visits), Color.GREY),
        (minutes_and_seconds(score.seconds), Color.GREY),
    ]
