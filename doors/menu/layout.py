"""Where each game stands in the menu's list. Plain arithmetic: nothing is drawn here.

A few games get a row each, with their blurbs, under as tall a picture as they leave room for. More
get a low picture and up to three columns, under their groups' headings. Past that there are pages.
The doorstep goes between the picture and the list, wherever there are two rows to spare.
"""

from collections.abc import Container, Sequence
from math import ceil
from typing import NamedTuple

from common import PROMPT_ROW, WIDTH, width_of
from doors.games import KEYS, Game

TALL_PICTURE = 17  # rows
LOW_PICTURE = 10
_FEW = 7
_ROWS_UNDER_TALL = PROMPT_ROW - TALL_PICTURE - 1
_MOST_ROWS = PROMPT_ROW - LOW_PICTURE - 1  # The row above the prompt is for the lit game's blurb.
_MOST_COLUMNS = 3
KEY_WIDTH = len("[1] ")
_LONGEST_TITLE = 30
_GAP = 2
_LINE_WIDTH = 44  # of a greeting. It is kept free, so that nothing moves when one comes.
_DOORSTEP_ROWS = 2

Item = Game | str  # a game, or a group's heading


class Entry(NamedTuple):
    item: Item
    x: int
    y: int
    width: int


class Page(NamedTuple):
    entries: list[Entry]
    picture_rows: int
    title_width: int | None  # Where there is room for blurbs, they follow titles of this width.

    @property
    def has_doorstep(self) -> bool:
        top = min((entry.y for entry in self.entries), default=TALL_PICTURE + 1)
        return top - self.picture_rows >= _DOORSTEP_ROWS

    @property
    def games(self) -> list[Game]:
        return [entry.item for entry in self.entries if isinstance(entry.item, Game)]


class PorchKeys(NamedTuple):
    paper: str
    wall: str


SPARE_KEYS = PorchKeys(paper="=", wall="#")  # No game can have these, so they always work.
SPARE_BOARDS_KEY = "%"


def boards_key(taken: Container[str]) -> str:
    return SPARE_BOARDS_KEY if "B" in taken else "B"


def porch_keys(taken: Container[str]) -> PorchKeys:
    """The ones to show. Callers type ahead, so a game that has N or W keeps it."""
    return PorchKeys(
        paper=SPARE_KEYS.paper if "N" in taken else "N",
        wall=SPARE_KEYS.wall if "W" in taken else "W",
    )


def lay_out(games: Sequence[Game], *, has_own_picture: bool) -> list[Page]:
    """Our porch can lose some rows. A sysop's picture can't, so two columns spare it."""
    items = _under_headings(games)
    if has_own_picture and _ROWS_UNDER_TALL < len(items) <= 2 * _ROWS_UNDER_TALL:
        return [_side_by_side(_columns_of(items, _ROWS_UNDER_TALL), TALL_PICTURE, TALL_PICTURE)]
    if len(items) <= _FEW:
        top = min(TALL_PICTURE + 1, PROMPT_ROW - len(items))
        return [_one_column(items, top, top - (1 if has_own_picture else _DOORSTEP_ROWS))]
    if len(items) <= _MOST_ROWS:
        top = _top_under_low_picture(PROMPT_ROW - LOW_PICTURE - len(items))
        return [_one_column(items, top, LOW_PICTURE)]
    rows = _MOST_ROWS
    count = len(_columns_of(items, rows))
    if count <= _MOST_COLUMNS:  # Then make them of a like length.
        rows = ceil(len(items) / count)
        while len(_columns_of(items, rows)) > count:
            rows += 1
    columns = _columns_of(items, rows)
    top = _top_under_low_picture(_MOST_ROWS - rows)
    starts = range(0, len(columns), _MOST_COLUMNS)
    return [_side_by_side(columns[at : at + _MOST_COLUMNS], top, LOW_PICTURE) for at in starts]


def _top_under_low_picture(spare_rows: int) -> int:
    doorstep = _DOORSTEP_ROWS if spare_rows >= _DOORSTEP_ROWS else 0
    return LOW_PICTURE + doorstep + ceil((spare_rows - doorstep) / 2)


def _under_headings(games: Sequence[Game]) -> list[Item]:
    groups: dict[str, list[Game]] = {}
    for game in games:
        groups.setdefault(game.group or "Other doors", []).append(game)
    if len(groups) == 1:
        return list(games)
    items: list[Item] = []
    for heading, members in groups.items():
        items += [heading, *members]
    return items


def _columns_of(items: Sequence[Item], rows: int) -> list[list[Item]]:
    """A heading is never left at the foot of a column, and a page always begins with one."""
    columns: list[list[Item]] = [[]]
    heading = None
    for item in items:
        is_heading = isinstance(item, str)
        if len(columns[-1]) >= (rows - 1 if is_heading else rows):
            begins_page = len(columns) % _MOST_COLUMNS == 0
            columns.append([heading] if heading and begins_page and not is_heading else [])
        heading = item if is_heading else heading
        columns[-1].append(item)
    return columns


def _one_column(items: Sequence[Item], top: int, picture_rows: int) -> Page:
    games = [item for item in items if isinstance(item, Game)]
    titles = min(_LONGEST_TITLE, max((width_of(game.title) for game in games), default=0))
    blurbs = max([_LINE_WIDTH, *(width_of(game.blurb) for game in games)])
    width = min(WIDTH - 4, KEY_WIDTH + titles + 3 + blurbs)
    x = (WIDTH - width) // 2
    entries = [Entry(item, x, y, width) for y, item in enumerate(items, top)]
    return Page(entries, picture_rows, titles)


def _side_by_side(columns: Sequence[Sequence[Item]], top: int, picture_rows: int) -> Page:
    widths = [max(map(_width_of, column)) for column in columns]
    while sum(widths) + _GAP * (len(widths) - 1) > WIDTH - 2:
        widths[widths.index(max(widths))] -= 1
    gap = min(6, (WIDTH - 2 - sum(widths)) // max(1, len(widths) - 1))
    x = (WIDTH - sum(widths) - gap * (len(widths) - 1)) // 2
    # Games beyond the last key borrow, for this page, the keys of other pages' games.
    own = {item.key for column in columns for item in column if isinstance(item, Game)}
    spare = (key for key in KEYS if key not in own)
    entries = []
    for column, width in zip(columns, widths, strict=True):
        for y, item in enumerate(column, top):
            if isinstance(item, Game) and not item.key:
                item = item._replace(key=next(spare))
            entries.append(Entry(item, x, y, width))
        x += width + gap
    return Page(entries, picture_rows, None)


def _width_of(item: Item) -> int:
    if isinstance(item, str):
        return min(_LONGEST_TITLE, width_of(item))
    return KEY_WIDTH + min(_LONGEST_TITLE, width_of(item.title))
