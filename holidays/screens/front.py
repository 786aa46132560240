"""The series' menu: nine cards, in the order of the year."""

from datetime import date

from common import Call, Canvas, Color, Key, heading, menu, wrap
from holidays.rules import next_date
from holidays.screens.look import CARD_PICTURES, PALETTE
from holidays.series import SERIES, TITLE, Holiday, countdown
from quiz.screens.drawing import paint
from quiz.screens.spots import moved

HELP = "?"
_CARDS = dict(zip("123456789", SERIES, strict=True))
_CARD_WIDTH = 26
_CARD_HEIGHT = 7
_PICTURE_WIDTH = 12
_WORDS_WIDTH = _CARD_WIDTH - _PICTURE_WIDTH
_CORNERS = {
    key: (1 + at % 3 * _CARD_WIDTH, 1 + at // 3 * _CARD_HEIGHT) for at, key in enumerate(_CARDS)
}
_MOVES: dict[str, str] = dict.fromkeys((Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.TAB), "")
_MONTHS = "January February March April May June July August September October November December"


def choose_holiday(call: Call, today: date, first_lit: Holiday) -> Holiday | str:
    """Or HELP, or "" to leave."""
    lit = list(_CARDS)[SERIES.index(first_lit)]
    canvas = None
    while True:
        if not canvas or not call.suits(canvas):
            canvas = call.canvas(PALETTE)
            heading(canvas, TITLE, countdown(today))
        (_draw_list if canvas.plain else _draw_cards)(canvas, today, lit)
        choices = {"1-9": "Play", HELP: "Help", "Q": "Quit", "X": "", **_MOVES}
        key = menu(call, canvas, "", choices, default=lit, main=True)
        if key in _CARDS:
            return _CARDS[key]
        if key == HELP:
            return HELP
        if key in ("Q", "X"):
            return ""
        if not canvas.plain:
            lit = moved(_CORNERS, lit, key)


def _draw_cards(canvas: Canvas, today: date, lit: str) -> None:
    for key, holiday in _CARDS.items():
        x, y = _CORNERS[key]
        canvas.hot_spot(x, y, _CARD_WIDTH, _CARD_HEIGHT, key)
        canvas.paste(x, y + 1, paint(CARD_PICTURES[holiday.name], canvas.level))
        title = [*wrap(holiday.title, _WORDS_WIDTH - 2), "", ""][:3]
        lines = [
            [(" [", Color.GREY), (key, PALETTE.hot), ("]", Color.GREY)],
            *([(f" {line}", Color.WHITE)] for line in title),
            [(f" {_when(holiday, today)}", Color.LIGHT_CYAN)],
            [],
        ]
        paper = PALETTE.band if key == lit else Color.BLACK
        for row, line in enumerate(lines, y + 1):
            canvas.write(x + _PICTURE_WIDTH, row, line, paper=paper, width=_WORDS_WIDTH - 1)


def _draw_list(canvas: Canvas, today: date, lit: str) -> None:
    for y, (key, holiday) in enumerate(_CARDS.items(), 2):
        canvas.center(y, f"[{key}] {holiday.title}: {_when(holiday, today)}")
    canvas.center(3 + len(_CARDS), f"Enter plays {_CARDS[lit].title}.")


def _when(holiday: Holiday, today: date) -> str:
    day = next_date(holiday.dates, today)
    return f"{_MONTHS.split()[day.month - 1]} {day.day}" if day else "Any day"
