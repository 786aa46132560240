"""Whole visits on a scripted line."""

import re
from random import Random

import pytest

from common import Level, Story, post_stories
from common.errors import Exit
from common.testing import HANG_UP, After, FakeClock, dial, home_for
from doors.menu import MENU
from mcrace.cli import DOOR
from mcrace.rules.arrival import Topic
from mcrace.rules.events import Event
from mcrace.rules.month import Notice
from mcrace.rules.race import Result, Run
from mcrace.screens.talk import words
from mcrace.store.season import tournament_in
from tests.mcrace.support import QUICK, driver_named, seat
from tests.support.sweeps import ansi_and_plain, sweep

every_level = pytest.mark.parametrize("level", Level)


class Uneventful(Random):
    """No vandal, no mishap, the computer's weakest engine, and every run exactly average."""

    def random(self):
        return 0.99

    def gauss(self, mean, spread):
        return mean

    def choices(self, options, weights):
        return [options[0] if isinstance(options, range) else None]


def visit(data, clock, steps, **options):
    return dial(DOOR, data, steps, clock=clock, **{"chance": Uneventful()} | options)


def on_green(reaction, speed=None, key=" "):
    """Stage; then press a key that long after the green has crossed the line and been seen."""

    def watch(link):
        if "GO!" not in link.terminal.text[-80:]:
            link.then(After(0.005, watch))
        else:
            drawn = link.drawn_at(speed)
            link.then(After(drawn - link.clock.seconds + reaction, key))

    return [" ", After(1.5, watch)]


def reaction_on(slip):
    return float(re.search(r"Night Owl +(\d\.\d+)", slip)[1])


@every_level
def test_a_first_visit_a_win_and_a_pit_stop(data, clock, level):
    steps = [" ", "\r", "r", *on_green(0.3), "p", "t", "q", "s", " ", "q"]
    link = visit(data, clock, steps, level=level)
    title, welcome, garage, line_up, *_, slip, pits, done, _, standings, _ = link.screens
    assert "John Parlin" in title
    assert "Welcome to this month's tournament" in welcome
    assert "15 races, 5 bets left" in garage
    assert "Rick Rachet, V-6" in line_up
    assert re.search(r"Night Owl +0\.\d+ +9\.700 +139\.2 +WINNER", slip)
    assert "You win $5,000!" in slip
    assert "From the stands" in slip
    assert "2 races" in pits
    assert "Tires on: 12 minutes, $1,200." in done
    assert re.search(r"> +1 +Night Owl +BEGINNER +1/1 +\$3,800", standings)
    assert link.code == Exit.LEFT


def test_plain_text_gets_the_race_as_commentary(data, clock):
    seat(data, clock)
    said = visit(data, clock, [" ", "r", *on_green(0.6)], level=Level.PLAIN).terminal.received
    order = (
        b"0.01 s off",
        b"GREEN! GO!",
        b"first off the line",
        b"leads at half-track",
        b"win light",
    )
    assert sorted(order, key=said.index) == list(order)


@pytest.mark.parametrize(("lag", "speed"), [(0, None), (0.3, None), (0.3, 2400), (1.5, None)])
def test_lag_does_not_change_a_reaction(data, clock, lag, speed):
    seat(data, clock)
    link = visit(data, clock, [" ", "r", *on_green(0.3, speed), After(9)], lag=lag, speed=speed)
    assert reaction_on(link.terminal.text) == pytest.approx(0.3, abs=0.02)


def test_a_caller_with_300_ms_of_lag_wins_as_often_as_one_with_none(tmp_path):
    def wins(lag):
        data, clock = tmp_path / str(lag), FakeClock()
        data.mkdir()
        (data / "MCRACE.DRV").write_text("Gasket Gus")  # His car is 0.08 s slow.
        seat(data, clock, tread=99, fuel=200)
        # Races are cut short once under way; each is won or lost by a twentieth of a second.
        races = [["r", *on_green(reaction), After(1.2, " ")] for reaction in (0.45, 0.55) * 3]
        visit(data, clock, [" ", *(step for race in races for step in race)], lag=lag)
        return driver_named(data, clock).wins

    assert wins(0) == wins(0.3) == 3


def test_a_terminal_that_never_answers_gets_the_stated_allowance(data, clock):
    seat(data, clock)
    link = visit(data, clock, [" ", "r", *on_green(0.3)], lag=0.3, answers=False)
    assert any("0.01 s off your reaction" in screen for screen in link.screens)
    assert reaction_on(link.terminal.text) == pytest.approx(0.59, abs=0.008)


def test_a_second_answer_to_the_query_does_not_shorten_a_reaction(data, clock):
    seat(data, clock)
    link = visit(data, clock, [" ", "r", *on_green(1.5, key="\x1b[1;1R ")])
    assert reaction_on(link.terminal.text) == pytest.approx(1.5, abs=0.02)


