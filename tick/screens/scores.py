"""The top ten and the month, side by side, for the caller and for the bulletins."""

from collections.abc import Sequence
from datetime import date

from common import WIDTH, Call, Canvas, Color, Span, any_key, heading, shorten, width_of
from tick.rules.month import Month, Tally
from tick.rules.scores import LIST_LENGTH, Score
from tick.screens import cast, studio
from tick.screens.look import PALETTE, TITLE

_BOARDS_Y = 8
_TOP_TEN_WIDTH = 33
_NAME_WIDTH = 13
_PLAIN_PLAYERS = 5  # In plain text the month is under the top ten, where there is room for few.
_NARROW_PLAYERS = 3  # The sentences below them wrap.
_NO_WINNERS = ("No winners yet.", "The dragon is very", "pleased with itself.")
_NO_PLAYERS = ("Nobody has finished a game this month.", "One win takes the lead!")
_FIGURES = "   Won Run Best 1950 Eaten"
_MESSAGE_ROW = 21


def draw_scores(
    canvas: Canvas, scores: Sequence[Score], month: Month, lit: int | None = None, name: str = ""
) -> None:
    """`lit` is a place in the top ten to mark, and `name` the player to mark in the month."""
    if canvas.plain:
        _tell_scores(canvas, scores, month, lit, name)
    else:
        _draw_set(canvas, month)
        _draw_top_ten(canvas, scores, month, lit)
        _draw_month(canvas, month, name)
    heading(canvas, TITLE, "Top ten")


def show_scores(
    call: Call,
    scores: Sequence[Score],
    month: Month,
    lit: int | None = None,
    *,
    out_of_plays: bool = False,
) -> None:
    canvas = call.canvas(PALETTE)
    draw_scores(canvas, scores, month, lit, call.name)
    if out_of_plays:
        words = "That's all your plays for today. More tomorrow!"
        canvas.center(_MESSAGE_ROW, words, Color.LIGHT_MAGENTA)
    any_key(call, canvas)


def _draw_set(canvas: Canvas, month: Month) -> None:
    """Above the boards: the cup with its holder's name, and the dragon looking on."""
    drawing = studio.new_drawing(_BOARDS_Y)
    if canvas.scenery:
        drawing.box(0, 2, WIDTH, 14, "5")
        studio.shine_spotlight(drawing, 11, 2, 14)
        studio.hang_curtain(drawing, 0, 2, 3, 14)
        studio.hang_curtain(drawing, WIDTH - 5, 2, 5, 14)
    drawing.stamp(5, 4, cast.CUP)
    studio.place_dragon(drawing, 49, 2)
    if canvas.scenery:
        drawing.stamp(46, 12, cast.CLAW).stamp(74, 12, cast.CLAW)
    canvas.paste(0, 0, drawing.picture(canvas.level))
    if winner := month.winner:
        title = f"{winner.first_day:%B}'s winner"
        lines = (shorten(winner.name, 24), f"${winner.winnings}")
    else:
        title = "The cup"
        lines = ("goes to whoever wins", "the most in a month")
    studio.draw_sign(canvas, 20, 2, 27, 4, title)
    for y, line in enumerate(lines, 3):
        canvas.write(21, y, line, Color.WHITE, width=25, align="center")


def _draw_top_ten(canvas: Canvas, scores: Sequence[Score], month: Month, lit: int | None) -> None:
    studio.draw_sign(canvas, 0, _BOARDS_Y, _TOP_TEN_WIDTH, LIST_LENGTH + 3, "TOP TEN")
    canvas.write(
        1, _BOARDS_Y + 1, f"{_titles('Dragon dodger', _NAME_WIDTH + 1)}  Won     On", Color.CYAN
    )
    for place, score in enumerate(scores):
        row: list[Span] = [
            _entry(place, score.name, _NAME_WIDTH + 1, is_lit=place == lit),
            (f"${score.dollars} {_short_date(score.day, month)}", Color.YELLOW),
        ]
        canvas.write(1, _BOARDS_Y + 2 + place, row, paper=_paper(place == lit))
    _mark_open_places(canvas, 1, len(scores))
    if not scores:
        for y, line in enumerate(_NO_WINNERS, _BOARDS_Y + 5):
            canvas.write(1, y, line, width=_TOP_TEN_WIDTH - 2, align="center")


