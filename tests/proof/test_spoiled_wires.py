"""What the bridge and the host hear from others, spoiled at random. No socket is opened."""

import asyncio
import re
from ipaddress import ip_address, ip_network
from itertools import pairwise
from random import Random

import pytest
from websockets.datastructures import Headers

from common import SetupError
from common.dropfile.values import is_line_speed
from common.errors import CallEnded
from common.link import LinkDown, NoLink
from common.testing import home_for
from doors.boards import store as boards
from doors.boards.header import Refusal, parse_header
from doors.boards.passage import Answer
from doors.boards.vouching import visitor_for
from doors.host.hayes import Hayes
from doors.host.network.rlogin import RloginStream
from doors.host.network.telnet import Negotiation
from doors.host.web.clients import Trust
from doors.menu import MENU
from tests.proof.spoiling import outcomes, spoiled
from tests.proof.talking_stub import STUBS_CALL, open_callers_line


@pytest.mark.parametrize("at", range(len(STUBS_CALL)), ids=["command", "list", "file", "port"])
def test_the_bridges_channel(tmp_path, at):
    def parse(piece):
        try:
            open_callers_line(tmp_path, [*STUBS_CALL[:at], piece, *STUBS_CALL[at + 1 :]])
        except (LinkDown, CallEnded):
            raise SetupError("the call is over") from None

    outcomes(parse, spoiled([STUBS_CALL[at]], 100), SetupError)


def test_rlogins_header(data, clock):
    def parse(sent):
        if opening := parse_header(sent):
            visitor = visitor_for(opening[0], "192.0.2.1", home, 60)
            assert visitor.name.isprintable()
            assert visitor.name.startswith("[ABC]")
            assert len(visitor.name) <= 64

    home = home_for(MENU, data, clock)
    boards.add(home, "ABC", ip_network("192.0.2.1"), replace=False)
    samples = [b"\0secret\0[ABC]Ren\x82\0xtrn=tick/2400/mono/utf-8/40x25/30min\0keys"]
    outcomes(parse, spoiled(samples, 400), Refusal)


def test_a_door_servers_answer():
    def parse(sent):
        answer = Answer()
        passed = b"".join(answer.feed(bytes([byte])) for byte in sent) + answer.end()
        assert sent.endswith(passed)

    outcomes(parse, spoiled([b"\0Welcome\r\n", b"\0\0Refused: no.\r\n"], 300), SetupError)


def test_what_a_modem_says(clock):
    class Modem(NoLink):
        def __init__(self, said):
            self.link = self
            self._pieces = in_pieces(said)

        def read(self, timeout):
            clock.sleep(timeout or 0.01)
            return self._pieces.pop(0) if self._pieces else b""

    speeds = set()
    for said in spoiled([b"\r\nCARRIER 2400\r\nCONNECT 9600/ARQ/V32\r\n"], 100):
        words, speed = Hayes(Modem(said), "AT", clock, []).answer(38400)
        assert words.isprintable()
        speeds.add(speed)
    assert {None, 2400} <= speeds
    assert all(is_line_speed(speed) and speed <= 38400 for speed in speeds - {None})


def in_pieces(sent):
    chance = Random(sent)
    cuts = sorted({0, len(sent), *(chance.randint(0, len(sent)) for _ in range(4))})
    return [sent[start:end] for start, end in pairwise(cuts)]


def test_rlogins_window_sizes_however_they_are_split():
    class Raw(list):
        async def read(self):
            return self.pop(0) if self else b""

    async def heard(pieces):
        stream = RloginStream(Raw(pieces), b"")
        return b"".join([await stream.read() for _ in pieces])

    async def compare():
        for sent in spoiled([b"ab\xff\xffss\0\x18\0\x50\0\0\0\0cd"], 200):
            assert await heard(in_pieces(sent)) == await heard([sent])

    asyncio.run(compare())


def test_telnets_negotiation_however_it_is_split():
    def heard(pieces):
        negotiation = Negotiation()
        keys = b"".join(map(negotiation.feed, pieces))
        return keys, negotiation.size, negotiation.take_output()

    sample = b"\xff\xfd\x01a\xff\xfb\x1f\xff\xfa\x1f\0P\0\x18\xff\xf0\xff\xfc\x18b\xff\xfe\x03"
    for sent in spoiled([sample], 300):
        assert heard(in_pieces(sent)) == heard([sent])


def test_what_a_proxy_forwards_to_the_web_listener():
    def parse(sent):
        names = ("Host", "Origin", "X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host")
        values = re.split(r"[\0-\x1f\x7f]", sent.decode("latin-1"))  # HTTP lets none of these in.
        client = trust.client_of(Headers(zip(names, values, strict=False)), proxy, proxy)
        assert str(ip_address(client.address)) == client.address

    proxy = ip_address("192.0.2.1")
    trust = Trust(["https://example.org"], [ip_network(proxy)])
    sample = b"example.org:80\thttps://example.org\t192.0.2.9, [2001:db8::7]:80\thttps\texample.org"
    outcomes(parse, spoiled([sample], 300), ValueError)
