"""How much /scores shows, and to which names of this machine."""

from ipaddress import ip_address

import pytest
from websockets.datastructures import Headers

from common import Home, Story
from common.data.paper import store
from doors.host.web.clients import Trust
from doors.host.web.scores import scores_page
from tests.mcrace.support import seat


def test_it_shows_seven_stories(data, clock):
    store.add(Home(data, "paper", clock), "gate", "Gatehouse", [Story("Cat found")] * 8)
    assert scores_page(Home(data, "doors", clock)).body.count(b"Cat found") == 7


def test_it_shows_50_rows_of_a_list(data, clock):
    for number in range(51):
        seat(data, clock, f"Owl {number}", races=1)
    assert scores_page(Home(data, "doors", clock)).body.count(b">Owl ") == 50


@pytest.mark.parametrize(("name", "is_ours"), [("bbs.localhost", True), ("bbs.mylocalhost", False)])
def test_a_name_with_a_dot_is_ours_only_if_it_ends_in_dot_localhost(name, is_ours):
    here = ip_address("127.0.0.1")
    assert Trust([], []).client_of(Headers(Host=name), here, here).knows_our_name == is_ours
