"""Lists of drivers: the standings, the podium, and who can be challenged."""

from collections.abc import Sequence

from common import Call, Canvas, Color, Column, any_key, big_letters, heading, menu, shorten, table
from mcrace.rules.driver import Driver
from mcrace.rules.month import Medal
from mcrace.screens.look import PALETTE, TITLE, dollars

_STANDINGS = (
    Column("#", 2, "right"),
    Column("Driver", 29),
    Column("Rank", 15),
    Column("Won", 9, "right"),
    Column("Cash", 12, "right"),
)
_RIVALS = (
    Column("", 3),
    Column("Driver", 24),
    Column("Engine", 17),
    Column("Reacts", 6, "right"),
    Column("Rank", 15),
)
_RIVALS_A_PAGE = 9
# Each step of the podium, first to third: its column, its top row, its ink and its paper.
_STEPS = ((27, 11, Color.YELLOW, Color.BROWN), (2, 13, Color.WHITE, Color.CYAN),
          (52, 15, Color.LIGHT_RED, Color.RED))  # fmt: skip
_STEP_WIDTH = 25
_FLOOR = 20
_CUP = ("▄▀█████████▀▄", "▀▄█████████▄▀", "   ▀█████▀   ", "     ███     ", "   ▄█████▄   ")


def draw_standings(
    canvas: Canvas, drivers: Sequence[Driver], podium: Sequence[Medal], lit: int | None = None
) -> None:
    heading(canvas, TITLE, "This month's top 15")
    rows = [
        (str(place), (driver.name, Color.WHITE), driver.rank.name,
         f"{driver.wins}/{driver.races}", (dollars(driver.cash), Color.LIGHT_GREEN))
        for place, driver in enumerate(drivers, 1)
    ]  # fmt: skip
    table(canvas, 2, _STANDINGS, rows, lit=lit)
    if not drivers:
        canvas.center(5, "Nobody has raced yet this month.")
    for medal in podium[:1]:
        champion = f"{shorten(medal.name, 36)}, {dollars(medal.cash)}"
        canvas.center(20, ["Last month's champion: ", (champion, Color.YELLOW)])


def show_standings(
    call: Call, drivers: Sequence[Driver], podium: Sequence[Medal], own: Driver
) -> None:
    canvas = call.canvas(PALETTE)
    lit = next((at for at, driver in enumerate(drivers) if driver.name == own.name), None)
    draw_standings(canvas, drivers, podium, lit)
    any_key(call, canvas)


def podium_lines(podium: Sequence[Medal]) -> list[str]:
    return [
        f"{place}. {shorten(medal.name, 56)}, {dollars(medal.cash)}"
        for place, medal in enumerate(podium, 1)
    ]


def show_podium(call: Call, podium: Sequence[Medal]) -> None:
    canvas = call.canvas(PALETTE)
    heading(canvas, "Last month's podium", f"{podium[0].month:%B %Y}" if podium else "")
    if not podium:
        canvas.center(10, "Nobody stood on it. This month it could be you.")
    elif canvas.plain:
        for y, line in enumerate(podium_lines(podium), 2):
            canvas.write(2, y, line)
    else:
        _draw_podium(canvas, podium)
    any_key(call, canvas)


def choose_rival(call: Call, rivals: Sequence[Driver]) -> Driver | None:
    pages = -(-len(rivals) // _RIVALS_A_PAGE)
    page = 0
    while True:
        canvas = call.canvas(PALETTE)
        shown = rivals[page * _RIVALS_A_PAGE :][:_RIVALS_A_PAGE]
        heading(canvas, "Challenge a caller", f"Page {page + 1} of {pages}" if pages > 1 else "")
        rows = [
            ((f"[{at}]", Color.YELLOW), (each.name, Color.WHITE), each.engine.name,
             f"{each.reaction_ms / 1000:.2f} s", each.rank.name)
            for at, each in enumerate(shown, 1)
        ]  # fmt: skip
        table(canvas, 3, _RIVALS, rows)
        canvas.center(17, "Win, and you take your usual purse. Lose, and they take theirs.")
        canvas.center(18, "Their car uses its own tires and fuel.")
        choices = {f"1-{len(shown)}": "Challenge", "M": "More" if pages > 1 else "", "Q": "Back"}
        answer = menu(call, canvas, "", choices)
        if answer != "M":
            return None if answer == "Q" else shown[int(answer) - 1]
        page = (page + 1) % pages


def _draw_podium(canvas: Canvas, podium: Sequence[Medal]) -> None:
    for y, row in enumerate(_CUP, 2):
        canvas.center(y, row, Color.YELLOW)
    for place, (x, top, ink, paper) in enumerate(_STEPS):
        canvas.fill(x, top, _STEP_WIDTH, _FLOOR - top, paper)
        for y, row in enumerate(big_letters(str(place + 1)), top + 1):
            canvas.write(x, y, row, ink, paper, width=_STEP_WIDTH, align="center")
        for medal in podium[place : place + 1]:
            lines = ((shorten(medal.name, _STEP_WIDTH - 1), ink), (dollars(medal.cash), Color.GREY))
            for y, line in enumerate(lines, top - 3):
                canvas.write(x, y, [line], width=_STEP_WIDTH, align="center")
