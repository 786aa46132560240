"""The standings, the challenge list, the podium and the hall of fame, as callers see them."""

import re
from datetime import date

import pytest

from common import Canvas, Door, Key, Level
from common.testing import After, dial
from mcrace.rules import cup, table
from mcrace.rules.arrival import News, Topic
from mcrace.rules.challenges import matches_for
from mcrace.rules.driver import Driver
from mcrace.rules.month import Champion, Feat, Medal, Season, Tally, TrackRecord
from mcrace.rules.race_day import race_day
from mcrace.rules.tournament import Tournament
from mcrace.screens.boards import hall, podium, rivals, standings
from mcrace.screens.look import PALETTE, dollars

DAY = race_day(date(2031, 3, 12))
FEBRUARY = date(2031, 2, 1)
PODIUM = [Medal("Ada", 900_000, FEBRUARY), Medal("Bo", 80_000, FEBRUARY), Medal("Cy", 70, FEBRUARY)]
NOTE = News(Topic.DEFENDED, 5_000, "Sam", "Eat my {dust}")
both_ways = pytest.mark.parametrize("level", [Level.COLOR, Level.PLAIN])


def field(size, name="Racer"):
    tournament = Tournament(Season(1, date(2031, 3, 1)), PODIUM)
    tournament.drivers = [
        Driver(f"{name} {n}", DAY.today, cash=2_000_000 // n, races=20, wins=n, paint=n % 8)
        for n in range(1, size + 1)
    ]
    return tournament


def call_with(folder, screen, steps, **options):
    """The record of the call, and what the screen returned."""
    returned = []
    door = Door(name="boards", title="Boards", play=lambda call, _: returned.append(screen(call)))
    return dial(door, folder, steps, **options), returned


def board(tournament, level, own=None, day=DAY):
    canvas = Canvas(level, PALETTE)
    standings.draw_standings(canvas, tournament, day, own)
    return "\n".join("".join(cell[0] for cell in row).rstrip() for row in canvas.rows)


def challenging(tournament, may_taunt=True):
    matches = matches_for(tournament, 1, DAY)
    driver = tournament.drivers[1]
    return matches, lambda call: rivals.choose_match(call, matches, driver, may_taunt=may_taunt)


def answering(call):
    return rivals.ask_reply(call, NOTE)


@both_ways
def test_the_standings_mark_the_caller_the_leader_and_the_champion(level):
    tournament = field(16)
    text = board(tournament, level, own=1)
    assert re.search(r"> +2 +Racer 2 +DRIVING ACE +2/20 +\$1,000,000", text)
    bounty = matches_for(tournament, 1, DAY)[0].bounty
    assert f"WANTED: Racer 1. Beat that car for a {dollars(bounty)} bounty." in text
    assert re.search("Last month's champion.*Ada", text, re.DOTALL)
    assert "MOTOR CITY DRAGSTRIP" in text.upper()
    assert "Racer 15" in text
    assert "Racer 16" not in text


@both_ways
def test_a_caller_below_the_board_is_told_their_place(level):
    assert re.search(r"(>|number )20\b.*\$100,000", board(field(20), level, own=19))


@both_ways
def test_an_empty_board_on_the_last_day(level):
    text = board(field(0), level, day=race_day(date(2031, 3, 31)))
    assert "Nobody has raced" in text
    assert "LAST DAY" in text
    assert "WANTED" not in text


def test_the_plain_bulletin_keeps_its_columns():
    lines = board(field(1), Level.PLAIN).splitlines()
    assert lines[4] == f"   1  {'Racer 1':29}  {'DRIVING ACE':15}  {'1/20':>9}  {'$2,000,000':>12}"
    assert lines[21].startswith("19 days left.")


@both_ways
def test_the_challenge_list_gives_the_terms(tmp_path, level):
    tournament = field(3)
    tournament.tallies = [Tally(0, 1, 12, True), Tally(1, 0, 3, False)]
    (leader, _), screen = challenging(tournament)
    link, returned = call_with(tmp_path, screen, ["q"], level=level)
    sums = map(dollars, (leader.purse, leader.bounty, leader.rivals_purse))
    for words in ("BOUNTY", "REVENGE", "3-12", "V-6", f"{leader.head_start:.2f}", *sums):
        assert words in link.screens[0]
    assert returned == [None]


@both_ways
def test_a_taunt_can_be_taken_back_and_sent_to_another_page(tmp_path, level):
    matches, screen = challenging(field(12))
    steps = ["1", "Oops", Key.ESCAPE, "m", "2", "x" * 60, Key.ENTER]
    _, returned = call_with(tmp_path, screen, steps, level=level)
    assert returned == [(matches[10], "x" * table.LONGEST_TAUNT)]


def test_no_taunt_is_asked_for_where_callers_may_not_write(tmp_path):
    matches, screen = challenging(field(2), may_taunt=False)
    assert call_with(tmp_path, screen, ["2", "1"])[1] == [(matches[0], "")]


def test_pasted_lines_start_no_race(tmp_path):
    matches, screen = challenging(field(2))
    steps = ["1", "Dear sir or madam\rI write to say\r", After(1, Key.ENTER)]
    assert call_with(tmp_path, screen, steps)[1] == [(matches[0], "")]


@both_ways
def test_a_note_is_answered(tmp_path, level):
    link, returned = call_with(tmp_path, answering, ["r", "Ha ha\r", "y"], level=level)
    assert '"Eat my {dust}"' in link.screens[0]
    assert "You won $5,000" in link.screens[0]
    assert returned == ["Ha ha"]


@pytest.mark.parametrize(
    "steps",
    [
        [" ", "x", After(1, Key.ENTER)],
        ["r", "   \r"],
        ["Rather long words were pasted here.\r", "q"],
        ["r", "Dear sir or madam\ryes\r", Key.ENTER, "n"],
    ],
)
def test_no_reply_is_sent_by_accident(tmp_path, steps):
    assert call_with(tmp_path, answering, steps)[1] == [""]


@both_ways
@pytest.mark.parametrize(("name", "word"), [("BO", "YOU in second"), ("Di", "could be yours")])
def test_the_coronation_has_a_word_for_the_caller(tmp_path, level, name, word):
    link, _ = call_with(
        tmp_path, lambda call: podium.show_coronation(call, PODIUM, name), [" "], level=level
    )
    for words in (word, "Ada", "$900,000", "Bo", "$80,000", "Cy", "$70"):
        assert words in link.screens[0]


def test_one_key_during_the_fireworks_leaves(tmp_path):
    steps = [After(0.1, " ")]
    _, returned = call_with(tmp_path, lambda call: podium.show_coronation(call, PODIUM, ""), steps)
    assert returned == [None]


@both_ways
def test_a_tour_of_the_hall(tmp_path, level):
    tournament = field(2)
    tournament.former_champions = [Champion(f"Old {n}", 5, FEBRUARY) for n in range(9)]
    tournament.track_records = [TrackRecord("Flash", Feat.HEMI, 8_123, DAY.today)]
    tournament.drivers[0] = tournament.drivers[0]._replace(cup_runs=1, cup_rank=1, cup_ms=345)
    link, returned = call_with(
        tmp_path,
        lambda call: hall.show_hall(call, tournament, 0, DAY),
        ["m", "r", "d", "q"],
        level=level,
    )
    first, second, records, week = link.screens
    assert "Ada" in first
    assert "Old 8" not in first
    assert "Old 8" in second
    assert "8.123 s" in records
    assert records.count("OPEN!") == len(Feat) - 1
    runs = f"{table.CUP_RUNS - 1} runs left"
    for words in ("2 days left", "Racer 1", "0.345 s", runs, dollars(cup.prize_at(3))):
        assert words in week
    assert returned == [None]


@pytest.mark.parametrize(("speed", "most"), [(None, 9_600), (2400, 4_800)])
def test_the_fullest_screens_are_within_their_bytes(tmp_path, speed, most):
    name = "速" * 60
    tournament = field(20, name)
    medals = [medal._replace(name=name) for medal in PODIUM]
    tournament.former_champions = [Champion(name, 99_000_000, FEBRUARY)] * 120
    tournament.track_records = [TrackRecord(name, feat, 8_123, DAY.today) for feat in Feat]

    def every_screen(call):
        standings.show_standings(call, tournament, 19, DAY)
        challenging(tournament)[1](call)
        rivals.ask_reply(call, NOTE._replace(who=name, words=name[: table.LONGEST_TAUNT]))
        podium.show_podium(call, medals)
        podium.show_coronation(call, medals, name)
        hall.show_hall(call, tournament, 0, DAY)

    link, returned = call_with(tmp_path, every_screen, list(" qq  rdq"), speed=speed)
    assert returned == [None]
    assert max(seen.cost for seen in link.seen) <= most


@pytest.mark.parametrize("has_bounty", [True, False])
def test_on_a_slow_line_the_fullest_lists_are_working_screens(tmp_path, has_bounty):
    """Each number of rivals has its own layout, so all are tried."""
    name = "Maximilian Featherstonehaugh-Cholmondeley of Kalamazoo"
    tournament = field(11, name)
    tournament.drivers = [
        driver._replace(
            cash=40 * driver.cash,
            engine_number=Feat.SUPERCHARGED,
            reaction_ms=2000,
            car_name=name[: table.LONGEST_CAR_NAME],
            hunted_today=not has_bounty,
            cup_runs=1,
            cup_rank=number % len(table.RANKS),
            cup_ms=345,
        )
        for number, driver in enumerate(tournament.drivers)
    ]
    tournament.tallies = [Tally(rival, 10, 120, True) for rival in range(10)]
    tournament.former_champions = [Champion(name, 99_000_000, FEBRUARY)] * 120
    tournament.track_records = [TrackRecord(name, feat, 8_123, DAY.today) for feat in Feat]
    matches = matches_for(tournament, 10, DAY)

    def every_list(call):
        for count in range(1, len(matches) + 1):
            rivals.choose_match(call, matches[:count], tournament.drivers[10], may_taunt=True)
        hall.show_hall(call, tournament, 0, DAY)

    link, returned = call_with(tmp_path, every_list, [*"q" * len(matches), *"mrdq"], speed=2400)
    assert returned == [None]
    assert link.screens[9].count("REVENGE") == 9
    assert ("W A N T E D" in link.screens[9]) == has_bounty
    assert [seen.cost for seen in link.seen if seen.cost > 2400] == []


def test_a_tag_stands_clear_of_a_long_name(tmp_path):
    link, _ = call_with(tmp_path, challenging(field(3, "W" * 60))[1], ["q"])
    assert re.search(r"W 1 BOUNTY +\d\.\d\d s", link.screens[0])
    assert "THEIR HEAD" in link.screens[0]


def test_after_the_last_cup_nobody_is_asked_to_lead(tmp_path):
    day = race_day(date(2031, 3, 30))
    link, _ = call_with(tmp_path, lambda call: hall.show_hall(call, field(1), 0, day), ["d", "q"])
    assert "Back on the 1st" in link.screens[1]
    assert not re.search("This week's|Nobody leads", link.screens[1])
