"""The strip's screens, shown races whose results are given."""

import re
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest

import mcrace
from common import Assets, Door, Level
from common.testing import After, Terminal, dial
from mcrace.rules import table
from mcrace.rules.characters import CAST
from mcrace.rules.driver import Driver, Limits
from mcrace.rules.events import Event, Weather
from mcrace.rules.meet import Finish
from mcrace.rules.month import Feat
from mcrace.rules.pits import Work
from mcrace.rules.race import Entry, Meeting, Result, Run, in_car
from mcrace.rules.race_day import race_day
from mcrace.rules.table import ENGINES, Job, Paint
from mcrace.screens.talk import voices
from mcrace.screens.track.racers import racers_for
from mcrace.screens.track.strip import Strip
from tests.mcrace.support import LOSS, QUICK, SLOW, WIN, driver_named, seat
from tests.mcrace.test_play import visit

ASSETS = Path(mcrace.__file__).parent / "assets"
DAY = race_day(date(2031, 3, 14))
OWL = Driver("Night Owl", DAY.today, cash=9000, car_name="Hoot")
NELL = in_car(CAST[4], 1)
ENTRY = Entry(OWL, 0, NELL, DAY, 5000)
GRUDGE = Entry(OWL, 0, NELL, DAY, 400_000, Meeting.CHALLENGE, 0.6, 0, 300_000, 50_000, True)
LIMITS = Limits(15, 5, 100_000, 1000, 2500, 15)
LINES = [{}, {"speed": 2400}, {"level": Level.MONO}, {"level": Level.PLAIN, "screen": (40, 24)}]
every_line = pytest.mark.parametrize("line", LINES)


def show(data, script, steps=(), patron="", **options):
    def play(call, home):
        script(Strip(call, Assets(home, ASSETS), patron))

    return dial(Door("strip", "Strip", play), data, steps, **options)


def words_of(link):
    """All that was sent, with no regard for where the lines broke."""
    text = " ".join([*link.screens, link.terminal.text])
    return " ".join(text.split())


def hit_the_green(link):
    if "GO!" in link.terminal.text[-80:]:
        link.then(After(0.6, " "))
    else:
        link.then(After(0.1, hit_the_green))


def race(strip, entry=ENTRY, result=WIN):
    strip.line_up(entry)
    strip.start()
    strip.run(result)
    strip.show_slip(entry, result, Finish(OWL, counted=True))
    strip.what_next(OWL, LIMITS)


def replay(link, start, end):
    """The screen after each few bytes, as they would arrive."""
    sent = bytes(link.terminal.received)
    terminal = Terminal(lambda answer: None, encoding="cp437")
    terminal.feed(sent[:start])
    for at in range(start, end, 8):
        terminal.feed(sent[at : at + 8])
        yield terminal.screen.buffer


@every_line
def test_the_terms_are_told_before_the_lights(data, line):
    link = show(data, lambda strip: strip.line_up(GRUDGE), [" "], patron="Bo", **line)
    said = words_of(link)
    for words in ("Revenge match", "$400,000 purse", "$300,000 bounty", "$50,000 for revenge",
                  "head start of 0.60 s", "Hoot", "Bo Stand", voices.reputation(NELL)):  # fmt: skip
        assert words in said
    assert link.seen[0].cost <= (2400 if "speed" in line else 9600)


def test_a_feature_names_itself_and_its_boss(data):
    entry = ENTRY._replace(meeting=Meeting.FEATURE, boss_bonus=7000, head_start=-0.3)
    said = words_of(show(data, lambda strip: strip.line_up(entry), [" "]))
    for words in (DAY.feature.title, "the one to beat", "$7,000", "You get a head start of 0.30"):
        assert words in said


def test_each_weather_has_a_sky_of_its_own(data):
    def every_day(strip):
        for weather in Weather:
            strip.line_up_alone(OWL, DAY._replace(weather=weather))

    link = show(data, every_day, [" "] * len(Weather))
    assert len({tuple(screen.split("\n")[1:5]) for screen in link.screens}) == len(Weather)


