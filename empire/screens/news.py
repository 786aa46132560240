"""Lists of orders: the caller's own, and the news of judged seasons."""

from collections.abc import Sequence
from functools import partial

from common import Assets, Call, Canvas, Color, heading, pager, plural
from empire.rules import legal
from empire.rules.europe import NAMES
from empire.rules.game import Desk
from empire.rules.judge import Verdict
from empire.rules.position import Position, Refused, Season
from empire.rules.seasons import Report
from empire.screens import words
from empire.screens.look import PALETTE, Line, margin
from empire.screens.map.browser import step_through
from empire.screens.map.timeline import Timeline
from empire.screens.paging import page_number, page_through
from empire.screens.results import centres_changed, report_lines, units_beaten

_PAGE_ROWS = 19
_STEPS = {"<": "Earlier", ",": "", ">": "Later", ".": ""}


def review_orders(call: Call, desk: Desk) -> None:
    position = desk.game.position
    lines: list[Line | str] = []
    for order in sorted(desk.orders, key=lambda order: order.place):
        lines.append(words.long_order(order))
        if doubt := words.doubt(position, desk.orders, order):
            lines.append([(f"    {doubt}", Color.LIGHT_RED)])
    if desk.orders_missing:
        given = {order.province for order in desk.orders}
        idle = ", ".join(NAMES[at] for at in legal.posts(position, desk.power) if at not in given)
        if lines:
            lines.append("")
        lines += [[(words.still_to_do(desk), Color.YELLOW)], f"No order yet for: {idle}."]
    title = f"{desk.power.title()}'s orders for {position.season}"
    pager(call, title, lines or ["You have nothing to order this season."], PALETTE)


def show_news(call: Call, reports: Sequence[Report], power: str) -> None:
    """Only to read. `browse_news` also leads to the map, and to other seasons."""
    pager(call, *_news_of(reports, power), PALETTE)


def browse_news(
    call: Call, assets: Assets, timeline: Timeline, seasons: Sequence[Season], power: str
) -> Position | None:
    """Of these seasons, to begin with. Returns a board that was chosen for the sandbox."""
    first = 0
    while True:
        title, lines = _news_of([timeline.report_of(season) for season in seasons], power)
        neighbours = _neighbours(timeline, seasons)
        extras = {"M": "Map"} | {key: _STEPS[key] for key in neighbours}
        draw = partial(_draw_page, title, lines)
        choice, _, first = page_through(
            call, len(lines), draw, extras, first=first, rows_a_page=_PAGE_ROWS
        )
        if choice == "Q":
            return None
        if choice in neighbours:
            seasons = [neighbours[choice]]
            first = 0
        elif board := step_through(
            call, assets, timeline, power, start=seasons[0], offers_sandbox=True
        ):
            return board


def _neighbours(timeline: Timeline, seasons: Sequence[Season]) -> dict[str, Season]:
    """The judged seasons on each side of these, by the keys that lead to them."""
    earlier = timeline.stop_at(seasons[0]) - 1
    later = timeline.stop_at(seasons[-1]) + 1
    stops = {"<": earlier, ",": earlier, ">": later, ".": later}
    return {key: timeline.seasons[at] for key, at in stops.items() if 0 <= at < timeline.last_stop}


def _draw_page(title: str, lines: Sequence[Line], canvas: Canvas, first: int) -> None:
    heading(canvas, title, page_number(first, len(lines), _PAGE_ROWS))
    for y, line in enumerate(lines[first : first + _PAGE_ROWS], 2):
        canvas.write(margin(canvas), y, line)


def _news_of(reports: Sequence[Report], power: str) -> tuple[str, list[Line]]:
    """Its title and lines."""
    if not reports:
        raise Refused("There is no news yet: no season has been judged.")
    lines: list[Line] = []
    for report in reports:
        if lines:
            lines += [[], [(f"== {report.before.season} ==", Color.YELLOW)]]
        lines += report_lines(report, power)
    return f"News of {reports[0].before.season}", lines


def headlines(reports: Sequence[Report], power: str) -> list[str]:
    """How the last moves went for one power, and what it has won or lost since."""
    if not reports or not power:
        return []
    first = reports[0]
    failed = sum(
        r.power == power and r.verdict is not Verdict.SUCCEEDS for r in first.outcome.results
    )
    tally = f"{plural(failed, 'order')} failed. See the News." if failed else "no order failed."
    changes = [text for report in reports for text in centres_changed(report, power)]
    return [f"{first.before.season}: {tally}", *changes, *units_beaten(reports[-1], power)]