def _draw_month(canvas: Canvas, month: Month, name: str) -> None:
    x = _TOP_TEN_WIDTH
    title = f"{month.first_day:%B}'s winnings".upper()
    studio.draw_sign(canvas, x, _BOARDS_Y, WIDTH - x, LIST_LENGTH + 3, title)
    canvas.write(x + 1, _BOARDS_Y + 1, _titles("Player", _NAME_WIDTH) + _FIGURES, Color.CYAN)
    own = month.place_of(name)
    for y, (place, tally) in enumerate(_shown(month, own, LIST_LENGTH), _BOARDS_Y + 2):
        entry = _entry(place, tally.name, _NAME_WIDTH, is_lit=place == own)
        canvas.write(x + 1, y, [entry, (_figures(tally), Color.YELLOW)], paper=_paper(place == own))
    _mark_open_places(canvas, x + 1, len(month.players))
    if not month.players:
        for y, line in enumerate(_NO_PLAYERS, _BOARDS_Y + 5):
            canvas.write(x + 1, y, line, width=WIDTH - x - 2, align="center")


def _mark_open_places(canvas: Canvas, x: int, taken: int) -> None:
    if taken and canvas.scenery:
        for place in range(taken, LIST_LENGTH):
            canvas.write(x, _BOARDS_Y + 2 + place, f"{place + 1:3} Your name here", Color.DARK_GREY)


def _tell_scores(
    canvas: Canvas, scores: Sequence[Score], month: Month, lit: int | None, name: str
) -> None:
    room = max(len("Dragon dodger"), min(44, canvas.width - 22))
    canvas.write(0, 1, f"{_titles('Dragon dodger', room)}  Won  On")
    for place, score in enumerate(scores):
        entry = _entry(place, score.name, room, is_lit=place == lit)
        canvas.write(0, 2 + place, [entry, f"${score.dollars}  {score.day}"])
    if not scores:
        canvas.write(0, 2, " ".join(_NO_WINNERS))
    room = max(len("Sep"), min(44, canvas.width - len(_FIGURES) - 5))
    own = month.place_of(name)
    count = _PLAIN_PLAYERS if canvas.width >= WIDTH else _NARROW_PLAYERS
    if month.players:
        canvas.write(0, 13, _titles(f"{month.first_day:%b}", room) + _FIGURES)
    for y, (place, tally) in enumerate(_shown(month, own, count), 14):
        canvas.write(0, y, [_entry(place, tally.name, room, is_lit=place == own), _figures(tally)])
    if winner := month.winner:
        holder = shorten(winner.name, 40)
        canvas.write(0, 20, f"{winner.first_day:%B}'s winner: {holder}, ${winner.winnings}.")


def _shown(month: Month, own: int | None, room: int) -> list[tuple[int, Tally]]:
    """The best, with their places. The caller's own row is always among them."""
    ranked = list(enumerate(month.players))
    if own is not None and own >= room:
        return [*ranked[: room - 1], ranked[own]]
    return ranked[:room]


def _titles(title: str, room: int) -> str:
    return f"  # {title:{room}} "


def _entry(place: int, name: str, room: int, *, is_lit: bool) -> Span:
    """A place and a name. The mark is for terminals that have no colour."""
    number = f"{'>' if is_lit else ''}{place + 1:2}".rjust(3)
    room -= len(number) - 3
    short = shorten(name, room)
    padding = " " * (room - width_of(short))
    return f"{number} {short}{padding} ", Color.WHITE


def _figures(tally: Tally) -> str:
    won = f"${tally.winnings}" if tally.winnings < 100_000 else f"${tally.winnings // 1000}k"
    return f"{won:>6}{tally.streak:4}{tally.best_run:5}{tally.jackpots:5}{tally.eaten:6}"


def _short_date(day: date, month: Month) -> str:
    return f"{day.day:2} {day:%b}" if day.year == month.first_day.year else f"{day.year:6}"


def _paper(is_lit: bool) -> Color:
    return PALETTE.band if is_lit else Color.BLACK
