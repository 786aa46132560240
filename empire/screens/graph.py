"""The graph of centres by year: each year is a bar of all 34, shared out among the powers."""

from collections import Counter
from collections.abc import Mapping

from common import Call, Canvas, Color, Level, heading
from empire.rules.europe import CENTRES, POWERS
from empire.rules.position import FIRST_YEAR, opening
from empire.screens.look import INKS, margin
from empire.screens.map.terrain import TONES
from empire.screens.paging import ROWS, page_number, page_through

_CELLS_A_CENTRE = 2  # so that even one has room for its owner's initial and its number
_TOP = 4
_THICKEST = 4  # rows to a year, while there are few


def show_graph(call: Call, counts: Mapping[int, Counter[str]]) -> None:
    bars = [(str(year), counts[year]) for year in sorted(counts)]
    if min(counts) == FIRST_YEAR:
        bars.insert(0, ("Start", opening().centre_counts()))

    def draw(canvas: Canvas, first: int) -> None:
        heading(canvas, "Graph: centres held, by year", page_number(first, len(bars)))
        canvas.center(2, [*((f"{power.title()}  ", INKS[power]) for power in POWERS), "... free"])
        thickness = 1 if canvas.plain else max(1, min(_THICKEST, ROWS // len(bars)))
        for number, (year, held) in enumerate(bars[first : first + ROWS]):
            top = _TOP + thickness * number
            left = canvas.write(margin(canvas), top, f"{year:>5} ")
            for y in range(top, top + thickness):
                _draw_bar(canvas, left, y, held, is_labelled=y == top)

    page_through(call, len(bars), draw)


def _draw_bar(canvas: Canvas, left: int, y: int, held: Counter[str], *, is_labelled: bool) -> None:
    x = left
    for number, power in enumerate(power for power in POWERS if held[power]):
        label = f"{power[0]}{held[power]}" if is_labelled else ""
        rest = _CELLS_A_CENTRE * held[power] - len(label)
        if canvas.level is Level.COLOR:
            tone = TONES[power]
            fill = " " if tone.color == tone.paper else "█"
            x = canvas.write(x, y, [label, (fill * rest, tone.color)], tone.lettering, tone.paper)
        elif canvas.plain:
            x = canvas.write(x, y, label + "=-"[number % 2] * rest)
        elif number % 2:
            x = canvas.write(x, y, [(label, Color.WHITE), "░" * rest])
        else:
            x = canvas.write(x, y, label + " " * rest, Color.BLACK, Color.GREY)
    canvas.write(x, y, "." * (left + _CELLS_A_CENTRE * len(CENTRES) - x))