def test_a_terminal_that_answers_only_along_with_the_key_gains_nothing(data, clock):
    seat(data, clock)
    forged = "\x1b[1;1R "
    link = visit(data, clock, [" ", "r", forged, on_green(1.5, key=forged)[1]], answers=False)
    assert reaction_on(link.terminal.text) == pytest.approx(1.5, abs=0.02)


@ansi_and_plain
def test_a_key_before_the_green_is_a_red_light(data, clock, level):
    seat(data, clock)
    link = visit(data, clock, [" ", "r", " ", After(1.5, " ")], level=level)
    assert re.search("Night Owl +FOUL.*RED LIGHT", link.terminal.text)


def test_a_key_sent_before_the_green_was_seen_is_a_red_light_though_it_arrives_after(data, clock):
    seat(data, clock)
    green = 0.75 + 1 + 0.5 + 1.4 * 0.99  # after the key that stages has arrived
    link = visit(data, clock, [" ", "r", " ", After(0.5 + green - 0.2, " ")], lag=0.5)
    assert b"GO!" in link.terminal.received
    assert "RED LIGHT" in link.terminal


def test_type_ahead_and_a_bounced_key_are_not_red_lights(data, clock):
    seat(data, clock)
    link = visit(data, clock, [" ", "r\r\r\r", " \r", After(0.2, " "), on_green(0.3)[1]])
    assert "You win" in link.terminal


@ansi_and_plain
def test_sleeping_at_the_green_blows_the_engine(data, clock, level):
    seat(data, clock, cash=50_000)
    link = visit(data, clock, [" ", "r", " ", After(15, "q"), "r"], level=level)
    assert "ENGINE BLOWN" in link.screens[3]
    assert "Your engine is blown" in link.terminal


def test_at_2400_bps_the_race_drops_frames_and_keeps_time(data, clock):
    def race(speed):
        seat(data, clock, tread=3)
        link = visit(data, clock, [" ", "r", *on_green(0.3, speed), After(30)], speed=speed)
        sent = bytes(link.terminal.received)
        start, end = sent.index(b"GO!"), sent.index(b"TIME SLIP")
        times = [when for when, total in link.writes if start < total <= end]
        return times[-1] - times[0], end - start

    (fast_time, fast_bytes), (slow_time, slow_bytes) = race(None), race(2400)
    assert slow_bytes < fast_bytes / 4
    assert slow_time < fast_time + 2


@ansi_and_plain
def test_a_hang_up_at_the_lights_is_a_loss(data, clock, level):
    seat(data, clock, cash=9000)
    link = visit(data, clock, [" ", "w", "4,000\r", " ", After(1.5, HANG_UP)], level=level)
    driver = driver_named(data, clock)
    assert link.code == Exit.CARRIER
    assert (driver.cash, driver.races_today, driver.wagers_today, driver.tread) == (5000, 1, 1, 2)


def test_a_hang_up_during_the_race_keeps_the_win(data, clock):
    seat(data, clock)
    visit(data, clock, [" ", "r", *on_green(0.3), After(0.2, HANG_UP)])
    assert b"$5,000" in (data / "MCRACE.SCR").read_bytes()


@ansi_and_plain
def test_a_wager_is_blind_and_checked(data, clock, level):
    seat(data, clock, cash=9000)
    link = visit(data, clock, [" ", "w", "9001\r", "$9000\r", *on_green(0.3)], level=level)
    assert "at most 9,000" in link.screens[3]
    assert "Rick Rachet" not in link.screens[3]
    assert "You win $23,000, with your bet!" in link.terminal


@ansi_and_plain
def test_a_challenge_and_its_news(data, clock, level):
    for number in range(10):
        seat(data, clock, f"Rival {number}", cash=10 - number)
    seat(data, clock)
    visit(data, clock, [" ", "c", "m", "1", "Eat my dust\r", HANG_UP], level=level)
    steps = [" ", " ", "r", "You never left the line\r", After(2, "y")]
    _, news, taunt, *_ = visit(data, clock, steps, name="RIVAL 9", level=level).screens
    assert "Night Owl challenged" in news
    assert "Eat my dust" in taunt
    assert "taunted Rival 9: Eat my dust" in (data / "MCRACE.LOG").read_text()
    assert "You never left the line" in visit(data, clock, [" "], level=level).terminal


def test_a_bill_is_told_again_after_a_hang_up_and_then_no_more(data, clock):
    seat(data, clock, cash=9000, tread=0)
    DOOR.maintain(home_for(DOOR, data, clock))
    gates = [visit(data, clock, steps).screens[1] for steps in ([" "], [" ", " "], [" "])]
    assert ["Pit Master" in gate for gate in gates] == [True, True, False]


@pytest.mark.parametrize("keys", [" r", " c1 "])
def test_keys_typed_ahead_pass_the_paper_and_the_taunt(data, clock, keys):
    seat(data, clock, "Bo")
    seat(data, clock)
    post_stories(home_for(DOOR, data, clock), [Story("Cat up tree")])
    assert "to stage" in visit(data, clock, [keys]).screens[-1]


