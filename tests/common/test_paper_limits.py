"""How much the paper holds, and for how long."""

from datetime import date

import pytest

from common import Home, Story
from common.data.paper import store
from common.data.paper.wording import BadStory, checked
from common.door.dates import accept_date


@pytest.fixture
def paper(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    return Home(data, "paper", clock)


def post_daily(paper, days):
    for _ in range(days):
        paper.clock.shift(days=1)
        store.add(paper, "gate", "Gatehouse", [Story("Cat found")])


def issues(paper):
    return sorted({article.issue for article in store.articles(paper, issues=99)})


def test_an_issue_holds_60_stories(paper):
    store.add(paper, "gate", "Gatehouse", [Story("Cat found")] * 61)
    assert len(store.articles(paper)) == 60


def test_no_more_than_30_issues_are_kept(paper):
    post_daily(paper, 31)
    assert issues(paper) == list(range(2, 32))


def test_an_issue_goes_when_it_is_over_30_days_old(paper, clock):
    post_daily(paper, 9)
    clock.shift(days=23)
    store.prune(paper)
    assert issues(paper) == list(range(2, 10))


def test_an_issue_does_not_keep_a_wrong_clocks_date(paper, clock):
    clock.shift(days=365)
    post_daily(paper, 1)
    clock.shift(days=-366)
    accept_date(paper)
    store.prune(paper)
    assert store.articles(paper)[0].day == date(2031, 3, 14)


def test_a_slower_node_does_not_make_what_was_read_new_again(paper):
    post_daily(paper, 2)
    store.mark_read(paper, "Al", 2)
    store.mark_read(paper, "Al", 1)
    assert store.unread_count(paper, "Al") == 0


@pytest.mark.parametrize(("part", "longest"), [("headline", 80), ("body", 300)])
def test_words_past_the_limit_are_cut(part, longest):
    def printed(text):
        return getattr(checked(Story("Cat found")._replace(**{part: text})), part)

    fits = "Cat " + "x" * (longest - 4)
    assert (printed(fits), printed(fits + "x")) == (fits, "Cat...")


def test_a_story_may_have_12_names():
    names = dict.fromkeys("abcdefghijkl", "Al")
    assert checked(Story("Crowd gathers", names=names)).names == names
    with pytest.raises(BadStory, match="over 12 names"):
        checked(Story("Crowd gathers", names=names | {"m": "Bo"}))