def test_engines_and_twins_look_different_at_every_size():
    cars = [racers_for(NELL._replace(engine_number=at))[0] for at in range(len(ENGINES))]
    cars.append(racers_for(NELL._replace(paint=Paint.RED), NELL)[1])
    assert len({car.head_on() for car in cars}) == len(cars)
    assert len({str(car.side_on(Level.MONO)) for car in cars}) == len(cars)
    assert len({car.small()[0] for car in cars}) == len(cars)


@pytest.mark.parametrize(("speed", "word", "most"), [(None, "G O", 200), (2400, "█GO█", 60)])
def test_the_green_is_cheap_and_needs_no_colour(data, speed, word, most):
    steps = [" ", After(1.5, hit_the_green)]
    link = show(data, race, steps, level=Level.MONO, speed=speed)
    first = next(seen for seen in link.seen if word in seen.text)
    assert "GO!" in first.text
    assert first.cost <= most


def test_at_2400_bps_a_car_stays_in_one_piece_through_many_frames(data):
    link = show(data, race, [" ", After(1.5, hit_the_green), After(12)], speed=2400)
    sent = link.terminal.received
    noses = []
    for screen in replay(link, sent.index(b"GO!"), sent.index(b"win light")):
        for top in (8, 12):
            # Only the middle row of a lane ever has anything between the start and the finish.
            assert all(screen[y][x].data == " " for y in (top, top + 2) for x in range(21, 75))
        body = [x for x in range(21, 75) if screen[9][x].data != " "]
        if body:
            assert body[-1] - body[0] < 10
        noses += [x for x in body if screen[9][x].data == "o"]
    assert len(set(noses)) >= 8
    assert max(after - before for before, after in pairwise(noses)) <= 10


def test_at_2400_bps_race_after_race_stays_cheap(data):
    def two_races(strip):
        race(strip, result=LOSS)
        race(strip, ENTRY._replace(rival=in_car(CAST[5], 4)))

    lap = [" ", After(1.5, hit_the_green), "r"]
    sent = show(data, two_races, lap * 2, speed=2400).terminal.received
    assert sent.rindex(b"races left") - sent.index(b"races left") <= 2780


def test_a_head_start_is_seen(data):
    def handicap(strip):
        strip.line_up(GRUDGE)
        strip.run(Result(QUICK._replace(wait=3), SLOW))

    link = show(data, handicap, [" ", After(0.9)])
    assert link.screens[1].count("GO") == 1
    assert "Nitro Nell has the early green" in link.screens[1]


def test_a_sysops_track_keeps_its_places(data):
    (data / "TRACK.ANS").write_bytes(b"".join(b"%70d\r\n" % row for row in range(1, 17)))
    rows = show(data, lambda strip: strip.line_up(ENTRY), [" "], speed=2400).screens[0].split("\n")
    assert [int(row[68:70]) for row in rows[1:17]] == list(range(1, 17))
    assert rows[7].startswith(" Night Owl, V-6")
    assert rows[15].startswith(" Nitro Nell, Small-block V-8")


@every_line
def test_the_fullest_slip_says_all_that_was_paid(data, line):
    driver = OWL._replace(name="漢" * 64, streak=12, engine_number=4)
    entry = GRUDGE._replace(driver=driver)
    finish = Finish(driver, True, 0, [Feat.SUPERCHARGED, Feat.STREAK, Feat.BIGGEST_WIN], 312)

    def slip(strip):
        strip.line_up(entry)
        strip.show_slip(entry, WIN, finish)
        strip.what_next(driver, LIMITS)

    link = show(data, slip, [" ", "q"], encoding="utf-8", **line)
    said = " ".join(re.sub(r"[^ -~\n]", "", words_of(link)).split())
    for words in ("You win $400,000", "purse $50,000", "bounty $300,000", "revenge $50,000",
                  "12 wins in a row", "quickest Supercharged Hemi", "longest streak", "biggest win",
                  "0.312", "From the stands", 'Nitro Nell: "'):  # fmt: skip
        assert words in said


