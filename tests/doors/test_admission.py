"""Who may wait at the host, who is banned from it, and which boards it trusts."""

from ipaddress import ip_network

import pytest

from common import Home, SetupError
from doors.boards import store
from doors.host import bans
from doors.host.network.lobby import Lobby
from tests.doors.test_host_limits import ELSEWHERE, SCHOOL, Crowd


@pytest.fixture
def home(data, clock):
    return Home(data, "doors", clock)


def test_the_hosts_usual_limits(doors, monkeypatch):
    started = []
    monkeypatch.setattr("doors.host.running.run_host", lambda home, command: started.append(home))
    assert doors("host", "--telnet", "0") == 0
    options = started[0].options
    assert (options.nodes, options.minutes, options.login_seconds) == (4, 60, 120)
    assert (options.waiting_per_address, options.sign_ups_an_hour) == (64, 40)


def test_4_kib_may_be_sent_before_logging_in(clock):
    crowd = Crowd(clock)
    place = crowd.call("stranger", SCHOOL)
    place.hear(4096)
    assert crowd.dropped == []
    place.hear(1)
    assert crowd.dropped == ["stranger"]


@pytest.mark.parametrize(("quiet", "dropped"), [(30, 0), (31, "dozing")])
def test_a_full_lobby_first_drops_one_that_has_been_quiet_for_30_seconds(clock, quiet, dropped):
    crowd = Crowd(clock)
    crowd.call("dozing", ELSEWHERE)
    clock.sleep(quiet - 4)  # Each call takes a second.
    for name, address in enumerate([SCHOOL, SCHOOL, SCHOOL, "192.0.2.5", "192.0.2.6"]):
        crowd.call(name, address)
    assert crowd.dropped == [dropped]


def test_a_browsers_requests_have_eight_places_for_each_login_and_take_none_of_those(clock):
    dropped = []
    lobby = Lobby(99, 2, clock, lambda kind, words: None)
    for _ in range(2):
        lobby.enter(SCHOOL, lambda: dropped.append("login"))
    for _ in range(17):
        lobby.enter(SCHOOL, lambda: dropped.append("request"), is_request=True)
    assert dropped == ["request"]


def test_a_ban_given_twice_has_one_line_and_is_lifted_while_the_host_runs(home, doors, data):
    banned = bans.Bans(home, pytest.fail)
    for address in (SCHOOL, SCHOOL, ELSEWHERE):
        assert doors("host", "--ban", address) == 0
    assert (data / "DOORS.BAN").read_text().count(SCHOOL) == 1
    banned.refresh()
    assert SCHOOL in banned
    assert doors("host", "--unban", SCHOOL) == 0
    banned.refresh()
    assert (SCHOOL in banned, ELSEWHERE in banned) == (False, True)


def test_a_ban_that_would_make_the_list_too_large_to_read_is_refused(home, data):
    full = b";" * (256 * 1024 - 2) + b"\r\n"
    (data / "DOORS.BAN").write_bytes(full)
    with pytest.raises(SetupError, match="is full"):
        bans.ban(home, ip_network(SCHOOL))
    assert (data / "DOORS.BAN").read_bytes() == full


@pytest.mark.parametrize("text", ["192.0.2.0/24", "2001:db8::/64"])
def test_the_widest_range_at_which_a_board_is_trusted(home, text):
    widest = ip_network(text)
    with pytest.raises(SetupError, match=f"no wider than /{widest.prefixlen}"):
        store.add(home, "ABC", widest.supernet(), replace=False)
    store.add(home, "ABC", widest, replace=False)
    assert store.all_boards(home)[0].trusts(str(widest[-1]))
