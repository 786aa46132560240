"""The score list, for the caller and for the bulletins."""

from collections.abc import Sequence

from common import Call, Canvas, Color, Column, any_key, heading, table
from tick.rules.scores import Score
from tick.screens.look import PALETTE, TITLE

_COLUMNS = (
    Column("#", 2, "right"),
    Column("Dragon dodger", 44),
    Column("Won", 5, "right"),
    Column("On", 10),
)


def draw_scores(canvas: Canvas, scores: Sequence[Score], lit: int | None = None) -> None:
    heading(canvas, TITLE, "Top ten")
    rows = [
        (
            (str(place), Color.YELLOW),
            (score.name, Color.WHITE if place == 1 else Color.GREY),
            (f"${score.dollars}", Color.LIGHT_GREEN),
            (score.day.isoformat(), Color.CYAN),
        )
        for place, score in enumerate(scores, 1)
    ]
    table(canvas, 3, _COLUMNS, rows, lit=lit)
    if not scores:
        canvas.center(6, "No winners yet. The dragon is very pleased with itself.")


def show_scores(
    call: Call, scores: Sequence[Score], lit: int | None = None, *, out_of_plays: bool = False
) -> None:
    canvas = call.canvas(PALETTE)
    draw_scores(canvas, scores, lit)
    if out_of_plays:
        canvas.center(18, "That's all your plays for today. More tomorrow!", Color.LIGHT_MAGENTA)
    any_key(call, canvas)