@ansi_and_plain
def test_buying_an_engine_and_a_turn_and_racing_on_bald_tires(data, clock, level):
    seat(data, clock, cash=60_000, tread=0, races_today=15)
    steps = [" ", *"phyhye3y", "\r", "q", "r", "y", "y", *on_green(0.3)]
    screens = "\n".join(visit(data, clock, steps, level=level).screens)
    for seen in ("then $1,000 a day", "How many hands?", "Engine in: 45 minutes, $34,450",
                 "tires are bald", "Buy one for $2,500?", "WRECKED"):  # fmt: skip
        assert seen in screens
    assert driver_named(data, clock).cash == 60_000 - 5000 - 34_450 - 2500


@sweep(level=[Level.COLOR, Level.PLAIN, Level.MONO, Level.COLOR], speed=[2400, None])
def test_the_fullest_screens_fit_their_budgets(data, clock, level, speed):
    for _ in range(2):
        clock.shift(days=31)
        for number in range(15):
            name = "W" * 62 + f"{number:02}"
            seat(
                data, clock, name, cash=999_999_999, races=9999, wins=9999, engine_number=4, crew=8
            )
    steps = [*"   s pe", "q", "q", "c", "q", "?", "\r", "q", "r"]
    seen = visit(data, clock, steps, name="W" * 62 + "00", level=level, speed=speed).seen
    assert seen[1].text.count("$999,999,999") == 3
    assert seen[4].text.count("$999,999,999") >= 15
    assert max(screen.cost for screen in seen[1:]) <= (4800 if speed else 9600)
    assert seen[3].cost <= (2400 if speed else 9600), "the garage is a working screen"
    assert seen[0].cost <= 9600


@sweep(event=Event, lane=[0, 1])
def test_every_event_is_called_and_drawn(data, clock, monkeypatch, event, lane):
    runs = [QUICK, QUICK]
    runs[lane] = Run(0.3, 9.4, event, 0.5)
    monkeypatch.setattr("mcrace.rules.race.run_race", lambda *arguments: Result(*runs))
    seat(data, clock, cash=50_000)
    level = (Level.PLAIN, Level.COLOR)[lane]
    link = visit(data, clock, [" ", "r", " ", After(1, " "), *[After(0.3)] * 25], level=level)
    called = words.EVENTS[event][1].format(("Night Owl", "Rick Rachet")[lane])
    assert any(called in screen for screen in link.screens)
    assert "TIME SLIP" in link.terminal
    if lane:  # It stays up until the finish, under whatever is said next.
        assert any(called in screen and "win light" in screen for screen in link.screens)


@every_level
def test_random_keys_never_break_a_screen(data, clock, level):
    chance = Random(level)
    seat(data, clock, "Bo")
    seat(data, clock, cash=300_000)
    keys = chance.choices([*"rrwcpsltfnhe123yo6?  \r\r", "\x1b[B", "50\r"], k=150)
    link = visit(
        data, clock, [After(chance.random(), key) for key in keys], chance=chance, level=level
    )
    assert link.code in (Exit.LEFT, Exit.CARRIER)


def owe_the_pit_master(data, clock, dollars):
    with tournament_in(home_for(DOOR, data, clock)) as tournament:
        tournament.bill(0, dollars)


@pytest.mark.parametrize(
    ("at_the_menu", "is_told_at_the_gate"),
    [([], True), (["n", "\r"], False), (["n", "\r", "n", "\r"], False)],
)
def test_a_note_that_was_read_in_the_menus_paper_is_not_told_again(
    data, clock, at_the_menu, is_told_at_the_gate
):
    seat(data, clock)
    owe_the_pit_master(data, clock, 1234)

    def bill_again(link):
        owe_the_pit_master(data, clock, 1234)
        return " "

    steps = [*at_the_menu, "2", " ", *["\r"] * is_told_at_the_gate, "s", bill_again]
    screens = dial(MENU, data, steps, clock=clock, chance=Uneventful()).screens
    assert "$1,234" in screens[1] or not at_the_menu
    assert ("$1,234" in screens[len(at_the_menu) + 2]) == is_told_at_the_gate
    assert "$1,234" in screens[-1]  # A second bill is news, though its words are the same.


def test_notes_that_the_caller_left_unread_at_the_menu_are_told_at_the_gate(data, clock):
    seat(data, clock)
    with tournament_in(home_for(DOOR, data, clock)) as tournament:
        tournament.notices = [Notice(0, Topic.CUP, 1000 + number, 0) for number in range(30)]
    screens = dial(MENU, data, ["n", "q", "2", " "], clock=clock, chance=Uneventful()).screens
    assert "more notes" in screens[1]
    assert "$1,000" in screens[-1]
