"""The standings, on the screen and as bulletins."""

from math import sqrt

from common import WIDTH, Call, Canvas, Color, Column, any_key, heading, plural, shorten, table
from mcrace.rules.challenges import bounty_on
from mcrace.rules.driver import Driver
from mcrace.rules.race_day import RaceDay
from mcrace.rules.tournament import STANDINGS_LENGTH, Tournament
from mcrace.screens.boards.board_art import has_art, ink_of, short_rank, sign
from mcrace.screens.boards.standings_art import draw_night
from mcrace.screens.look import PALETTE, TITLE, dollars

# Sysops' programs read this table in MCRACE.SCR.
_STANDINGS = (
    Column("#", 2, "right"),
    Column("Driver", 29),
    Column("Rank", 15),
    Column("Won", 9, "right"),
    Column("Cash", 12, "right"),
)
_FIRST_ROW = 4
_FEWEST_ROWS = 5  # of the board
_LANE = 57  # its first column
_CAR_LENGTH = 6
_LANE_LENGTH = WIDTH - 1 - _LANE
_NOBODY = "Nobody has raced yet this month."


def draw_standings(
    canvas: Canvas, tournament: Tournament, day: RaceDay, own: int | None = None
) -> None:
    caller = None if own is None else tournament.drivers[own]
    place = None if own is None else tournament.place_of(own)
    draw = _draw_scoreboard if has_art(canvas) else _draw_table
    draw(canvas, tournament, day, caller, place.number if place else 0)


def show_standings(call: Call, tournament: Tournament, own: int, day: RaceDay) -> None:
    canvas = call.canvas(PALETTE)
    draw_standings(canvas, tournament, day, own)
    any_key(call, canvas)


def _draw_table(
    canvas: Canvas, tournament: Tournament, day: RaceDay, caller: Driver | None, own_place: int
) -> None:
    drivers = tournament.standings()
    heading(canvas, TITLE, f"This month's top {STANDINGS_LENGTH}")
    rows = [
        (str(place), driver.name, driver.rank.name, _record(driver), dollars(driver.cash))
        for place, driver in enumerate(drivers, 1)
    ]
    table(canvas, 2, _STANDINGS, rows, lit=own_place - 1 if own_place else None)
    if not drivers:
        canvas.center(5, _NOBODY)
    if caller and own_place > len(drivers):
        canvas.center(19, f"You are number {own_place}, with {dollars(caller.cash)}.")
    if tournament.podium:
        medal = tournament.podium[0]
        champion = f"{shorten(medal.name, 36)}, {dollars(medal.cash)}"
        canvas.center(20, f"Last month's champion: {champion}")
    countdown = f"{plural(day.days_left, 'day')} left." if day.days_left else "LAST DAY!"
    canvas.center(21, f"{countdown} {_wanted(drivers[0], caller, day) if drivers else ''}")


def _draw_scoreboard(
    canvas: Canvas, tournament: Tournament, day: RaceDay, caller: Driver | None, own_place: int
) -> None:
    drivers = tournament.standings()
    foot = _FIRST_ROW + max(_FEWEST_ROWS, len(drivers))
    paints = [driver.paint for driver in drivers] or [caller.paint if caller else 0]
    countdown = str(day.days_left) if day.days_left else ""
    draw_night(canvas, foot, paints, countdown)
    _draw_header(canvas, tournament, day)
    for place, driver in enumerate(drivers, 1):
        y = _FIRST_ROW + place - 1
        _draw_row(canvas, y, place, driver, drivers[0], is_lit=place == own_place)
    for y in range(_FIRST_ROW + len(drivers), foot):
        vacancy = f"{y - _FIRST_ROW + 1:3} This place is up for grabs"
        canvas.write(1, y, vacancy.ljust(_LANE - 1) + "·" * _LANE_LENGTH, Color.DARK_GREY)
    if drivers:
        bounty = bounty_on(drivers[0], caller, day.today) if caller else 0
        tag = f"WANTED {dollars(bounty)}" if bounty else " WANTED! "
        x = _LANE if drivers[0].cash else _LANE + _CAR_LENGTH + 1
        sign(canvas, x, _FIRST_ROW, tag, Color.WHITE, Color.MAGENTA)
    if caller and own_place > len(drivers):
        _draw_row(canvas, foot, own_place, caller, drivers[0], is_lit=True)
    else:
        words = _wanted(drivers[0], caller, day) if drivers else _NOBODY
        sign(canvas, 1, foot, words, Color.WHITE, Color.RED, WIDTH - 2)


