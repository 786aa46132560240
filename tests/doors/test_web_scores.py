"""The page at /scores."""

import asyncio
from types import SimpleNamespace

import pytest

from common import Home, Story, post_stories
from common.testing import dial, home_for
from doors.host.web.cached import Cached
from doors.host.web.scores import scores_page
from hallow.cli import DOOR as HALLOW
from hallow.scene import HIGH_SCORES
from quiz.rules.scores import Score
from tests.doors.board import play_everything
from tests.quiz.classroom import hold_lesson
from tick.cli import DOOR as TICK

MARKUP = '<img src="x">'


@pytest.fixture
def page(data, clock):
    return lambda: scores_page(Home(data, "doors", clock)).body.decode()


@pytest.fixture
def score(data, clock):
    def record(name, user_id):
        dial(HALLOW, data, [" "], clock=clock, name=name, arguments=["--user-id", user_id])
        home = home_for(HALLOW, data, clock)
        with HIGH_SCORES.change(home) as scores:
            scores.append(Score("HALLOW", name, 9, 9, 60, home.today()))

    return record


def test_a_new_board_has_a_page_and_gains_no_file(page, data):
    assert "All quiet tonight" in page()
    assert "no scores yet" in page()
    assert list(data.iterdir()) == []


def test_it_has_the_standings_and_nothing_private(page, data, clock):
    play_everything(data, clock)
    hold_lesson(home_for(HALLOW, data, clock))
    text = page()
    for public in ("Motor City Dragstrip", "Egg Hunt", "Word Search", ">Fay<", "$1,200"):
        assert public in text
    for private in ("Between us", "BUR", "Zebedee", "spider"):
        assert private not in text


def test_what_callers_wrote_stays_text(page, score, data, clock):
    score(MARKUP, "host")
    story = Story("{who} wins", "Says {who}.", {"who": MARKUP})
    post_stories(home_for(TICK, data, clock), [story])
    assert page().count("&lt;img src=&quot;x&quot;&gt;") == 3
    assert "<img" not in page()


def test_boards_are_ranked_and_pupils_are_left_out(page, score):
    score("[FAR]Al", "board:FAR")
    score("Zebedee", "class:pupil")
    assert "Home board" in page()
    assert ">[FAR]Al<" in page()
    assert "Zebedee" not in page()


def test_a_damaged_file_hides_no_other_and_shows_no_path(page, score, data):
    score("Al", "host")
    (data / "XMAS.HIG").write_bytes(b"HDHI, and then nonsense")
    (data / "PAPER.DB").write_bytes(b"nonsense")
    assert "be read just now" in page()
    assert ">Al<" in page()
    assert data.name not in page().replace("data:", "")


def test_a_flood_of_requests_makes_the_page_once(clock):
    made = []

    def make():
        made.append(clock.monotonic())
        return len(made)

    network = SimpleNamespace(host=SimpleNamespace(clock=clock), in_thread=asyncio.to_thread)

    async def ask():
        cached = Cached(network, make, 10)
        assert set(await asyncio.gather(*(cached.get() for _ in range(100)))) == {1}
        clock.sleep(9)
        assert await cached.get() == 1
        clock.sleep(1)
        assert await cached.get() == 2

    asyncio.run(ask())
