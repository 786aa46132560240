"""Stepping through a game's seasons from the map, the news and the history; and the graph."""

import re
from collections import Counter

import pytest

from common import Key, Level
from common.testing import After, dial
from empire.cli import DOOR
from empire.rules.position import Part, Season, opening
from empire.screens.graph import show_graph
from empire.screens.map.browser import show_report, step_through
from empire.screens.map.timeline import Timeline
from empire.store import codec
from tests.empire.helpers import squeezed
from tests.empire.real_games import real_game, report_of, start_after
from tests.support.sweeps import ansi_and_plain

MAP = ["s0\r", "m"]
SPRING = report_of(opening(), {"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]})
FALL = report_of(opening()._replace(season=Season(1901, Part.FALL)), {"FRANCE": ["A MAR - SPA"]})


def on_a_call(club, show, steps, **options):
    """`show` is given the call and the assets, in place of the whole door."""
    door = DOOR._replace(play=lambda call, home: show(call, None))
    return dial(door, club.folder, steps, clock=club.clock, **options)


@pytest.fixture
def in_1904(club):
    start_after(club, [report for report in real_game(7) if report.before.season.year < 1904])
    return club


@ansi_and_plain
def test_every_season_can_be_reached_back_and_forth(club, level):
    start_after(club, [SPRING, FALL])
    keys = ["<", Key.PAGE_UP, ",", ">", Key.END, Key.HOME, "y", "1902\r", "5"]
    link = club.call("Fay", [*MAP, *keys], level=level)
    shown = [re.findall("Spring|Fall|Christmas", screen)[-1] for screen in link.screens[3:10]]
    assert shown == ["Christmas", "Fall", "Spring", "Spring", "Fall", "Christmas", "Spring"]
    assert "no such year" in link.screens[-1]


def test_the_map_shows_only_the_callers_own_pending_orders(club):
    club.start()
    club.order("Fay", "A MAR - SPA")
    mine, listed = club.call("Fay", [*MAP, "4", "o"]).screens[-2:]
    assert "Spring 1901: orders" in mine
    assert re.search("[═║]", "".join(mine.splitlines()[:20]))
    assert "Army Marseilles moves to Spain" in listed
    for name in ("Gus", "Onlooker"):
        theirs, listed = club.call(name, [*MAP, "4", "o"]).screens[-2:]
        assert not re.search("[═║]", theirs)
        assert "There are no orders to show." in listed


def test_a_step_keeps_the_view_and_sends_only_what_changes(in_1904):
    link = in_1904.call("Fay", [*MAP, "9", "<", "<", "<", ">", ">", ">"], speed=9600)
    assert all("Stp*" in screen and "Par*" not in screen for screen in link.screens[4:])
    assert max(seen.cost for seen in link.seen[5:]) < link.seen[4].cost / 2
    assert link.screens[-1] == link.screens[4]
    assert not re.search("Ann|Fay|Gus|Ivo|Rex|Tom", "".join(link.screens[3:]))


def test_a_season_is_read_only_when_it_is_shown(in_1904, monkeypatch):
    read = []
    load = codec.load_report
    monkeypatch.setattr(codec, "load_report", lambda text: read.append(text) or load(text))
    steps = ["s0\r", lambda link: read.clear() or "m", lambda link: read.append("shown") or "<<<"]
    link = in_1904.call("Fay", steps)
    assert "Fall 1903" in link.screens[-1]
    assert read[0] == "shown"
    assert len(read) == 2


@pytest.mark.parametrize(
    ("screen", "speed", "budget", "rows"),
    [((80, 24), 9600, 4800, 23), ((132, 50), 9600, 4800, 23), ((132, 50), None, 9600, 40),
     ((100, 37), None, 9600, 35), ((80, 50), None, 9600, 48)],
)  # fmt: skip
def test_a_crowded_season_fills_the_screen_within_budget(in_1904, screen, speed, budget, rows):
    link = in_1904.call("Fay", [*MAP, "<<<", "5", "z"], screen=screen, speed=speed)
    assert max(seen.cost for seen in link.seen[3:]) <= budget
    assert len(link.screens[-1].splitlines()) == rows
    assert "dislodged" in link.screens[-1]


def test_the_question_of_a_year_replaces_the_whole_menu_of_a_wide_screen(in_1904):
    screen = in_1904.call("Fay", [*MAP, "y"], screen=(132, 50)).screens[-1]
    assert screen.splitlines()[-1].strip() == "Which year (1901-1904)?"


def test_the_map_is_laid_out_afresh_when_the_window_changes(club):
    club.start()
    steps = [*MAP, lambda link: link.resize(100, 37), lambda link: link.resize(80, 24)]
    usual, large, usual_again = club.call("Fay", steps, screen=(80, 24)).screens[3:]
    assert "A:Fr" in large
    assert usual_again == usual


def test_with_pictures_off_the_same_facts_come_in_words(in_1904):
    steps = [*MAP, "<", "<", "p", "nth\r", "\r", "<", "o", *[" "] * 8, After(9, "")]
    sent = squeezed(in_1904.call("Una", steps, screen=(64, 24)).terminal.received.decode())
    assert "Fall 1903: results" in sent
    assert "Dislodged: England's fleet from North Sea." in sent
    assert "Dislodged by the attack from English Channel" in sent


def test_the_news_steps_through_the_seasons_and_leads_to_the_map(club):
    start_after(club, [SPRING, FALL])
    fall, spring, mapped, back, later = club.call("Fay", ["s0\rn", *"<mq>"]).screens[2:]
    assert "News of Fall 1901" in fall
    assert "Standoff with Munich" in spring
    assert re.search("Spring 1901.*\n.*results", mapped)
    assert (back, later) == (spring, fall)


def test_the_news_keeps_its_page_over_the_map_and_the_arrows_turn_it(in_1904):
    steps = ["s0\rn", ",", Key.DOWN, "m", "q", Key.UP, ".", ",", " ", "b"]
    *_, first, second, _, after_map, back, _, again, onward, last = in_1904.call(
        "Una", steps
    ).screens
    assert "Page 1 of" in first
    assert "Page 2 of" in second
    assert after_map == onward == second
    assert back == again == last == first


def test_the_history_agrees_with_the_reports_and_leads_to_any_year(in_1904):
    table, replay, _, _, after = in_1904.call("Una", ["s0\rh", "r", "q", "m", "2\r"]).screens[2:]
    ends = {each.before.season.year: each.outcome.position for each in real_game(7)}
    for year in (1901, 1902, 1903):
        held = " ".join(str(count) for _, count in sorted(ends[year].centre_counts().items()))
        assert f"{year} {held}" in squeezed(table)
    assert "Spring 1901" in replay
    assert "Spring 1903" in after
    assert "1903 A2" in squeezed(in_1904.call("Una", ["s0\rh", "g"]).screens[-1])


@pytest.mark.parametrize("options", [{}, {"level": Level.MONO}, {"screen": (64, 24)}])
def test_a_sandbox_can_be_chosen_from_any_season_only_where_it_is_offered(club, options):
    timeline = Timeline.of_reports([SPRING, FALL], FALL.outcome.position)
    chosen = []

    def choose(keys, offers_sandbox):
        def show(call, assets):
            chosen.append(step_through(call, assets, timeline, "", offers_sandbox=offers_sandbox))

        return on_a_call(club, show, keys, **options).screens[0]

    assert "in the sandbox" in choose(["t"], True)
    choose(["<", "<", "t"], True)
    choose(["q"], True)
    assert "andbox" not in choose(["t", "q"], False)
    assert chosen == [timeline.present, SPRING.before, None, None]


def test_one_report_can_be_shown_with_the_board_that_it_left(club):
    link = on_a_call(club, lambda call, assets: show_report(call, assets, SPRING, ""), ["z", ">"])
    assert "Spring 1901: results" in link.screens[1]
    assert "Europe, Fall 1901" in link.screens[2]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("years", [1, 45])
def test_the_graph_gives_every_year_to_scale(club, level, years):
    counts = {
        1901 + year: Counter(AUSTRIA=1, FRANCE=1 + year % 17, ITALY=1, TURKEY=12)
        for year in range(years)
    }
    link = on_a_call(club, lambda call, _: show_graph(call, counts), [" "] * 3, level=level)
    rows = [row for screen in link.screens for row in screen.splitlines()]
    for year, held in counts.items():
        bar = next(row for row in rows if f"{year} A1F{held['FRANCE']}" in row)
        assert bar.index("I1T12") - bar.index("F") == 2 * held["FRANCE"]
    assert max(seen.cost for seen in link.seen) <= 4800