def _draw_header(canvas: Canvas, tournament: Tournament, day: RaceDay) -> None:
    lines = ["This cup goes to", "whoever ends the", "month the richest."]
    if tournament.podium:
        medal = tournament.podium[0]
        lines = ["Last month's champion", shorten(medal.name, 26), dollars(medal.cash)]
    for y, ink in enumerate((Color.LIGHT_CYAN, Color.WHITE, Color.LIGHT_CYAN)):
        sign(canvas, 36, y, lines[y], ink, Color.BLUE)
    if day.days_left:
        days = "DAYS" if day.days_left > 1 else "DAY"
        for y, word in enumerate((days, "LEFT", f"in {day.today:%b}")):
            sign(canvas, 72, y, word, Color.WHITE, Color.BLUE)
    else:
        for y, words in enumerate(("* * * * * *", "LAST DAY!", "* * * * * *")):
            sign(canvas, 64, y, words, Color.YELLOW, Color.RED, 15)
    titles = f"  # {'DRIVER':19} {'RANK':11}{'WON':>8}{'CASH':>12}  {TITLE}"
    sign(canvas, 1, _FIRST_ROW - 1, titles.upper(), Color.YELLOW, Color.RED, WIDTH - 2, "left")


def _draw_row(
    canvas: Canvas, y: int, place: int, driver: Driver, leader: Driver, *, is_lit: bool
) -> None:
    paper = Color.BLUE if is_lit else Color.BLACK
    ink = Color.WHITE if is_lit else ink_of(driver.paint)
    number = f"{'>' if is_lit else ' '}{place:2} "
    figures = f" {_record(driver):>7} {dollars(driver.cash):>11} "
    rank = f" {short_rank(driver.rank):11}"
    room = _LANE - 1 - len(number + rank + figures)
    canvas.write(1, y, [number, shorten(driver.name, room)], ink, paper, width=WIDTH - 2)
    columns = [(rank, Color.WHITE if is_lit else Color.GREY), (figures, Color.YELLOW)]
    canvas.write(_LANE - len(rank + figures), y, columns, paper=paper)
    share = sqrt(driver.cash / max(1, leader.cash))  # Or a millionaire would bunch up the rest.
    along = int((_LANE_LENGTH - _CAR_LENGTH) * share)
    paint = ink_of(driver.paint)
    wheel = Color.WHITE if canvas.scenery else paint
    smoke = (("·" * along + "∙°°")[3:], Color.GREY if canvas.scenery else paint)
    car = [smoke, ("╤", paint), ("O", wheel), ("▄▄▄", paint), ("o", wheel)]
    canvas.write(_LANE, y, car, paper=paper)


def _record(driver: Driver) -> str:
    return f"{driver.wins}/{driver.races}"


def _wanted(leader: Driver, caller: Driver | None, day: RaceDay) -> str:
    if leader == caller:
        return "WANTED: you! There is a bounty on the leader."
    bounty = bounty_on(leader, caller, day.today) if caller else 0
    reward = f"a {dollars(bounty)} bounty" if bounty else "a bounty"
    if caller and caller.hunted_today and caller.day >= day.today:
        return f"WANTED: {shorten(leader.name, 20)}. You can try for the bounty again tomorrow."
    if not leader.ready:
        return f"WANTED: {shorten(leader.name, 16)}, in hiding. Win the feature for {reward}."
    return f"WANTED: {shorten(leader.name, 20)}. Beat that car for {reward}."
