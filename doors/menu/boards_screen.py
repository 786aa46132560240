"""The boards' ranking, as callers see it."""

from collections.abc import Sequence
from math import ceil

from common import Call, Canvas, Color, Column, Home, Span, heading, menu, table
from common.call.call import caller_of
from common.data.players.identity import Account
from doors.boards.ranking import RULE, BoardRank
from doors.menu.porch import PALETTE
from doors.standings import all_standings

_TABLE_ROW = 4
_BOARDS_A_PAGE = 14
_BAR_WIDTH = 34
_COLUMNS = (
    Column("Place", 5, "right"),
    Column("Board", 10),
    Column("Players", 7, "right"),
    Column("Points", 6, "right"),
)
_MEDALS = {1: Color.YELLOW, 2: Color.GREY, 3: Color.LIGHT_RED}


def show_boards(call: Call, home: Home) -> None:
    ranks = all_standings(home).boards
    own_tag = Account.of(caller_of(call)).board or None
    pages = max(1, ceil(len(ranks) / _BOARDS_A_PAGE))
    page = 0
    while True:
        canvas = call.canvas(PALETTE)
        heading(canvas, "The boards")
        canvas.center(2, RULE)
        most = max((rank.points for rank in ranks), default=0)
        _draw_table(canvas, ranks[page * _BOARDS_A_PAGE :][:_BOARDS_A_PAGE], most, own_tag)
        choices = {"M": f"More ({page + 1} of {pages})"} if pages > 1 else {}
        choices["Q"] = "Back to the porch"
        choice = menu(call, canvas, "", choices, default="Q", redraws=True)
        if choice == "Q":
            return
        if choice == "M":
            page = (page + 1) % pages


def _draw_table(canvas: Canvas, ranks: Sequence[BoardRank], most: int, own_tag: str | None) -> None:
    columns = list(_COLUMNS)
    rows: list[list[str | Span]] = [
        [str(rank.place), rank.name, f"{rank.players:,}", f"{rank.points:,}"] for rank in ranks
    ]
    if not canvas.plain:
        columns.append(Column("", _BAR_WIDTH))
        for row, rank in zip(rows, ranks, strict=True):
            bar = "■" * ceil(_BAR_WIDTH * rank.points / max(1, most))
            row.append((bar, _MEDALS.get(rank.place, Color.BROWN)))
    own = next((at for at, rank in enumerate(ranks) if rank.tag == own_tag), None)
    table(canvas, _TABLE_ROW, columns, rows, lit=own)