@pytest.mark.parametrize("event", [None, Event.WALL, Event.BLOWN_ENGINE])
def test_a_finish_is_a_picture_within_its_budget(data, event):
    def slip(strip):
        strip.line_up(ENTRY)
        strip.show_slip(ENTRY, Result(Run(0.2, 9, event, 0.5), SLOW), Finish(OWL, counted=True))
        strip.what_next(OWL, LIMITS)

    seen = show(data, slip, [" ", "q"]).seen[1]
    assert len(re.findall("[▀▄█░▒]", seen.text)) > 600
    assert seen.cost <= 9600


@pytest.mark.parametrize(
    ("state", "is_offered", "on_enter"),
    [({}, False, "R"), ({"tread": 0}, True, "T"), ({"fuel": 3}, True, "R"),
     ({"tread": 0, "cash": 0}, False, "P"), ({"tread": 0, "blown": True}, False, "P")],
)  # fmt: skip
def test_tires_and_fuel_are_offered_when_they_can_be_had(data, state, is_offered, on_enter):
    chosen = []
    driver = OWL._replace(**state)
    link = show(data, lambda strip: chosen.append(strip.what_next(driver, LIMITS)), ["\r"])
    assert ("[T]ires/fuel" in link.screens[0]) is is_offered
    assert "[Q] Garage" in link.screens[0]
    assert chosen == [on_enter]


@every_line
def test_a_stop_tells_its_cost_its_tuning_and_who_quit(data, line):
    def stop(strip):
        tires = Work(Job.TIRES, Job.TIRES.hands + 3, 5, 1350, None, True)
        strip.show_stop([tires, Work(Job.FUEL, 1, 6, 750, None, False)])
        strip.what_next(OWL, LIMITS)

    said = words_of(show(data, stop, ["q"], **line))
    for words in ("$1,350", "$750", f"{3 * table.TUNING:.2f} s off", "1 hand quit"):
        assert words in said


def test_at_2400_bps_tires_and_fuel_take_a_moment(data, clock):
    seat(data, clock, cash=20_000, tread=1, fuel=4)
    pressed = []

    def press_t(link):
        pressed.append(clock.seconds)
        return "t"

    link = visit(
        data, clock, [" ", "r", " ", After(1.5, hit_the_green), press_t, After(8)], speed=2400
    )
    prompt = link.terminal.received.rindex(b"Garage")
    drawn = next(when for when, total in link.writes if total > prompt)
    assert "Tires on" in link.screens[-2]
    assert "[R]ace again" in link.screens[-2]
    assert 0 <= drawn - pressed[0] < 2
    assert driver_named(data, clock).tread == table.TREAD


@pytest.mark.parametrize("line", LINES[:2] + LINES[3:])
@pytest.mark.parametrize(
    ("reaction", "said", "key", "again"),
    [(-1.0, "RED LIGHT", "y", True), (0.2, "0.200", "\r", False),
     (float("inf"), "TOO LATE", "q", False)],
)  # fmt: skip
def test_the_coach(data, line, reaction, said, key, again):
    answers = []

    def practise(strip):
        strip.line_up_alone(OWL, DAY)
        answers.append(strip.practise_again(reaction))

    link = show(data, practise, [" ", After(0.1, "n"), key], **line)
    assert said in link.screens[2]
    assert answers == [again]


@pytest.mark.parametrize("state", [{"fuel": 3}, {"tread": 0}])
def test_a_stop_is_offered_beside_the_cash(data, state):
    driver = OWL._replace(cash=12_345_678, **state)
    link = show(data, lambda strip: strip.what_next(driver, LIMITS), ["\r"])
    assert re.search(r"\$12,345,678, 15 left.*\[T\].*\[Q\] Garage", link.screens[0])


def test_plain_text_introduces_the_same_rival_again(data):
    entry = ENTRY._replace(rival=NELL._replace(habit=None))

    def twice(strip):
        strip.line_up(entry)
        strip.line_up(entry)

    link = show(data, twice, [" ", " "], level=Level.PLAIN)
    assert link.terminal.received.count(b"Hoot") == 2
