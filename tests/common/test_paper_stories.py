"""What a story may be, and what it may push out."""

import pytest

from common import Home, Story
from common.data.paper import store
from common.data.paper.wording import BadStory, checked, headline_of


@pytest.mark.parametrize("weight", [0, 4])
def test_a_weight_is_1_2_or_3(weight):
    with pytest.raises(BadStory, match="weight"):
        checked(Story("Cat found", weight=weight))


@pytest.mark.parametrize("headline", ["{cat!r} found", "{cat:>9} found", "{cat.title} found"])
def test_a_placeholder_is_one_bare_word(headline):
    with pytest.raises(BadStory, match="one bare word"):
        checked(Story(headline, names={"cat": "Tom"}))


def test_a_name_has_30_columns_in_print():
    def printed(name):
        return headline_of(Story("{cat}", names={"cat": name}))

    assert printed("x" * 30) == "x" * 30
    assert len(printed("x" * 31)) == 30


def test_a_full_issue_takes_nothing_from_the_one_before(data, clock):
    paper = Home(data, "paper", clock)
    store.add(paper, "gate", "Gatehouse", [Story("Cat lost")])
    clock.shift(days=1)
    store.add(paper, "gate", "Gatehouse", [Story("Cat found")] * 60)
    assert len(store.articles(paper)) == 61
