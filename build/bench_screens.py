"""For bench.py: the screens that the tour doesn't reach."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from tour import CALLER, SCENE, TITLE, WORKING, Hurried, Shown, Stop, tour, words_of

from common import Home
from common.door.homes import home_in
from holidays.cli import DOOR as HOLIDAYS
from holidays.series import ASSETS, Holiday
from mcrace.cli import DOOR as DRAGSTRIP
from mcrace.rules import table
from mcrace.rules.driver import Driver
from mcrace.rules.month import Champion, Feat, Medal, TrackRecord
from mcrace.store.garage import Garage
from mcrace.store.season import as_saved, tournament_in
from quiz.settings import QUESTIONS

MODEM = 2400  # bits a second
_MOST_KEYS = 200  # in a round of a holiday
_ON_THE_MENU = "nstructions"
_LONG_NAME = "W" * 60
_TO_THE_GARAGE = [
    Stop("", "title", TITLE),
    Stop(" ", "podium", SCENE),
    Stop(" ", "news", WORKING),
    Stop("\r", "garage", WORKING),
]
_LISTS = [
    Stop("c", "challenge", WORKING),
    Stop("qo", "champions", WORKING),
    Stop("r", "track records", WORKING),
    Stop("d", "cup", WORKING),
]
_STANDINGS = Stop("qs", "standings", SCENE)
_FOR_TIRES = [
    Stop("p", "pit-row", WORKING),
    Stop("t", "hands", WORKING),
    Stop("\r", "tires", WORKING),
    Stop("q", "garage", WORKING),
]


def holiday_round(holiday: Holiday, speed: int | None) -> list[Shown]:
    """From the title back to the menu, by a pupil who knows the answers."""
    questions = (ASSETS / f"{holiday.stem}.DAT").read_text(encoding="utf-8")
    answer = partial(_next_key, set(questions.splitlines()[1::5]))
    stops = [Stop("", "title", TITLE), Stop(" ", "menu", WORKING), Stop("p", "round", SCENE)]
    stops += [Stop(answer, "round", SCENE, quiet=0.9)] * _MOST_KEYS
    with tempfile.TemporaryDirectory() as data:
        screens = tour(HOLIDAYS, stops, Path(data), speed, "--game", holiday.name)
        log = "".join(path.read_text(encoding="utf-8") for path in Path(data).glob("*.LOG"))
    if f" of {QUESTIONS.default} right" not in log or _ON_THE_MENU not in words_of(
        screens[-1].rows
    ):
        raise SystemExit(f"{holiday.name}: the round was not finished.\n{log}")
    return screens


def _next_key(right_answers: set[str], screen: str) -> str:
    if _ON_THE_MENU in screen:
        return ""
    if correction := re.search(r"Pick (\d) to go on", screen):
        return correction[1]
    choices = re.findall(r" (\d)  (\S.*?) *$", screen, re.MULTILINE)
    return next((number for number, words in choices if words in right_answers), "\r")


def fullest_lists(speed: int | None) -> list[Shown]:
    """Dragstrip's."""
    with _full_board(tread=table.TREAD) as home:
        screens = tour(DRAGSTRIP, [*_TO_THE_GARAGE, *_LISTS, _STANDINGS], home.folder, speed)
    last_seen = {shown.stop: words_of(shown.rows).lower() for shown in screens}
    if missed := [stop.name for stop in _LISTS if stop.name not in last_seen.get(stop, "")]:
        raise SystemExit(f"Dragstrip's {missed[0]} screen was not reached")
    return screens


def stop_for_tires() -> float:
    """The seconds for which a caller on a modem waits, from the garage to Pit Row and back."""
    with _full_board(tread=0) as home:
        screens = tour(DRAGSTRIP, [*_TO_THE_GARAGE, *_FOR_TIRES], home.folder, MODEM)
        if as_saved(home).drivers[0].tread != table.TREAD:
            raise SystemExit("the stop for tires brought no tires")
    return sum(max(shown.seconds for shown in screens if shown.stop is stop) for stop in _FOR_TIRES)


@contextmanager
def _full_board(tread: int) -> Iterator[Home]:
    """Every list is full of long names. The caller is rich, and has a full crew."""
    with tempfile.TemporaryDirectory() as folder:
        home = home_in(Path(folder), DRAGSTRIP, Hurried())
        garage = Garage(home, CALLER, Random(1))
        garage.mark_told(garage.check_in()[1])
        garage.change(
            lambda own: own._replace(cash=999_999, races=20, crew=table.LARGEST_CREW, tread=tread)
        )
        with tournament_in(home) as tournament:
            today = home.today()
            month = date(today.year, today.month - 1, 1)
            tournament.drivers += [_rival(number, today) for number in range(1, 21)]
            tournament.podium = [Medal(_LONG_NAME, 99_000_000, month)] * 3
            tournament.former_champions = [Champion(_LONG_NAME, 99_000_000, month)] * 120
            tournament.track_records = [TrackRecord(_LONG_NAME, feat, 8123, today) for feat in Feat]
        yield home


def _rival(number: int, today: date) -> Driver:
    return Driver(
        f"{_LONG_NAME} {number}",
        today,
        cash=20_000_000 // number,
        races=200,
        wins=number,
        paint=number % len(table.Paint),
        cup_runs=1,
        cup_rank=number % len(table.RANKS),
        cup_ms=345,
    )
