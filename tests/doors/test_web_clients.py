"""Whom the web port believes, and its flags."""

from argparse import Namespace

import pytest
from websockets.datastructures import Headers

from common import Exit
from doors.host.addresses import read_address, read_addresses
from doors.host.web.arguments import settle
from doors.host.web.clients import Trust
from doors.host.web.origins import read_origin

TRUST = Trust(["https://friend.example.org"], [read_addresses("127.0.0.9")])
PROXY = "127.0.0.9"
PUBLIC = "192.0.2.1"


def client(*lines, peer="127.0.0.1", own="127.0.0.1"):
    headers = Headers(line.split(": ") for line in lines)
    return TRUST.client_of(headers, read_address(peer), read_address(own))


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("HTTPS://Example.org:443/", "https://example.org"),
        ("http://example.org:443", "http://example.org:443"),
        ("http://[::1]:80", "http://[::1]"),
        *((bad, None) for bad in ("null", "*", "example.org", "https://*.example.org", "")),
        *((f"https://example.org{end}", None) for end in ("/play", ":65536", "@x", "\n", ":")),
    ],
)
def test_an_origin_has_one_spelling(text, origin):
    assert read_origin(text) == origin


@pytest.mark.parametrize(
    ("host", "origin", "own", "may_call"),
    [
        ("127.0.0.1:80", "http://127.0.0.1", "127.0.0.1", True),
        ("localhost:8023", "http://localhost:8023", "127.0.0.1", True),
        ("[::1]:8023", "http://[::1]:8023", "::1", True),
        ("bbs.example.org", "http://bbs.example.org", PUBLIC, True),
        ("bbs.example.org", "https://friend.example.org", "127.0.0.1", True),
        ("bbs.example.org", "http://friend.example.org", PUBLIC, False),
        ("bbs.example.org", "https://friend.example.org.example.org", PUBLIC, False),
        ("localhost:8023", "http://localhost:8024", "127.0.0.1", False),
        ("localhost", "null", "127.0.0.1", False),
        ("not a name", "null", PUBLIC, False),
        ("localhost", "", "127.0.0.1", False),
    ],
)
def test_a_page_may_call_from_our_origin_or_a_named_one(host, origin, own, may_call):
    assert client(f"Host: {host}", f"Origin: {origin}", own=own).may_call is may_call


@pytest.mark.parametrize("name", ["example.org", "localhost.example.org", "127.0.0.1.example.org"])
def test_a_strangers_name_that_leads_to_this_machine_is_not_ours(name):
    for peer in ("127.0.0.1", PROXY):
        rebound = client(f"Host: {name}:8023", f"Origin: http://{name}:8023", peer=peer)
        assert not rebound.may_call
        assert not rebound.knows_our_name
    assert client(f"Host: {name}").may_call  # With no Origin, it is no browser.


def test_a_second_origin_is_no_way_round_the_first():
    assert not client("Host: localhost", "Origin: null", "Origin: http://localhost").may_call


def test_only_what_a_named_proxy_added_is_believed():
    lines = [
        "Host: 127.0.0.1:8023",
        "Origin: https://bbs.example.org",
        "X-Forwarded-For: 192.0.2.66",
        "X-Forwarded-For: 192.0.2.67, 192.0.2.7",
        "X-Forwarded-Proto: http, https",
        "X-Forwarded-Host: forged.example.org, bbs.example.org",
    ]
    forwarded = client(*lines, peer=PROXY)
    assert (forwarded.address, forwarded.is_encrypted) == ("192.0.2.7", True)
    assert forwarded.may_call
    assert not forwarded.is_at_this_machine
    direct = client(*lines)
    assert (direct.address, direct.is_encrypted, direct.may_call) == ("127.0.0.1", False, False)


def test_a_page_without_tls_is_not_the_one_with_it():
    lines = ["Host: example.org", "Origin: http://example.org", "X-Forwarded-Proto: https"]
    assert not client(*lines, peer=PROXY).may_call


@pytest.mark.parametrize(
    ("text", "address"),
    [("192.0.2.7:5000", "192.0.2.7"), ("[2001:db8::7]:5000", "2001:db8::7"),
     ("2001:DB8::7", "2001:db8::7"), ("::ffff:192.0.2.7", "192.0.2.7")],
)  # fmt: skip
def test_a_forwarded_address_may_be_written_in_several_ways(text, address):
    assert client(f"X-Forwarded-For: {text}", peer=PROXY).address == address


def test_this_machine_is_known_by_any_of_its_addresses():
    assert client(peer=PUBLIC, own=PUBLIC).is_at_this_machine
    assert not client(peer="192.0.2.2", own=PUBLIC).is_at_this_machine


@pytest.mark.parametrize(
    ("given", "where"),
    [(None, "0.0.0.0:8023"), ("9000", "0.0.0.0:9000"), ("127.0.0.1:0", "127.0.0.1:0")],
)
def test_a_class_is_served_to_the_room_unless_an_address_is_given(given, where):
    options = Namespace(is_class=True, web=given, origins=[], proxies=[])
    settle(options)
    assert options.web == where


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--web 0 --origin example.org", "not an origin such as https://example.org"),
        ("--web 0 --proxy nginx", "'nginx' is not an address"),
        ("--telnet 0 --proxy 127.0.0.1", "go with --web"),
        ("--web 0 --questions SUMS", "goes with --class"),
        ("--class --web 127.0.0.1:0 --questions NOSUCH", "no question file 'NOSUCH'"),
        ("--class --web 127.0.0.1:0 --door tick", "only the quiz games"),
    ],
)
def test_a_bad_flag_is_named(doors, capsys, flags, words):
    assert doors("host", *flags.split()) == Exit.SETUP
    assert words in capsys.readouterr().err
