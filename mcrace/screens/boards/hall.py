"""The hall of fame: the champions, the track records, and this week's Dial-In Cup."""

from collections.abc import Sequence
from math import ceil

from common import WIDTH, Call, Canvas, Color, Column, heading, menu, shorten, table, wrap
from mcrace.rules import cup
from mcrace.rules.driver import Driver
from mcrace.rules.month import Champion, Feat
from mcrace.rules.race_day import RaceDay
from mcrace.rules.tournament import Tournament
from mcrace.screens.boards import hall_art, hall_words
from mcrace.screens.boards.board_art import has_art, sign
from mcrace.screens.boards.hall_art import CASE_LABEL, CASE_WIDTH, CASES, PLAQUE_WIDTH, PLAQUES
from mcrace.screens.look import PALETTE, dollars

_ROOMS = {"C": "Champions", "R": "Records", "D": "Dial-In Cup"}
_TOUR = {"C": "R", "R": "D", "D": "Q"}  # where Enter leads
_PLINTH_WIDTH = 19
_RULE_ROW = 16
_CHAMPIONS = (Column("Month", 8), Column("Champion", 40), Column("Cash", 12, "right"))
_RECORDS = (Column("Record", 17), Column("Best", 11), Column("Held by", 28), Column("Set", 11))
_CUPS = (Column("Rank", 15), Column("At stake", 14), Column("Leader", 19), Column("Package", 13))


def show_hall(call: Call, tournament: Tournament, own: int, day: RaceDay) -> None:
    pages = max(1, ceil(len(tournament.champions) / len(PLAQUES)))
    page = 0
    room = "C"
    while room != "Q":
        canvas = call.canvas(PALETTE)
        choices = {key: "" if key == room else label for key, label in _ROOMS.items()}
        if room == "C":
            _draw_champions(canvas, tournament.champions, page, day)
            aside = f"Page {page + 1} of {pages}" if pages > 1 else ""
            heading(canvas, "Hall of fame: champions", aside)
            choices |= {"M": "More"} if pages > 1 else {}
        elif room == "R":
            _draw_records(canvas, tournament)
            heading(canvas, "Hall of fame: track records")
        else:
            _draw_cup(canvas, tournament, tournament.drivers[own], day)
            title = "The Dial-In Cup" if day.cup_days_left is None else "This week's Dial-In Cup"
            heading(canvas, title, hall_words.cup_countdown(day))
        answer = menu(call, canvas, "", {**choices, "Q": "Back"}, default=_TOUR[room], redraws=True)
        if answer == "M":
            page = (page + 1) % pages
        elif answer != "*":
            room = answer


def _draw_champions(canvas: Canvas, champions: Sequence[Champion], page: int, day: RaceDay) -> None:
    shown = champions[page * len(PLAQUES) :][: len(PLAQUES)]
    if not has_art(canvas):
        rows = [(f"{each.month:%b %Y}", each.name, dollars(each.cash)) for each in shown]
        if rows:
            table(canvas, 2, _CHAMPIONS, rows)
        else:
            canvas.center(2, "No champion yet. End the month richest, and be the first.")
        return
    hall_art.draw_champions_wall(canvas, len(shown))
    for (x, y), champion in zip(PLAQUES, shown, strict=False):
        name = shorten(champion.name, PLAQUE_WIDTH)
        sign(canvas, x, y, f"{champion.month:%B %Y}", Color.YELLOW, width=PLAQUE_WIDTH)
        sign(canvas, x, y + 1, name, Color.WHITE, width=PLAQUE_WIDTH)
        sign(canvas, x, y + 2, dollars(champion.cash), Color.YELLOW, width=PLAQUE_WIDTH)
    for number, (x, y) in enumerate(PLAQUES[len(shown) :]):
        lines = ["", "?", ""] if number else [f"{day.today:%B %Y}", "Your name here?", ""]
        for row, line in enumerate(lines, y):
            sign(canvas, x, row, line, Color.GREY, width=PLAQUE_WIDTH)
    lines = ["THE MOTOR CITY", "CUP", "", "End the month", "richest to win it"]
    if champions:
        lines[3:] = ["Last won by", shorten(champions[0].name, _PLINTH_WIDTH - 2)]
    for y, line in enumerate(lines, 15):
        sign(canvas, 1, y, line, Color.BLACK, Color.GREY, _PLINTH_WIDTH)


def _draw_records(canvas: Canvas, tournament: Tournament) -> None:
    held = {record.feat: record for record in tournament.track_records}
    labels = [hall_words.record_label(feat, held.get(feat)) for feat in Feat]
    if not has_art(canvas):
        table(canvas, 2, _RECORDS, labels)
        return
    hall_art.draw_cases(canvas, held)
    for label, (x, y) in zip(labels, CASES, strict=True):
        _draw_label(canvas, x, y + CASE_LABEL, label)


def _draw_cup(canvas: Canvas, tournament: Tournament, driver: Driver, day: RaceDay) -> None:
    own_line = hall_words.own_cup_line(driver, day)
    rule = wrap(hall_words.CUP_RULE, WIDTH - 7)
    leaders = enumerate(cup.leaders(tournament))
    labels = [hall_words.cup_label(rank_number, leader, day) for rank_number, leader in leaders]
    if not has_art(canvas):
        for y, line in enumerate([*rule, "", own_line], 2):
            canvas.write(0, y, line)
        table(canvas, len(rule) + 5, _CUPS, labels)
        return
    hall_art.draw_cup_shelf(canvas)
    for label, (x, _) in zip(labels, CASES, strict=False):
        _draw_label(canvas, x, hall_art.CUP_LABEL_ROW, label)
    for y, line in enumerate([*rule, ""], _RULE_ROW):
        sign(canvas, 2, y, line, Color.GREY, width=WIDTH - 4)
    sign(canvas, 2, _RULE_ROW + len(rule) + 1, own_line, Color.LIGHT_CYAN, width=WIDTH - 4)


def _draw_label(canvas: Canvas, x: int, y: int, label: Sequence[str]) -> None:
    title, *lines = label
    sign(canvas, x, y, title, Color.BLACK, Color.GREY, CASE_WIDTH)
    inks = (Color.YELLOW, Color.WHITE, Color.LIGHT_CYAN)
    for row, (line, ink) in enumerate(zip(lines, inks, strict=True), y + 1):
        sign(canvas, x, row, shorten(line, CASE_WIDTH), ink, width=CASE_WIDTH)
