"""The links that a modem is reached by, each with a stand-in at its far end."""

import socket
from contextlib import closing, suppress

import pytest

from common.link import LinkDown, NoLink
from common.link.ip232 import Ip232Link
from common.link.no_carrier import WatchedLink
from common.link.owned_ports import own_port
from common.link.ports import check_url

PATIENCE = 60  # seconds


class Wire(NoLink):
    """Each read gives the next of these. An empty one is a silence."""

    def __init__(self, *reads):
        self.reads = list(reads)

    def read(self, timeout):
        return self.reads.pop(0) if self.reads else b""


def watch(*reads):
    """The reads that have keys in them, and whether the link went down."""
    link = WatchedLink(Wire(*reads))
    keys = []
    with suppress(LinkDown):
        for _ in range(len(reads) + 1):
            keys.append(link.read(0))
    return list(filter(None, keys)), link.heard_no_carrier


def test_no_carrier_is_never_keys_however_it_is_split():
    words = b"\r\nNO CARRIER\r\n"
    for cut in range(1, len(words)):
        assert watch(words[:cut], words[cut:]) == ([], True)
    assert watch(*(bytes([byte]) for byte in words)) == ([], True)
    assert watch(b"a" + words) == ([b"a"], True)


def test_no_carrier_is_known_even_if_its_line_end_came_long_before():
    assert watch(b"\r\n", b"", b"NO CAR", b"RIER\r\n") == ([b"\r\n"], True)
    assert watch(b"a\r", b"\nNO CARRIER\r\n") == ([b"a\r"], True)


@pytest.mark.parametrize(
    "reads",
    [
        [b"NO CARRIER\r"],
        [b"yes\r\n"],
        [b"Al\r", b"NO CARRIER"],
        [b"\r\n", b"", b"N", b"", b"O", b"", b" CARRIER"],
        [b"Al\r\nNO CARS\r\n"],
    ],
)
def test_a_callers_own_words_arrive_as_they_were_sent(reads):
    assert watch(*reads) == (list(filter(None, reads)), False)


def test_nothing_is_written_to_a_modem_that_would_take_it_for_a_command():
    link = WatchedLink(Wire(b"RIER\r\n"), unread=b"\r\nNO CAR")
    assert link.write(b"Great day") == 9
    with pytest.raises(LinkDown):
        link.read(0)
    with pytest.raises(LinkDown):
        link.write(b"Great day")


@pytest.fixture
def cable():
    near, far = socket.socketpair()
    far.settimeout(PATIENCE)
    with near, far:
        yield Ip232Link(near, 38400), far


def receive(connection, count):
    data = b""
    while len(data) < count:
        data += connection.recv(count - len(data))
    return data


def test_ip232_keeps_wires_and_bytes_apart_when_they_come_one_at_a_time(cable):
    link, modem = cable
    seen = []
    for byte in b"a\xff\x02\xff\xff\x01\xff\x03b\xff\x00":
        modem.sendall(bytes([byte]))
        seen.append((link.read(PATIENCE), link.carrier()))
    assert [each for each in seen if each[0]] == [
        (b"a", None),
        (b"\xff", False),
        (b"\x01", False),
        (b"b", True),
    ]
    assert link.carrier() is False


def test_ip232_doubles_ff_and_sends_dtr(cable):
    link, modem = cable
    assert link.write(b"a\xffb") == 3
    assert receive(modem, 4) == b"a\xff\xffb"
    assert link.flush(PATIENCE)
    link.set_dtr(False)
    assert receive(modem, 2) == b"\xff\x00"
    modem.close()
    with pytest.raises(LinkDown):
        link.read(PATIENCE)


def test_a_bare_socket_has_no_wires():
    with socket.create_server(("127.0.0.1", 0)) as modem:
        url = f"socket://127.0.0.1:{modem.getsockname()[1]}"
        with closing(own_port(url, 38400)) as port:
            assert port.link.carrier() is None
            assert not port.set_dtr(False)


@pytest.mark.parametrize("url", ["ip232://", "ip232://modem", "ip232://modem:99999", "bogus://x"])
def test_a_url_is_judged_without_opening_it(url):
    check_url("IP232://127.0.0.1:25232")
    with pytest.raises(ValueError, match=r"should be like|not known"):
        check_url(url)
