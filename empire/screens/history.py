"""A game's history: the centres that each power held, year by year, and the way into any year."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from common import PROMPT_ROW, Assets, Call, Canvas, Column, heading, table
from empire.rules.europe import POWERS
from empire.rules.position import Part, Position, Refused, Season
from empire.screens.graph import show_graph
from empire.screens.look import INKS, Line
from empire.screens.map.browser import step_through
from empire.screens.map.timeline import Timeline, ask_year
from empire.screens.news import browse_news
from empire.screens.paging import ROWS, page_number, page_through

_COLUMNS = (Column("Year", 4), *(Column(power.title(), 7, "right") for power in POWERS))


def browse_history(
    call: Call, assets: Assets, timeline: Timeline, counts: Mapping[int, Counter[str]], power: str
) -> Position | None:
    """`counts` has the centres of each power at the end of each year, from the first.

    Returns a board that was chosen for the sandbox.
    """
    if not counts:
        raise Refused("There is no history yet: no season has been judged.")
    rows: list[Line] = [
        (str(year), *((str(counts[year][each] or "-"), INKS[each]) for each in POWERS))
        for year in sorted(counts, reverse=True)
    ]

    def draw(canvas: Canvas, first: int) -> None:
        heading(canvas, "History: centres held, by year", page_number(first, len(rows)))
        table(canvas, 2, _COLUMNS, rows[first : first + ROWS])

    years = range(min(counts), max(counts) + 1)
    show_map = partial(step_through, call, assets, timeline, power, offers_sandbox=True)
    board = None
    while not board:
        extras = {"G": "Graph"} if call.canvas().pictures else {}
        extras |= {"R": "Replay", "O": "Orders of a year", "M": "Map"}
        choice, canvas, _ = page_through(call, len(rows), draw, extras)
        if choice == "Q":
            return None
        if choice == "G":
            show_graph(call, counts)
        elif choice == "R":
            board = show_map(start=timeline.seasons[0])
        elif year := ask_year(call, canvas, years, PROMPT_ROW):
            if choice == "O":
                seasons = [season for season in timeline.seasons if season.year == year]
                board = browse_news(call, assets, timeline, seasons, power)
            else:  # The board that a year left is the one that the next begins on.
                board = show_map(start=Season(year + 1, Part.SPRING))
    return board
