"""A page of the challenge list: the rivals' cars in the staging lanes, or the same in words."""

from collections.abc import Sequence

from common import WIDTH, Canvas, Color, shorten
from mcrace.rules.challenges import Match
from mcrace.screens.boards.board_art import ink_of, short_rank, sign
from mcrace.screens.boards.rivals_art import BAY_WIDTH, LANES_END, SIDE, SIDE_WIDTH, draw_lanes
from mcrace.screens.look import dollars

_MOST_ROOMY_LANES = 6
_FEWEST_LANES = 3
_NAME_WIDTH = 25  # with its tags
_FIGURES = BAY_WIDTH + 1 + _NAME_WIDTH  # their first column
_BOARD_WIDTH = SIDE - BAY_WIDTH
_TEXT_WIDTH = _BOARD_WIDTH - 2
_TITLES = (
    "                       THEIR HEAD   WON-      YOU",
    " DRIVER                     START   LOST      WIN",
)
_FAIRNESS = "A slow car gets a head start, so that picking on a beginner is no easy money."


def draw_in_lanes(canvas: Canvas, matches: Sequence[Match], chosen: Match | None = None) -> None:
    rows_each = 3 if len(matches) <= _MOST_ROOMY_LANES else 2
    lanes = max(_FEWEST_LANES, len(matches))
    first = LANES_END - lanes * rows_each
    wanted = next((match for match in matches if match.bounty), None)
    paints = [match.rival.paint for match in matches]
    top = first - len(_TITLES)
    draw_lanes(canvas, top, rows_each, paints, wanted.rival.paint if wanted else None)
    for y, titles in enumerate(_TITLES, top):
        sign(canvas, BAY_WIDTH, y, titles, Color.BLACK, Color.CYAN, _BOARD_WIDTH, "left")
    for lane in range(lanes):
        y = first + lane * rows_each
        if lane < len(matches):
            _draw_lane(canvas, y, rows_each, lane + 1, matches[lane], matches[lane] is chosen)
        else:
            canvas.write(BAY_WIDTH + 1, y + 1, "This lane is open.", Color.DARK_GREY)
    if wanted:
        _letter_poster(canvas, wanted, matches.index(wanted) + 1)
    canvas.center(LANES_END, _FAIRNESS, Color.LIGHT_CYAN)


def draw_in_words(canvas: Canvas, matches: Sequence[Match]) -> None:
    for number, match in enumerate(matches, 1):
        rival = match.rival
        marks = f"BOUNTY {dollars(match.bounty)}  " if match.bounty else ""
        marks += "REVENGE  " if match.is_revenge else ""
        purses = f"win {dollars(match.purse)}, they get {dollars(match.rivals_purse)}"
        name = shorten(rival.name, WIDTH - len(f"[1]   {marks}{purses}"))
        canvas.write(0, 2 * number, f"[{number}] {name}  {marks}{purses}")
        start = f"starts {match.head_start:.2f} s ahead" if match.head_start else "even start"
        facts = (rival.engine.name, short_rank(rival.rank), f"reacts {_reaction(match)}", start)
        canvas.write(2, 2 * number + 1, f"{'  '.join(facts)}  you {match.won}-{match.lost}")
    canvas.center(LANES_END, _FAIRNESS)


def _draw_lane(
    canvas: Canvas, y: int, rows: int, number: int, match: Match, is_chosen: bool
) -> None:
    rival = match.rival
    paper = Color.BLUE if canvas.scenery and number % 2 == 0 else Color.BLACK
    if is_chosen:
        paper = Color.RED
    for row in range(y, y + rows):
        sign(canvas, BAY_WIDTH, row, "", Color.GREY, paper, _BOARD_WIDTH)
    sign(canvas, 0, y, f"[{number}]", Color.YELLOW, Color.BLUE if canvas.scenery else Color.BLACK)
    canvas.hot_spot(0, y, SIDE, rows, str(number))
    x = BAY_WIDTH + 1
    name_ink = ink_of(rival.paint)
    if is_chosen or name_ink.dim == paper:
        name_ink = Color.WHITE
    tags = [("BOUNTY", Color.YELLOW, Color.RED)] if match.bounty else []
    if match.is_revenge:
        tags.append(("REVENGE", Color.WHITE, Color.MAGENTA if canvas.scenery else paper))
    room = _NAME_WIDTH
    for tag, ink, tag_paper in reversed(tags):
        sign(canvas, x + room - len(tag), y, tag, ink, tag_paper)
        room -= len(tag) + 1
    sign(canvas, x, y, shorten(rival.name, room), name_ink, paper)
    start = f"{match.head_start:.2f} s" if match.head_start else "none"
    record = f"{match.won}-{match.lost}"
    purse = (f"{dollars(match.purse):>9}", Color.LIGHT_GREEN if canvas.scenery else Color.WHITE)
    sign(canvas, _FIGURES, y, [f"{start:>7} {record:^6}", purse], Color.WHITE, paper)
    theirs = f"they win {dollars(match.rivals_purse)}"
    sign(canvas, x, y + 1, theirs, Color.GREY, paper, _TEXT_WIDTH, "right")
    sign(canvas, x, y + 1, f"{rival.engine.name}, reacts {_reaction(match)}", Color.GREY, paper)
    if rows > 2:
        car_name = f' in "{rival.car_name}"' if rival.car_name else ""
        about = shorten(f"{short_rank(rival.rank)}{car_name}", _TEXT_WIDTH)
        sign(canvas, x, y + 2, about, name_ink, paper)


def _letter_poster(canvas: Canvas, match: Match, number: int) -> None:
    sign(canvas, SIDE, 1, "W A N T E D", Color.YELLOW, Color.RED, SIDE_WIDTH)
    sign(
        canvas, SIDE, 8, shorten(match.rival.name, SIDE_WIDTH), Color.BLACK, Color.GREY, SIDE_WIDTH
    )
    sign(canvas, SIDE, 9, f"in lane {number}", Color.BLACK, Color.GREY, SIDE_WIDTH)
    sign(canvas, SIDE, 10, "BOUNTY", Color.WHITE, Color.RED, SIDE_WIDTH)
    sign(canvas, SIDE, 11, dollars(match.bounty), Color.YELLOW, Color.RED, SIDE_WIDTH)


def _reaction(match: Match) -> str:
    return f"{match.rival.reaction_ms / 1000:.2f}"
